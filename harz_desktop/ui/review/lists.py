"""The tabs of the review: the costliest decisions, the losses by kind, and every run."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QColor, QFont, QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...bots.review.judging import Kind
from ...bots.review.review import Lapse, Review, losses_by_kind
from ...engine import Game
from ...engine.state import OperatingRound
from ...wording import review as wording
from ...wording.terms import money, operator_name
from ..runs.run_history import PastRun, RunHistory
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column
from ..widgets.text import RIGHT, Paragraph, tool_tip

translate = QCoreApplication.translate


class Rows(QTreeWidget):
    """Text in the first columns, and figures in the rest."""

    def __init__(self, name: str, text_columns: int) -> None:
        super().__init__()
        self._text_columns = text_columns
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def set_titles(self, titles: Sequence[str], stretching: Sequence[int]) -> None:
        self.setHeaderLabels(titles)
        self._align(self.headerItem())
        for place in stretching:
            self.header().setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)

    def add(self, *cells: str) -> QTreeWidgetItem:
        self._align(item := QTreeWidgetItem(self, cells))
        return item

    @property
    def chosen(self) -> int | None:
        return next(map(self.indexOfTopLevelItem, self.selectedItems()), None)

    def _align(self, item: QTreeWidgetItem) -> None:
        for place in range(self._text_columns, item.columnCount()):
            item.setTextAlignment(place, RIGHT)


def _turn(game: Game) -> str:
    turn, now = game.state.turn, game.state.round
    return f"{turn}.{now.number}" if isinstance(now, OperatingRound) else str(turn)


class LapseList(QWidget):
    picked = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.lapses: list[Lapse] = []
        self._review: Review | None = None
        self.player = QComboBox()
        self.player.setAccessibleName(self.tr("Player"))
        self.player.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.player.addItems([self.tr("All players"), *session.record.names])
        if (controllers := session.record.controllers).count("human") == 1:
            self.player.setCurrentIndex(1 + controllers.index("human"))
        self.rows = Rows(self.tr("Costliest decisions"), 3)
        titles = self.tr("Player"), self.tr("Turn"), self.tr("Kind"), self.tr("Loss")
        self.rows.set_titles(titles, [0])
        self.none = Paragraph(wording.nothing_found(), "muted")
        self.setLayout(column(self.player, self.none, self.rows, margin=4))
        self.player.currentIndexChanged.connect(self._fill)
        self.rows.itemSelectionChanged.connect(self._pick)

    def show_review(self, review: Review) -> None:
        self._review = review
        for seat, name in enumerate(self.session.record.names):
            self.player.setItemText(seat + 1, name)
        self._fill()

    def select(self, lapse: Lapse) -> None:
        if self.player.currentIndex() not in (0, lapse.turn.seat + 1):
            self.player.setCurrentIndex(lapse.turn.seat + 1)
        if item := self.rows.topLevelItem([each.place for each in self.lapses].index(lapse.place)):
            self.rows.setCurrentItem(item)

    def select_turn(self, key: object) -> None:
        assert self._review
        for lapse in self._review.costliest():
            if lapse.turn.key == key:
                self.select(lapse)

    def _fill(self) -> None:
        assert self._review
        rows, review, index = self.rows, self._review, self.player.currentIndex()
        kept = None if rows.chosen is None else self.lapses[rows.chosen].turn.key
        scrolled = rows.verticalScrollBar().value()
        self.lapses = review.costliest(index - 1 if index else None)
        rows.blockSignals(True)
        rows.clear()
        numbers = {each.place: n for n, each in enumerate(review.turning_points(), start=1)}
        for place, turn, mistake in self.lapses:
            name, now = self.session.words.player(turn.seat), turn.game.state.round
            kind = wording.kind_name(mistake.kind)
            if isinstance(now, OperatingRound):
                kind = f"{kind} · {operator_name(now.actor)}"
            # A turning point has its number from the chart.
            who = f"{name} ({numbers[place]})" if place in numbers else name
            item = rows.add(who, _turn(turn.game), kind, money(mistake.loss))
            item.setForeground(0, QColor(str(THEME.seats[turn.seat])))
            item.setToolTip(0, tool_tip(name))
            if turn.key == kept:
                rows.setCurrentItem(item)
        rows.blockSignals(False)
        rows.doItemsLayout()
        rows.verticalScrollBar().setValue(scrolled)
        self.none.setVisible(not self.lapses and review.done == len(review.turns))

    def _pick(self) -> None:
        if (place := self.rows.chosen) is not None:
            self.picked.emit(self.lapses[place])


class LossTable(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.rows = Rows(translate("Review", "Losses by kind, in M"), 1)
        self.rows.setSelectionMode(Rows.SelectionMode.NoSelection)
        self.rows.header().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.setLayout(column(self.rows, Paragraph(wording.caveat(), "muted"), margin=4))

    def show_review(self, review: Review) -> None:
        names = self.session.record.names
        losses = [losses_by_kind(review.costliest(seat)) for seat in range(len(names))]
        self.rows.clear()
        self.rows.set_titles(["M", *names], range(1, len(names) + 1))
        for kind in Kind:
            self.rows.add(wording.kind_name(kind), *(str(each[kind]) for each in losses))
        total = self.rows.add(self.tr("In all"), *(str(each.total()) for each in losses))
        (bold := QFont()).setBold(True)
        for place in range(len(names) + 1):
            total.setFont(place, bold)


class RunList(QWidget):
    """Nothing is worked out while it is hidden."""

    picked = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._end = session, session.record.line_end
        self.history = RunHistory(self)
        self.history.listed.connect(self._list)
        self.history.judged.connect(self._judge)
        self.summary = Paragraph()
        self.rows = Rows(self.tr("Runs of the game"), 2)
        titles = self.tr("Turn"), self.tr("Railway"), self.tr("Played"), self.tr("Best")
        self.rows.set_titles([*titles, self.tr("Short")], range(1, 5))
        self.rows.itemSelectionChanged.connect(self._pick)
        self.setLayout(column(self.summary, self.rows, margin=4))
        THEME.changed.connect(self._recolour)

    def show_review(self, review: Review) -> None:
        if review.end != self._end:
            self._end = review.end
            if self.isVisible():
                self.history.follow(self.session.record, self._end)

    def showEvent(self, event: QShowEvent) -> None:
        self.history.follow(self.session.record, self._end)

    def hideEvent(self, event: QHideEvent) -> None:
        self.history.pause()

    def _list(self) -> None:
        runs, rows = self.history.runs, self.rows
        if rows.topLevelItemCount() > len(runs):
            rows.setCurrentIndex(rows.rootIndex())
        while rows.topLevelItemCount() > len(runs):
            rows.takeTopLevelItem(len(runs))
        for past in runs[rows.topLevelItemCount() :]:
            rows.add(_turn(past.game), str(past.game.operator), str(past.earned), "…", "")
        self._summarise()

    def _judge(self, past: PastRun) -> None:
        item = self.rows.topLevelItem(self.history.runs.index(past))
        assert item
        item.setText(3, "?" if past.most is None else str(past.most))
        if past.shortfall:
            item.setText(4, f"−{past.shortfall}")
            item.setForeground(4, QColor(str(THEME.loss)))
        self._summarise()
        if item.isSelected():
            self._pick()

    def _recolour(self) -> None:
        for item in filter(None, map(self.rows.topLevelItem, range(self.rows.topLevelItemCount()))):
            item.setForeground(4, QColor(str(THEME.loss)))

    def _summarise(self) -> None:
        runs = self.history.runs
        short = [past.shortfall for past in runs if past.shortfall]
        text = self.tr("Runs short of the best: {count} of {total}, by {amount} in all.")
        text = text.format(count=len(short), total=len(runs), amount=money(sum(short)))
        self.summary.setText(text if runs else self.tr("No railway has run yet."))

    def _pick(self) -> None:
        if (place := self.rows.chosen) is not None:
            self.picked.emit(self.history.runs[place])
