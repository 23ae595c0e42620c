"""One object that words the events, moves, refusals and decisions of a game."""

from collections.abc import Iterable

from ..engine.decisions import Decision
from ..engine.events import Event
from ..engine.moves import Move, Operator
from ..engine.refusals import Refusal
from ..engine.state import Step
from .events import describe_event, describe_events
from .moves import describe_move
from .names import Names
from .refusals import describe_refusal
from .terms import money, operator_name, step_title, translate

__all__ = ["Words", "money"]


class Words(Names):
    def event(self, event: Event) -> str:
        """Returns an event's sentence, or an empty text if it needs none."""
        return describe_event(self, event)

    def events(self, events: Iterable[Event]) -> list[str]:
        """Returns sentences that can follow each other as running text."""
        return [text for text in describe_events(self, events) if text]

    def move(self, move: Move) -> str:
        return describe_move(self, move)

    def refusal(self, refusal: Refusal) -> str:
        """Says why a move is refused, without the number of the rule."""
        return describe_refusal(self, refusal)

    def step(self, step: Step) -> str:
        return step_title(step)

    def operator(self, operator: Operator) -> str:
        return operator_name(operator)

    def decision(self, decision: Decision) -> str:
        """Says who must do what."""
        facts = {"player": decision.player, "operator": decision.operator, "step": decision.step}
        if decision.player is None:
            return self.fill(translate("Words", "The receiver of {operator}: {step}"), facts)
        if decision.operator is None or decision.step is Step.CONSENT:
            return self.fill(translate("Words", "{player}: {step}"), facts)
        return self.fill(translate("Words", "{player} for {operator}: {step}"), facts)
