"""Commands become actions and menus here. The table of them is in `window/menus`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu


def _always() -> bool:
    return True


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: Sequence[str] = ()
    enabled: Callable[[], bool] = _always
    checked: Callable[[], bool] | None = None
    repeats: bool = False
    """A held key or a double click runs it again. That suits no command that makes a move."""


class Menu(NamedTuple):
    title: str
    entries: "Sequence[Command | Menu | None]" = ()
    """None is a separator."""
    fill: Callable[[QMenu], None] | None = None
    """Replaces the entries each time that the menu opens."""

    def commands(self) -> Iterator[Command]:
        for entry in self.entries:
            if isinstance(entry, Menu):
                yield from entry.commands()
            elif entry:
                yield entry


_BARE_KEYS = ("Left", "Right")


class Commands(QObject):
    def __init__(self, window: QMainWindow, menus: Sequence[Menu]) -> None:
        super().__init__(window)
        self.menus = menus
        self.actions: dict[str, QAction] = {}
        self._commands = [command for menu in menus for command in menu.commands()]
        for command in self._commands:
            action = self.actions[command.name] = QAction(command.text, self)
            action.setCheckable(command.checked is not None)
            action.setAutoRepeat(command.repeats)
            action.triggered.connect(lambda _=False, run=command.run: run())
            action.triggered.connect(self._refresh_with_ticks)
        self.leave_bare_keys(False)
        bar = window.menuBar()
        for old in bar.actions():
            if old_menu := old.menu():
                old_menu.deleteLater()
        bar.clear()
        for menu in menus:
            self._build(menu, bar.addMenu(menu.title))

    def refresh(self) -> None:
        for command in self._commands:
            self.actions[command.name].setEnabled(command.enabled())

    def leave_bare_keys(self, leave: bool) -> None:
        """Takes Left and Right from the commands while a widget needs them, or gives them back."""
        for command in self._commands:
            keys = [key for key in command.keys if not (leave and key in _BARE_KEYS)]
            self.actions[command.name].setShortcuts([QKeySequence(key) for key in keys])

    def _refresh_with_ticks(self) -> None:
        """Refreshes the ticks too, which come from a file and are too slow for every move."""
        self.refresh()
        for command in self._commands:
            if command.checked:
                self.actions[command.name].setChecked(command.checked())

    def _build(self, menu: Menu, into: QMenu) -> None:
        for entry in menu.entries:
            if entry is None:
                into.addSeparator()
            elif isinstance(entry, Menu):
                self._build(entry, into.addMenu(entry.title))
            else:
                into.addAction(self.actions[entry.name])
        into.aboutToShow.connect(self._refresh_with_ticks)
        if fill := menu.fill:
            into.aboutToShow.connect(lambda: fill(into))
