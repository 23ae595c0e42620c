"""Writes a command's pages to PDF, SVG or PNG files, without a display."""

import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

import click

from ..printing.options import SUFFIXES, PrintOptions
from ..records.atomic import is_one_of
from .language import worded_in
from .output import Failure

if TYPE_CHECKING:
    from ..printing.page import Page
    from ..wording.language import Language

_WITH_SCREEN = ("win32", "darwin")
_EXISTS = "The file exists already. Choose another name, or add --replace."


def check_suffix(out: Path) -> None:
    if out.suffix.lower() not in SUFFIXES:
        raise Failure(f"{out}: The name must end in .pdf, .svg or .png.")


def check_in_advance(out: Path, replace: bool) -> None:
    """Raises `Failure` now where `write_pages` would do so after a long work."""
    check_suffix(out)
    numbered = re.compile(rf"{re.escape(out.stem)}-[0-9]+{re.escape(out.suffix)}")
    try:
        TemporaryFile(dir=out.parent).close()
        if out.exists():
            out.open("ab").close()
        old = sorted(each for each in out.parent.iterdir() if numbered.fullmatch(each.name))
    except OSError as error:
        raise _unwritable(out, error) from error
    if old and not replace and out.suffix.lower() != ".pdf":
        raise Failure(f"{old[0]}: {_EXISTS}")


def write_pages(
    titled_pages: "Callable[[], tuple[str, list[Page]]]",
    out: Path,
    language: "Language | None",
    read: Sequence[str | None],
    replace: bool,
    dpi: int = PrintOptions.dpi,
) -> list[Path]:
    """Draws the pages and writes them to `out`. Returns the files that it wrote.

    It never replaces a file in `read`, and replaces numbered files only with `replace`.
    """
    from PySide6.QtWidgets import QApplication

    from ..printing.export import export, targets_of

    if not QApplication.instance():
        # Windows and macOS always have a screen, and their fonts come with it.
        QApplication(["harz", *["-platform", "offscreen"] * (sys.platform not in _WITH_SCREEN)])
    try:
        with worded_in(language):
            title, pages = titled_pages()
            targets = targets_of(out, len(pages))
            for target in targets:
                if is_one_of(target, read):
                    text = "That is FILE itself, which stays as it is. Choose another name."
                    raise Failure(f"{target}: {text}")
            with _progress(len(pages)) as progress:
                return export(pages, out, title, dpi, progress, targets if replace else ())
    except FileExistsError as error:
        raise Failure(f"{error.filename}: {_EXISTS}") from error
    except OSError as error:
        raise _unwritable(error.filename or out, error) from error


def _unwritable(path: Path, error: OSError) -> Failure:
    return Failure(f"{path}: The file cannot be written: {error.strerror or error}.")


@contextmanager
def _progress(pages: int) -> Iterator[Callable[[int], None]]:
    """Shows a bar, and holds Ctrl-C back until a page is done: within Qt's painting it crashes."""
    interruptions: list[int] = []
    quiet = pages == 1 or not sys.stderr.isatty()
    bar = click.progressbar(
        length=pages, label="Pages", show_pos=True, file=sys.stderr, hidden=quiet
    )

    def step(done: int) -> None:
        bar.update(1)
        if interruptions:
            raise click.Abort

    handler = signal.signal(signal.SIGINT, lambda number, frame: interruptions.append(number))
    try:
        with bar:
            yield step
    finally:
        signal.signal(signal.SIGINT, handler)
