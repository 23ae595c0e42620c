"""Pages as a PDF, as a picture and on a printer."""

import errno
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QPdfWriter

from .. import __version__
from .page import Page
from .typeset import placed

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Progress = Callable[[int], None]
"""A function that is told how many pages are done. It may raise `Cancelled`."""

_PDF_DPI = 720
_METRES_PER_INCH = 0.0254


class Cancelled(Exception):
    """The user has stopped a printout."""


def pdf_of(pages: Sequence[Page], title: str, progress: Progress) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(f"Harz Desktop {__version__}")
    writer.setResolution(_PDF_DPI)
    writer.setPageLayout(page_layout(pages[0]))
    with QPainter(writer) as painter:
        for done, page in enumerate(pages):
            if done:
                writer.setPageLayout(page_layout(page))
                writer.newPage()
            with placed(painter, 0, 0, _PDF_DPI / 72):
                page.paint(painter)
            progress(done + 1)
    return bytes(buffer.data().data())


def image_of(page: Page, dpi: float) -> QImage:
    scale = dpi / 72
    image = QImage(
        round(page.width * scale), round(page.height * scale), QImage.Format.Format_RGB32
    )
    if image.isNull():
        raise OSError(errno.ENOMEM, os.strerror(errno.ENOMEM))
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        page.paint(painter)
    image.setDotsPerMeterX(round(dpi / _METRES_PER_INCH))
    image.setDotsPerMeterY(round(dpi / _METRES_PER_INCH))
    return image


def png_of(page: Page, dpi: int) -> bytes:
    buffer = _buffer()
    QImageWriter(buffer, b"png").write(image_of(page, dpi))
    return bytes(buffer.data().data())


def print_pages(pages: Sequence[Page], printer: "QPrinter", progress: Progress) -> bool:
    """Prints pages, turned to suit the paper. Returns False if the printer fails."""
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        return False
    try:
        scale = printer.resolution() / 72
        for done, page in enumerate(pages):
            if done and not printer.newPage():
                return False
            with placed(painter, 0, 0, scale):
                if (page.width > page.height) != (printer.width() > printer.height()):
                    painter.translate(0, page.width)
                    painter.rotate(-90)
                page.paint(painter)
            progress(done + 1)
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()
    return printer.printerState() != printer.PrinterState.Error


def page_layout(page: Page) -> QPageLayout:
    size = QPageSize(QSizeF(*sorted((page.width, page.height))), QPageSize.Unit.Point)
    turn = QPageLayout.Orientation
    way = turn.Landscape if page.width > page.height else turn.Portrait
    return QPageLayout(size, way, QMarginsF())


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer
