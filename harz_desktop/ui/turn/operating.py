"""The turn of a mine or a company: the open step, and a line for each later one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtWidgets import QPushButton, QWidget

from ...analysis.choices import why_skipped
from ...analysis.previews import preview
from ...analysis.recent import turn_so_far
from ...analysis.solvency import shortfall
from ...analysis.turn_ahead import StepAhead, steps_ahead, turn_steps
from ...engine import Event, Game, Pass, Step, events
from ...engine.assets.concessions import smallest_needed_train
from ...engine.state import Railway
from ..widgets.move_button import MoveButton
from ..widgets.text import Paragraph, set_role
from .equipment import EquipmentOffers
from .last_steps import Closing, Growing
from .mine_steps import MineOffers, SwitcherSwaps
from .parts import Dialog, TitledBox, reason, remark, warning
from .payout import PayoutChoices
from .rows import ButtonRows
from .sheets import start_up_sheet
from .situation import Situation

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
_STEPS_OF_EVENTS: dict[type[Event], tuple[Step, ...]] = {
    events.TileLaid: (Step.TRACK,),
    events.MarkerPlaced: (Step.STATION,),
    events.SwitchersSwapped: (Step.SWITCHERS,),
    events.Earned: (Step.EARN, Step.RUN),
    events.ProfitPaid: (Step.PAYOUT,),
    events.LossPaid: (Step.PAYOUT,),
    events.PriceMoved: (Step.PAYOUT,),
    events.MineBought: (Step.BUY_MINE,),
    events.EquipmentBought: (Step.EQUIPMENT,),
    events.EquipmentScrapped: (Step.EQUIPMENT,),
}


class OperatingDialog(Dialog):
    def __init__(self, situation: Situation, board_controls: BoardControls) -> None:
        super().__init__(situation)
        game = situation.game
        assert game.decision
        self._board_controls = board_controls
        ahead, self._ending = steps_ahead(game)
        if game.decision.player is None:
            ahead = {game.state.step: ahead[game.state.step]}
        furthest = list(ahead.values())[-1]
        self._end_turn(furthest)
        steps, happened = turn_steps(game), turn_so_far(situation.session.record)
        now = steps.index(game.state.step)
        self._show_steps(steps, now)
        self._warn()
        self._card(game.state.step, ahead[game.state.step], self._story(happened, steps[now]))
        passes = self._ending or furthest.passes
        coming = preview(game, *passes).events if passes else []
        reach = len(steps) if self._ending else steps.index(furthest.game.state.step)
        skipped = [step for step in steps[now:reach] if step not in ahead]
        if story := self._story(coming, *skipped):
            self.add(remark(self.tr("Next: {events}").format(events=story)))
        for step in filter(_CONTENTS.__contains__, steps[now + 1 :]):
            if step in ahead:
                self._offer_later(step, ahead[step])
            elif step in skipped and not self._story(coming, step):
                self._explain_skipping(furthest.game, step)
        if story := self._story(happened, *steps[:now]):
            self.add(remark(self.tr("So far: {events}").format(events=story)))

    def _show_steps(self, steps: Sequence[Step], now: int) -> None:
        names = [escape(self.situation.words.step(step)).replace(" ", "&nbsp;") for step in steps]
        names[now] = f'<b style="color: palette(highlight)">{names[now]}</b>'
        self.add(Paragraph("&nbsp;&rsaquo; ".join(names), "muted", rich=True))

    def _warn(self) -> None:
        """Shows what a new railway has yet to pay for, and money lacking for maintenance."""
        situation, game = self.situation, self.situation.game
        operator = game.operator
        railway = game.state.companies.get(str(operator))
        pending = isinstance(railway, Railway) and railway.concession_pending
        builds = game.state.step in (Step.TRACK, Step.STATION)
        if pending and builds and smallest_needed_train(game, str(operator)):
            self.add(start_up_sheet(game, game.railway(operator)))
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

    def _card(self, step: Step, there: StepAhead, story: str) -> None:
        situation = replace(self.situation, game=there.game, passes=there.passes)
        current = not there.passes
        card = TitledBox(situation.words.step(step), current=current)
        self.add(card)
        if story:
            card.add(remark(story))
        content = self._board_controls() if step in _ON_THE_BOARD else _CONTENTS[step](situation)
        if content:
            card.add(content)
        if current:
            self._add_skip(card, step, done=bool(story))
            if isinstance(content, PayoutChoices):
                self.default = content.table.rows[0]
            elif content and step in _ON_THE_BOARD:
                self._adopt_default(content)

    def _explain_skipping(self, game: Game, step: Step) -> None:
        if refusal := why_skipped(game, step):
            self.add(reason(self.situation, refusal))

    def _offer_later(self, step: Step, there: StepAhead) -> None:
        """Adds a later step as one line, but the payout, which cannot be passed, as a card."""
        situation = replace(self.situation, game=there.game, passes=there.passes)
        if step is Step.PAYOUT:
            self._card(step, there, "")
        elif step in (Step.CLOSE, Step.GROW):
            self.add(_CONTENTS[step](situation))
        else:
            self.add(rows := ButtonRows(situation))
            rows.fold(
                f"later {step}", partial(_CONTENTS[step], situation), situation.words.step(step)
            )

    def _add_skip(self, card: TitledBox, step: Step, *, done: bool) -> None:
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

    def _story(self, happened: list[Event], *steps: Step) -> str:
        """Returns those of the events that belong to these steps, in sentences."""
        kinds = tuple([kind for kind, own in _STEPS_OF_EVENTS.items() if set(own) & set(steps)])
        return " ".join(self.situation.words.events(e for e in happened if isinstance(e, kinds)))
