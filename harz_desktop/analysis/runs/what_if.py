"""Questions for the best-run search, about this position or one that might come."""

from typing import NamedTuple

from ...engine.assets.bank import buy_from_bank, give
from ...engine.assets.concessions import smallest_needed_train
from ...engine.assets.finances import maintenance
from ...engine.equipment import Diesel, Train
from ...engine.game import Game
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import HouseRules
from ...engine.moves import Route
from ...engine.network.railway_map import RailwayMap
from ...engine.position import Position
from ...engine.state import State, StopId
from ...engine.table import Table


class RunQuestion(NamedTuple):
    """Asks for a railway's best run. It is plain data, so that it compares and pickles."""

    railway: str
    state: State
    house_rules: HouseRules
    pinned: tuple[Route, ...] = ()
    keep_active: frozenset[StopId] = frozenset()

    def railway_map(self) -> RailwayMap:
        return RailwayMap(Position(components_for(self.house_rules), self.state), self.railway)


def run_now(game: Game) -> RunQuestion:
    """Returns the question for the operating railway's best run, as things stand."""
    return RunQuestion(str(game.operator), game.state, game.house_rules)


class BeforeAndAfter(NamedTuple):
    """Two questions, whose answers differ by what a purchase or new track gains."""

    before: RunQuestion
    after: RunQuestion
    extra_maintenance: int = 0
    assumed_train: Train | None = None
    """What both questions lend to a railway that has no train."""


def purchase(game: Game, piece: Train | Diesel) -> BeforeAndAfter:
    """Compares the operating railway without and with a piece, whatever that costs."""
    table, now = Table(game), run_now(game)
    if piece in (Train(game.next_card.size), Diesel()):
        buy_from_bank(table, now.railway, piece)
    else:
        give(table, now.railway, piece, None)
    extra = maintenance(table, now.railway) - maintenance(game, now.railway)
    return BeforeAndAfter(now, now._replace(state=table.state), extra)


def assumed_train(position: Position, railway: str) -> Train | None:
    """Returns the first train that the railway could buy, or None if it has a train."""
    size = max(position.next_card.size, smallest_needed_train(position, railway))
    return None if position.railway(railway).trains else Train(size)


def with_assumed_train(position: Position, railway: str) -> Position:
    """Returns the position in which the railway's track is judged."""
    table = Table(position)
    if train := assumed_train(position, railway):
        table.set_company(railway, trains=(train,))
    return table


def building(before: Game, after: Position, railway: str) -> BeforeAndAfter:
    """Compares a railway on two maps. If it has no train, it gets the next that it could buy."""
    old, new = (
        RunQuestion(railway, with_assumed_train(position, railway).state, before.house_rules)
        for position in (before, after)
    )
    return BeforeAndAfter(old, new, assumed_train=assumed_train(before, railway))
