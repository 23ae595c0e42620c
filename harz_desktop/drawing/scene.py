"""The board with the overlays that the mouse tools set. Each `show_` call replaces the last of its
kind, and clears it when called without arguments."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from ..engine.moves import Route
from ..engine.position import Position
from ..engine.state import Marker, StopId
from .content import content_in
from .hex_map import HexMap
from .items import DrawnItem, Layer
from .overlay_painting import (
    TAG_BOUNDS,
    paint_changed,
    paint_income,
    paint_outline,
    paint_ring,
    paint_train_sign,
    paint_turning,
    paint_veil,
)
from .routes import legs_of, paint_leg, sign_places, train_sign
from .shapes import CIRCLE_RADIUS, stop_shape

_FLASH_MILLISECONDS = 1100


class BoardScene(HexMap):
    _ghost: str | None = None

    def show_position(self, position: Position, names: Sequence[str]) -> None:
        """Ends a ghost. Other overlays stay until they are set again or cleared."""
        self.show_ghost()
        super().show_position(position, names)

    def clear_overlays(self) -> None:
        self.show_ghost()
        self.show_lit()
        for kind in list(self._overlays):
            self._replace(kind, [])

    def show_lit(self, hexes: Collection[str] | None = None) -> None:
        """Lights these hexes and dims all others."""
        if hexes is not None:
            self._dress_lighting()
        for hex_id, (veil, outline) in self._lighting.items():
            lit = hexes is not None and hex_id in hexes
            veil.setOpacity(hexes is not None and not lit)
            outline.setOpacity(lit)

    def show_selected(self, *hexes: str) -> None:
        self._replace("selected", [self._outline(hex_id, 4) for hex_id in hexes])

    def show_changed(self, *hexes: str, layer: Layer = Layer.ROUTES) -> None:
        """Outlines hexes with dashes that, in the usual layer, hide no border and no sign."""
        dashes = self._motif(paint_changed)
        items = [self._add(layer, dashes, self._centres[id]) for id in hexes]
        self._replace("changed", items)

    def flash(self, *hexes: str) -> None:
        """Draws the eye to some hexes with an outline that fades."""
        self._fading.stop()
        self._replace("flash", [self._outline(hex_id, 5) for hex_id in hexes])
        self._fading.start()

    def show_ghost(self, hex_id: str | None = None, position: Position | None = None) -> None:
        """Shows one hex as it is in another position, such as the one after a tile is laid."""
        if self._ghost is not None:
            self._show(self._actual[self._ghost])
        self._ghost, items = None, []
        if hex_id is not None and position is not None:
            players = self._players or [""] * len(position.state.players)
            self._show(content_in(position, self._printed[hex_id], players))
            self._ghost, items = hex_id, [self._outline(hex_id, 3, dashed=True)]
        self._replace("ghost", items)

    def show_stops(self, stops: Iterable[StopId | tuple[StopId, int]] = ()) -> None:
        """Rings whole stops, or single circles given as `(stop, circle)`."""
        items = []
        for target in stops:
            if isinstance(target, StopId):
                stop, shape = target, self._stop_shape(target)
            else:
                stop, centre = target[0], self._stop_shape(target[0]).circles[target[1]]
                shape = stop_shape(centre, 1)
            ring = self._motif(paint_ring, shape)
            items.append(self._add(Layer.OUTLINES, ring, self._centres[stop.hex]))
        self._replace("stops", items)

    def show_routes(self, routes: Iterable[Route] = (), sizes: Sequence[int] = ()) -> None:
        """`sizes` are those of all the trains that the railway has for this run."""
        self._replace("routes", self._route_items(routes, sizes))

    def show_past_run(self, routes: Sequence[Route] = (), sizes: Sequence[int] = ()) -> None:
        """Draws routes in the place of the run that is showing, which comes back afterwards."""
        self._replace("past run", self._route_items(routes, sizes) if routes else [])
        for kind in ("routes", "income", "turning"):
            for item in self._overlays.get(kind, ()):
                item.setVisible(not routes)

    def _route_items(self, routes: Iterable[Route], sizes: Sequence[int]) -> list[DrawnItem]:
        faces = {hex_id: content.face for hex_id, content in self._shown.items()}
        legs = legs_of(self.components, faces, routes)
        items = [
            self._add(Layer.ROUTES, self._motif(paint_leg, leg), bounds=leg.bounds) for leg in legs
        ]
        for train, place in sign_places(self.components, legs):
            sign = partial(self._paint_train_sign, train, train_sign(sizes, train))
            items.append(self._add(Layer.TAGS, sign, place, TAG_BOUNDS))
        return items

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
            sign = self._motif(paint_turning, marker.active)
            items.append(self._add(Layer.TAGS, sign, place, QRectF(-9, -9, 18, 18)))
        self._replace("turning", items)

    def _prepare(self, positions: Iterable[Position]) -> Iterator[None]:
        # A veil lies on the pixels as its hex does.
        for ground, *_ in self._layers.values():
            ground.prepare(self._motif(paint_veil))
            yield
        yield from super()._prepare(positions)

    @cached_property
    def _overlays(self) -> dict[str, list[DrawnItem]]:
        return {}

    @cached_property
    def _lighting(self) -> dict[str, tuple[DrawnItem, DrawnItem]]:
        """Each hex's veil and outline. They fade out and stay, and so keep their bitmaps."""
        return {}

    def _dress_lighting(self) -> None:
        veil, outline = self._motif(paint_veil), self._motif(paint_outline, "lit", 2.4, False)
        for hex_id, centre in self._centres.items():
            if items := self._lighting.get(hex_id):
                items[0].show_drawing(veil)
                items[1].show_drawing(outline)
            else:
                self._lighting[hex_id] = (
                    self._add(Layer.VEIL, veil, centre),
                    self._add(Layer.OUTLINES, outline, centre),
                )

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

    def _outline(self, hex_id: str, width: float, dashed: bool = False) -> DrawnItem:
        motif = self._motif(paint_outline, "selected", width, dashed)
        item = self._add(Layer.OUTLINES, motif, self._centres[hex_id])
        item.setZValue(Layer.OUTLINES + 0.5)
        return item

    def _paint_train_sign(self, train: int | None, label: str, painter: QPainter) -> None:
        paint_train_sign(painter, self.board_style, self.text_size, train, label)

    def _paint_income(self, hex_id: str, amount: int, painter: QPainter) -> None:
        content = self._detailed(self._shown[hex_id])
        paint_income(painter, self.board_style, self.text_size, content, amount)
