"""The commands that print. Their package is slow to import, so it waits until one is used."""

from typing import TYPE_CHECKING

from ..session import Session

if TYPE_CHECKING:
    from .main_window import MainWindow


def print_game(window: "MainWindow") -> None:
    from .. import printouts

    printouts.print_game(_session(window), window)


def export(window: "MainWindow", suffix: str) -> None:
    from .. import printouts

    printouts.export_game(_session(window), window, suffix)


def copy_board(window: "MainWindow") -> None:
    from .. import printouts

    printouts.copy_board(_session(window))


def _session(window: "MainWindow") -> Session | None:
    return window.session if window.has_game() else None
