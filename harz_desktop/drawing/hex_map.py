"""The scene of the board itself, and where things lie in it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from math import dist

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmapCache, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from ..engine.components import Colour, Components
from ..engine.position import Position
from ..engine.state import StopId
from .content import (
    HexContent,
    board_key,
    content_in,
    printed_content,
    without_equipment,
)
from .free_space import LOWEST_MINE, MINE_OVERHANG, NAME_OVERHANG
from .geometry import APOTHEM, HEX_BOUNDS, ORIGIN, RADIUS, Point, centre_of, outline
from .hex_painting import paint_features, paint_ground, paint_mine
from .idle_work import IdleWork
from .items import Drawing, DrawnItem, Layer, PictureItem
from .layout import PlacedSign, layout_of
from .pictures import MOST_BYTES, Motif, PixmapCache
from .players import Badge, badges
from .relief import relief_of
from .rim import board_bounds, paint_holes, rim_labels
from .shapes import CIRCLE_RADIUS, StopShape, shapes_of
from .style import LIGHT, Style
from .tag_places import Obstacle, obstacles_on
from .text import FINEST, Text, text_size_at

_CACHE_KILOBYTES = 96 * 1024
"""Room for every layer of a board that fills a large screen; Qt's default holds a tenth."""
_PICK_RADIUS = CIRCLE_RADIUS + 3
_PREPARED_BYTES = MOST_BYTES * 3 // 4
_PREPARE_AFTER_MILLISECONDS = 300
_LARGEST_EQUIPPED = 10
"""With text of this size or smaller, the view is close enough to show every figure."""
_LAYERS = (
    (Layer.GROUND, HEX_BOUNDS),
    (Layer.FEATURES, HEX_BOUNDS.adjusted(0, 0, 0, NAME_OVERHANG)),
    (Layer.MINES, HEX_BOUNDS.adjusted(0, -MINE_OVERHANG, 0, LOWEST_MINE - RADIUS)),
)


class HexMap(QGraphicsScene):
    """The hexes of the board, which are empty until a position is shown.

    A scene for `paper` caches nothing as a bitmap.
    """

    def __init__(
        self,
        components: Components,
        style: Style = LIGHT,
        parent: QObject | None = None,
        *,
        paper: bool = False,
    ) -> None:
        super().__init__(parent)
        self.components = components
        self.board_style = style
        self.text_size = FINEST
        self.equipment_wanted = paper
        """Whether the mines show their equipment at any zoom."""
        self.tile_numbers_wanted = False
        """Whether each laid tile shows its number and rotation."""
        self.every_figure = False
        """Whether all figures show at any size of text. Set it before the size or the position."""
        self._paper = paper
        self.preparing = IdleWork(self, _PREPARE_AFTER_MILLISECONDS)
        self._pictures = PixmapCache()
        self._players: list[Badge] = []
        self._built: object = None
        hexes = components.board.hexes
        self._centres = {hex.id: centre_of(hex) for hex in hexes}
        self._relief = relief_of(hexes)
        self._printed = {hex.id: printed_content(components, hex) for hex in hexes}
        self._actual = dict(self._printed)
        self._shown = dict(self._printed)
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)
        self.setSceneRect(board_bounds(hexes))
        if not paper:
            QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), _CACHE_KILOBYTES))
        self._layers = {
            hex_id: [
                self._add(layer, motif, self._centres[hex_id], bounds)
                for (layer, bounds), motif in zip(_LAYERS, self._motifs(content), strict=False)
            ]
            for hex_id, content in self._printed.items()
        }
        for label, at in sorted(rim_labels(hexes, self.sceneRect())):
            self._add(Layer.RIM, partial(self._paint_rim, label), at, QRectF(-12, -9, 24, 18))
        if paper:
            holes = self._motif(paint_holes, tuple(self._centres.values()))
            self._add(Layer.GROUND, holes, bounds=self.sceneRect()).setZValue(Layer.GROUND - 0.5)
        self.set_style(style)

    def show_position(self, position: Position, names: Sequence[str]) -> None:
        """Shows a position with the players' names by seat. Only changed hexes are repainted."""
        self.preparing.postpone()
        self._players = badges(position, names)
        old, self._built = self._built, board_key(position)
        rebuilt = old != self._built
        for hex_id, printed in self._printed.items():
            if rebuilt or printed.mine:
                self._actual[hex_id] = content_in(position, printed, self._players)
            self._show(self._actual[hex_id])

    def prepare(self, positions: Iterable[Position]) -> None:
        """Draws positions in idle time, so that the first jump to one is as quick as any."""
        self.preparing.start(self._prepare(positions))

    def set_style(self, style: Style) -> None:
        """Repaints the board and the overlays that are showing."""
        self.board_style = style
        for item in self.items():
            if isinstance(item, DrawnItem):
                item.set_style(style)
        self.setBackgroundBrush(Qt.BrushStyle.NoBrush if self._paper else QColor(style.paper))
        self._repaint()

    def set_zoom(self, zoom: float) -> None:
        """Chooses the size of text for a zoom, given in pixels per scene unit."""
        self.set_text_size(text_size_at(zoom))

    def set_text_size(self, size: int) -> None:
        if size != self.text_size:
            self.text_size = size
            self._repaint()

    def toggle_equipment(self) -> None:
        self.equipment_wanted = not self.equipment_wanted
        self._repaint()

    def toggle_tile_numbers(self) -> None:
        self.tile_numbers_wanted = not self.tile_numbers_wanted
        self._repaint()

    def content(self, hex_id: str) -> HexContent:
        """Returns what a hex shows now, which may be a previewed tile."""
        return self._shown[hex_id]

    def detailed(self, hex_id: str) -> HexContent:
        """Returns `content` with as much detail as the present zoom has room for."""
        return self._detailed(self._shown[hex_id])

    def signs(self, hex_id: str) -> tuple[PlacedSign, ...]:
        """Returns a hex's signs, as they are laid out at the present zoom."""
        return layout_of(self.detailed(hex_id)._replace(pips=self.board_style.pips), self.text_size)

    def obstacles(self, hexes: Iterable[str]) -> list[Obstacle]:
        """Returns the signs and the stops of some hexes, where they lie in the scene."""
        return [
            obstacle
            for hex_id in sorted(hexes)
            for obstacle in obstacles_on(
                self._shown[hex_id], self.signs(hex_id), self._centres[hex_id]
            )
        ]

    def hexes_near(self, area: QRectF) -> list[str]:
        """Returns the hexes whose signs may reach into an area of the scene."""
        reach = RADIUS + MINE_OVERHANG
        area = area.adjusted(-APOTHEM, -reach, APOTHEM, reach)
        return [hex_id for hex_id, centre in self._centres.items() if area.contains(*centre)]

    def hex_centre(self, hex_id: str) -> QPointF:
        return QPointF(*self._centres[hex_id])

    def hex_polygon(self, hex_id: str) -> QPolygonF:
        return outline().translated(self.hex_centre(hex_id))

    def hex_at(self, point: QPointF) -> str | None:
        at = point.x(), point.y()
        nearest = min(self._centres, key=lambda hex_id: dist(self._centres[hex_id], at))
        inside = self.hex_polygon(nearest).containsPoint(point, Qt.FillRule.OddEvenFill)
        return nearest if inside else None

    def stop_centre(self, stop: StopId) -> QPointF:
        return self.hex_centre(stop.hex) + QPointF(*self._stop_shape(stop).centre)

    def circle_centre(self, stop: StopId, circle: int) -> QPointF:
        return self.hex_centre(stop.hex) + QPointF(*self._stop_shape(stop).circles[circle])

    def stop_at(self, point: QPointF) -> StopId | None:
        found = self._pick(point)
        return found[0] if found else None

    def circle_at(self, point: QPointF) -> tuple[StopId, int] | None:
        found = self._pick(point)
        return found if found and self._stop_shape(found[0]).circles else None

    def _pick(self, point: QPointF) -> tuple[StopId, int] | None:
        """Returns the stop under a point, with the number of its nearest circle."""
        hex_id = self.hex_at(point)
        if hex_id is None:
            return None
        local = point - self.hex_centre(hex_id)
        near = [
            (distance, StopId(hex_id, number), circle)
            for number, stop in enumerate(shapes_of(self._shown[hex_id].face).stops)
            for circle, centre in enumerate(stop.circles or [stop.centre])
            if (distance := dist(centre, (local.x(), local.y()))) <= _PICK_RADIUS
        ]
        return min(near)[1:] if near else None

    def _stop_shape(self, stop: StopId) -> StopShape:
        return shapes_of(self._shown[stop.hex].face).stops[stop.number]

    def _add(
        self, layer: Layer, drawing: Drawing, at: Point = ORIGIN, bounds: QRectF = HEX_BOUNDS
    ) -> DrawnItem:
        if isinstance(drawing, Motif) and not self._paper:
            item: DrawnItem = PictureItem(bounds, drawing, self._pictures)
        else:
            item = DrawnItem(bounds, drawing, cached=not self._paper)
        item.setPos(*at)
        item.setZValue(layer)
        self.addItem(item)
        return item

    def _show(self, content: HexContent) -> None:
        if content != self._shown[content.id]:
            self._shown[content.id] = content
            self._update_items(content)

    def _update_items(self, content: HexContent) -> None:
        for item, motif in self._items_with_motifs(content):
            item.show_drawing(motif)

    def _items_with_motifs(self, content: HexContent) -> Iterable[tuple[DrawnItem, Motif]]:
        return zip(self._layers[content.id], self._motifs(content), strict=True)

    def _motifs(self, content: HexContent) -> list[Motif]:
        """Returns the drawing of each layer of a hex, from the ground up."""
        ground = HexContent(
            content.face,
            content.id,
            borders=content.borders,
            coast=content.coast,
            guide=content.guide,
        )
        painters = [paint_features, paint_mine] if content.mine else [paint_features]
        return [
            self._motif(paint_ground, ground, (self._relief, self._centres[content.id])),
            *(self._motif(paint, self._detailed(content), self.text_size) for paint in painters),
        ]

    def _detailed(self, content: HexContent) -> HexContent:
        if content.laid and self.tile_numbers_wanted:
            content = content._replace(numbered=True)
        if self.every_figure or 0 < self.text_size <= _LARGEST_EQUIPPED:
            return content._replace(every_figure=True, labelled=self.text_size == FINEST)
        return content if self.equipment_wanted else without_equipment(content)

    def _motif(self, paint: Callable[..., None], *arguments: Hashable) -> Motif:
        """Binds a painting function to the board's style and further arguments."""
        return Motif(paint, (self.board_style, *arguments))

    def _prepare(self, positions: Iterable[Position]) -> Iterator[None]:
        """Fills the caches of layouts and pictures, and yields after each small step."""
        # First for the hexes that panning will bring into view.
        for hex_id in self._printed:
            self.signs(hex_id)
            yield
        seen: set[HexContent] = set()
        sizes: dict[Motif, int] = {}
        for position in positions:
            for printed in self._printed.values():
                if (content := content_in(position, printed, self._players)) not in seen:
                    seen.add(content)
                    sizes |= {
                        motif: item.prepare(motif)
                        for item, motif in self._items_with_motifs(content)
                    }
                    if sum(sizes.values()) > _PREPARED_BYTES:
                        return
                    yield
            yield

    def _repaint(self) -> None:
        for content in self._shown.values():
            self._update_items(content)
        for item in self.items():
            item.update()

    def _paint_rim(self, label: str, painter: QPainter) -> None:
        if self.text_size:
            style = self.board_style
            on_light = style.ink_on(style.paper) == style.ink
            ink = style.faint_ink if on_light else style.tile(Colour.WHITE)
            Text(label, max(self.text_size, 11), False).paint(painter, ink)
