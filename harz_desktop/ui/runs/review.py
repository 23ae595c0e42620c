"""Each run of the game beside the best one."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPushButton,
    QRadioButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...analysis.runs.drafting import Draft
from ...analysis.runs.what_if import run_now
from ...engine.moves import Route
from ...engine.state import OperatingRound
from ...wording.terms import money, round_title
from ..board.view import BoardView
from ..hints import Hint
from ..session import Mode, Session
from ..theme import THEME
from ..widgets.keys import is_enter
from ..widgets.layouts import column, holding, row
from ..widgets.text import label
from .overlay import show_run
from .row_parts import LineSample
from .run_history import PastRun, RunHistory

_PLAYED_LINE, _BEST_LINE = 0, 1
"""Where both runs are shown, each borrows the look of one train."""
_EARNED, _MOST, _SHORT = _AMOUNTS = 2, 3, 4


class RunReview(QWidget):
    picked = Signal(object)
    """The game just before the run that the board shows, or None."""

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__()
        self.session, self.view = session, view
        self.shown: PastRun | None = None
        self.history = RunHistory(self)
        self.history.listed.connect(self._list)
        self.history.judged.connect(self._judge)
        self.summary = label(wrap=True)
        self.table = self._table()
        self._details = self._detail_box()
        self._column = column(self.summary, self.table, self._details, margin=6)
        self.setLayout(self._column)
        self._details.hide()
        session.changed.connect(self._follow)

    def dismiss(self) -> None:
        if self.shown:
            self.shown = None
            self._details.hide()
            self.table.clearSelection()
            self.session.noticed.emit(Hint())
            self.picked.emit(None)
            self.session.review(False)

    def showEvent(self, event: QShowEvent) -> None:
        self.history.follow(self.session.record)

    def hideEvent(self, event: QHideEvent) -> None:
        self.history.pause()
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.shown:
            self.dismiss()
        elif is_enter(event):
            # The window would take it for a move.
            if self.back_button.hasFocus():
                self.dismiss()
        else:
            super().keyPressEvent(event)

    def _table(self) -> QTreeWidget:
        table = QTreeWidget()
        table.setAccessibleName(self.tr("Runs of the game"))
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.setAlternatingRowColors(True)
        table.setAllColumnsShowFocus(True)
        table.setHeaderLabels(
            [
                self.tr("Turn"),
                self.tr("Railway"),
                self.tr("Played"),
                self.tr("Best"),
                self.tr("Short"),
            ]
        )
        table.header().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("0000"))
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        _align_amounts(table.headerItem())
        table.itemSelectionChanged.connect(self._show_selected)
        return table

    def _detail_box(self) -> QWidget:
        self.title = label(role="heading", wrap=True)
        self.both_button = QRadioButton(self.tr("Both"))
        self.both_button.setChecked(True)
        self.played_button = QRadioButton(self.tr("Played"))
        self.best_button = QRadioButton(self.tr("Best"))
        choices = self.both_button, self.played_button, self.best_button
        for button in choices:
            button.clicked.connect(self._draw)
        style = self.view.board.board_style
        played = LineSample(style, _PLAYED_LINE), label(self.tr("Played"))
        best = LineSample(style, _BEST_LINE), label(self.tr("Best"))
        self._legend = holding(row(*played, *best, None))
        self.back_button = QPushButton(self.tr("Back to the game"))
        self.back_button.clicked.connect(self.dismiss)
        return holding(column(self.title, self._legend, row(*choices, None), self.back_button))

    def _follow(self) -> None:
        if self.session.mode is Mode.REVIEWING:
            return
        self.dismiss()
        if self.isVisible():
            self.history.follow(self.session.record)

    def _list(self) -> None:
        runs, table = self.history.runs, self.table
        while table.topLevelItemCount() > len(runs):
            table.takeTopLevelItem(len(runs))
        for past in runs[table.topLevelItemCount() :]:
            state = past.game.state
            turn = f"{state.turn}.{past.game.round(OperatingRound).number}"
            item = QTreeWidgetItem([turn, str(past.game.operator), str(past.earned), "…"])
            _align_amounts(item)
            table.addTopLevelItem(item)
        self._summarise()

    def _judge(self, past: PastRun) -> None:
        item = self.table.topLevelItem(self.history.runs.index(past))
        assert item
        item.setText(_MOST, "?" if past.most is None else str(past.most))
        if past.shortfall:
            item.setText(_SHORT, f"−{past.shortfall}")
            item.setForeground(_SHORT, QColor(THEME.loss))
        self._summarise()
        if past is self.shown:
            self._draw()

    def _summarise(self) -> None:
        runs = self.history.runs
        short = [past.shortfall for past in runs if past.shortfall]
        text = self.tr(
            "Runs short of the best: {count} of {total}, by {amount} in all. "
            "Click one to see it beside the best."
        ).format(count=len(short), total=len(runs), amount=money(sum(short)))
        self.summary.setText(text if runs else self.tr("No railway has run yet."))

    def _show_selected(self) -> None:
        if not (selected := self.table.selectedItems()):
            self.dismiss()
            return
        self.session.review(True)
        self.shown = self.history.runs[self.table.indexOfTopLevelItem(selected[0])]
        self.picked.emit(self.shown.game)
        self._details.show()
        self._draw()
        self._column.activate()
        self.table.scrollToItem(selected[0])

    def _draw(self) -> None:
        if not (past := self.shown):
            return
        game, board = past.game, self.view.board
        self.title.setText(f"{game.operator} · {round_title(game.state.turn, game.state.round)}")
        self._legend.setVisible(self.both_button.isChecked())
        text = self.tr(
            "The board shows the run of {railway} from the review. “Back to the game” ends that."
        )
        self.session.noticed.emit(Hint([text.format(railway=game.operator)]))
        board.clear_overlays()
        board.show_position(game, self.session.record.names)
        best = past.best.run.routes if past.best.run else ()
        if self.both_button.isChecked():
            routes = [Route(_PLAYED_LINE, route.hexes) for route in past.run.routes]
            routes += [Route(_BEST_LINE, route.hexes) for route in best]
            board.show_routes(
                routes, {_PLAYED_LINE: self.tr("Played"), _BEST_LINE: self.tr("Best")}
            )
        else:
            chosen = best if self.best_button.isChecked() else past.run.routes
            show_run(board, Draft(run_now(game).railway_map(), chosen))


def _align_amounts(item: QTreeWidgetItem) -> None:
    for place in _AMOUNTS:
        item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
