"""The window of the review, which stays open beside the game."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QTabWidget, QWidget

from ...bots.review.review import Lapse, Review
from ...records.node import START
from ...records.rounds import line_ids
from ...wording import review as wording
from ..hints import Hint
from ..runs.run_history import PastRun
from ..session import Session
from ..statistics.chart import Chart, Flag, Point, Series
from ..theme import THEME, follow_theme
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel
from .detail import Detail
from .lists import LapseList, LossTable, RunList
from .work import ReviewWork

_TICK_ROOM = 0.03
_REACH = 0.01
"""A click within this part of the chart's width from a turning point means that point."""


class ReviewWindow(QDialog):
    retried = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.work = ReviewWork(session, self)
        self.setWindowTitle(self.tr("Review"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.chart = Chart(self.tr("Phase"), self.tr("Chance to win"), dots=False, percent=True)
        self.chart.setAccessibleName(self.tr("Chance to win"))
        self.lapses, self.losses, self.runs = (
            LapseList(session),
            LossTable(session),
            RunList(session),
        )
        self.detail = Detail(session)
        self.status, self.bar = ElidedLabel(role="muted"), QProgressBar()
        self.bar.setAccessibleName(self.tr("Decisions judged"))
        self.cancel_button = self._button(self.tr("Cancel"), self.work.cancel)
        self.go_on_button = self._button(self.tr("Go on"), self.work.go_on)
        self.line_button = self._button(
            self.tr("Review the present line"), self.work.take_present_line
        )
        self.print_button = self._button(self.tr("Print…"), self._print)
        self.export_button = self._button(self.tr("PDF…"), self._export)
        self.tabs = QTabWidget()
        self._lay_out()
        self.chart.chosen.connect(self._go_to_place)
        self.lapses.picked.connect(self._show_lapse)
        self.runs.picked.connect(self._show_run)
        self.detail.go_requested.connect(self._go_before)
        self.detail.retry_requested.connect(self._try_again)
        self.work.changed.connect(self._refresh)
        self.finished.connect(self._stop_work)
        self.finished.connect(self._forget_choice)
        chosen = session.work.reviewed_turn
        follow_theme(self, self._restyle)
        self.lapses.select_turn(chosen)

    def show_runs(self) -> None:
        self.tabs.setCurrentWidget(self.runs)

    def _button(self, text: str, act: Callable[[], None]) -> QPushButton:
        (button := QPushButton(text)).clicked.connect(act)
        return button

    def _lay_out(self) -> None:
        em = self.fontInfo().pixelSize()
        self.tabs.setAccessibleName(self.tr("Review"))
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(self.lapses, self.tr("Costliest decisions"))
        self.tabs.addTab(self.losses, self.tr("By kind"))
        self.tabs.addTab(self.runs, self.tr("Runs"))
        foot = row(self.status, self.bar, self.cancel_button, self.go_on_button, self.line_button)
        foot.setStretch(0, 1)
        foot.addLayout(row(self.print_button, self.export_button))
        below = row(self.tabs, self.detail, spacing=12)
        whole = column(self.chart, below, foot, margin=8)
        for layout, shares in ((below, (7, 13)), (whole, (1, 2))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self.setLayout(whole)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.resize((QSize(92, 58) * em).boundedTo(self.screen().availableSize() * 0.92))

    def _restyle(self) -> None:
        em = self.fontInfo().pixelSize()
        self.bar.setFixedWidth(12 * em)
        self.chart.setMinimumHeight(11 * em)
        self._refresh()

    def _forget_choice(self) -> None:
        self.session.work.reviewed_turn = None

    def _refresh(self) -> None:
        work, review = self.work, self.work.review
        self._show_chart(review)
        for tab in (self.lapses, self.losses, self.runs):
            tab.show_review(review)
        self._show_progress()
        if self.detail.node not in line_ids(self.session.record, review.end):
            self.detail.show_nothing()
        idle = self.tabs.currentWidget() is self.lapses and self.detail.node == START
        if work.complete and idle and self.lapses.lapses:
            self.lapses.select(self.lapses.lapses[0])

    def _show_progress(self) -> None:
        work, review = self.work, self.work.review
        text = self.tr("Decisions judged: {done} of {total}.")
        text = text.format(done=review.done, total=len(review.turns))
        if work.failed:
            text += " " + self.tr("Some could not be judged.")
        self.status.setText(text)
        self.bar.setRange(0, max(1, len(review.turns)))
        self.bar.setValue(review.done)
        self.bar.setVisible(work.running)
        self.cancel_button.setVisible(work.running)
        self.go_on_button.setVisible(not (work.running or work.complete))
        self.line_button.setVisible(not work.on_present_line)
        for button in (self.print_button, self.export_button):
            button.setEnabled(work.complete)

    def _show_chart(self, review: Review) -> None:
        words, curve, phases = self.session.words, review.curve(), review.phase_starts()
        titles = [f"{wording.when(words, t.game)} · {words.player(t.seat)}" for t in review.turns]
        titles.append(wording.when(words, review.game))
        # Phase 5a may last for one move, and the names would overlap.
        for first, second in pairwise(list(phases)):
            if second - first < _TICK_ROOM * len(curve):
                phases[second] = f"{phases.pop(first)}, {phases[second]}"
        points = [Point(title, phases.get(place, "")) for place, title in enumerate(titles)]
        series = [
            Series(name, THEME.seats[seat], [100 * c[seat] if c else None for _, c in curve])
            for seat, name in enumerate(self.session.record.names)
        ]
        self.chart.show_series(points, series)
        marked = enumerate(review.turning_points(), start=1)
        self.chart.show_flags([Flag(each.turn.seat, each.place, str(n)) for n, each in marked])

    def _go_to_place(self, place: int) -> None:
        review = self.work.review
        reach = _REACH * len(review.turns) * self.chart.underMouse()
        near = [each for each in review.turning_points() if abs(each.place - place) <= reach]
        near += [each for each in review.costliest() if each.place == place]
        if near:
            place = (lapse := min(near, key=lambda each: abs(each.place - place))).place
            self.tabs.setCurrentWidget(self.lapses)
            self.lapses.select(lapse)
        self.chart.mark(place)
        befores = [turn.nodes[0].parent for turn in review.turns]
        self.session.go_to([*befores, review.end][place])

    def _go_before(self, node: int) -> None:
        self.session.go_to(self.session.record.nodes[node].parent)

    def _show_lapse(self, lapse: Lapse) -> None:
        self.chart.mark(lapse.place)
        self.detail.show_lapse(lapse)
        self.session.work.reviewed_turn = lapse.turn.key

    def _show_run(self, past: PastRun) -> None:
        turns = self.work.review.turns
        self.chart.mark(sum(turn.nodes[0].id <= past.node for turn in turns) - 1)
        self.detail.show_run(past)

    def _try_again(self, lapse: Lapse) -> None:
        self.session.record.begin_trial(lapse.turn.nodes[0].parent, lapse.turn.seat)
        self.session.refresh()
        self.retried.emit()
        # Last, since each change of the session wipes it.
        text = self.tr(
            "You play {player} against the computer, in a variation of its own. "
            "The game stays as it was played."
        )
        player = self.session.words.player(lapse.turn.seat)
        self.session.noticed.emit(Hint([text.format(player=player)]))
        # On a small screen it would cover the board. What it has found is kept.
        self.close()

    def _print(self) -> None:
        from ..printouts import print_game

        print_game(self.session, self, self.work.review)

    def _export(self) -> None:
        from ..printouts import export_game

        export_game(self.session, self, ".pdf", self.work.review)

    def _stop_work(self) -> None:
        self.work.cancel()
        self.detail.stop_work()
