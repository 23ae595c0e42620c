"""The board at the end of each turn, with what the turn changed."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..drawing.content import HexContent, Look, content_in, printed_content, short_names
from ..engine.game import Game
from .board_page import Sheet, board_page
from .captions import actor_of, moment_of, phase_of
from .options import Options
from .page import Page
from .subject import Subject
from .typeset import Block, paragraph, stack

translate = QCoreApplication.translate


def album_pages(subject: Subject, options: Options) -> list[Page]:
    """The last page is the position itself, whether its turn is over or not."""
    assert subject.game and subject.start
    options = replace(options, routes=False)
    games = [*subject.turn_ends, subject.game]
    pages = []
    for turn, (old, new) in enumerate(pairwise([subject.start, *games]), start=1):
        if turn == len(games):
            sheet = Sheet(moment_of(subject), actor_of(subject))
        else:
            ended = translate("Print", "End of turn {turn}").format(turn=turn)
            sheet = Sheet(f"{ended} · {phase_of(new)}")
        changes = changes_between(old, new)
        changed = tuple(sorted({hex_id for hexes in changes for hex_id in hexes}))
        sheet = sheet._replace(changed=changed, notes=partial(_notes, turn, changes))
        pages.append(board_page(subject._replace(game=new), options, sheet))
    return pages


class Changes(NamedTuple):
    """The hexes on which something differs."""

    tiles: list[str]
    markers: list[str]
    mines: list[str]


def changes_between(old: Game, new: Game) -> Changes:
    changes = Changes([], [], [])
    for hex in new.components.board.hexes:
        printed = printed_content(new.components, hex)
        before, after = (content_in(game, printed, short_names(game.names)) for game in (old, new))
        if before.face != after.face:
            changes.tiles.append(hex.id)
        if _markers(before) != _markers(after):
            changes.markers.append(hex.id)
        if before.mine != after.mine:
            changes.mines.append(hex.id)
    return changes


def _markers(content: HexContent) -> set[tuple[str, Look]]:
    """Without their circles, which a new tile may shift."""
    return {(token.railway.id, token.look) for token in content.tokens}


def _notes(turn: int, changes: Changes, scale: float, size: int, width: float) -> Block:
    if not any(changes):
        title = translate("Print", "Nothing on the board has changed in turn {turn}.")
    else:
        title = translate("Print", "Dashes mark what has changed in turn {turn}.")
    sentences = (
        translate("Print", "Tiles: {hexes}"),
        translate("Print", "Markers: {hexes}"),
        translate("Print", "Mines: {hexes}"),
    )
    lines = [
        paragraph(sentence.format(hexes=", ".join(hexes)), size, width)
        for sentence, hexes in zip(sentences, changes, strict=True)
        if hexes
    ]
    return stack([paragraph(title.format(turn=turn), size, width, bold=True), *lines])
