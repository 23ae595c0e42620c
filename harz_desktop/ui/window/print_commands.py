"""The commands that print. Their package is slow to import, so it waits until one is used."""

from ..session import Session
from .frame import Frame


def print_game(window: Frame) -> None:
    from .. import printouts

    printouts.print_game(_session(window), window)


def export(window: Frame, suffix: str) -> None:
    from .. import printouts

    printouts.export_game(_session(window), window, suffix)


def copy_board(window: Frame) -> None:
    from .. import printouts

    printouts.copy_board(_session(window))


def _session(window: Frame) -> Session | None:
    return window.session if window.has_game() else None
