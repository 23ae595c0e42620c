"""An open game with its file, its autosave and its computer players."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ...records import Record, save
from ...records.autosave import Autosave
from ..autoplay.driver import Autoplay
from ..session import Session

_BROWSING_PAUSE_MILLISECONDS = 700


class Document(QObject):
    status_changed = Signal()
    """The file, or whether it or the autosave is up to date."""

    def __init__(
        self,
        record: Record,
        path: Path | None = None,
        *,
        source: Path | None = None,
        slot: Autosave | None = None,
        unsaved: bool = False,
        file_is_newer: bool = False,
    ) -> None:
        """Save writes to `path`. `source` is a file that must stay as it is, such as an import."""
        super().__init__()
        self.session = Session(record, self)
        self.path = path
        self._file_stamp = None if file_is_newer else _stamp(path)
        self.source = source
        self.guided = False
        self.autosave_error: OSError | None = None
        self._slot = slot or Autosave()
        self._seen = self._content()
        self._saved = None if unsaved else self._seen
        self._pause = QTimer(self, singleShot=True, interval=_BROWSING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.autosave)
        # First of all listeners, so that no fault in a widget can cost the move.
        self.session.changed.connect(self._follow)
        self.session.annotated.connect(self._follow)
        self.autoplay = Autoplay(self.session, self)

    @property
    def unsaved(self) -> bool:
        return self._content() != self._saved

    @property
    def file_changed(self) -> bool:
        """Whether Save would replace something that was written to the file from elsewhere."""
        return _stamp(self.path) not in (None, self._file_stamp)

    def save_to(self, path: Path) -> None:
        """Raises `OSError`, and then nothing has changed."""
        save(self.session.record, path)
        self.path, self._file_stamp, self._saved = path, _stamp(path), self._content()
        self.autosave()

    def autosave(self) -> None:
        self._pause.stop()
        self._seen = self._content()
        # A later start could not tell from the times that the file holds another game.
        origin = None if self.file_changed else self.path
        try:
            self._slot.write(self.session.record, origin, self.unsaved)
            self.autosave_error = None
        except OSError as error:
            self.autosave_error = error
        self.status_changed.emit()

    def close(self) -> None:
        self.autoplay.shut_down()
        # Widgets may still speak as they go, and an autosave would lock the slot again.
        self.session.changed.disconnect(self._follow)
        self.session.annotated.disconnect(self._follow)
        if self._pause.isActive() or self._content() != self._seen:
            self.autosave()
        self._slot.close()

    def _follow(self) -> None:
        if self._content() != self._seen:
            self.autosave()
        elif self._slot.path.exists():
            # Only the place in the game has changed, which is not worth a wait at each step.
            self._pause.start()

    def _content(self) -> object:
        record = self.session.record
        return record.names, record.controllers, list(record.nodes.values())


def _stamp(path: Path | None) -> tuple[int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None
