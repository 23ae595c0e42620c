"""Print, Export and Copy Board as Image. With no session, they give the empty board."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ...printing.board_page import board_pages
from ...printing.devices import image_of
from ...printing.options import Options
from ...printing.subject import Subject, subject_of, title_from
from ..session import Session
from .export_dialog import ExportDialog
from .legend import LegendView
from .print_dialog import PrintDialog

__all__ = ["LegendView", "copy_board", "export_game", "print_game"]


def print_game(session: Session | None, parent: QWidget | None) -> bool:
    """Whether pages went to a printer. The caption names the window's `windowFilePath`."""
    dialog = PrintDialog(_subject(session, _file_of(parent)), parent)
    printed = bool(dialog.exec())
    dialog.deleteLater()
    return printed


def export_game(session: Session | None, parent: QWidget | None, suffix: str) -> list[Path]:
    """The files that were written, for ".pdf", ".svg" or ".png"."""
    file = _file_of(parent)
    dialog = ExportDialog(_subject(session, file), suffix, file, parent)
    dialog.exec()
    dialog.deleteLater()
    return dialog.written


def copy_board(session: Session | None) -> None:
    (page,) = board_pages(_subject(session, ""), Options())
    QGuiApplication.clipboard().setImage(image_of(page, Options.dpi))


def _file_of(parent: QWidget | None) -> str:
    return parent.window().windowFilePath() if parent else ""


def _subject(session: Session | None, file: str) -> Subject:
    if session is None:
        return Subject()
    return subject_of(session.game, session.record, session.record.current, title_from(file))
