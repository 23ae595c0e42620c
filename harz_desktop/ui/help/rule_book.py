"""The rules, with their contents and a search."""

import re
from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QTextEdit, QWidget

from ...wording.language import rules_path
from ..theme import THEME, follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, row
from ..widgets.text import label, set_role

_NUMBERED = re.compile(r"(\d+(?:\.\d+)?)\.?\s")
_SHORTEST_SEARCH = 2


class RuleBook(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page = QTextBrowser()
        self.page.setAccessibleName(self.tr("Rules"))
        self.page.setOpenLinks(False)
        self.page.setMarkdown(rules_path().read_text(encoding="utf-8"))
        self._lay_out()
        self._sections = [
            block for block in self._blocks() if block.blockFormat().headingLevel() > 1
        ]
        self.contents = QListWidget()
        self.contents.setAccessibleName(self.tr("Contents"))
        self.contents.addItems([block.text() for block in self._sections])
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.currentRowChanged.connect(self._show_section)
        set_role(self.contents, "roomy")
        self.query = QLineEdit(placeholderText=self.tr("Search for a word or a rule's number"))
        self.query.setAccessibleName(self.query.placeholderText())
        self.query.textChanged.connect(self._search)
        self.found = label(role="muted")
        self._hits: list[QTextCursor] = []
        self._marked: list[QTextCursor] = []
        self._hit = 0
        back = push_button(self.tr("Previous"), lambda: self._show_hit(self._hit - 1))
        on = push_button(self.tr("Next"), lambda: self._show_hit(self._hit + 1))
        for button in (back, on):
            button.setAutoRepeat(True)
        self.query.returnPressed.connect(on.click)
        search = row(self.query, self.found, back, on)
        self.setLayout(column(search, row(self.contents, self.page), margin=8))
        follow_theme(self, self._restyle)

    def show_rule(self, rule: str) -> bool:
        """Scrolls to a rule or section and marks its start. Returns False if there is none."""
        first = next((block for block in self._blocks() if _number(block) == rule), None)
        if first is None:
            return False
        cursor = QTextCursor(first)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        self._mark([cursor])
        self._scroll_to(first)
        return True

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.page.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _lay_out(self) -> None:
        document = self.page.document()
        document.setDocumentMargin(18)
        document.setIndentWidth(22)
        for block in self._blocks():
            look = block.blockFormat()
            look.setLineHeight(118, look.LineHeightTypes.ProportionalHeight.value)
            if look.headingLevel() > 1:
                look.setTopMargin(22)
                look.setBottomMargin(6)
            elif not QTextCursor(block).currentTable():
                look.setTopMargin(12 if _number(block) else 4)
            QTextCursor(block).setBlockFormat(look)

    def _restyle(self) -> None:
        self.contents.setFixedWidth(13 * self.fontMetrics().height())
        self._mark(self._marked)
        for table in self.page.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setBorderBrush(QColor(str(THEME.line)))
                grid.setCellPadding(4)
                table.setFormat(grid)

    def _show_section(self, place: int) -> None:
        self._scroll_to(self._sections[place])

    def _search(self, text: str) -> None:
        text, self._hits = text.strip(), []
        self.found.clear()
        self._mark([])
        if self.show_rule(text) or len(text) < _SHORTEST_SEARCH:
            return
        cursor = QTextCursor(self.page.document())
        while not (cursor := self.page.document().find(text, cursor)).isNull():
            self._hits.append(cursor)
        self._mark(self._hits)
        self.found.setText(self.tr("Not found"))
        self._show_hit(0)

    def _show_hit(self, place: int) -> None:
        if self._hits:
            self._hit = place % len(self._hits)
            self.page.setTextCursor(self._hits[self._hit])
            text = self.tr("{number} of {count}")
            self.found.setText(text.format(number=self._hit + 1, count=len(self._hits)))

    def _mark(self, cursors: list[QTextCursor]) -> None:
        self._marked, marks = cursors, []
        for cursor in cursors:
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(QColor(str(THEME.warning_tint)))
        self.page.setExtraSelections(marks)

    def _scroll_to(self, block: QTextBlock) -> None:
        top = self.page.document().documentLayout().blockBoundingRect(block).top()
        self.page.setTextCursor(QTextCursor(block))
        self.page.verticalScrollBar().setValue(int(top) - 12)


def _number(block: QTextBlock) -> str | None:
    """Returns the number of the rule or section that begins with this block, if one does."""
    found = _NUMBERED.match(block.text())
    return found[1] if found and (block.blockFormat().headingLevel() or "." in found[1]) else None
