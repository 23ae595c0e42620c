"""A picture of each tile as it lies, with its markers."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QPainter

from ...drawing.content import HexContent, content_in, printed_content
from ...drawing.geometry import HEX_WIDTH, RADIUS
from ...drawing.hex_painting import paint_features, paint_ground
from ...drawing.players import badges
from ...drawing.style import Style
from ...engine.components import Hex
from ...engine.game import Game
from ..flow import heading, note
from ..typeset import Block, gap, grid, paragraph, placed, stack, text_size_for

translate = QCoreApplication.translate

_SCALE = 0.6
_CELL = HEX_WIDTH * _SCALE + 8


def laid_tiles(game: Game, style: Style, width: float) -> Iterator[Block]:
    marked = {marker.stop.hex for marker in game.state.markers}
    hexes = [
        hex
        for hex in game.components.board.hexes
        # Only a picture tells on which of two printed stops a marker stands.
        if hex.id in game.state.tiles or (hex.id in marked and len(hex.face.stops) > 1)
    ]
    if not hexes:
        return
    yield heading(translate("Print", "Tiles on the board"), width)
    yield note(
        translate(
            "Print",
            "Under each hex stand its tile and the rotation: how many sixths of a turn the tile "
            "lies clockwise from the way that it is printed in the tile set.",
        ),
        width,
    )
    cell = width / (width // _CELL)
    hexes.sort(key=lambda hex: (hex.row, hex.column))
    yield from grid([_tile(game, style, hex, cell) for hex in hexes], cell, width)


def _tile(game: Game, style: Style, hex: Hex, width: float) -> Block:
    shown = content_in(game, printed_content(game.components, hex), badges(game, game.names))
    content = HexContent(
        shown.face,
        factory=shown.factory,
        tokens=shown.tokens,
        latest=shown.latest,
        every_figure=True,
    )

    def picture(painter: QPainter) -> None:
        with placed(painter, width / 2, RADIUS * _SCALE, _SCALE):
            paint_ground(painter, style, content)
            paint_features(painter, style, content, text_size_for(_SCALE))

    words = translate("Print", "no tile")
    if laid := game.state.tiles.get(hex.id):
        words = f"{laid.tile} / {laid.rotation}"
    label = paragraph(f"{hex.id}: {words}", 8, width, bold=True, align=0.5)
    return stack([gap(3), Block(2 * RADIUS * _SCALE + 1, picture), label, gap(2)])
