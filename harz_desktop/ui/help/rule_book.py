"""The rules in a window of their own, searchable."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from ...data_files import RESOURCES
from ..widgets.layouts import column


class RuleBook(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Rules"))
        self.page = QTextBrowser()
        self.page.setMarkdown((RESOURCES / "rules.md").read_text(encoding="utf-8"))
        self.setLayout(column(self.page))
        self.resize(720, 640)

    def show_rule(self, rule: str | None) -> None:
        self.show()
        self.raise_()
        block = self.page.document().begin()
        while rule and block.isValid():
            if re.match(rf"{re.escape(rule)}\.?\s", block.text()):
                self.page.moveCursor(QTextCursor.MoveOperation.End)
                self.page.setTextCursor(QTextCursor(block))
                return
            block = block.next()
