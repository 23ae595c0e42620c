"""Writes a file so that a crash or a full disk leaves either the old one or the new one."""

import errno
import os
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32)
"""Seconds between attempts to rename."""


def write_atomically(path: Path, data: bytes, *, hurry: bool = False) -> None:
    """Replaces a file's content, or raises `OSError` with nothing changed.

    It follows a symbolic link and keeps the permissions. In a `hurry` it waits for the disk only
    once, so a power cut may bring the old file back.
    """
    target = Path(os.path.realpath(path))
    # The name is cut so that it stays within the file system's limit.
    draft = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.tmp"
    try:
        old = _replaceable(target)
        with draft.open("xb") as file:
            if old:
                _copy_rights(old, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    except OSError as error:
        error.filename = os.fspath(path)  # The user knows nothing of the draft.
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
    if not hurry:
        _sync_folder(target.parent)


def drafts_of(path: Path) -> list[Path]:
    """Returns the temporary files that killed writers of this file have left behind."""
    return list(path.parent.glob(f".{path.name[:40]}.*.tmp"))


def is_one_of(path: Path, others: Iterable[Path | str | None]) -> bool:
    """Whether writing to the path would replace one of these files, by whatever name."""
    for other in filter(None, others):
        with suppress(OSError):
            if path.samefile(other):
                return True
    return False


def _rename(draft: Path, target: Path) -> None:
    """Renames, and tries again while Windows refuses because a scanner has the file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _replaceable(target: Path) -> os.stat_result | None:
    """Returns the old file's status, or raises `OSError` if it must not be replaced.

    A rename would get past a write protection, and would replace a device.
    """
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(old.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not (stat.S_ISREG(old.st_mode) and old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return old


def _copy_rights(old: os.stat_result, draft: Path) -> None:
    # Not every user may give a file away, and not every file system knows of rights.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """Makes the renaming outlast a power cut, where the system offers that."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
