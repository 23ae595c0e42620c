"""All help in one window beside the game."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from ..commands import Menu
from ..keyboard import move_focus
from ..widgets.layouts import Later
from ..widgets.windows import bring_to_front, resize_in_ems
from .pages import about_page, keys_page
from .rule_book import RuleBook


class HelpWindow(QTabWidget):
    def __init__(self, menus: Sequence[Menu], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setWindowTitle(self.tr("Help"))
        self.setDocumentMode(True)
        self.rules = RuleBook()
        self.legend = Later(_legend)
        self.keys, self.about = QTextBrowser(), QTextBrowser()
        for browser, html in ((self.keys, keys_page(menus)), (self.about, about_page())):
            browser.document().setDocumentMargin(18)
            browser.setHtml(html)
        for page, title in (
            (self.rules, self.tr("Rules")),
            (self.legend, self.tr("Legend")),
            (self.keys, self.tr("Keys and mouse")),
            (self.about, self.tr("About")),
        ):
            page.setAccessibleName(title)
            self.addTab(page, title)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.close)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search)
        QShortcut(QKeySequence(Qt.Key.Key_F1), self, self.search)
        QShortcut(QKeySequence(Qt.Key.Key_F2), self, self.show_legend)
        QShortcut(QKeySequence(Qt.Key.Key_F3), self, self.show_keys)
        resize_in_ems(self, 66, 52)

    def show_rule(self, rule: str | None) -> None:
        self._show(self.rules)
        if rule:
            self.rules.show_rule(rule)

    def search(self) -> None:
        self._show(self.rules)
        self.rules.query.selectAll()
        move_focus(self.rules.query)

    def show_legend(self) -> None:
        self._show(self.legend)

    def show_keys(self) -> None:
        self._show(self.keys)

    def show_about(self) -> None:
        self._show(self.about)

    def _show(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        bring_to_front(self)


def _legend() -> QWidget:
    from ..printouts import LegendView

    return LegendView()
