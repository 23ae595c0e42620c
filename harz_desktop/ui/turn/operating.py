"""The whole turn of a mine or a company: a card for each step."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from ...analysis.choices import why_skipped
from ...analysis.previews import preview
from ...analysis.recent import turn_so_far
from ...analysis.solvency import shortfall
from ...analysis.turn_ahead import StepAhead, steps_ahead, turn_steps
from ...engine import Event, Pass, Step
from ...engine.assets.concessions import smallest_needed_train
from ...engine.state import Railway
from ..tables.charter import Charter
from ..tables.table import FittedTable
from ..theme import follow_theme
from ..widgets.layouts import row
from ..widgets.move_button import MoveButton
from ..widgets.text import Paragraph, set_role
from .equipment import EquipmentOffers
from .last_steps import Closing, Growing
from .ledger import start_up
from .mine_steps import MineOffers, SwitcherSwaps
from .parts import Card, Dialog, reason, remark, warning
from .payout import PayoutChoices
from .situation import Situation, text_lines
from .turn_story import of_step

BoardControls = Callable[[], QWidget | None]

_ON_THE_BOARD = Step.TRACK, Step.STATION, Step.RUN
_PLAINLY_DUE = Step.RUN, Step.PAYOUT
_CONTENTS: dict[Step, Callable[[Situation], QWidget]] = {
    Step.SWITCHERS: SwitcherSwaps,
    Step.PAYOUT: PayoutChoices,
    Step.BUY_MINE: MineOffers,
    Step.EQUIPMENT: EquipmentOffers,
    Step.CLOSE: Closing,
    Step.GROW: Growing,
}


class OperatingDialog(Dialog):
    def __init__(self, situation: Situation, board_controls: BoardControls) -> None:
        super().__init__(situation)
        game = situation.game
        assert game.decision
        self._board_controls = board_controls
        self._show_charter()
        ahead, self._ending = steps_ahead(game)
        if game.decision.player is None:
            ahead = {game.state.step: ahead[game.state.step]}
        furthest = list(ahead.values())[-1]
        self._end_turn(furthest)
        steps, happened = turn_steps(game), turn_so_far(situation.session.record)
        passes = self._ending or furthest.passes
        coming = preview(game, *passes).events if passes else []
        now = steps.index(game.state.step)
        reach = len(steps) if self._ending else steps.index(furthest.game.state.step)
        for place, step in enumerate(steps):
            if place < now:
                self._line(step, remark(self._told(happened, step) or "–"))
            elif step in ahead and (place == now or step not in _ON_THE_BOARD):
                self._card(step, ahead[step], self._told(happened, step))
            elif place < reach and step not in ahead:
                self._line(step, self._without_choice(step, coming, furthest))
            else:
                self._line(step, remark(self.tr("still to come")))

    def _show_charter(self) -> None:
        situation, game = self.situation, self.situation.game
        operator = game.operator
        self.pin(Charter(situation.session, game, operator))
        railway = game.state.companies.get(str(operator))
        pending = isinstance(railway, Railway) and railway.concession_pending
        if pending and smallest_needed_train(game, str(operator)):
            self.add(FittedTable(situation.session, start_up(game, game.railway(operator))))
        if missing := shortfall(game, operator):
            text = self.tr("As things stand, {operator} lacks {amount} for its next maintenance.")
            self.add(warning(situation.words.fill(text, {"operator": operator, "amount": missing})))

    def _end_turn(self, furthest: StepAhead) -> None:
        if self.situation.game.controller(self.situation.game.operator) is None:
            self.footer.add(remark(self.tr("The receiver runs this company.")))
            return
        button = MoveButton(self.situation.session, self.tr("End turn"))
        button.setObjectName("end turn")
        button.offer(*furthest.passes, Pass(), at=furthest.game)
        skips = bool(button.refusal and furthest.passes)
        if skips:
            step = self.situation.words.step(furthest.game.state.step)
            button.setText(self.tr("Skip to: {step}").format(step=step))
            button.offer(*furthest.passes)
        elif button.refusal and self.situation.game.state.step not in _PLAINLY_DUE:
            self.footer.add(reason(self.situation, button.refusal))
        # An Enter or a click too many after the mines' turns must not cost a railway its track.
        self.finish_with(button, routine=not skips)

    def _card(self, step: Step, there: StepAhead, told: str) -> None:
        situation = replace(self.situation, game=there.game, passes=there.passes)
        current = not there.passes
        card = Card(situation.words.step(step), current=current)
        self.add(card)
        if told:
            card.add(remark(told))
        content = self._board_controls() if step in _ON_THE_BOARD else _CONTENTS[step](situation)
        if content:
            card.add(content)
        if current:
            self.current_card = card
            self._add_skip(card, step, done=bool(told))
            if isinstance(content, PayoutChoices):
                self.default = content.table.rows[0]
            elif content and step in _ON_THE_BOARD:
                self._adopt_default(content)

    def _add_skip(self, card: Card, step: Step, *, done: bool) -> None:
        if self._ending == (Pass(),) or self.situation.game.check(Pass()):
            return
        skip = self.situation.button(Pass(), self.tr("Done") if done else self.tr("Skip"))
        skip.setAccessibleName(f"{skip.text()}: {self.situation.words.step(step)}")
        hint = self.situation.session.hint(Pass())
        card.top.addWidget(skip.mark_destroying(hint.destroys))
        if self._ending is None and step not in _ON_THE_BOARD and not hint.warnings:
            self.default = skip

    def _adopt_default(self, controls: QWidget) -> None:
        for button in controls.findChildren(QPushButton):
            if button.property("role") == "primary":
                set_role(button, "")
                self.default = button

    def _without_choice(self, step: Step, coming: list[Event], furthest: StepAhead) -> QWidget:
        if told := self._told(coming, step):
            return remark(self.tr("Next: {events}").format(events=told))
        if step in _CONTENTS and (refusal := why_skipped(furthest.game, step)):
            return reason(self.situation, refusal)
        return remark(self.tr("nothing to choose"))

    def _line(self, step: Step, text: QWidget) -> None:
        """A step that has no controls."""
        title = Paragraph(self.situation.words.step(step), "muted")
        follow_theme(title, lambda: title.setFixedWidth(text_lines(5.8)))
        line = row()
        line.setContentsMargins(8, 0, 0, 0)
        line.addWidget(title, 0, Qt.AlignmentFlag.AlignTop)
        line.addWidget(text, 1)
        self.add(line)

    def _told(self, happened: list[Event], step: Step) -> str:
        return " ".join(self.situation.words.events(of_step(happened, step)))
