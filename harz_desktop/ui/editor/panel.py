"""The editor's pages, with the preview of what is entered and the button that applies it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QTabWidget, QWidget

from ...engine.changes import Edit
from ..board.view import BoardView
from ..entries import EntryKeeper
from ..hints import Hint
from ..session import Mode, Session
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.keys import is_enter
from ..widgets.layouts import column, row, scrolling
from ..widgets.text import hint_html, hint_label, set_role
from .company_page import CompanyPage
from .map_page import MapPage
from .mines_page import MinesPage
from .page import EditorPage, edit_hint
from .players_page import PlayersPage
from .round_page import RoundPage

_PREVIEW_LINES = 6


class EditorPanel(QWidget):
    done = Signal()

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__()
        self.session, self._view = session, view
        self.round, self.players = RoundPage(session), PlayersPage(session)
        self.mines, self.company = MinesPage(session), CompanyPage(session)
        self.map = MapPage(session, view)
        self.pages: dict[EditorPage, str] = {
            self.round: self.tr("Round"),
            self.players: self.tr("Players"),
            self.mines: self.tr("Mines"),
            self.company: self.tr("Companies"),
            self.map: self.tr("Map"),
        }
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName(self.tr("What to edit"))
        for page, title in self.pages.items():
            self.tabs.addTab(scrolling(page), title)
            page.edited.connect(self._preview)
        self.preview = hint_label(self.tr("What the edit would do"), 6, session.rule_requested)
        self.apply = push_button(self.tr("Apply"), self._apply, "primary")
        self.reset = push_button(self.tr("Reset"), self._load)
        self.finish = push_button(self.tr("Play on"), self._finish)
        self._shown_state = session.game.state
        self._lay_out()
        self.tabs.currentChanged.connect(self._share_board)
        session.changed.connect(self._follow)
        for page in self.pages:
            page.load()
        self._keeper = EntryKeeper(self, session.work.entries, "editor")
        self._preview()

    @property
    def edit(self) -> Edit:
        """Returns all pages' entries as one edit, which may be legal though no part alone is."""
        pages = self.round, self.company, self.mines, self.players
        return Edit(tuple(change for page in pages for change in page.changes()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif isinstance(button := self.focusWidget(), QPushButton):
            button.click()
        else:
            self._apply()

    def _lay_out(self) -> None:
        area = scrolling(self.preview)
        follow_theme(
            area,
            lambda: area.setFixedHeight(_PREVIEW_LINES * self.fontMetrics().lineSpacing() + 14),
        )
        buttons = row(self.apply, self.reset, None, self.finish, margin=6)
        self.setLayout(column(self.tabs, area, buttons, spacing=0))

    def _follow(self) -> None:
        if self.map.making and not self._round_has_changed():
            self._shown_state = self.session.game.state
            self._preview()
        elif self.session.game.state is not self._shown_state:
            self._load()
        self._share_board()

    def _round_has_changed(self) -> bool:
        """Tells whether play has gone on to another round since the forms were filled."""
        return self.session.game.state.round != self._shown_state.round

    def _load(self) -> None:
        self._shown_state = self.session.game.state
        self.company.altered.clear()
        for page in self.pages:
            page.load()
        self._keeper.save()
        self._preview()

    def _share_board(self) -> None:
        """Lets clicks edit the board while the Map page is open, and only then."""
        self.map.tool.close()
        if self.session.mode is Mode.EDITING:
            on_map = self.tabs.currentIndex() == list(self.pages).index(self.map)
            self._view.set_tool(self.map.tool if on_map else None)

    def _preview(self) -> None:
        edit = self.edit
        hint = Hint([self.tr("Each edit is a move: it is logged and saved, and can be undone.")])
        if edit.changes or self.session.game.finished:
            hint = edit_hint(self.session, edit)
        self.preview.setText(hint_html(hint))
        set_role(self.apply, self.session.game.check(edit) is not None, "refused")
        self.reset.setEnabled(bool(edit.changes))

    def _apply(self) -> bool:
        return self.session.play(self.edit)

    def _finish(self) -> None:
        if not self.edit.changes or self._apply():
            self.done.emit()
