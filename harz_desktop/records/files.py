"""Opens and saves games. Our format and that of 18xx.games are told apart by content."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ..garbage import collector_paused
from .atomic import write_atomically
from .harz_format import is_harz, read_harz, write_harz
from .node import START
from .opened import Opened
from .parsing import parse
from .problems import BadRecord, Cause, Problem, bad_record
from .record import Record
from .site.importing import import_game
from .unpacking import MAX_BYTES, check_size, packed_for, unpack

AnyPath = str | os.PathLike[str]


def load(path: AnyPath) -> Record:
    """Read a `.harz` game or an 18xx.games export, plain or gzipped. Raises `BadRecord`."""
    return open_game(path).record


def save(record: Record, path: AnyPath) -> None:
    """Write a `.harz` file, gzipped under a `.gz` name. `OSError` leaves the old one as it was."""
    write_atomically(Path(path), packed_for(Path(path), write_harz(record)))


def open_game(path: AnyPath) -> Opened:
    """Raises `BadRecord`, with the game up to the fault if there is one."""
    try:
        with Path(path).open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            check_size(size)
            # A pipe or a device tells no size.
            data = file.read(size or MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise bad_record(Cause.NO_FILE) from error
    except OSError as error:
        raise bad_record(Cause.UNREADABLE, detail=error.strerror or str(error)) from error
    return read_game(data)


@collector_paused()  # Reading makes many objects and no cycles.
def read_game(data: bytes) -> Opened:
    """Like `open_game`, for the content of a file."""
    text, zip_fault = unpack(data)
    fields, json_fault = parse(text)
    if fault := zip_fault or json_fault:
        raise _damaged(fields, fault)
    return _read(fields)


def _read(fields: dict[str, Any], whole: bool = True) -> Opened:
    return read_harz(fields, whole=whole) if is_harz(fields) else import_game(fields)


def _damaged(fields: dict[str, Any], fault: Problem) -> BadRecord:
    """The first thing that is wrong with a file of which only these fields are left."""
    try:
        opened = _read(fields, whole=False)
    except BadRecord as error:
        own_cause = error.problem.cause in (Cause.OTHER_GAME, Cause.NEWER_FORMAT)
        return error if own_cause or error.partial else BadRecord(fault)
    last = next(reversed(opened.record.nodes), START)
    if last == START:
        return BadRecord(fault)
    return BadRecord(replace(fault, move=opened.number_of(last)), opened.record)
