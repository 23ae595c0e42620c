"""What does each tile or marker that may be placed now bring?"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from ..engine.assets.finances import mine_earnings
from ..engine.events import MineConnected
from ..engine.game import Game
from ..engine.moves import LayTile, Move, Pass, PlaceMarker, Run
from ..engine.network.revenue import active_stops
from ..engine.state import Step, StopId
from .previews import after
from .runs.what_if import Question, building


class Gain(NamedTuple):
    move: LayTile | PlaceMarker
    cost: int
    run: int = 0
    """How much more the best run earns; without a train, that of the bank's next one."""
    mines: tuple[int, ...] = ()
    """The open mines that it connects."""
    own_earnings: int = 0
    """How much more the builder then earns, if it is one of them."""
    turns_inactive: bool = False
    """The best run of this turn leaves out the new marker (rule 8.2)."""

    @property
    def pays(self) -> bool:
        return self.run > 0 or bool(self.mines)


def gains(game: Game, best_run: Callable[[Question], Run]) -> list[Gain]:
    """For every choice of a track or station step, the highest and then the cheapest first."""
    found = _judged(game, best_run)
    return sorted(found, key=lambda g: (-g.run, -g.own_earnings, -len(g.mines), g.cost))


def best_by_place(ranked: Iterable[Gain]) -> list[Gain]:
    """The best for each hex or stop, and a lesser one only if it connects another mine."""
    best: list[Gain] = []
    for gain in ranked:
        better = [other for other in best if place_of(other.move) == place_of(gain.move)]
        if not better or set(gain.mines).difference(*(other.mines for other in better)):
            best.append(gain)
    return best


def place_of(move: LayTile | PlaceMarker) -> str | StopId:
    return move.hex if isinstance(move, LayTile) else StopId(move.hex, move.stop)


def _judged(game: Game, best_run: Callable[[Question], Run]) -> Iterator[Gain]:
    assert game.decision
    builder, now = game.operator, None
    # Mines are connected when the step ends, also those of a tile that lies already.
    anyway = _connected(game, Pass()) if game.decision.may_pass else set()
    for move in game.decision.choices:
        assert isinstance(move, LayTile | PlaceMarker)
        built = after(game, move)
        mines = tuple(sorted(_connected(game, move) - anyway))
        gain = Gain(move, game.cash(builder) - built.cash(builder), mines=mines)
        if isinstance(builder, int):
            card, mine = game.components.mines[builder], game.state.mines[builder]
            then = mine_earnings(card, replace(mine, connected=mine.connected or builder in mines))
            yield gain._replace(own_earnings=then - mine_earnings(card, mine))
            continue
        change = building(game, built, builder)
        now = now or best_run(change.before)
        run = best_run(change.after)
        gain = gain._replace(run=(run.revenue or 0) - (now.revenue or 0))
        if isinstance(move, PlaceMarker):
            real = change.after._replace(state=built.state)
            routes = (best_run(real) if change.assumed_train else run).routes
            active = active_stops(real.railway_map(), routes)
            gain = gain._replace(turns_inactive=place_of(move) not in active)
        yield gain


def _connected(game: Game, move: Move) -> set[int]:
    """The open mines that are connected if the step ends with this move."""
    branch = game.copy()
    events = branch.play(move)
    goes_on = branch.state.step is Step.TRACK and branch.state.actor == game.state.actor
    if goes_on and not branch.check(Pass()):
        events += branch.play(Pass())
    mines = {event.mine for event in events if isinstance(event, MineConnected)}
    return {mine for mine in mines if not game.state.mines[mine].closed}
