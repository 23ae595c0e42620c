"""Finished reviews on disk. Each can be worked out again, so no trouble with a file is an error."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from ... import __version__
from ...records.atomic import write_atomically
from ...records.autosave import data_folder
from ...records.record import Record
from ..judgement.weights import WEIGHTS_FILE
from .judging import Mistake

MOST_KEPT = 100

Kept = list[tuple[Mistake, ...]]
"""The mistakes of each turn of a line."""


def key_of(record: Record, end: int) -> str:
    """Returns a digest of all that a review depends on. Names and notes are no part of it."""
    moves = [(node.step, node.actor, node.move, node.follows) for node in record.path(end)]
    content = __version__, _weights_digest(), record.house_rules, len(record.names), moves
    return sha256(msgspec.json.encode(content, order="deterministic")).hexdigest()


def load(key: str) -> Kept:
    """Returns an empty list if no review is kept under this key."""
    with suppress(OSError, msgspec.MsgspecError, UnicodeError):
        kept = msgspec.json.decode(_path(key).read_bytes(), type=Kept)
        _path(key).touch()
        return kept
    return []


def save(key: str, kept: Kept) -> None:
    """Also deletes the reviews that were used longest ago, if there are too many."""
    with suppress(OSError):
        (folder := _path(key).parent).mkdir(parents=True, exist_ok=True)
        write_atomically(_path(key), msgspec.json.encode(kept), hurry=True)
        for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-MOST_KEPT]:
            old.unlink()


def _path(key: str) -> Path:
    return data_folder() / "reviews" / f"{key}.json"


@cache
def _weights_digest() -> str:
    return sha256(WEIGHTS_FILE.read_bytes()).hexdigest()
