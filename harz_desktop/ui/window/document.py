"""An open game with its file, its autosave and its computer players."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from ...records import Record, save
from ...records.autosave import Autosave
from ...records.content import Origin, checksum_of, content_of
from ...records.node import Numbering
from ..autoplay.driver import Autoplay
from ..session import Session
from .clock import Clock

_BROWSING_PAUSE_MILLISECONDS = 700


class Document(QObject):
    status_changed = Signal()
    """The file has changed, or whether it or the autosave is up to date."""
    lesson_chosen = Signal(object)
    """Sends the `Lesson` that is to take this document's place."""

    def __init__(
        self,
        record: Record,
        origin: Origin,
        *,
        edited: bool = False,
        practice: bool = False,
        slot: Autosave | None = None,
    ) -> None:
        """Opens a record, which is `edited` if it has work that its file lacks.

        A `practice` game has no autosave until the player saves it, and its moves need no file.
        """
        super().__init__()
        self.session = Session(record, self)
        self.origin = origin
        self.guided = False
        self.practice = practice
        self.autosave_error: OSError | None = None
        self._slot = slot or Autosave()
        self._autosaved = content_of(record)
        self._in_file = None if edited else self._autosaved
        self._pause = QTimer(self, singleShot=True, interval=_BROWSING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.autosave)
        # First of all listeners, so that no fault in a widget can cost the move.
        self.session.changed.connect(self._follow)
        self.session.annotated.connect(self._follow)
        self.autoplay = Autoplay(self.session, self)
        self.clock = Clock(self.session, self)
        if edited and not slot:
            self.autosave()

    @property
    def unsaved(self) -> bool:
        """Tells whether closing would lose work. A new game without a move has none."""
        if self.practice:
            return _is_annotated(self.session.record)
        content = content_of(self.session.record)
        if content != self._in_file:
            return True
        return bool(self.origin.file) and not self.origin.compare(content, edited=False).holds_all

    @property
    def file_has_more(self) -> bool:
        """Tells whether Save would replace what was written to the file from elsewhere."""
        return self.origin.compare(content_of(self.session.record), edited=True).has_more

    def save_to(self, path: Path) -> None:
        """Writes the game to a file. If that raises `OSError`, nothing has changed."""
        save(self.session.record, path)
        self.session.record.numbering = Numbering()
        self.practice = False
        self.origin = self.origin._replace(own=path, checksum=checksum_of(path))
        self._in_file = content_of(self.session.record)
        self.autosave()

    def autosave(self) -> None:
        if self.practice:
            return
        self._pause.stop()
        self._autosaved = content_of(self.session.record)
        try:
            self._slot.write(self.session.record, self.origin, self._autosaved != self._in_file)
            self.autosave_error = None
        except OSError as error:
            self.autosave_error = error
        self.status_changed.emit()

    def catch_up(self) -> None:
        """Autosaves whatever is waiting, also a game whose only file has been taken away."""
        waiting = self._pause.isActive() or self.autosave_error or self._has_news()
        if waiting or (not self._slot.path.exists() and self.unsaved):
            self.autosave()
        else:
            self.status_changed.emit()

    def close(self) -> None:
        self.clock.pause(True)
        if self.session.record.seconds and self._slot.path.exists():
            # The time since the last move is worth no write of its own but this one.
            self.autosave()
        self.catch_up()
        # Widgets may still speak as they go, and an autosave would lock the slot again.
        self.session.changed.disconnect(self._follow)
        self.session.annotated.disconnect(self._follow)
        self.autoplay.shut_down()
        self._slot.close()

    def _follow(self) -> None:
        if self._has_news():
            self.autosave()
        elif self._slot.path.exists():
            # Only the place in the game has changed, which is not worth a wait at each step.
            self._pause.start()

    def _has_news(self) -> bool:
        return content_of(self.session.record) != self._autosaved


def _is_annotated(record: Record) -> bool:
    return any(node.note or node.name or node.marks for node in record.nodes.values())
