"""From a file's bytes to UTF-8, whatever it was zipped or encoded with."""

import codecs
import gzip
import io
import json
import zlib
from pathlib import Path

from .problems import Cause, Problem, bad_record

MAX_MEGABYTES = 50
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise bad_record(Cause.TOO_LARGE, megabytes=MAX_MEGABYTES)


def packed_for(path: Path, data: bytes) -> bytes:
    """Zipped if the name ends in `.gz`, and without a time, so that equal games are equal files."""
    return gzip.compress(data, mtime=0) if path.suffix.lower() == ".gz" else data


def unpack(data: bytes) -> tuple[bytes, Problem | None]:
    """The text as far as it can be had, and why it goes no further."""
    check_size(len(data))
    fault = None
    if data.startswith(b"\x1f\x8b"):
        data, fault = _unzip(data)
    # A crash can leave zeros at the end of a file, and DOS ends one with Ctrl-Z.
    return decode(data).lstrip("\ufeff").rstrip("\0\x1a \t\r\n").encode(), fault


def _unzip(data: bytes) -> tuple[bytes, Problem | None]:
    unzipped = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            while piece := stream.read1(1 << 20):
                unzipped += piece
                check_size(len(unzipped))
    except EOFError:
        return bytes(unzipped), Problem(Cause.TRUNCATED)
    except (gzip.BadGzipFile, zlib.error):
        return bytes(unzipped), Problem(Cause.BAD_ZIP)
    return bytes(unzipped), None


def decode(data: bytes) -> str:
    try:
        # Unlike `bytes.decode`, this lets a truncated file end in the middle of a letter.
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    except UnicodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
