"""Writes pages to files: all in one PDF, or each in an SVG or PNG file of its own."""

import errno
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from ..records.atomic import write_atomically
from .devices import Progress, pdf_of, png_of
from .options import PrintOptions
from .page import Page


def targets_of(path: Path, pages: int) -> list[Path]:
    """Returns the files to write: the path itself, or board-1.png, board-2.png and so on."""
    if pages == 1 or path.suffix.lower() == ".pdf":
        return [path]
    digits = len(str(pages))
    return [path.with_stem(f"{path.stem}-{number:0{digits}}") for number in range(1, pages + 1)]


def existing_numbered_files(path: Path, pages: int) -> list[Path]:
    """Returns the numbered files that exist already, which the user has not named."""
    return [each for each in targets_of(path, pages) if each != path and os.path.lexists(each)]


def export(
    pages: Sequence[Page],
    path: Path,
    title: str = "",
    dpi: int = PrintOptions.dpi,
    progress: Progress = lambda done: None,
    replace: Collection[Path] = (),
) -> list[Path]:
    """Writes pages in the format that the path's ending names, and returns the files.

    Nothing is written until all pages are drawn, and an `OSError` leaves no new file behind. Raises
    `FileExistsError` for an existing numbered file that is not in `replace`.
    """
    targets = targets_of(path, len(pages))
    for target in targets:
        _check_writable(target)
    _check_free(path, len(pages), replace)
    contents = _contents(pages, path.suffix.lower(), title, dpi, progress)
    _check_free(path, len(pages), replace)  # Drawing takes a while.
    new = [target for target in targets if not os.path.lexists(target)]
    try:
        for target, content in zip(targets, contents, strict=True):
            write_atomically(target, content)
    except BaseException:
        for target in new:
            with suppress(OSError):
                target.unlink()
        raise
    return targets


def _check_free(path: Path, pages: int, replace: Collection[Path]) -> None:
    for old in existing_numbered_files(path, pages):
        if old not in replace:
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(old))


def _check_writable(target: Path) -> None:
    """Finds the usual faults before the long work, and before any old page is replaced."""
    folder = Path(os.path.realpath(target)).parent
    if not folder.is_dir():
        fault = errno.ENOENT
    elif target.is_dir():
        fault = errno.EISDIR
    elif not all(os.access(each, os.W_OK) for each in (folder, target) if each.exists()):
        fault = errno.EACCES
    else:
        return
    raise OSError(fault, os.strerror(fault), os.fspath(target))


def _contents(
    pages: Sequence[Page], suffix: str, title: str, dpi: int, progress: Progress
) -> list[bytes]:
    if suffix == ".pdf":
        return [pdf_of(pages, title, progress)]
    from .svg import svg_of

    contents = []
    for page in pages:
        contents.append(svg_of(page, title) if suffix == ".svg" else png_of(page, dpi))
        progress(len(contents))
    return contents
