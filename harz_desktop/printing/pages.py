"""The pages of a printout."""

from .aids import aid_pages
from .album import album_pages
from .board_page import board_pages
from .options import PrintOptions, PrintoutKind
from .page import Page
from .poster import poster_pages
from .report import report_pages
from .subject import Subject
from .tile_sheets import tile_pages


def _review_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    from .review_pages import review_pages  # It loads the bots, which no other page needs.

    return review_pages(subject, options)


_MAKERS = {
    PrintoutKind.BOARD: board_pages,
    PrintoutKind.REPORT: report_pages,
    PrintoutKind.POSTER: poster_pages,
    PrintoutKind.TILES: tile_pages,
    PrintoutKind.AIDS: aid_pages,
    PrintoutKind.ALBUM: album_pages,
    PrintoutKind.REVIEW: _review_pages,
}


def pages_of(subject: Subject, options: PrintOptions) -> list[Page]:
    """Returns the pages of each chosen kind. A kind that `needs_game` must be given one."""
    return [page for kind in options.kinds for page in _MAKERS[kind](subject, options)]
