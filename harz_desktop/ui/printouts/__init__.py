"""Print, Export and Copy Board as Image. With no session, they give the empty board."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...analysis.board_part import BoardPart
from ...printing.board_page import board_pages
from ...printing.options import PrintOptions
from ...printing.subject import Subject, snapshot_of, subject_of
from ..session import Session
from .export_dialog import ExportDialog
from .legend import LegendView
from .print_dialog import PrintDialog
from .printout_dialog import copy_page

if TYPE_CHECKING:
    from ...bots.review.review import Review

__all__ = ["LegendView", "copy_board", "export_game", "print_game"]


def print_game(
    session: Session | None,
    parent: QWidget | None,
    review: "Review | None" = None,
    *,
    part: BoardPart | None = None,
    in_view: BoardPart | None = None,
) -> bool:
    """Opens the print dialog, and returns whether pages went to a printer."""
    dialog = PrintDialog(_subject(session, review, part), parent, in_view)
    printed = bool(dialog.exec())
    dialog.deleteLater()
    return printed


def export_game(
    session: Session | None,
    parent: QWidget | None,
    suffix: str,
    review: "Review | None" = None,
    *,
    part: BoardPart | None = None,
    in_view: BoardPart | None = None,
) -> list[Path]:
    """Opens the export dialog for ".pdf", ".svg" or ".png", and returns the files written."""
    dialog = ExportDialog(
        _subject(session, review, part), suffix, _file_of(parent), parent, in_view
    )
    dialog.exec()
    dialog.deleteLater()
    return dialog.written


def copy_board(session: Session | None, part: BoardPart | None = None) -> None:
    (page,) = board_pages(_subject(session, None, part), PrintOptions(trim=True))
    copy_page(page, PrintOptions.dpi)


def _file_of(parent: QWidget | None) -> str:
    """Returns the game's file, which a side window gets from the window that opened it."""
    if parent is None:
        return ""
    return parent.window().windowFilePath() or _file_of(parent.window().parentWidget())


def _subject(session: Session | None, review: "Review | None", part: BoardPart | None) -> Subject:
    if session is None:
        return Subject()
    if review:
        return snapshot_of(session.record.game_at(review.end))._replace(review=review)
    return subject_of(session.game, session.record, session.record.current)._replace(part=part)
