"""Opens and saves games. Our format and that of 18xx.games are told apart by content."""

import errno
import os
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..system.garbage import collector_paused
from .atomic import write_atomically
from .harz_format import is_harz, read_harz, write_harz
from .node import START
from .opened import Opened
from .parsing import parse
from .problems import BadRecord, Cause, Problem, bad_record
from .record import Record
from .site.importing import import_game
from .unpacking import UNREADABLE, AnyPath, decode, packed_for, read_bytes, unzip

_NOT_UNICODE = (Cause.NOT_UNICODE, Cause.NAMES_NOT_UNICODE)
_UP_TO_A_COMMENT = re.compile(r'(?:[^"/#]++|"(?:[^"\\]++|\\.)*+")*+[/#]')
"""Outside a string, JSON has no use for the signs that begin a comment."""


def load(path: AnyPath) -> Record:
    """Read a `.harz` game or an 18xx.games export, plain or gzipped. Raises `BadRecord`."""
    opened = open_game(path)
    if any(problem.cause in _NOT_UNICODE for problem in opened.warnings):
        warnings.warn(f"{path} is not Unicode: some letters are unreadable.", UnicodeWarning, 2)
    return opened.record


def save(record: Record, path: AnyPath) -> None:
    """Write a `.harz` file, gzipped under a `.gz` name. `OSError` leaves the old one as it was."""
    write_atomically(Path(path), packed_for(Path(path), write_harz(record)))


def open_game(path: AnyPath) -> Opened:
    """Reads a game's file. Raises `BadRecord`, with the game up to the fault if there is one."""
    with suppress(MemoryError):
        return read_game(read_bytes(path))
    # Only here has the memory been given back.
    raise bad_record(Cause.UNREADABLE, detail=os.strerror(errno.ENOMEM))


def has_comments(path: AnyPath) -> bool:
    """Whether the file holds comments, which saving over it would drop. False if unreadable."""
    try:
        data, _ = unzip(read_bytes(path))
    except BadRecord:
        return False
    return bool(_UP_TO_A_COMMENT.match(decode(data)))


@collector_paused()  # Reading makes many objects and no cycles.
def read_game(data: bytes) -> Opened:
    """Reads a game from the content of a file, as `open_game` does from a path."""
    data, zip_fault = unzip(data)
    text = decode(data)
    is_unicode = UNREADABLE not in text or text == decode(data, errors="ignore")
    fields, json_fault = parse(text)
    try:
        if fault := zip_fault or json_fault:
            raise _damaged(fields, fault)
        opened = _read(fields)
    except BadRecord as error:
        if not is_unicode:
            also = (*error.problem.also, _not_unicode(error.partial))
            error.problem = replace(error.problem, also=also)
        raise
    if not is_unicode:
        opened.warnings.insert(0, _not_unicode(opened.record))
    return opened


def _not_unicode(record: Record | None) -> Problem:
    if record and (names := [name for name in record.names if UNREADABLE in name]):
        return Problem(Cause.NAMES_NOT_UNICODE, facts={"names": ", ".join(names)})
    return Problem(Cause.NOT_UNICODE)


def _read(fields: dict[str, Any], whole: bool = True) -> Opened:
    return read_harz(fields, whole=whole) if is_harz(fields) else import_game(fields)


def _damaged(fields: dict[str, Any], fault: Problem) -> BadRecord:
    """Returns the error for a file that breaks off after these fields."""
    try:
        opened = _read(fields, whole=False)
    except BadRecord as error:
        own_cause = error.problem.cause in (Cause.OTHER_GAME, Cause.ARCHIVED, Cause.NEWER_FORMAT)
        return error if own_cause or error.partial else BadRecord(fault)
    last = next(reversed(opened.record.nodes), START)
    if last == START:
        return BadRecord(fault)
    return BadRecord(replace(fault, move=opened.record.number_of(last)), opened.record)
