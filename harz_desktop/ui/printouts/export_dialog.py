"""File > Export."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QWidget

from ...analysis.board_part import BoardPart
from ...printing.captions import title_of
from ...printing.export import existing_numbered_files, export, targets_of
from ...printing.subject import Subject, title_from
from ...records.atomic import is_one_of
from ..save_dialog import choose_target, may_replace
from .printout_dialog import PrintoutDialog


class ExportDialog(PrintoutDialog):
    last_folder: ClassVar[Path | None] = None

    def __init__(
        self,
        subject: Subject,
        suffix: str,
        game_file: str = "",
        parent: QWidget | None = None,
        in_view: BoardPart | None = None,
    ) -> None:
        action = QCoreApplication.translate("ExportDialog", "Save…")
        super().__init__(subject, action, parent, suffix, in_view)
        self._suffix, self._game_file = suffix, game_file
        self._format = suffix[1:].upper()
        self.written: list[Path] = []
        self.setWindowTitle(self.tr("Export as {format}").format(format=self._format))

    def put_out(self) -> None:
        pages = self.preview.pages
        if not (path := self._ask_path(len(pages))):
            return
        if is_one_of(Path(self._game_file), targets_of(path, len(pages))):
            self.say(self.tr("That is the original, which stays as it is. Choose another name."))
            return
        if (old := existing_numbered_files(path, len(pages))) and not may_replace(self, old):
            return
        title, dpi = title_of(self.form.subject), self.form.options.dpi
        try:
            with self.working(len(pages)):
                self.written = export(pages, path, title, dpi, self.progress, old)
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
        return choose_target(self, title, f"{kind} (*{self._suffix})", self._suggestion())

    def _suggestion(self) -> Path:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        own = Path(self._game_file).parent if self._game_file else Path(documents)
        name = f"{title_from(self._game_file) or 'harzbahn'}-{self.form.options.kinds[0]}"
        return (ExportDialog.last_folder or own) / f"{name}{self._suffix}"
