"""Replaying recorded moves, which stand even where today's rules would refuse them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from . import flow
from .events import Event
from .game import Game
from .moves import Move, Pass
from .position import Position
from .refusals import IllegalMove, Reason, Refusal, refuse
from .state import OperatingRound, Round, State, Step
from .table import Table


class Cue(NamedTuple):
    """The step at which a move was made, and whose step it was; see `State.actor`."""

    step: Step
    actor: int | str | None


_cue = cache(Cue)


def cue_of(position: Position) -> Cue:
    state = position.state
    return _cue(state.step, state.actor)


class Outcome(NamedTuple):
    """What a recorded move led to."""

    state: State
    """The state at the next decision."""
    events: list[Event]
    unsettled: State
    """The state right after the move, before any step was skipped."""
    own_events: int
    """How many of the events had happened by then."""
    waived: tuple[Refusal, ...] = ()
    retracted: int = 0
    """How many of the previous outcome's last events this move takes back.

    That is none, unless the move was made at a step that would have been skipped.
    """


def opening(game: Game) -> Outcome:
    return Outcome(game.state, [], game.state, 0)


def enforce(position: Position, move: Move) -> tuple[Refusal, ...]:
    """The refusals that are waived for a recorded move. Raises `IllegalMove` for any other."""
    waived = []
    for refusal in flow.check(position, move):
        if not refusal.waivable:
            raise IllegalMove(refusal)
        waived.append(refusal)
    return tuple(waived)


def replay(table: Table, previous: Outcome, cue: Cue, move: Move) -> Outcome:
    """Make a recorded move after the previous one. The table is only a place to work on."""
    retracted = position_before(table, previous, cue)
    waived: tuple[Refusal, ...] = ()
    if isinstance(move, Pass) and table.state is not previous.state:
        flow.skip(table)
    else:
        waived = enforce(table, move)
        flow.apply(table, move)
    unsettled, own_events = table.state, len(table.events)
    flow.settle(table)
    return Outcome(table.state, table.events, unsettled, own_events, waived, retracted)


def position_before(table: Table, previous: Outcome, cue: Cue) -> int:
    """Set the table to the step of the next move. Returns how many events that takes back."""
    table.state, table.events = previous.state, []
    if cue_of(table) == cue:
        return 0
    table.state = previous.unsettled
    flow.settle(table, hold=lambda position: cue_of(position) == cue)
    if cue_of(table) != cue:
        raise IllegalMove(out_of_turn(table))
    retracted = len(previous.events) - previous.own_events - len(table.events)
    table.events = []
    return retracted


def out_of_turn(position: Position) -> Refusal:
    """The refusal of a move by somebody else, or for another step."""
    step = position.state.step
    if step is Step.GAME_OVER:
        return refuse(Reason.GAME_OVER, "12")
    rule, state = flow.STAGES[step].rule, position.state
    if isinstance(state.round, OperatingRound) and not state.proposal:
        return refuse(Reason.OPERATORS_TURN, rule, operator=state.round.actor, step=step)
    return refuse(Reason.PLAYERS_TURN, rule, player=state.actor or 0, step=step)


RoundKey = tuple[int, Step | int]
"""The turn, with the number of an operating round or the step of any other."""


def round_key(turn: int, current: Round) -> RoundKey:
    return turn, current.number if isinstance(current, OperatingRound) else current.step


def round_ends(before: Position, outcome: Outcome) -> Iterator[tuple[RoundKey, State]]:
    """Yields each round that a move ended, with the state before anybody acted in the next."""
    table, key = Table(before), round_key(before.state.turn, before.state.round)
    table.state = outcome.unsettled
    while True:
        if key != (now := round_key(table.state.turn, table.state.round)):
            yield key, table.state
            key = now
        if flow.waits(table):
            return
        flow.skip(table)
