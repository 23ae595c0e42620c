"""The commands that print. Their package is slow to import, so it waits until one is used."""

from PySide6.QtCore import QCoreApplication

from ...analysis.board_part import Part
from ..hints import Hint
from ..session import Session
from .frame import Frame


def print_game(window: Frame) -> None:
    from .. import printouts

    printouts.print_game(_session(window), window, None, **_parts(window))


def export(window: Frame, suffix: str) -> None:
    from .. import printouts

    printouts.export_game(_session(window), window, suffix, None, **_parts(window))


def copy_board(window: Frame) -> None:
    from .. import printouts

    printouts.copy_board(_session(window), _parts(window).get("part"))
    if window.has_game():
        text = QCoreApplication.translate("Printout", "The picture is on the clipboard.")
        window.session.noticed.emit(Hint([text]))


def _parts(window: Frame) -> dict[str, Part | None]:
    """The part of the board that has been framed, and the one in view."""
    if not window.has_game():
        return {}
    framing = window.game_screen.framing
    return {"part": framing.part, "in_view": framing.in_view()}


def _session(window: Frame) -> Session | None:
    return window.session if window.has_game() else None
