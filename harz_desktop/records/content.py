"""Whether a game is saved: only if a file that exists now holds its content."""

import re
from functools import lru_cache
from hashlib import file_digest
from os.path import lexists
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Raw, json

from .files import load
from .harz_format import write_harz
from .problems import BadRecord
from .record import Record

_NOT_CONTENT = ("version", "autosave", "current", "line_end", "next_id", "seconds")
# A move gets its digest when it is first looked at. Within a note, the quotes would be escaped.
_DIGEST = re.compile(rb',"digest":"\w*"')
_latest: WeakKeyDictionary[Record, tuple[object, bytes]] = WeakKeyDictionary()


def content_of(record: Record) -> bytes:
    """Returns what counts as a game's content. It is cached until the record changes."""
    header = record.names, record.controllers, record.house_rules, record.orders, record.start_marks
    agreements = record.colours, record.fair_play, record.seconds is None
    parts = header, agreements, list(record.nodes.values())
    if record not in _latest or _latest[record][0] != parts:
        _latest[record] = parts, content_in(write_harz(record))
    return _latest[record][1]


def content_in(harz: bytes) -> bytes:
    """Returns a `.harz` text without the fields that mere browsing or waiting changes."""
    fields = json.decode(harz, type=dict[str, Raw])
    content = {name: value for name, value in fields.items() if name not in _NOT_CONTENT}
    return _DIGEST.sub(b"", json.encode(content))


def checksum_of(path: Path) -> str:
    """Returns a file's SHA-256, or an empty text if it cannot be read."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


class FileComparison(NamedTuple):
    """Whether a file holds all of a game, and whether it holds more."""

    holds_all: bool
    has_more: bool
    """Something that the game has neither read nor written."""


_UNREADABLE = FileComparison(holds_all=False, has_more=True)


class Origin(NamedTuple):
    """What a game knows of its files."""

    own: Path | None = None
    """The file that Save writes."""
    original: Path | None = None
    """A file that it came from and that must stay as it is, such as an import."""
    checksum: str = ""
    """The checksum that `file` had when the game last read or wrote it."""

    @property
    def file(self) -> Path | None:
        return self.own or self.original

    @property
    def file_changed(self) -> bool:
        return self.file is not None and checksum_of(self.file) != self.checksum

    def compare(self, content: bytes, edited: bool) -> FileComparison:
        """Compares the file on disk with a game, which may be `edited` since the checksum."""
        if not self.file or not lexists(self.file):
            return FileComparison(holds_all=False, has_more=False)
        if (now := checksum_of(self.file)) and now == self.checksum:
            return FileComparison(holds_all=not edited, has_more=False)
        return _compare(self.file, now, content) if now else _UNREADABLE


@lru_cache(maxsize=32)
def _compare(path: Path, checksum: str, content: bytes) -> FileComparison:
    """Replays a file's game to compare it. That is slow, so it is cached by `checksum`."""
    try:
        theirs, ours = _facts(content_of(load(path))), _facts(content)
    except BadRecord:
        return _UNREADABLE
    return FileComparison(holds_all=ours <= theirs, has_more=not theirs <= ours)


def _facts(content: bytes) -> set[tuple[object, ...]]:
    """Splits a game into facts, so that a game that was only added to has a superset."""
    fields = json.decode(content)
    facts: set[tuple[object, ...]] = set()
    latest_child: dict[int, int] = {}
    for node in fields.pop("moves"):
        facts.update((node["id"], name, json.encode(value)) for name, value in node.items())
        if sibling := latest_child.get(node["parent"]):
            facts.add((node["id"], "ranks after", sibling))
        latest_child[node["parent"]] = node["id"]
    return facts | {(name, json.encode(value)) for name, value in fields.items()}
