"""What the plan on the board would cost and bring, and the buttons that print or copy it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ...analysis.building.effects import Effects
from ...analysis.plan_appraisal import UnbuildablePiece, appraise, pieces_of, planning_start
from ...analysis.planning import Outfit, ScratchMap
from ...wording import building
from ...wording.terms import money, operator_name
from ..building.plan_preview import plan_hint
from ..building.plan_snapshot import Output, outputs
from ..hints import Hint, refusal_hint
from ..session import Session
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import Paragraph, hint_html, set_role, set_text_or_hide, unbroken
from ..workers import LatestJob


class PlanSummary(QFrame):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.found: Effects | None = None
        """The plan as its builder would build it, once that is known."""
        self._job = LatestJob(self)
        self._job.answered.connect(self._take)
        self._job.failed.connect(self._give_up)
        self._builder = ""
        self._budget: int | None = None
        self.title, self.text = Paragraph(role="heading"), Paragraph(rich=True)
        self.done = Paragraph(role="muted")
        self.buttons = [
            push_button(name, partial(self._put_out, output), "small")
            for name, output in outputs().items()
        ]
        self.text.linkActivated.connect(session.rule_requested)
        set_role(self, "card")
        buttons = row(*self.buttons[:2]), self.buttons[2]
        self.setLayout(column(self.title, self.text, *buttons, self.done, margin=8))

    def appraise(self, plan: ScratchMap, outfit: Outfit, budget: int) -> None:
        self._job.cancel()
        start = planning_start(plan.game, outfit, mine=plan.mine)
        self._builder = operator_name(start.operator)
        self._budget = None if plan.mine else budget
        pieces, other_changes = pieces_of(plan, start)
        self._show(None, Hint([self.tr("Lay tiles and markers to see their cost and turns.")]))
        if other_changes:
            text = self.tr("{builder} could not make the changes on {hexes} by building.")
            hexes = ", ".join(other_changes)
            self._show(None, Hint(warnings=[text.format(builder=self._builder, hexes=hexes)]))
        elif pieces:
            self.text.setText(self.tr("Working it out…"))
            self._job.ask(partial(appraise, start, pieces))

    def _take(self, answer: Effects | UnbuildablePiece) -> None:
        words = self._session.words
        if isinstance(answer, UnbuildablePiece):
            text = self.tr("{builder} could not build {piece}.")
            text = text.format(builder=self._builder, piece=building.piece_text(answer.piece))
            hint = refusal_hint(words, answer.refusal) if answer.refusal else Hint()
            self._show(None, Hint(hint.warnings, [text], hint.rule))
            return
        hint = plan_hint(words, answer)
        warnings = list(hint.warnings)
        if self._budget is not None and (over := answer.plan.cost - self._budget) > 0:
            warnings.append(self.tr("It is {amount} over the budget.").format(amount=money(over)))
        self._show(answer, hint._replace(warnings=warnings))

    def _give_up(self) -> None:
        self._show(None, Hint(warnings=[self.tr("The search has failed.")]))

    def _show(self, found: Effects | None, hint: Hint) -> None:
        self.found = found
        title = self.tr("The plan for {builder}").format(builder=self._builder)
        turns = [building.turns_text(len(found.plan.turns))] if found else []
        self.title.setText(": ".join([title, *turns]))
        parts = [Hint(warnings=[text]) for text in hint.warnings]
        parts += [Hint([text]) for text in hint.lines] + [Hint(rule=hint.rule)] * bool(hint.rule)
        self.text.setText(unbroken("<br>".join(map(hint_html, parts))))
        self.done.hide()
        for button in self.buttons:
            button.setEnabled(found is not None)
        self.changed.emit()

    def _put_out(self, output: Output) -> None:
        assert self.found
        set_text_or_hide(self.done, output(self._session, self.found, self.window()))
