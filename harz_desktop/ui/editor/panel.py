"""The editor's pages, with the preview of what is entered and the button that applies it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QTabWidget, QWidget

from ...engine.changes import Edit
from ..board.view import BoardView
from ..entries import EntryKeeper
from ..hints import Hint
from ..session import Mode, Session
from ..theme import follow_theme
from ..widgets.keys import is_enter
from ..widgets.layouts import column, row
from ..widgets.text import hint_html, set_role
from .company_page import CompanyPage
from .hints import edit_hint
from .map_page import MapPage
from .mines_page import MinesPage
from .page import Page
from .players_page import PlayersPage
from .round_page import RoundPage

_PREVIEW_LINES = 6


def _scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


class EditorPanel(QWidget):
    done = Signal()

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__()
        self.session, self._view = session, view
        self.round, self.players = RoundPage(session), PlayersPage(session)
        self.mines, self.company = MinesPage(session), CompanyPage(session)
        self.map = MapPage(session, view)
        self.pages: dict[Page, str] = {
            self.round: self.tr("Round"),
            self.players: self.tr("Players"),
            self.mines: self.tr("Mines"),
            self.company: self.tr("Companies"),
            self.map: self.tr("Map"),
        }
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName(self.tr("What to edit"))
        for page, title in self.pages.items():
            self.tabs.addTab(_scrolling(page), title)
            page.edited.connect(self._preview)
        self.preview = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, margin=6)
        self.apply = QPushButton(self.tr("Apply"))
        self.reset = QPushButton(self.tr("Reset"))
        self.finish = QPushButton(self.tr("Play on"))
        self._shown_state = session.game.state
        self._lay_out()
        self.preview.linkActivated.connect(session.rule_requested)
        self.apply.clicked.connect(self._apply)
        self.reset.clicked.connect(self._load)
        self.finish.clicked.connect(self._finish)
        self.tabs.currentChanged.connect(self._share_board)
        session.changed.connect(self._follow)
        for page in self.pages:
            page.load()
        self._keeper = EntryKeeper(self, session.work.entries, "editor")
        self._preview()

    @property
    def edit(self) -> Edit:
        """What is entered on all pages is one edit, so it may be impossible page by page."""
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
        set_role(self.apply, "primary")
        set_role(self.preview, "hints")
        self.preview.setAccessibleName(self.tr("What the edit would do"))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.preview.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        area = _scrolling(self.preview)
        follow_theme(
            area,
            lambda: area.setFixedHeight(_PREVIEW_LINES * self.fontMetrics().lineSpacing() + 14),
        )
        buttons = row(self.apply, self.reset, None, self.finish, margin=6)
        self.setLayout(column(self.tabs, area, buttons, spacing=0))

    def _follow(self) -> None:
        if self.map.making and not self._forms_overtaken():
            self._shown_state = self.session.game.state
            self._preview()
        elif self.session.game.state is not self._shown_state:
            self._load()
        self._share_board()

    def _forms_overtaken(self) -> bool:
        """A tile or a marker leaves what is entered alone, unless play goes on after it."""
        return self.session.game.state.round != self._shown_state.round

    def _load(self) -> None:
        self._shown_state = self.session.game.state
        self.company.altered.clear()
        for page in self.pages:
            page.load()
        self._keeper.save()
        self._preview()

    def _share_board(self) -> None:
        """A click on the board edits it only while the page for that is open."""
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
