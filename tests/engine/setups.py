"""Positions put together by hand. Seat 0 owns and presides unless told otherwise."""

import pytest
from msgspec.structs import replace

from harz_desktop.engine import (
    Game,
    HouseRules,
    IllegalMove,
    LayTile,
    Pass,
    Route,
    Run,
    Switcher,
    Train,
    flow,
)
from harz_desktop.engine.assets.shares import enter_market
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.events import RoutesRun
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.engine.rounds.concession_auction import items_on_offer
from harz_desktop.engine.state import (
    ConcessionAuction,
    LaidTile,
    Marker,
    MiningCompany,
    OperatingRound,
    Railway,
    StockRound,
    StopId,
)
from harz_desktop.engine.table import Table
from harz_desktop.engine.turn_order import operating_order, steps_of

NAMES = ["Ada", "Ben", "Cleo", "Dora", "Emil"]
COMPONENTS = components_for(HouseRules())
_CARDS_GONE = {"1": 2, "2": 3, "3": 13, "4": 20, "5": 23, "5a": 23, "D": 23}


def lay(hex_id, tile, first, last, *more):
    """The tile turned so that it joins the first two sides and has exits at the others."""
    open_sides = COMPONENTS.board.open_sides[hex_id]
    return next(
        LayTile(hex_id, tile, rotation)
        for rotation, face in enumerate(COMPONENTS.tiles[tile].faces)
        if face.joins(first, last) and {*more} <= face.exits <= open_sides
    )


def route(train, hexes):
    return Route(train, tuple(hexes.split()))


def concession(railway, train=0):
    return tuple(Route(train, hexes) for hexes in COMPONENTS.railways[railway].routes)


def refusal(game, move):
    """The reason for which the move is refused, having seen that it changes nothing."""
    before = game.state
    with pytest.raises(IllegalMove) as error:
        game.play(move)
    assert game.state is before
    assert game.check(move) == error.value.refusal
    return error.value.refusal.reason


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def earnings(game, *routes):
    """What a legal run earns. The game stays as it is."""
    return of_kind(game.copy().play(Run(routes)), RoutesRun)[0].amount


def advance(game, step, actor):
    """Pass, or else take the first choice, until this step. Returns what happened on the way."""
    events = []
    while (game.state.step, game.state.actor) != (step, actor):
        events += game.play(Pass() if game.decision.may_pass else game.decision.choices[0])
    return events


def cash(game):
    return [player.cash for player in game.state.players]


def company(game, name):
    return game.state.companies[name]


class Setup:
    """Turn 2 with every mine closed and 1000 for each player, or the position of a game."""

    def __init__(self, phase=None, *, players=3, turn=2, game=None, **house_rules):
        self._game = game or Game(NAMES[:players], HouseRules(**house_rules))
        self.table = table = Table(self._game)
        if game is None:
            mines = {id: replace(mine, closed=True) for id, mine in table.state.mines.items()}
            table.set(turn=turn, mines=mines, cards_gone=2)
            self.players(*[1000] * players)
        if phase:
            table.set(phase=COMPONENTS.economy.phase_index[phase], cards_gone=_CARDS_GONE[phase])

    def set(self, **changes):
        self.table.set(**changes)
        return self

    def change(self, name, **changes):
        self.table.set_company(name, **changes)
        return self

    def player(self, seat, **changes):
        self.table.set_player(seat, **changes)
        return self

    def players(self, *amounts):
        for seat, amount in enumerate(amounts):
            self.player(seat, cash=amount)
        return self

    def mine(self, number, machine=1, switcher=None, **changes):
        fields = {"closed": False, "player": None if self._in_company(number) else 0} | changes
        switcher = switcher and Switcher(switcher)
        self.table.set_mine(number, machine=Machine(machine), switcher=switcher, **fields)
        return self

    def _in_company(self, number):
        return self.table.state.mines[number].company is not None

    def _shares(self, holdings, share_count, changes):
        holdings = (*holdings, 0, 0, 0, 0, 0)[: len(self.table.state.players)]
        pool = share_count - sum(holdings) - changes.get("treasury_shares", 0)
        fields = {"price": 120, "president": 0 if any(holdings) else None, "operated": True}
        fields |= {"receivership": not any(holdings), "pool_shares": pool}
        return fields | {"holdings": holdings, "share_count": share_count} | changes

    def mining(self, name, mines, holdings=(2,), share_count=2, **changes):
        """With no holdings it is in receivership."""
        fields = self._shares(holdings, share_count, changes)
        enter_market(self.table, MiningCompany(id=name, mines=tuple(mines), **fields))
        for number in mines:
            self.table.set_mine(number, company=name, player=None, closed=False)
        return self

    def railway(self, name, *trains, holdings=(3,), share_count=5, built=True, **changes):
        """Floated, with its homes. Without a train its concession is pending."""
        charter = COMPONENTS.railways[name]
        fields = {"floated": True, "concession_pending": not trains, "route_complete": built}
        fields |= self._shares(holdings, share_count, changes)
        enter_market(self.table, Railway(id=name, trains=tuple(map(Train, trains)), **fields))
        for home in charter.homes:
            self.marker(name, home, circle=COMPONENTS.hexes[home].homes.index(name))
        for tile in charter.concession_tiles if built else ():
            self.tiles(lay(tile.hex, tile.tile, *tile.exits))
        return self

    def tiles(self, *lays):
        laid = {each.hex: LaidTile(each.tile, each.rotation) for each in lays}
        return self.set(tiles=self.table.state.tiles | laid)

    def marker(self, railway, hex_id, stop=0, *, active=True, circle=0):
        marker = Marker(railway, StopId(hex_id, stop), circle, active)
        return self.set(markers=(*self.table.state.markers, marker))

    def concession_auction(self):
        return self._start(ConcessionAuction(0, items_on_offer(self.table)))

    def stock_round(self, actor=0):
        return self._start(StockRound(actor))

    def turn_of(self, actor, step=None, *, number=1, count=2, profit=0):
        """The game at the first decision from this step on. `events` has what led there."""
        step = step or steps_of(self.table, actor)[0]
        order = operating_order(self.table)
        return self._start(OperatingRound(number, count, order, actor, step, profit=profit))

    def _start(self, new_round):
        table = Table(self.table)
        table.set(round=new_round)
        flow.STAGES[new_round.step].begin(table)
        flow.settle(table)
        self.events = table.events
        return self._game.at(table.state)
