"""The tiles that are left, which can be dragged onto the board."""

from PySide6.QtCore import QCoreApplication, QMimeData, QPoint, Qt
from PySide6.QtGui import QDrag, QPainter, QPixmap

from ...drawing import tile_pixmap
from ...engine import Game
from ...engine.components import RANK, TileDesign
from ...engine.network.upgrades import tiles_left
from ..theme import THEME
from .card import GAP, Card, Span, muted
from .card_list import CardList

TILE_MIME = "application/x-harz-tile"
"""Its data is a tile's id in UTF-8."""

_COLUMNS = 5
_FAINT = 0.3

translate = QCoreApplication.translate


def tile_cards(game: Game) -> list[Card]:
    return [_tile_card(game, design) for design in game.components.tiles.values()]


def _tile_card(game: Game, design: TileDesign) -> Card:
    left = tiles_left(game, design)
    if left is None:
        count, sentence = "∞", translate("TileSupply", "Tile {tile}: any number left.")
    else:
        count, sentence = (
            f"×{left}",
            translate("TileSupply", "Tile {tile}: {left} of {count} left."),
        )
    sentences = [sentence.format(tile=design.id, left=left, count=design.count)]
    if kept := [hex for hex, tile in game.state.reserved_tiles.items() if tile == design.id]:
        sentence = translate("TileSupply", "Reserved for {hexes}.")
        sentences.append(sentence.format(hexes=", ".join(kept)))
        count += f"+{len(kept)}"
    if RANK[design.face.colour] > RANK[game.phase.colour]:
        sentences.append(translate("TileSupply", "Its colour comes in a later phase."))
    gone = left == 0 and not kept
    line = (
        GAP,
        muted(design.id),
        Span(count, THEME.loss if gone else "", bold=True, small=True),
        GAP,
    )
    hexes = tuple([hex for hex, laid in game.state.tiles.items() if laid.tile == design.id])
    return Card(
        (line,), tuple(sentences), hexes=hexes, columns=_COLUMNS, tile=design.id, faint=gone
    )


class TileSupplyList(CardList):
    """Whether a tile may be laid is for the board to say, where it is dropped."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.designs: dict[str, TileDesign] = {}
        self.setDragEnabled(True)

    def draw(self, painter: QPainter, card: Card, width: int, height: int) -> None:
        super().draw(painter, card, width, height)
        if card.tile:
            size = self.card_painter.tile_width(width)
            painter.setOpacity(_FAINT if card.faint else 1)
            painter.drawPixmap((width - size) // 2, 2, self._tile(card.tile, size))

    def startDrag(self, actions: Qt.DropAction) -> None:
        if not (tile := self.cards[self.currentRow()].tile):
            return
        self._point_away()
        data = QMimeData()
        data.setData(TILE_MIME, tile.encode())
        drag, size = QDrag(self), 3 * self.card_painter.em
        drag.setMimeData(data)
        drag.setPixmap(self._tile(tile, size))
        # Beside the pointer, so that the board's own preview stays in sight.
        drag.setHotSpot(QPoint(-size // 4, -size // 4))
        drag.exec(Qt.DropAction.CopyAction)

    def _tile(self, tile: str, width: int) -> QPixmap:
        return tile_pixmap(self.designs[tile], 0, width, self.devicePixelRatioF(), THEME.board)
