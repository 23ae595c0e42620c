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
from .content import Origin, content_in
from .files import read_game
from .harz_format import Seat, write_harz
from .node import Numbering
from .opened import Opened
from .problems import BadRecord, Cause, bad_record
from .record import Record
from .unpacking import read_bytes

if TYPE_CHECKING:
    from filelock import BaseFileLock

KEPT_SLOTS = 10
"""How many slots of saved games are kept. All others stay until the user discards them."""

_PATIENCE = 0.5
"""Seconds to wait for a lock, which another window holds for a moment as it lists the slots."""


def data_folder() -> Path:
    """Returns the folder for autosaves and the log file, which may not exist yet."""
    chosen = os.environ.get("HARZ_DATA_DIR")
    return Path(chosen) if chosen else user_data_path("harz-desktop", appauthor=False)


class SlotInfo(msgspec.Struct, forbid_unknown_fields=True):
    """What an autosave tells about its game without being replayed."""

    origin: str | None
    """The path of the game's own file, percent-encoded since a path need not be valid text."""
    unsaved: bool
    """Whether the game differs from what its file held when that had the `checksum`."""
    finished: bool
    move_number: int = msgspec.field(name="move_count")
    original: str | None = None
    checksum: str = ""
    numbering: Numbering = Numbering()
    """An import goes by its export's numbers until it is saved as a file of its own."""


class Recoverable(NamedTuple):
    """A slot that no window holds. A damaged one has no names, and counts as unsaved."""

    path: Path
    time: datetime
    """When the slot was last written, in local time."""
    names: tuple[str, ...] = ()
    moves: int = 0
    """The number of the current move."""
    finished: bool = False
    origin: Origin = Origin()
    edited: bool = True
    """Whether the game has changed since it last read or wrote its file."""
    content: bytes = b""
    saved: bool = False
    """Whether the game's file held all of it when the slot was listed."""
    file_has_more: bool = False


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
    def take_over(cls, path: Path) -> tuple["Autosave", Recoverable]:
        """Claims a slot and describes it. Raises `BadRecord` if another window was quicker."""
        slot = cls._of(path)
        if not slot._claim(_PATIENCE):
            raise bad_record(Cause.IN_USE)
        if found := _describe(path):
            return slot, found
        slot._release()
        raise bad_record(Cause.NO_FILE)

    def read(self) -> Opened:
        """Opens the slot's game. If it is damaged, releases the slot and raises `BadRecord`."""
        try:
            opened = read_game(data := read_bytes(self.path))
        except BadRecord:
            self._release()
            raise
        record = opened.record
        # A header that is damaged costs no move.
        with suppress(ValueError, msgspec.MsgspecError):
            record.numbering = msgspec.json.decode(data, type=_Header).autosave.numbering
        of_the_file = [problem for problem in opened.warnings if problem.move is None]
        return opened._replace(warnings=of_the_file + record.warnings(record.line_end))

    def write(self, record: Record, origin: Origin, edited: bool) -> None:
        """Saves the game. After an `OSError` the slot holds what it held before."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire(timeout=_PATIENCE)
        info = SlotInfo(
            origin=_spelt(origin.own),
            original=_spelt(origin.original),
            checksum=origin.checksum,
            unsaved=edited,
            finished=record.game.finished,
            move_number=record.number_of(record.current),
            numbering=record.numbering,
        )
        write_atomically(self.path, write_harz(record, info), hurry=True)

    def close(self) -> None:
        """Releases the slot for a later start to offer, and drops the oldest saved ones."""
        self._release()
        for old in [each for each in recoverable(self.path.parent) if each.saved][KEPT_SLOTS:]:
            discard(old)

    def _claim(self, patience: float) -> bool:
        """Takes the slot's lock, and returns False if a window holds it."""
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
    # A lock alone is left by a window that was killed in its first write; releasing removes it.
    files = [*_slots_folder(folder).glob("*.harz"), *_slots_folder(folder).glob("*.lock")]
    found = filter(None, map(look_at, {file.with_suffix(".harz") for file in files}))
    return sorted(found, key=lambda each: (each.time, each.path), reverse=True)


def look_at(path: Path) -> Recoverable | None:
    """Describes a slot, or returns None if it is gone or a window holds it."""
    slot = Autosave._of(path)
    found = _describe(path) if slot._claim(0) else None
    slot._release()
    return found


def discard(found: Recoverable) -> bool:
    """Deletes a slot. Returns False instead if it or its file has changed since it was listed."""
    slot = Autosave._of(found.path)
    if as_listed := slot._claim(_PATIENCE) and _describe(found.path) == found:
        with suppress(OSError):
            found.path.unlink()
    slot._release()
    return as_listed


def _slots_folder(folder: Path | None) -> Path:
    return folder or data_folder() / "autosave"


class _Header(msgspec.Struct):
    players: list[Seat]
    autosave: SlotInfo


def _spelt(path: Path | None) -> str | None:
    return quote_from_bytes(os.fsencode(path.absolute())) if path else None


def _path(spelt: str | None) -> Path | None:
    return Path(os.fsdecode(unquote_to_bytes(spelt))) if spelt else None


def _describe(path: Path) -> Recoverable | None:
    try:
        time = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except OSError:
        return None
    try:
        data = path.read_bytes()
        header, content = msgspec.json.decode(data, type=_Header), content_in(data)
        info, names = header.autosave, tuple(seat.name for seat in header.players)
        origin = Origin(_path(info.origin), _path(info.original), info.checksum)
        saved, more = origin.compare(content, info.unsaved)
    except (OSError, ValueError, LookupError, TypeError, RecursionError, msgspec.MsgspecError):
        return Recoverable(path, time)
    return Recoverable(
        path,
        time,
        names,
        info.move_number,
        info.finished,
        origin,
        info.unsaved,
        content,
        saved,
        more,
    )
