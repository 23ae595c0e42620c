"""What the window shows, the start screen or a game, and all that its commands act on."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QTimer
from PySide6.QtWidgets import (
    QAbstractSlider,
    QApplication,
    QMainWindow,
    QRadioButton,
    QTabBar,
    QTableView,
    QWidget,
)

from .. import settings
from ..appearance import Appearance
from ..autoplay.driver import Autoplay
from ..commands import Commands, Menu
from ..crashes import log_path
from ..entries import Entries, EntryKeeper
from ..keyboard import typing_kept
from ..session import Session
from ..start.new_game import NewGameChoices, NewGameDialog
from ..start.screen import StartScreen
from ..widgets.layouts import column, holding
from ..widgets.notice import Notice
from .document import Document
from .files import Files
from .game_screen import Arrangement, GameScreen

if TYPE_CHECKING:
    from ..help.window import HelpWindow

RETRY_MILLISECONDS = 300
_USE_ARROWS = (QAbstractSlider, QRadioButton, QTabBar, QTableView)


class NoticeBar(QWidget):
    """Shows messages at the top of the window until they are closed, and blocks nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.notices: dict[str, Notice] = {}
        self._column = column(spacing=1)
        self.setLayout(self._column)

    def say(self, topic: str, text: str) -> None:
        """Replaces the last message on the topic. An empty text takes it away."""
        if text and topic not in self.notices:
            self.notices[topic] = Notice()
            self._column.addWidget(self.notices[topic])
        if topic in self.notices:
            self.notices[topic].say(text)


class Frame(QMainWindow):
    def __init__(self, command_table: Callable[["Frame"], Sequence[Menu]]) -> None:
        super().__init__()
        self._command_table = command_table
        self.appearance = Appearance.chosen()
        self.appearance.apply()
        self.files = Files(self)
        self.notices = NoticeBar()
        self.content: StartScreen | GameScreen | None = None
        self._help: HelpWindow | None = None
        self._help_entries: Entries = {}
        self._new_game = NewGameChoices()
        self.commands = Commands(self, command_table(self))
        self._column = column(self.notices, spacing=0)
        self.setCentralWidget(holding(self._column))
        self.files.replaced.connect(self._follow_document)
        self.files.warned.connect(self._warn)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.styleHints().colorSchemeChanged.connect(self.follow_appearance)
        app.focusChanged.connect(self._share_arrow_keys)

    def has_game(self) -> bool:
        return self.files.document is not None

    @property
    def session(self) -> Session:
        assert self.files.document
        return self.files.document.session

    @property
    def autoplay(self) -> Autoplay:
        assert self.files.document
        return self.files.document.autoplay

    @property
    def game_screen(self) -> GameScreen:
        assert isinstance(self.content, GameScreen)
        return self.content

    @property
    def help(self) -> "HelpWindow":
        return self._help or self._make_help()

    def _make_help(self, shown_at: QByteArray | None = None) -> "HelpWindow":
        from ..help.window import HelpWindow

        self._help = HelpWindow(self.commands.menus, self)
        if shown_at:
            # First, since where a search scrolls to depends on the page's width.
            self._help.restoreGeometry(shown_at)
            self._help.show()
        EntryKeeper(self._help, self._help_entries, "help")
        return self._help

    def new_game(self) -> None:
        dialog = NewGameDialog(self)
        dialog.form.started.connect(self.files.start)
        dialog.exec()

    def show_rule(self, rule: str | None = None) -> None:
        """Opens the help at this rule, or else at the rule for the present decision."""
        if rule is None and self.has_game() and (decision := self.session.game.decision):
            rule = decision.rule
        self.help.show_rule(rule)

    def follow_appearance(self) -> None:
        """Applies the settings: repaints for a theme or text size, and rebuilds for a language."""
        chosen = Appearance.chosen()
        if chosen.language == self.appearance.language:
            if chosen != self.appearance:
                self.appearance = chosen
                chosen.apply()
        elif QApplication.activeModalWidget():
            # Another window may have set the language, and the dialog would go with its parent.
            QTimer.singleShot(RETRY_MILLISECONDS, self, self.follow_appearance)
        else:
            with typing_kept(self):
                self._rebuild()

    def reset_settings(self) -> None:
        self._rebuild(reset=True)

    def report_exception(self, summary: str) -> None:
        if document := self.files.document:
            QTimer.singleShot(0, document, document.autosave)
        text = self.tr(
            "Something went wrong ({summary}). Your game is intact and you can play on. "
            "The details are in {log}."
        )
        self.notices.say("exception", text.format(summary=summary[:200], log=log_path()))

    def _follow_document(self, old: Document | None) -> None:
        self._drop_content()
        if old:
            old.deleteLater()
        self._warn("")
        self._new_game = NewGameChoices()
        if document := self.files.document:
            document.status_changed.connect(self._show_status)
            document.session.changed.connect(self._refresh_commands)
            document.session.annotated.connect(self._refresh_commands)
            document.session.rule_requested.connect(self.show_rule)
        self._show_content()

    def _rebuild(self, *, reset: bool = False) -> None:
        """Makes the screen, the commands and the help anew, with default settings if `reset`.

        The new widgets find the user's work in the record and in `Session.work`.
        """
        arrangement = self.game_screen.arrangement() if self.has_game() else None
        help_geometry = self._help.saveGeometry() if self._help and self._help.isVisible() else None
        self._drop_content()
        if reset:
            # Not earlier, since the old screen saves its layout as it goes.
            settings.reset_choices()
        self.appearance = Appearance.chosen()
        self.appearance.apply()
        for old in filter(None, (self._help, self.commands)):
            old.deleteLater()
        self._help, self.commands = None, Commands(self, self._command_table(self))
        self._show_content(arrangement)
        if help_geometry:
            self._make_help(help_geometry)

    def _drop_content(self) -> None:
        if isinstance(self.content, GameScreen):
            self.content.shut_down()
        if self.content:
            self.content.hide()
            if focus := self.focusWidget():
                focus.clearFocus()
            self.content.deleteLater()
            self.content = None

    def _show_content(self, arrangement: Arrangement | None = None) -> None:
        if document := self.files.document:
            self.session.auto_consent = settings.AUTO_CONSENT.get()
            self.content = GameScreen(document, self.commands.actions, arrangement)
        else:
            self.content = StartScreen(self.commands.actions, self._new_game)
            self.content.form.started.connect(self.files.start)
            self.content.resumed.connect(self.files.resume)
        self._column.addWidget(self.content, stretch=1)
        if self.isVisible():
            # The docks take their sizes when they are first shown.
            self.content.resize(self._column.geometry().size())
            self.content.show()
        self._refresh_commands()
        self._show_status()

    def _refresh_commands(self) -> None:
        self.commands.refresh()

    def _show_status(self) -> None:
        document, title, file = self.files.document, "Harz Desktop[*]", None
        if document:
            file = document.origin.file
            name = file.name if file else ", ".join(document.session.record.names)
            title = name.replace("[*]", "[*][*]") + "[*] – Harz Desktop"
        self.setWindowTitle(title)
        self.setWindowFilePath(str(file) if file else "")
        self.setWindowModified(bool(document and document.unsaved))
        error = document.autosave_error if document else None
        text = self.tr("The autosave has failed: {cause}. Save the game in another place.")
        self.notices.say("autosave", text.format(cause=error.strerror or error) if error else "")

    def _warn(self, text: str) -> None:
        self.notices.say("file", text)

    def _share_arrow_keys(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(old, _USE_ARROWS) or isinstance(new, _USE_ARROWS):
            self.commands.leave_bare_keys(isinstance(new, _USE_ARROWS))
