"""File > Print."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from ...analysis.board_part import BoardPart
from ...printing.captions import title_of
from ...printing.devices import page_layout, print_pages
from ...printing.options import PAPERS
from ...printing.page import Page
from ...printing.pages import pages_of
from ...printing.subject import Subject
from .printout_dialog import PrintoutDialog

_SMALLEST_PAPER = tuple(map(min, zip(*PAPERS.values(), strict=True)))
_ROUNDING = 2


class PrintDialog(PrintoutDialog):
    def __init__(
        self, subject: Subject, parent: QWidget | None = None, in_view: BoardPart | None = None
    ) -> None:
        super().__init__(
            subject, QCoreApplication.translate("PrintDialog", "Print…"), parent, in_view=in_view
        )
        self.setWindowTitle(self.tr("Print"))

    def put_out(self) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(title_of(self.form.subject))
        printer.setFullPage(True)
        layout = page_layout(self.preview.pages[-1])
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(self.preview.pages))
        if not dialog.exec() or not (pages := self._pages_for(printer)):
            return
        with self.working(len(pages)):
            printed = print_pages(pages, printer, self.progress)
        if printed:
            self.accept()
        else:
            self.say(self.tr("The printer has not taken the pages. Try it again, or export a PDF."))

    def _pages_for(self, printer: QPrinter) -> list[Page]:
        """Returns the pages for the paper, range, order and copies of the system's dialog."""
        short, long = sorted(printer.pageLayout().pageSize().size(QPageSize.Unit.Point).toTuple())
        if short + _ROUNDING < _SMALLEST_PAPER[0] or long + _ROUNDING < _SMALLEST_PAPER[1]:
            self.say(self.tr("This paper is too small. Choose A4, Letter or a larger one."))
            return []
        pages = pages_of(self.form.subject, replace(self.form.options, paper=(short, long)))
        if not (ranges := printer.pageRanges()).isEmpty():
            pages = [page for number, page in enumerate(pages, start=1) if ranges.contains(number)]
        if not pages:
            self.say(self.tr("There are no pages in that range."))
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        if printer.collateCopies():
            return pages * copies
        return [page for page in pages for _ in range(copies)]
