"""Reads, unzips and decodes a file's bytes, within a limit of size."""

import gzip
import io
import json
import os
import zlib
from pathlib import Path

from .problems import Cause, Problem, bad_record

AnyPath = str | os.PathLike[str]

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 1_000_000
UNREADABLE = "\ufffd"
"""Stands in a text for bytes that are not Unicode."""

_DEBRIS = f"\0\x1a{UNREADABLE}\ufeff \t\r\n"
"""A crash can leave zeros or half a letter at the end of a file, and DOS ends one with Ctrl-Z."""


def read_bytes(path: AnyPath) -> bytes:
    try:
        with Path(path).open("rb") as file:
            _check_size(size := os.fstat(file.fileno()).st_size)
            # A pipe or a device tells no size.
            return file.read(size or MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise bad_record(Cause.NO_FILE) from error
    except OSError as error:
        raise bad_record(Cause.UNREADABLE, detail=error.strerror or str(error)) from error


def packed_for(path: Path, data: bytes) -> bytes:
    """Zips data if the path ends in `.gz`. No time is stored, so equal games are equal files."""
    return gzip.compress(data, mtime=0) if path.suffix.lower() == ".gz" else data


def unzip(data: bytes) -> tuple[bytes, Problem | None]:
    """Returns the content as far as it can be unzipped, and why it goes no further."""
    _check_size(len(data))
    if not data.startswith(b"\x1f\x8b"):
        return data, None
    unzipped, fault = bytearray(), None
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            while piece := stream.read1(1 << 20):
                unzipped += piece
                _check_size(len(unzipped))
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        fault = Problem(Cause.TRUNCATED if isinstance(error, EOFError) else Cause.BAD_ZIP)
    return bytes(unzipped), fault


def decode(data: bytes, errors: str = "replace") -> str:
    text = data.decode(json.detect_encoding(data), errors).lstrip("\ufeff").rstrip(_DEBRIS)
    return io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise bad_record(Cause.TOO_LARGE, megabytes=MAX_MEGABYTES)
