"""Which events of a move change the game, and what does a new phase change for whom?"""

from collections.abc import Iterator
from typing import NamedTuple

from ..engine import Game
from ..engine import events as e
from ..engine.assets.concessions import concession_phase
from ..engine.assets.finances import maintenance
from ..engine.changes import Edit
from ..engine.components import Phase
from ..engine.moves import Operator
from ..engine.state import OperatingRound
from ..engine.turn_order import operating_order
from ..records import Record
from .solvency import shortfall

_MOMENTOUS = e.PhaseStarted, e.RailwayFloated, e.PresidentChanged, e.Insolvent, e.LastTurnFixed


class Moment(NamedTuple):
    """An event that changes the game, with the positions before and after its move."""

    event: e.Event
    """A `RoundStarted` stands for the start of the last turn."""
    before: Game
    after: Game
    """The game at the next decision."""
    events: list[e.Event]
    """All that the move brought about."""


def moments(record: Record, node: int) -> Iterator[Moment]:
    """Yields the moments of one move. An edit has none, and nor has the game's last move."""
    outcome = record.outcome(node)
    if isinstance(record.nodes[node].move, Edit):
        return
    for place, event in enumerate(outcome.events):
        if isinstance(event, (*_MOMENTOUS, e.RoundStarted)):
            before, after = record.game_before(node), record.game_at(node)
            if isinstance(event, e.Insolvent) and place >= outcome.own_events:
                # The move itself may still have changed who holds its shares.
                before = before.at(outcome.unsettled)
            if not after.finished and (isinstance(event, _MOMENTOUS) or _is_last(event, before)):
                yield Moment(event, before, after, outcome.events)


def _is_last(start: e.RoundStarted, before: Game) -> bool:
    """Whether this round opens the last turn."""
    opens_a_turn = start.turn > before.state.turn and not isinstance(start.round, OperatingRound)
    return opens_a_turn and start.turn == before.state.last_turn


class PhaseChange(NamedTuple):
    old: Phase
    new: Phase
    concessions: list[str]
    """The concessions that come on offer with the new phase."""
    maintenance: dict[Operator, int]
    """How much more each mine and company pays per turn for what it has now, if that changes."""
    at_risk: list[Operator]
    """The operators that cannot pay their new maintenance as things stand."""


def phase_change(moment: Moment, phase_id: str) -> PhaseChange:
    game = moment.after
    economy = game.components.economy
    index = economy.phase_index[phase_id]
    earlier = moment.events[: moment.events.index(moment.event)]
    # A house rule may leave a phase without cards, so that it is skipped.
    started = [economy.phase_index[each.phase] for each in earlier if type(each) is e.PhaseStarted]
    last = max([moment.before.state.phase, *started])
    old, new = economy.phases[last], economy.phases[index]
    unfounded = [each for each in game.components.railways if each not in game.state.companies]
    more = {
        operator: difference
        for operator in operating_order(game)
        if (difference := maintenance(game, operator, new) - maintenance(game, operator, old))
    }
    return PhaseChange(
        old,
        new,
        [railway for railway in unfounded if last < concession_phase(game, railway) <= index],
        more,
        [operator for operator in more if shortfall(game, operator, new)],
    )


def price_at_insolvency(moment: Moment, company: str) -> int:
    """Returns what each of the lost shares was worth."""
    later = moment.events[moment.events.index(moment.event) :]
    prices = [m.old_price for m in later if isinstance(m, e.PriceMoved) and m.company == company]
    return prices[0] if prices else moment.after.state.companies[company].price
