"""The tree of lines, with the note on the present move."""

from PySide6.QtCore import QCoreApplication, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...records import lines
from ...records.lines import Line
from ..session import Session
from ..widgets.buttons import push_button
from ..widgets.layouts import column
from ..widgets.text import label, set_role, tool_tip
from .note import NoteField

_DEEPEST = 5
"""Lines that leave deeper lines are indented no further."""
_TYPING_PAUSE_MILLISECONDS = 400
_END = Qt.ItemDataRole.UserRole


class LinesPanel(QWidget):
    comparison_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._lines: list[Line] = []
        self._numbering = session.record.numbering
        self._items: dict[int, QTreeWidgetItem] = {}
        self.tree = self._make_tree()
        self.name = QLineEdit(placeholderText=self.tr("Name this line"), maxLength=200)
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._finish_naming)
        self.note = NoteField(session)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._typing.timeout.connect(session.annotated)
        self.note.typed.connect(self._typing.start)
        self.promote = push_button(self.tr("Make main line"), self._promote)
        self.compare = push_button(self.tr("Compare…"), self.comparison_wanted.emit)
        self.delete = push_button(self.tr("Delete"), self._delete)
        set_role(self.delete, True, "destroys")
        self.restore = push_button(self.tr("Restore deleted"), session.restore_line)
        grid = QGridLayout()
        for place, button in enumerate((self.promote, self.compare, self.delete, self.restore)):
            grid.addWidget(button, *divmod(place, 2))
        self._advice = label(
            self.tr("Go back and play on to start a variation."), "muted", wrap=True
        )
        parts = self.tree, self._advice, self.name, grid, self.note.caption, self.note
        self.setLayout(column(*parts, margin=6))
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _make_tree(self) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setAccessibleName(self.tr("Lines"))
        tree.setHeaderLabels([self.tr("Line"), self.tr("Moves")])
        tree.setIndentation(12)
        tree.setUniformRowHeights(True)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        # Queued, since the jump may rebuild the tree.
        tree.itemSelectionChanged.connect(self._visit, Qt.ConnectionType.QueuedConnection)
        return tree

    def _line(self) -> Line | None:
        end = lines.end_of(self.session.record, self.session.record.line_end)
        return next((line for line in self._lines if line.end == end), None)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        record = self.session.record
        with QSignalBlocker(self.tree):
            found = lines.all_lines(record)
            if (found, record.numbering) != (self._lines, self._numbering):
                self._lines, self._numbering = found, record.numbering
                self._fill_tree()
            if line := self._line():
                self.tree.setCurrentItem(self._items[line.end])
        if (name := line.name if line else "") != self.name.text().strip():
            self.name.setText(name)
        self.name.setEnabled(line is not None)
        self.promote.setEnabled(line is not None and line.parent is not None)
        for button in (self.compare, self.delete):
            button.setEnabled(len(self._lines) > 1)
        self._advice.setVisible(len(self._lines) <= 1)
        self.restore.setEnabled(bool(self.session.deleted))

    def _fill_tree(self) -> None:
        self.tree.clear()
        self._items = {}
        homes: dict[int | None, tuple[QTreeWidgetItem, int]] = {
            None: (self.tree.invisibleRootItem(), 0)
        }
        for line in self._lines:
            title = line_title(self.session, line)
            home, depth = homes[line.parent]
            item = QTreeWidgetItem(home, [title, str(line.fork + line.own_moves)])
            item.setToolTip(0, tool_tip(title))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setData(0, _END, line.end)
            self._items[line.end] = item
            homes[line.end] = (item, depth + 1) if depth < _DEEPEST else (home, depth)
        self.tree.expandAll()

    def _visit(self) -> None:
        line, item = self._line(), self.tree.currentItem()
        if item and line and (end := item.data(0, _END)) != line.end:
            self.session.go_to(end)

    def _rename(self) -> None:
        if line := self._line():
            lines.rename(self.session.record, line, self.name.text().strip())
            self._typing.start()

    def _finish_naming(self) -> None:
        if (line := self._line()) and self.name.text().strip() != line.name:
            self.session.refresh()

    def _promote(self) -> None:
        lines.promote(self.session.record, self.session.record.line_end)
        self.session.refresh()

    def _delete(self) -> None:
        if line := self._line():
            self.session.delete_line(line.end)


def line_title(session: Session, line: Line) -> str:
    if line.name:
        return line.name
    if line.parent is None:
        return QCoreApplication.translate("Lines", "Main line")
    record = session.record
    first = record.nodes[line.first]
    title = QCoreApplication.translate("Lines", "From move {number}: {move}")
    if first.trial_seat is not None:
        title = QCoreApplication.translate("Lines", "Trial from move {number}: {move}")
    # A line's own numbers tell when it was played, so it goes by the move that it replaces.
    replaced = record.children[first.parent][0]
    return title.format(number=record.number_of(replaced), move=session.words.move(first.move))
