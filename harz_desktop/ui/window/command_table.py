"""Every command of the window. The menus, the shortcuts and their help page come from here."""

from ..commands import Menu
from .frame import Frame
from .menus.computer import computer_menu
from .menus.file import file_menu
from .menus.game import game_menu
from .menus.go import go_menu
from .menus.help import help_menu
from .menus.laboratory import laboratory_menu
from .menus.snapshot import snapshot_menu
from .menus.view import view_menu


def command_table(window: Frame) -> list[Menu]:
    return [
        file_menu(window),
        game_menu(window),
        go_menu(window),
        computer_menu(window),
        laboratory_menu(window),
        snapshot_menu(window),
        view_menu(window),
        help_menu(window),
    ]
