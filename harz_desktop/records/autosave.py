"""A copy of each open game, written after every move.

A slot is a `.harz` file and a lock beside it. The system releases the lock when its process ends,
however it ends, so a slot whose lock is free belongs to no window.
"""

import os
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote_from_bytes, unquote_to_bytes

import msgspec
from platformdirs import user_data_path

from .atomic import drafts_of, write_atomically
from .files import open_game
from .harz_format import Seat, write_harz
from .opened import Opened
from .problems import BadRecord, Cause, bad_record
from .record import Record

if TYPE_CHECKING:
    from filelock import BaseFileLock

KEPT_SLOTS = 10
"""Of games that are saved or finished. All others are kept until the user discards them."""

_PATIENCE = 0.5
"""Seconds to wait for a lock, which another window holds for a moment as it lists the slots."""


def data_folder() -> Path:
    """For autosaves and the log file. It may not exist yet."""
    chosen = os.environ.get("HARZ_DATA_DIR")
    return Path(chosen) if chosen else user_data_path("harz-desktop", appauthor=False)


class SlotInfo(msgspec.Struct, forbid_unknown_fields=True):
    """What an autosave tells about its game without being replayed."""

    origin: str | None
    """The path of the game's own file, percent-encoded since a path need not be valid text."""
    unsaved: bool
    finished: bool
    move_count: int


class Recoverable(NamedTuple):
    """A slot that no window holds. A damaged one has no names, and counts as unsaved."""

    path: Path
    time: datetime
    """Of the last write, in local time."""
    names: tuple[str, ...] = ()
    moves: int = 0
    origin: Path | None = None
    """The file that the game came from or was last saved to."""
    unsaved: bool = True
    finished: bool = False

    @property
    def file_is_newer(self) -> bool:
        """Whether the game's file has been written since."""
        try:
            return self.origin is not None and _written(self.origin) > self.time
        except OSError:
            return False


class Autosave:
    """The slot of one open game. Nothing touches the disk before the first `write`."""

    def __init__(self, folder: Path | None = None) -> None:
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(6).hex()}.harz"
        self.path = _slots_folder(folder) / name

    @cached_property
    def _lock(self) -> "BaseFileLock":
        # Slow to import, and a game can be shown before anything is written.
        from filelock import FileLock

        return FileLock(self.path.with_suffix(".lock"), thread_local=False)

    @classmethod
    def _of(cls, path: Path) -> "Autosave":
        slot = cls(path.parent)
        slot.path = path
        return slot

    @classmethod
    def resume(cls, found: Recoverable) -> tuple["Autosave", Opened]:
        """Take a slot over. Raises `BadRecord` if it is damaged, or another window was quicker."""
        slot = cls._of(found.path)
        if not slot._claim(_PATIENCE):
            raise bad_record(Cause.IN_USE)
        try:
            return slot, open_game(slot.path)
        except BadRecord:
            slot._release()
            raise

    def write(self, record: Record, origin: Path | None, unsaved: bool) -> None:
        """Raises `OSError`, and then the slot holds what it held before."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire(timeout=_PATIENCE)
        spelt = origin and quote_from_bytes(os.fsencode(origin.absolute()))
        move_count = len(record.path(record.current))
        info = SlotInfo(spelt or None, unsaved, record.game.finished, move_count)
        write_atomically(self.path, write_harz(record, info), hurry=True)

    def discard(self) -> None:
        """Delete the slot, unless another window has taken it over since `close`."""
        if self.path.exists() and self._claim(_PATIENCE):
            with suppress(OSError):
                self.path.unlink()
        self._release()

    def close(self) -> None:
        """Leave the game for a later start to offer."""
        self._release()
        done = [old for old in recoverable(self.path.parent) if old.finished or not old.unsaved]
        for old in done[KEPT_SLOTS:]:
            slot = self._of(old.path)
            # Another window may have played on since the list was made.
            if slot._claim(0) and _describe(old.path) == old:
                slot.discard()
            slot._release()

    def _claim(self, patience: float) -> bool:
        """False if a window holds the slot."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire(timeout=patience)
        except TimeoutError:
            return False
        except OSError:
            pass  # A folder that takes no lock takes no writes either, but can still be read.
        return True

    def _release(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                for draft in drafts_of(self.path):
                    draft.unlink()
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()


def recoverable(folder: Path | None = None) -> list[Recoverable]:
    """The slots that no running window holds, newest first."""
    found = []
    # A lock alone is left by a window that was killed in its first write; releasing removes it.
    files = [*_slots_folder(folder).glob("*.harz"), *_slots_folder(folder).glob("*.lock")]
    for path in {file.with_suffix(".harz") for file in files}:
        slot = Autosave._of(path)
        if slot._claim(0) and (described := _describe(path)):
            found.append(described)
        slot._release()
    return sorted(found, key=lambda each: (each.time, each.path), reverse=True)


def discard(found: Recoverable) -> None:
    """Delete a slot, damaged or not, unless a window has taken it over meanwhile."""
    Autosave._of(found.path).discard()


def _slots_folder(folder: Path | None) -> Path:
    return folder or data_folder() / "autosave"


class _Header(msgspec.Struct):
    players: list[Seat]
    autosave: SlotInfo


def _written(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime).astimezone()


def _describe(path: Path) -> Recoverable | None:
    try:
        time = _written(path)
    except OSError:
        return None
    try:
        header = msgspec.json.decode(path.read_bytes(), type=_Header)
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError):
        return Recoverable(path, time)
    info, names = header.autosave, tuple(seat.name for seat in header.players)
    origin = Path(os.fsdecode(unquote_to_bytes(info.origin))) if info.origin else None
    return Recoverable(path, time, names, info.move_count, origin, info.unsaved, info.finished)
