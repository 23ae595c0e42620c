"""A game set up by edits alone, and seeded edits of every kind, possible or not."""

from harz_desktop.engine import Game, Step
from harz_desktop.engine import changes as c
from harz_desktop.engine.edits.company_sheet import changes_to, sheet_of
from harz_desktop.engine.edits.upgrade_tree import upgrade_tree
from harz_desktop.engine.turn_order import operating_order

NAMES = ["Ada", "Ben", "Cleo"]

MID_GAME = c.Edit(
    (
        c.SetPhase("3", 4),
        c.SetCash(0, 500),
        c.SetMineOwner(1, 0),
        c.SetMineOwner(4, 1),
        c.SetMineEquipment(4, 2, 3),
        c.SetTreasury(4, 120),
        c.StartCompany("HBE", 190),
        c.SetShares("HBE", (1, 3, 0), pool=1),
        c.SetTreasury("HBE", 600),
        c.SetTrains("HBE", (2, 3)),
        c.StartCompany("U", 150),
        c.SetShares("U", (0, 0, 2)),
        c.SetMineOwner(2, "U"),
        c.SetMineOwner(3, "U"),
        c.SetTreasury("U", 400),
        c.SetOperated("U", True),
        c.SetMarker("HBE", "C16"),
        c.SetRound(4, "stock"),
    )
)


def edited(game, *changes):
    game = game.copy()
    game.play(c.Edit(changes))
    return game


def mid_game(*changes):
    game = edited(Game(NAMES), *MID_GAME.changes)
    return edited(game, *changes) if changes else game


def random_edit(game, rng):
    count = rng.choice((1, 1, 1, 2, 3))
    return c.Edit(tuple(each for _ in range(count) for each in _random_changes(game, rng)))


def _random_changes(game, rng):
    pick, parts, state = rng.choice, game.components, game.state
    seats, economy = range(len(state.players)), parts.economy
    company, mine, hex_id = pick([*state.companies]), pick([*parts.mines]), pick([*parts.hexes])
    railway, cash = pick([*parts.railways]), pick((0, 10, 150, 600, 3000))
    if rng.random() < 0.3:
        hex_id = pick([*parts.concession_on, *state.tiles, *(m.stop.hex for m in state.markers)])
    tiles = [u for level in upgrade_tree(parts, hex_id, parts.printed_faces[hex_id]) for u in level]
    tile = pick(tiles) if tiles else None
    sizes = range(1, game.next_card.size + 1)
    marker = pick(state.markers) if state.markers else None
    own_marker = (marker.railway, marker.stop.hex) if marker else (railway, hex_id)
    options = [
        c.SetCash(pick(seats), cash),
        c.SetTreasury(pick((mine, company)), cash),
        c.SetConcession(pick((railway, company)), pick((None, *seats))),
        c.RemoveCompany(company),
        c.SetPrice(company, pick(economy.market[:-8])),
        c.SetOperated(company, pick((True, False))),
        c.SetMineOwner(mine, pick((None, company, *seats))),
        c.SetMineEquipment(mine, pick(sizes), pick((None, 2, 3))),
        c.SetTrains(company, tuple(rng.choices(sizes, k=pick((0, 1, 2)))), rng.random() < 0.2),
        c.SetTile(hex_id, None),
        *[c.SetTile(hex_id, tile and tile.design.id, pick(tile.rotations) if tile else 0)] * 3,
        *[c.SetMarker(pick((railway, company)), hex_id, pick((0, 0, 1)), pick((True, False)))] * 3,
        c.RemoveMarker(*own_marker),
        c.SetPhase(pick(economy.phases).id, pick((None, None, 0, 2))),
        c.SetLastTurn(state.turn + pick(range(4))),
        c.SetPlayerOrder(tuple(rng.sample(seats, len(seats)))),
        c.SetRound(pick(range(1, 7)), pick(("stock", "operating", "concession_auction"))),
        c.SetPlayerToAct(pick(seats)),
        c.SetOperatorToAct(pick(operating_order(game)), pick((None, pick(list(Step)).value))),
    ]
    return [pick(options)] if rng.random() < 0.75 else _random_company(game, rng)


def _random_company(game, rng):
    name = rng.choice([*game.components.charters])
    sheet = sheet_of(game, name)._replace(exists=True)
    count = rng.choice((sheet.share_count, 5, 10))
    places = rng.choices(range(len(sheet.holdings) + 2), k=count)
    *holdings, treasury, _ = [places.count(place) for place in range(len(sheet.holdings) + 2)]
    if rng.random() < 0.2:
        holdings, treasury = [0] * len(holdings), 0
    sheet = sheet._replace(share_count=count, holdings=tuple(holdings), treasury_shares=treasury)
    if name in game.components.mining_companies and not sheet.mines:
        sheet = sheet._replace(mines=tuple(rng.sample([*game.components.mines], 2)))
    elif name in game.components.railways and rng.random() < 0.5:
        sheet = sheet._replace(trains=(game.next_card.size,))
    return changes_to(game, name, sheet)
