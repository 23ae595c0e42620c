"""The board with the overlays that the mouse tools set. Each `show_` call replaces the last of its
kind, and clears it when called without arguments."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter

from ..engine.moves import Route
from ..engine.position import Position
from ..engine.state import Marker, StopId
from .content import content_in
from .geometry import APOTHEM, RADIUS, outline, polygon
from .hex_map import HexMap
from .items import DrawnItem, Layer
from .layout import layout_of
from .routes import BUNDLE_MARGIN, Leg, legs_of, paint_leg, sign_places, train_label
from .shapes import CIRCLE_RADIUS, StopShape
from .signs.base import set_colours
from .signs.places import Tag
from .style import pen
from .text import Text

_FLASH_MILLISECONDS = 1100
_TAG_BOUNDS = QRectF(-40, -12, 80, 24)


class BoardScene(HexMap):
    _ghost: str | None = None

    def show_position(self, position: Position, names: Sequence[str]) -> None:
        """Ends a ghost. Other overlays stay until they are set again or cleared."""
        self.show_ghost()
        super().show_position(position, names)

    def clear_overlays(self) -> None:
        self.show_ghost()
        for kind in list(self._overlays):
            self._replace(kind, [])

    def show_lit(self, hexes: Collection[str] | None = None) -> None:
        """Lights these hexes and dims all others."""
        items = []
        for hex_id, centre in self._centres.items() if hexes is not None else ():
            if hex_id in (hexes or ()):
                items.append(self._outline(hex_id, "lit", 2.4))
            else:
                items.append(self._add(Layer.VEIL, self._paint_veil, centre))
        self._replace("lit", items)

    def show_selected(self, *hexes: str) -> None:
        self._replace("selected", [self._outline(hex_id, "selected", 4) for hex_id in hexes])

    def show_changed(self, *hexes: str) -> None:
        """Outlines hexes with dashes that hide no border and no sign."""
        items = [self._add(Layer.ROUTES, self._paint_changed, self._centres[id]) for id in hexes]
        self._replace("changed", items)

    def flash(self, *hexes: str) -> None:
        """Draws the eye to some hexes with an outline that fades."""
        self._fading.stop()
        self._replace("flash", [self._outline(hex_id, "selected", 5) for hex_id in hexes])
        self._fading.start()

    def show_ghost(self, hex_id: str | None = None, position: Position | None = None) -> None:
        """Shows one hex as it is in another position, such as the one after a tile is laid."""
        if self._ghost is not None:
            self._show(self._actual[self._ghost])
        self._ghost, items = None, []
        if hex_id is not None and position is not None:
            players = self._players or [""] * len(position.state.players)
            self._show(content_in(position, self._printed[hex_id], players))
            self._ghost, items = hex_id, [self._outline(hex_id, "selected", 3, dashed=True)]
        self._replace("ghost", items)

    def show_stops(self, stops: Iterable[StopId | tuple[StopId, int]] = ()) -> None:
        """Rings whole stops, or single circles given as `(stop, circle)`."""
        items = []
        for target in stops:
            if isinstance(target, StopId):
                stop, shape = target, self._stop_shape(target)
            else:
                stop, centre = target[0], self._stop_shape(target[0]).circles[target[1]]
                shape = StopShape(centre, (centre,))
            ring = partial(self._paint_ring, shape)
            items.append(self._add(Layer.OUTLINES, ring, self._centres[stop.hex]))
        self._replace("stops", items)

    def show_routes(
        self, routes: Iterable[Route] = (), labels: Mapping[int | None, str] | None = None
    ) -> None:
        """Draws routes. A train's sign is its entry in `labels`, or its place from 1, or D."""
        faces = {hex_id: content.face for hex_id, content in self._shown.items()}
        legs = legs_of(self.components, faces, routes)
        items = []
        for leg in legs:
            left, top, right, bottom = leg.path.buffer(BUNDLE_MARGIN, quad_segs=1).bounds
            bounds = QRectF(left, top, right - left, bottom - top)
            items.append(self._add(Layer.ROUTES, partial(self._paint_leg, leg), bounds=bounds))
        stops = [(x, y) for leg in legs for x, y in (leg.path.coords[0], leg.path.coords[-1])]
        for train, place in sign_places(legs, stops):
            label = (labels or {}).get(train, train_label(train))
            sign = partial(self._paint_train_sign, train, label)
            items.append(self._add(Layer.TAGS, sign, place, _TAG_BOUNDS))
        self._replace("routes", items)

    def show_income(self, income: Mapping[str, int] | None = None) -> None:
        """Tags hexes with what they earn. A tag takes the place of the printed value."""
        items = [
            self._add(
                Layer.TAGS, partial(self._paint_income, hex_id, amount), self._centres[hex_id]
            )
            for hex_id, amount in (income or {}).items()
        ]
        self._replace("income", items)

    def show_turning(self, markers: Iterable[Marker] = ()) -> None:
        """Signs markers, given as they are now, that will turn over: minus if active, else plus."""
        items = []
        for marker in markers:
            centre = self.circle_centre(marker.stop, marker.circle)
            # On the outer side of a stop with several circles, clear of the other markers.
            outward = centre - self.stop_centre(marker.stop)
            dx, dy = (-1 if outward.x() < -1 else 1), (1 if outward.y() > 1 else -1)
            place = centre.x() + dx * CIRCLE_RADIUS * 0.8, centre.y() + dy * CIRCLE_RADIUS * 0.9
            sign = partial(self._paint_turning, marker.active)
            items.append(self._add(Layer.TAGS, sign, place, QRectF(-9, -9, 18, 18)))
        self._replace("turning", items)

    @cached_property
    def _overlays(self) -> dict[str, list[DrawnItem]]:
        return {}

    @cached_property
    def _fading(self) -> QVariantAnimation:
        animation = QVariantAnimation(self)
        animation.setDuration(_FLASH_MILLISECONDS)
        animation.setKeyValues([(0.0, 1.0), (0.5, 1.0), (1.0, 0.0)])
        animation.valueChanged.connect(self._fade)
        animation.finished.connect(self._end_flash)
        return animation

    def _fade(self, opacity: float) -> None:
        for item in self._overlays.get("flash", ()):
            item.setOpacity(opacity)

    def _end_flash(self) -> None:
        self._replace("flash", [])

    def _replace(self, kind: str, items: list[DrawnItem]) -> None:
        for item in self._overlays.get(kind, ()):
            self.removeItem(item)
        self._overlays[kind] = items

    def _outline(self, hex_id: str, colour: str, width: float, dashed: bool = False) -> DrawnItem:
        def drawing(painter: QPainter) -> None:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(self.board_style.plate, width + 2))
            painter.drawPolygon(outline())
            painter.setPen(pen(getattr(self.board_style, colour), width, (2, 2) if dashed else ()))
            painter.drawPolygon(outline())

        item = self._add(Layer.OUTLINES, drawing, self._centres[hex_id])
        if colour != "lit":
            item.setZValue(Layer.OUTLINES + 0.5)
        return item

    def _paint_changed(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(self.board_style.selected, 3, (2.6, 2.04), 1.3))
        painter.drawPolygon(outline(1.8))

    def _paint_veil(self, painter: QPainter) -> None:
        set_colours(painter, self.board_style.veil)
        painter.drawPolygon(outline())

    def _paint_ring(self, stop: StopShape, painter: QPainter) -> None:
        ring = polygon(stop.area.buffer(2.2).exterior.coords)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((self.board_style.plate, 5.6), (self.board_style.lit, 3.6)):
            painter.setPen(pen(colour, width))
            painter.drawPolygon(ring)

    def _paint_leg(self, leg: Leg, painter: QPainter) -> None:
        paint_leg(painter, self.board_style, leg)

    def _paint_train_sign(self, train: int | None, label: str, painter: QPainter) -> None:
        if self.text_size:
            text = Text(label, self.text_size).cut_to(_TAG_BOUNDS.width() - 8)
            Tag(text, self.board_style.route(train).colour).paint(painter, self.board_style)

    def _paint_income(self, hex_id: str, amount: int, painter: QPainter) -> None:
        if not self.text_size:
            return
        content = self._shown[hex_id]
        tag = Tag(Text(f"+{amount}", self.text_size), self.board_style.gain)
        values = [at for topic, _, at in layout_of(content, self.text_size) if topic == "value"]
        x, y = values[0] if values else (0, -RADIUS * 0.6)
        reach = APOTHEM + 3 - tag.size[0] / 2
        tag.paint_at(painter, self.board_style, max(-reach, min(x, reach)), y)

    def _paint_turning(self, active: bool, painter: QPainter) -> None:
        style = self.board_style
        set_colours(painter, style.loss if active else style.gain)
        painter.setPen(pen(style.plate, 1.2))
        painter.drawEllipse(QPointF(), 7, 7)
        painter.setPen(pen(style.plate, 2))
        painter.drawLine(QPointF(-3.4, 0), QPointF(3.4, 0))
        if not active:
            painter.drawLine(QPointF(0, -3.4), QPointF(0, 3.4))
