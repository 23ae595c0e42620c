"""What printing and exporting share: options beside a preview, progress, and a line for faults."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSpinBox, QDialog, QProgressBar, QWidget

from ...analysis.board_part import BoardPart
from ...printing.devices import Cancelled, image_of
from ...printing.options import PAPERS, PrintOptions, PrintoutKind, local_paper
from ...printing.page import Page
from ...printing.pages import pages_of
from ...printing.subject import Subject
from ..keyboard import move_focus
from ..widgets.buttons import push_button
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_text_or_hide
from .options_form import OptionsForm
from .preview import PagePreview

translate = QCoreApplication.translate

_SIDE_IN_LINES = 17


def copy_page(page: Page, dpi: int) -> None:
    QGuiApplication.clipboard().setImage(image_of(page, dpi))


class PrintoutDialog(QDialog):
    """A dialog that stays open until the pages are out, so that a fault loses no option."""

    last_options: ClassVar[PrintOptions | None] = None

    def __init__(
        self,
        subject: Subject,
        action: str,
        parent: QWidget | None,
        suffix: str = "",
        in_view: BoardPart | None = None,
    ) -> None:
        super().__init__(parent)
        self._working = self._cancelled = False
        options = PrintoutDialog.last_options or PrintOptions(paper=PAPERS[local_paper()])
        if subject.part:
            options = replace(options, kinds=(PrintoutKind.BOARD,))
        self.form, self.preview = OptionsForm(subject, options, suffix, in_view), PagePreview()
        self.message = label(role="warning", wrap=True)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(translate("Printout", "Pages done"))
        self.bar.setFormat("%v / %m")
        self.go = push_button(action, self._go, "primary")
        self.copy = push_button(translate("Printout", "Copy"), self._copy)
        self.cancel = push_button(translate("Printout", "Cancel"), self.reject)
        self.cancel.setAutoDefault(True)
        buttons = row(self.go, self.copy, self.cancel)
        side = holding(column(self.form, None, self.message, self.bar, buttons))
        side.setMinimumWidth(_SIDE_IN_LINES * self.fontMetrics().height())
        self.setLayout(row(side, self.preview, spacing=14, margin=12, grow=self.preview))
        self.go.setAutoDefault(True)
        self.go.setDefault(True)
        self.bar.hide()
        self.form.changed.connect(self._update)
        self._update()
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.9))

    def put_out(self) -> None:
        """Asks where the pages go and sends them there, within `working`."""
        raise NotImplementedError

    def say(self, words: str) -> None:
        set_text_or_hide(self.message, words)

    def reject(self) -> None:
        if self._working:
            self._cancelled = True
        else:
            super().reject()

    @contextmanager
    def working(self, pages: int) -> Iterator[None]:
        self.bar.setRange(0, pages)
        self._cancelled = False
        self._set_working(True)
        try:
            self.progress(0)
            yield
        finally:
            self._set_working(False)

    def progress(self, done: int) -> None:
        self.bar.setValue(done)
        QCoreApplication.processEvents()
        if self._cancelled:
            raise Cancelled

    def _set_working(self, working: bool) -> None:
        self._working = working
        self.bar.setVisible(working)
        for widget in (self.form, self.preview, self.go, self.copy):
            widget.setEnabled(not working)
        move_focus(self.cancel if working else self.go)

    def _go(self) -> None:
        for number in self.form.findChildren(QAbstractSpinBox):
            number.interpretText()
        self.say("")
        PrintoutDialog.last_options = self.form.options
        try:
            self.put_out()
        except Cancelled:
            self.say(translate("Printout", "Cancelled."))

    def _copy(self) -> None:
        options = replace(self.form.options, trim=True)
        copy_page(pages_of(self.form.subject, options)[self.preview.place], options.dpi)
        self.say(translate("Printout", "The picture is on the clipboard."))

    def _update(self) -> None:
        self.say(fault := self.form.fault)
        for button in (self.go, self.copy):
            button.setEnabled(not fault)
        self.preview.show_pages(pages_of(self.form.subject, self.form.options))
