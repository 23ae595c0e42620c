"""`harz convert`"""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..records.atomic import is_one_of, write_atomically
from ..records.harz_format import write_harz
from ..records.site.exporting import write_export
from ..records.site.limits import NotExportable
from .game_file import GameFile, file_argument
from .language import language_option, worded_in
from .output import Failure

if TYPE_CHECKING:
    from ..wording.language import Language


def _harz(source: GameFile) -> bytes:
    return write_harz(source.record)


def _export(source: GameFile) -> bytes:
    try:
        return write_export(source.record)
    except NotExportable as error:
        from ..wording.site_limits import describe_obstacle

        reason = describe_obstacle(error, source.record)
        raise Failure(f"{source.path}: The game cannot be exported. {reason}") from error


# The words need Qt's system libraries, which the two formats above do without.
def _text(source: GameFile) -> bytes:
    from ..wording.log_export import log_as_text

    return log_as_text(source.record)


def _csv(source: GameFile) -> bytes:
    from ..wording.log_export import log_as_csv

    return log_as_csv(source.record)


_FORMATS: dict[str, Callable[[GameFile], bytes]] = {
    ".harz": _harz,
    ".json": _export,
    ".txt": _text,
    ".csv": _csv,
}


@click.command("convert")
@file_argument
@click.argument("out", type=click.Path(readable=False, path_type=Path))
@language_option
def command(file: str, out: Path, language: "Language | None") -> None:
    """Write a game in another format, or its log.

    The ending of OUT tells which: .harz, .json for 18xx.games, or the log as .txt or .csv.
    """
    content_of = _FORMATS.get(out.suffix.lower())
    if content_of is None:
        raise Failure(f"{out}: The name must end in .harz, .json, .txt or .csv.")
    source = GameFile(file)
    if is_one_of(out, [file]):
        raise Failure(f"{out}: That is FILE itself, which stays as it is. Choose another name.")
    with worded_in(language) if content_of in (_text, _csv) else nullcontext():
        content = content_of(source)
    try:
        write_atomically(out, content)
    except OSError as error:
        raise Failure(f"{out}: The file cannot be written: {error.strerror or error}.") from error
    source.warn()
