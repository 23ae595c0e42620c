"""The market, and what the bank still holds."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QCoreApplication

from ...engine.assets.concessions import concession_phase
from ...engine.assets.shares import by_price
from ...engine.components import Colour
from ...engine.equipment import Machine, Piece, Switcher, Train
from ...engine.game import Game
from ...engine.network.upgrades import tiles_left
from ...wording.terms import money, piece_name
from ..flow import PrintedColumn, PrintedTable, listed

translate = QCoreApplication.translate

_UNLIMITED = "∞"


def market(game: Game) -> PrintedTable:
    columns = [
        PrintedColumn(translate("Print", "Price")),
        PrintedColumn(translate("Print", "Markers, from the top down")),
    ]
    rows = [
        [money(price), listed(company.id for company in stacked)]
        for price, stacked in groupby(by_price(game), key=lambda company: company.price)
    ]
    return PrintedTable(translate("Print", "Market"), columns, rows)


def bank_lines(game: Game) -> Iterator[str]:
    economy, state, phase = game.components.economy, game.state, game.phase
    card, left = economy.card(state.cards_gone)
    for each in economy.cards[economy.cards.index(card) :]:
        prices = [f"{piece_name(Train(each.size))} {money(each.train_price)}"]
        if each.machine_price:
            prices.append(f"{piece_name(Machine(each.size))} {money(each.machine_price)}")
        yield translate("Print", "Cards of size {size} left: {count} ({prices})").format(
            size=each.size,
            count=(left if each is card else each.count) or _UNLIMITED,
            prices=listed(prices),
        )
    yield translate("Print", "Diesels left: {count} ({price})").format(
        count=economy.diesel_count - state.diesels_gone, price=money(economy.diesel_price)
    )
    if phase.switcher:
        switcher = Switcher(phase.switcher)
        text = translate("Print", "On sale: {piece} ({price})")
        yield text.format(piece=piece_name(switcher), price=money(economy.price(switcher)))
    pieces: list[Piece] = [
        *map(Train, phase.train_maintenance),
        *map(Machine, phase.machine_maintenance),
        *map(Switcher, phase.switcher_maintenance),
    ]
    if pieces:
        costs = (f"{piece_name(piece)} {money(phase.maintenance(piece))}" for piece in pieces)
        yield translate("Print", "Maintenance: {costs}").format(costs=listed(costs))
    yield from _concessions(game)


def _concessions(game: Game) -> Iterator[str]:
    state, phases = game.state, game.components.economy.phases
    held = {railway for player in state.players for railway in player.concessions}
    waiting = [
        translate("Print", "{railway} from phase {phase}").format(
            railway=railway, phase=phases[concession_phase(game, railway)].id
        )
        for railway in game.components.railways
        if railway not in state.companies and railway not in held
    ]
    if waiting:
        yield translate("Print", "Concessions: {railways}").format(railways=listed(waiting))
    for railway, amount in state.refunds.items():
        if amount:
            text = translate("Print", "{railway} owes the bank {amount} for its concession hexes.")
            yield text.format(railway=railway, amount=money(amount))
    for hex_id, tile in state.reserved_tiles.items():
        text = translate("Print", "Tile {tile} is reserved for {hex}.")
        yield text.format(tile=tile, hex=hex_id)


def tile_supply(game: Game) -> PrintedTable:
    names = {
        Colour.YELLOW: translate("Print", "Yellow"),
        Colour.GREEN: translate("Print", "Green"),
        Colour.BROWN: translate("Print", "Brown"),
        Colour.GREY: translate("Print", "Grey"),
    }
    counts: dict[Colour, list[str]] = {colour: [] for colour in names}
    for design in game.components.tiles.values():
        if (left := tiles_left(game, design)) != 0:
            counts[design.face.colour].append(f"{design.id}\xa0({left or _UNLIMITED})")
    columns = [
        PrintedColumn(translate("Print", "Colour")),
        PrintedColumn(translate("Print", "Tile (how many)")),
    ]
    rows = [[name, listed(counts[colour])] for colour, name in names.items()]
    return PrintedTable(translate("Print", "Tiles in the supply"), columns, rows)
