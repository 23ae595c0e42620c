"""File > Export."""

from os.path import lexists
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ...printing.captions import title_of
from ...printing.export import export, targets_of
from ...printing.subject import Subject, title_from
from ..widgets.messages import ask
from .printout_dialog import PrintoutDialog


class ExportDialog(PrintoutDialog):
    last_folder: ClassVar[Path | None] = None

    def __init__(
        self, subject: Subject, suffix: str, game_file: str = "", parent: QWidget | None = None
    ) -> None:
        action = QCoreApplication.translate("ExportDialog", "Save…")
        super().__init__(subject, action, parent, with_dpi=suffix == ".png")
        self._suffix, self._game_file = suffix, game_file
        self._format = suffix[1:].upper()
        self.written: list[Path] = []
        self.setWindowTitle(self.tr("Export as {format}").format(format=self._format))

    def put_out(self) -> None:
        pages = self.preview.pages
        if not (path := self._ask_path(len(pages))):
            return
        title, dpi = title_of(self.form.subject), self.form.options.dpi
        try:
            with self.working(len(pages)):
                self.written = export(pages, path, title, dpi, self.progress)
        except OSError as error:
            text = self.tr("{file} cannot be written: {reason}.")
            name = Path(error.filename or path).name
            self.say(text.format(file=name, reason=error.strerror or error))
        else:
            ExportDialog.last_folder = path.parent
            self.accept()

    def _ask_path(self, pages: int) -> Path | None:
        title = self.windowTitle()
        if len(targets_of(self._suggestion(), pages)) > 1:
            title = self.tr("Export as {count} numbered files").format(count=pages)
        kind = self.tr("{format} files").format(format=self._format)
        chosen, _ = QFileDialog.getSaveFileName(
            self, title, str(self._suggestion()), f"{kind} (*{self._suffix})"
        )
        if not chosen:
            return None
        path = Path(chosen)
        if path.suffix.lower() != self._suffix:
            path = Path(chosen + self._suffix)
        # The file dialog has asked only about the name as it was typed.
        old = [each for each in targets_of(path, pages) if each != Path(chosen) and lexists(each)]
        return path if not old or self._may_replace(old) else None

    def _suggestion(self) -> Path:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        own = Path(self._game_file).parent if self._game_file else Path(documents)
        name = f"{title_from(self._game_file) or 'harzbahn'}-{self.form.options.kinds[0]}"
        return (ExportDialog.last_folder or own) / f"{name}{self._suffix}"

    def _may_replace(self, old: list[Path]) -> bool:
        names = old[0].name if len(old) == 1 else f"{old[0].name} … {old[-1].name}"
        headline = self.tr("These files exist already:")
        return ask(self, headline, names, [self.tr("Replace")]) is not None
