"""What differs on the board between two positions."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..analysis.board_part import BoardPart, whole_board
from ..drawing.content import HexContent, MarkerLook, content_in, printed_content
from ..drawing.players import badges
from ..engine.game import Game
from .typeset import Block, paragraph, stack

translate = QCoreApplication.translate


class Changes(NamedTuple):
    """The hexes on which something differs."""

    tiles: list[str]
    markers: list[str]
    mines: list[str]

    @property
    def hexes(self) -> tuple[str, ...]:
        return tuple(sorted({hex_id for hexes in self for hex_id in hexes}))


def changes_between(old: Game, new: Game, part: BoardPart | None = None) -> Changes:
    changes = Changes([], [], [])
    for hex in (part or whole_board(new.components)).hexes(new.components):
        printed = printed_content(new.components, hex)
        before, after = (content_in(game, printed, badges(game, game.names)) for game in (old, new))
        if before.face != after.face:
            changes.tiles.append(hex.id)
        if _markers(before) != _markers(after):
            changes.markers.append(hex.id)
        if before.mine != after.mine:
            changes.mines.append(hex.id)
    return changes


def changes_note(title: str, changes: Changes, scale: float, size: int, width: float) -> Block:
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
    return stack([paragraph(title, size, width, bold=True), *lines])


def _markers(content: HexContent) -> set[tuple[str, MarkerLook]]:
    """Returns a hex's markers without their circles, which a new tile may renumber."""
    return {(token.railway.id, token.look) for token in content.tokens}
