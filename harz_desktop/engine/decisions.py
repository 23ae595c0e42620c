"""Who decides what, with the choices open to them."""

from functools import cached_property

from . import flow
from .moves import Move, Operator, Pass
from .position import Position
from .refusals import Refusal
from .state import OperatingRound, Step


class Decision:
    """The decision of one position. Its choices are worked out when first asked for."""

    def __init__(self, position: Position) -> None:
        state = position.state
        self._position = position
        self._stage = flow.STAGES[state.step]
        self.step: Step = state.step
        self.player: int | None = flow.deciding_player(position)
        """The seat that decides, or None for the run of a railway in receivership."""
        self.operator: Operator | None = (
            state.round.actor if isinstance(state.round, OperatingRound) else None
        )
        """The mine or company whose turn it is."""
        self.proposal: Move | None = state.proposal.move if state.proposal else None
        """The move that waits for this player's consent."""

    def __repr__(self) -> str:
        """Leaves out the choices, which may take a search."""
        facts = {"player": self.player, "operator": self.operator, "proposal": self.proposal}
        known = [f"{name}={fact!r}" for name, fact in facts.items() if fact is not None]
        return f"Decision({', '.join([f'step={self.step.value!r}', *known])})"

    @property
    def rule(self) -> str:
        """The number of the rule that governs the decision."""
        return flow.STAGES[self._position.state.round.step].rule

    @cached_property
    def may_pass(self) -> bool:
        return next(flow.check(self._position, Pass()), None) is None

    @cached_property
    def choices(self) -> tuple[Move, ...]:
        """Every legal move but `Pass` and `EndGame`.

        A move with a range of prices is listed at the lowest (see `prices`), a tile in one of the
        rotations that look alike, and of all runs only the best, which takes a search.
        """
        return tuple(self._stage.choices(self._position))

    def prices(self, choice: Move) -> range:
        """The prices at which a choice may be made; empty if the player names none."""
        if type(choice) not in self._stage.moves:
            return range(0)
        return self._stage.prices(self._position, choice)

    @cached_property
    def refused(self) -> dict[Move, Refusal]:
        """The moves that a player would look for among the choices, with why they are not there."""
        position, stage = self._position, self._stage
        checked = {m: next(stage.check(position, m), None) for m in stage.candidates(position)}
        return {move: refusal for move, refusal in checked.items() if refusal}
