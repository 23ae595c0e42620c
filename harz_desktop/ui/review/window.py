"""The window of the review, which stays open beside the game."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QPushButton, QTabWidget, QWidget

from ...bots.review.judging import Mistake, played_out
from ...bots.review.review import Lapse, Review, TurningPoint
from ...records.lines import line_ids
from ...system.background import Priority
from ...wording import review as wording
from ..hints import Hint
from ..runs.run_history import PastRun
from ..session import Session
from ..statistics.chart import Chart, Flag, Point, Series
from ..theme import THEME, follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel
from ..widgets.windows import SideWindow
from ..workers import LatestJob
from . import NEXT_MISTAKE_KEY, PREVIOUS_MISTAKE_KEY
from .detail import Detail, ReviewItem, lapse_of
from .lists import LapseList, LossTable, PointList, RunList
from .work import ReviewWork

_TICK_ROOM = 0.03
_REACH = 0.01
"""A click within this part of the chart's width from a turning point means that point."""


class ReviewWindow(SideWindow):
    retried = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent, 92, 58)
        self.session = session
        self.work = ReviewWork(session, self)
        self.setWindowTitle(self.tr("Review"))
        self.chart = Chart(self.tr("Phase"), self.tr("Chance to win"), dots=False, percent=True)
        self.chart.setAccessibleName(self.tr("Chance to win"))
        self.lapses, self.points = LapseList(session), PointList(session)
        self.losses, self.runs = LossTable(session), RunList(session)
        self.detail = Detail(session)
        self.chosen: ReviewItem | None = None
        self.playout = LatestJob(self, Priority.BULK)
        self.status, self.bar = ElidedLabel(role="muted"), QProgressBar()
        self.bar.setAccessibleName(self.tr("Decisions judged"))
        self.cancel_button = push_button(self.tr("Cancel"), self.work.cancel)
        self.go_on_button = push_button(self.tr("Go on"), self.work.go_on)
        self.line_button = push_button(
            self.tr("Review the present line"), self.work.take_present_line
        )
        self.print_button = push_button(self.tr("Print…"), self._print)
        self.export_button = push_button(self.tr("PDF…"), self._export)
        self.previous_button = self._stepper(self.tr("Previous mistake"), PREVIOUS_MISTAKE_KEY, -1)
        self.next_button = self._stepper(self.tr("Next mistake"), NEXT_MISTAKE_KEY, 1)
        self.tabs = QTabWidget()
        self._lay_out()
        self.chart.chosen.connect(self._go_to_place)
        for table in (self.lapses.table, self.points, self.runs.table):
            table.picked.connect(self.choose)
        self.lapses.player.currentIndexChanged.connect(self._show_lists)
        self.runs.history.judged.connect(self._show_judged_run)
        self.detail.go_button.clicked.connect(self._go_to_choice)
        self.detail.retry_button.clicked.connect(self._try_again)
        self.detail.playout_button.clicked.connect(self._play_out)
        self.playout.answered.connect(self._correct)
        self.playout.failed.connect(self._stop_playout)
        self.work.changed.connect(self._refresh)
        self.finished.connect(self._close_down)
        if isinstance(earlier := session.work.reviewed, Lapse | TurningPoint):
            self.chosen = earlier
        follow_theme(self, self._restyle)
        self.choose(self.chosen)

    def show_runs(self) -> None:
        self.tabs.setCurrentWidget(self.runs)

    def choose(self, choice: ReviewItem | None) -> None:
        """Shows the choice in detail, and marks it in its list and on the chart."""
        if _subject(choice) != _subject(self.chosen):
            self._stop_playout()
        self.chosen = self.session.work.reviewed = choice
        self.detail.show_choice(review := self.work.review, choice)
        if isinstance(choice, PastRun):
            self.chart.mark(sum(turn.nodes[0].id <= choice.node for turn in review.turns) - 1)
        elif choice:
            self.chart.mark(choice.place)
        self._show_lists()

    def step(self, by: int) -> None:
        """Takes the game to the next listed mistake (1) or the previous one (-1), and shows it."""
        here, lapses = (
            self.session.record.current,
            self.work.review.lapses(self.lapses.player.value),
        )
        # Ids rise along a line, and a trial's are above those of the line that it has left.
        line = set(line_ids(self.session.record, self.work.review.end))
        here = max(line.intersection(line_ids(self.session.record, here)))
        lapses = lapses[::by]
        if self.chosen in lapses and self._node_before(self.chosen) == here:
            ahead = lapses[lapses.index(self.chosen) + 1 :]
        else:
            ahead = [each for each in lapses if by * (self._node_before(each) - here) >= 0]
        # After the last mistake comes the first, since a finished game stands at its end.
        if lapse := next(iter(ahead or lapses), None):
            self.tabs.setCurrentWidget(self.lapses)
            self.choose(lapse)
            self._go_to_choice()

    def _stepper(self, text: str, key: str, by: int) -> QPushButton:
        QShortcut(QKeySequence(key), self, partial(self.step, by))
        return push_button(text, lambda: self.step(by))

    def _lay_out(self) -> None:
        self.tabs.setAccessibleName(self.tr("Review"))
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(self.lapses, self.tr("Mistakes"))
        self.tabs.addTab(self.points, wording.turning_points_title())
        self.tabs.addTab(self.losses, self.tr("By kind"))
        self.tabs.addTab(self.runs, self.tr("Runs"))
        work = self.status, self.bar, self.cancel_button, self.go_on_button, self.line_button
        outputs = self.print_button, self.export_button
        foot = row(self.previous_button, self.next_button, *work, *outputs, grow=self.status)
        below = row(self.tabs, self.detail, spacing=12)
        whole = column(self.chart, below, foot, margin=8)
        for layout, shares in ((below, (7, 13)), (whole, (1, 2))):
            for place, share in enumerate(shares):
                layout.setStretch(place, share)
        self.setLayout(whole)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)

    def _restyle(self) -> None:
        em = self.fontInfo().pixelSize()
        self.bar.setFixedWidth(12 * em)
        self.chart.setMinimumHeight(11 * em)
        self._refresh()

    def _refresh(self) -> None:
        review = self.work.review
        self._show_chart(review)
        self._show_progress()
        if (renewed := self._renewed(self.chosen)) != self.chosen:
            self.choose(renewed)
        if not self.chosen and review.is_complete and self.tabs.currentWidget() is self.lapses:
            self.choose(
                next((group[0] for group in review.costliest(self.lapses.player.value)), None)
            )
        self._show_lists()

    def _renewed(self, choice: ReviewItem | None) -> ReviewItem | None:
        """Returns the choice as the review now has it, whose line may have grown or changed."""
        review = self.work.review
        if isinstance(choice, TurningPoint):
            return next((each for each in review.turning_points() if each[:3] == choice[:3]), None)
        if isinstance(choice, Lapse):
            turn = next((each for each in review.turns if each.key == choice.turn.key), None)
            return choice._replace(turn=turn) if turn else None
        is_on_line = choice and choice.node in line_ids(self.session.record, review.end)
        return choice if is_on_line else None

    def _show_lists(self) -> None:
        for tab in (self.lapses, self.points, self.losses, self.runs):
            tab.show_review(self.work.review, self.chosen)
        for button in (self.previous_button, self.next_button):
            button.setEnabled(bool(self.lapses.table.rows))

    def _show_progress(self) -> None:
        work, review = self.work, self.work.review
        text = self.tr("Decisions judged: {done} of {total}.")
        text = text.format(done=len(review.found), total=len(review.turns))
        if work.failed:
            text += " " + self.tr("Some could not be judged.")
        self.status.setText(text)
        self.bar.setRange(0, max(1, len(review.turns)))
        self.bar.setValue(len(review.found))
        self.bar.setVisible(work.running)
        self.cancel_button.setVisible(work.running)
        self.go_on_button.setVisible(not (work.running or review.is_complete))
        self.line_button.setVisible(not work.on_present_line)
        for button in (self.print_button, self.export_button):
            button.setEnabled(review.is_complete)

    def _show_chart(self, review: Review) -> None:
        words, curve, phases = self.session.words, review.chances, review.phase_starts()
        titles = [f"{wording.when(words, t.game)} · {words.player(t.seat)}" for t in review.turns]
        titles.append(wording.when(words, review.games[-1]))
        # Phase 5a may last for one move, and the names would overlap.
        for first, second in pairwise(list(phases)):
            if second - first < _TICK_ROOM * len(curve):
                phases[second] = f"{phases.pop(first)}, {phases[second]}"
        points = [Point(title, phases.get(place, "")) for place, title in enumerate(titles)]
        series = [
            Series(
                name,
                THEME.player(self.session.game, seat),
                [100 * chances[seat] for chances in curve],
            )
            for seat, name in enumerate(self.session.record.names)
        ]
        self.chart.show_series(points, series)
        marked = enumerate(review.turning_points(), start=1)
        self.chart.show_flags([Flag(each.seat, each.end, str(n)) for n, each in marked])

    def _show_judged_run(self, past: PastRun) -> None:
        if past is self.chosen:
            self.choose(past)

    def _node_before(self, choice: ReviewItem) -> int:
        if isinstance(choice, PastRun):
            return self.session.record.nodes[choice.node].parent
        return self.work.review.turns[choice.place].nodes[0].parent

    def _go_to_choice(self) -> None:
        assert self.chosen
        self.session.go_to(self._node_before(self.chosen))

    def _go_to_place(self, place: int) -> None:
        review = self.work.review
        reach = _REACH * len(review.turns) * self.chart.underMouse()
        points = [each for each in review.turning_points() if abs(each.end - place) <= reach]
        if points:
            self.tabs.setCurrentWidget(self.points)
            self.choose(min(points, key=lambda each: abs(each.end - place)))
            self._go_to_choice()
            return
        if lapse := next((each for each in review.lapses() if each.place == place), None):
            self.tabs.setCurrentWidget(self.lapses)
            self.choose(lapse)
        self.chart.mark(place)
        self.session.go_to([*[turn.nodes[0].parent for turn in review.turns], review.end][place])

    def _play_out(self) -> None:
        if self.playout.busy:
            self._stop_playout()
        elif lapse := lapse_of(self.chosen):
            self.playout.ask(partial(played_out, lapse.turn, lapse.mistake))
            self.detail.show_playing(True)

    def _stop_playout(self) -> None:
        self.playout.cancel()
        self.detail.show_playing(False)

    def _correct(self, corrected: Mistake) -> None:
        lapse, review = lapse_of(self.chosen), self.work.review
        assert lapse
        review.correct(lapse, corrected)
        review.keep()
        self._stop_playout()
        self.choose(lapse._replace(mistake=corrected))

    def _try_again(self) -> None:
        lapse = lapse_of(self.chosen)
        assert lapse
        self.session.work.retried = lapse.turn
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

    def _close_down(self) -> None:
        self.work.cancel()
        self.playout.cancel()
        self.session.work.reviewed = None


def _subject(choice: ReviewItem | None) -> object:
    """Returns what Play it out would work on."""
    return (lapse := lapse_of(choice)) and (lapse.turn.key, lapse.mistake)
