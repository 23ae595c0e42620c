"""What is still to come in this operating turn?"""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.events import Beginning
from ..engine.game import Game
from ..engine.moves import LayTile, Move, Pass
from ..engine.position import Position
from ..engine.state import OperatingRound, Step
from ..engine.steps.builder import Builder
from ..engine.turn_order import steps_of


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
        if any(isinstance(event, Beginning) for event in branch.play(Pass())):
            return ahead, passes
        if not isinstance(branch.state.round, OperatingRound):
            return ahead, passes


def passes_after(game: Game, move: Move) -> tuple[Pass, ...] | None:
    """Returns the passes that end the turn after this move, or None if none are needed or do."""
    branch = game.copy()
    if any(isinstance(event, Beginning) for event in branch.play(move)):
        return None
    return steps_ahead(branch)[1]


def turn_steps(position: Position) -> Sequence[Step]:
    """Returns all the steps of the present operating turn, skipped ones included."""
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
