"""The board at the end of each turn, with what the turn changed."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QCoreApplication

from .board_page import board_page
from .captions import actor_of, moment_of, phase_of
from .changes import changes_between, changes_note
from .options import PrintOptions
from .page import Page
from .sheet import PageCaptions
from .subject import Subject

translate = QCoreApplication.translate


def album_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    """Returns a page for each finished turn, and a last one for the present position."""
    assert subject.game and subject.start
    options = replace(options, routes=False)
    games = [*subject.turn_ends, subject.game]
    pages = []
    for turn, (old, new) in enumerate(pairwise([subject.start, *games]), start=1):
        if turn == len(games):
            sheet = PageCaptions(moment_of(subject), actor_of(subject))
        else:
            ended = translate("Print", "End of turn {turn}").format(turn=turn)
            sheet = PageCaptions(f"{ended} · {phase_of(new)}")
        changes = changes_between(old, new, subject.part)
        if any(changes):
            title = translate("Print", "Dashes mark what has changed in turn {turn}.")
        else:
            title = translate("Print", "Nothing here has changed in turn {turn}.")
        aside = partial(changes_note, title.format(turn=turn), changes)
        shown = subject._replace(game=new, marks=subject.marks if turn == len(games) else ())
        pages.append(board_page(shown, options, sheet._replace(changed=changes.hexes, aside=aside)))
    return pages
