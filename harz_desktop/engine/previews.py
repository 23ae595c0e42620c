"""What a move would do, found by making it on a copy."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from . import flow
from .events import ConsentAnswered, ConsentAsked, Event, Passed, RoundStarted, TurnStarted
from .game import Game
from .moves import Consent, LayTile, Move, Pass
from .position import Position
from .refusals import IllegalMove
from .rounds.operating_round import steps_of
from .state import OperatingRound, Step
from .steps.builder import Builder
from .table import Table


class Preview(NamedTuple):
    events: list[Event]
    """What the moves bring about, and what then follows by itself within this turn."""
    after: Position
    """The position right after the last move, before anything follows."""
    asks: int | None
    """The seat whose consent is needed. The preview takes it as given."""


def preview(game: Game, *moves: Move) -> Preview:
    """Raises `IllegalMove` like `Game.play`."""
    table, after, asks = Table(game), game.state, None
    for move in moves:
        if refusal := next(flow.check(table, move), None):
            raise IllegalMove(refusal)
        flow.apply(table, move)
        if proposal := table.state.proposal:
            asks = proposal.asked
            flow.apply(table, Consent(True))
        after = table.state
        flow.settle(table)
    this_turn = takewhile(lambda e: not isinstance(e, TurnStarted | RoundStarted), table.events)
    events = [
        event
        for event in this_turn
        if not isinstance(event, ConsentAsked | ConsentAnswered)
        and not (isinstance(event, Passed) and event.forced)
    ]
    return Preview(events, game._at(after, near=table), asks)


class StepAhead(NamedTuple):
    """A step of the present operating turn that passing alone leads to."""

    passes: tuple[Pass, ...]
    game: Game


def steps_ahead(game: Game) -> tuple[dict[Step, StepAhead], tuple[Pass, ...] | None]:
    """The present step and those that passing leads to, and the passes that end the turn.

    The latter is None where a step that cannot be passed comes first.
    """
    ahead: dict[Step, StepAhead] = {}
    passes: tuple[Pass, ...] = ()
    branch = game.copy()
    while True:
        ahead[branch.state.step] = StepAhead(passes, branch.copy())
        if branch.check(Pass()):
            return ahead, None
        passes += (Pass(),)
        if any(isinstance(event, TurnStarted | RoundStarted) for event in branch.play(Pass())):
            return ahead, passes
        if not isinstance(branch.state.round, OperatingRound):
            return ahead, passes


def turn_steps(position: Position) -> Sequence[Step]:
    """All the steps of the present operating turn, skipped ones included."""
    return steps_of(position, position.operator)


def concession_build(game: Game) -> list[LayTile]:
    """Tiles that complete the concession route of the railway that must build it now."""
    branch, operator, lays = game.copy(), game.operator, []
    while (
        (decision := branch.decision)
        and (decision.step, decision.operator) == (Step.TRACK, operator)
        and Builder(branch).on_concession_route
    ):
        lay = decision.choices[0]
        assert isinstance(lay, LayTile)
        lays.append(lay)
        branch.play(lay)
    return lays
