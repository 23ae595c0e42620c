"""Every command of the window. The menus, the shortcuts and their help page come from here."""

from ..commands import Command, Menu
from .frame import Frame
from .menus.computer import computer_menu
from .menus.file import file_menu
from .menus.game import game_menu
from .menus.go import go_menu
from .menus.help import help_menu
from .menus.laboratory import laboratory_menu
from .menus.snapshot import snapshot_menu
from .menus.view import view_menu

_HELP = {"hint", "tutor", "review", "runs", "planning", "editor", "simulate", "gains"}
_HELP |= {"next_mistake", "previous_mistake"}
"""The commands that a game of fair play does without."""


def command_table(window: Frame) -> list[Menu]:
    def allows_help() -> bool:
        return not window.has_game() or window.session.record.allows_help

    def fair(entry: Command | Menu | None) -> Command | Menu | None:
        if isinstance(entry, Command) and entry.name in _HELP:
            return entry._replace(enabled=lambda: allows_help() and entry.enabled())
        return entry

    menus = [
        file_menu(window),
        game_menu(window),
        go_menu(window),
        computer_menu(window),
        laboratory_menu(window),
        snapshot_menu(window),
        view_menu(window),
        help_menu(window),
    ]
    return [menu._replace(entries=[*map(fair, menu.entries)]) for menu in menus]
