"""The board with the overlays that the mouse tools set. Each `show_` call replaces the last of its
kind, and clears it when called without arguments."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial

from PySide6.QtCore import QMarginsF, QRectF, QVariantAnimation, Signal
from PySide6.QtGui import QPainter

from ..engine.moves import Route
from ..engine.position import Position
from ..engine.state import Marker, StopId
from .content import content_in
from .geometry import moved
from .hex_map import HexMap
from .items import DrawnItem, Layer
from .overlay_painting import (
    INCOME_BOUNDS,
    TAG_BOUNDS,
    paint_around,
    paint_changed,
    paint_income,
    paint_lit,
    paint_outline,
    paint_ring,
    paint_sign,
    paint_train_sign,
    paint_turning,
    paint_veil,
)
from .pictures import Motif
from .players import badges
from .routes import legs_of, paint_leg, sign_places, train_sign, train_sign_size
from .shapes import CIRCLE_RADIUS, stop_shape
from .signs.base import Group
from .signs.places import Tag
from .tag_places import TAG_WEIGHT, Obstacle, TagRequest, box_about, tag_places
from .text import Text

_FLASH_MILLISECONDS = 1100
_TAG_EMPHASIS = 2
"""How much larger a tag's text is than the board's."""


class BoardScene(HexMap):
    signs_moved = Signal()
    """The signs have new places, for another zoom, the mines' equipment or a ghost."""
    _ghost: str | None = None
    _lit: Collection[str] | None = None
    _unseen = _signs_moved = False

    def show_position(self, position: Position, names: Sequence[str]) -> None:
        """Shows a position and ends a ghost. Other overlays stay until they are replaced."""
        self.show_ghost()
        super().show_position(position, names)

    def set_text_size(self, size: int) -> None:
        if size != self.text_size:
            super().set_text_size(size)
            self._signs_moved = True
            self.set_unseen(self._unseen)

    def set_unseen(self, unseen: bool) -> None:
        """Says whether a snapshot covers the scene, as in a zoom. Overlays then wait to move."""
        self._unseen = unseen
        if self._signs_moved and not unseen:
            self._follow_signs()

    def toggle_equipment(self) -> None:
        super().toggle_equipment()
        self._follow_signs()

    def toggle_tile_numbers(self) -> None:
        super().toggle_tile_numbers()
        self._follow_signs()

    def clear_overlays(self) -> None:
        self.show_ghost()
        self.show_lit()
        for kind in list(self._overlays):
            self._replace(kind, [])

    def show_lit(self, hexes: Collection[str] | None = None) -> None:
        """Lights these hexes and dims all others."""
        self._lit = hexes
        if hexes is not None:
            self._update_lighting(hexes)
        for hex_id, (veil, outline) in self._lighting.items():
            lit = hexes is not None and hex_id in hexes
            veil.setOpacity(hexes is not None and not lit)
            outline.setOpacity(lit)

    def show_selected(self, *hexes: str) -> None:
        width = max(4, 0.4 * (self.text_size or 30))  # About three pixels on a small board.
        self._replace("selected", [self._outline(hex_id, width) for hex_id in hexes])
        self._redraws["selected"] = partial(self.show_selected, *hexes)

    def show_changed(self, *hexes: str, layer: Layer = Layer.ROUTES) -> None:
        """Outlines hexes with dashes that hide no sign."""
        dashes = self._motif(paint_changed)
        above = layer > Layer.FEATURES
        items = [
            self._add(
                layer, self._with_gaps_for_names(id, dashes) if above else dashes, self._centres[id]
            )
            for id in hexes
        ]
        self._replace("changed", items)
        self._redraws["changed"] = partial(self.show_changed, *hexes, layer=layer)

    def flash(self, *hexes: str) -> None:
        """Draws the eye to some hexes with an outline that fades."""
        self._fading.stop()
        self._replace("flash", [self._outline(hex_id, 5) for hex_id in hexes])
        self._fading.start()

    def show_ghost(self, hex_id: str | None = None, position: Position | None = None) -> None:
        """Shows one hex as it is in another position, such as the one after a tile is laid."""
        had_ghost = self._ghost is not None
        if self._ghost is not None:
            self._show(self._actual[self._ghost])
        self._ghost, items = None, []
        if hex_id is not None and position is not None:
            players = self._players or badges(position, [""] * len(position.state.players))
            self._show(content_in(position, self._printed[hex_id], players))
            self._ghost, items = hex_id, [self._outline(hex_id, 3, dashed=True)]
        self._replace("ghost", items)
        if had_ghost or items:
            self.signs_moved.emit()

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
        """Draws a run's routes. `sizes` are those of all the railway's trains."""
        routes = tuple(routes)
        self._replace("routes", self._route_items(routes, sizes))
        if routes:
            self._redraws["routes"] = partial(self.show_routes, routes, sizes)
            if self._overlays.get("tags"):
                self._redraws["tags"]()

    def show_past_run(self, routes: Sequence[Route] = (), sizes: Sequence[int] = ()) -> None:
        """Draws routes in the place of the run that is showing, which comes back afterwards."""
        self._replace("past run", self._route_items(routes, sizes) if routes else [])
        for kind in ("routes", "income", "turning"):
            for item in self._overlays.get(kind, ()):
                item.setVisible(not routes)
        if routes:
            # After the run that is showing, which it must hide again.
            self._redraws["past run"] = partial(self.show_past_run, routes, sizes)

    def _route_items(self, routes: Sequence[Route], sizes: Sequence[int]) -> list[DrawnItem]:
        faces = {hex_id: content.face for hex_id, content in self._shown.items()}
        legs = legs_of(self.components, faces, routes)
        items = [
            self._add(Layer.ROUTES, self._motif(paint_leg, leg), bounds=leg.bounds) for leg in legs
        ]
        crossed = {hex_id for route in routes for hex_id in route.hexes}
        for train, place in sign_places(legs, self.obstacles(crossed), self.text_size):
            sign = partial(self._paint_train_sign, train, train_sign(sizes, train))
            items.append(self._add(Layer.TAGS, sign, place, TAG_BOUNDS))
        return items

    def _train_signs(self) -> list[Obstacle]:
        """Returns the signs of the run that is showing, which no tag may cover."""
        size = train_sign_size(self.text_size)
        return [
            Obstacle(box_about(item.pos().toTuple(), size), TAG_WEIGHT)
            for item in self._overlays.get("routes", ())
            if item.zValue() == Layer.TAGS
        ]

    def show_income(self, income: Mapping[str, int] | None = None) -> None:
        """Tags hexes with what they earn. A tag takes the place of the printed value."""
        items = [
            self._add(
                Layer.TAGS,
                partial(self._paint_income, hex_id, amount),
                self._centres[hex_id],
                INCOME_BOUNDS,
            )
            for hex_id, amount in (income or {}).items()
        ]
        self._replace("income", items)

    def show_tags(self, tags: Mapping[str | StopId, Sequence[tuple[str, str]]] = {}) -> None:
        """Tags hexes or stops with lines of words and their colour, where that hides least."""
        size = self.text_size + _TAG_EMPHASIS
        shown = tags if self.text_size else {}
        signs = [
            Group(tuple(Tag(Text(words, size), colour) for words, colour in lines), True, 0)
            for lines in shown.values()
        ]
        wanted, around = [], set()
        for place, sign in zip(shown, signs, strict=True):
            hex_id = place.hex if isinstance(place, StopId) else place
            near = self.stop_centre(place) if isinstance(place, StopId) else self.hex_centre(place)
            wanted.append(TagRequest(self._centres[hex_id], (near.x(), near.y()), sign.size))
            around |= {hex_id, *filter(None, self.components.board.adjacent[hex_id])}
        obstacles = [*self.obstacles(around), *self._train_signs()]
        items = [
            self._add(Layer.TAGS, self._motif(paint_sign, sign), at, sign.box + QMarginsF(*[2] * 4))
            for sign, at in zip(signs, tag_places(wanted, obstacles), strict=True)
        ]
        self._replace("tags", items)
        self._redraws["tags"] = partial(self.show_tags, tags)

    def show_turning(self, markers: Iterable[Marker] = ()) -> None:
        """Puts a minus on each active one of these markers, and a plus on each inactive one."""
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
    def _redraws(self) -> dict[str, Callable[[], None]]:
        """For each overlay that avoids signs, the call that redraws it when they have moved."""
        return {}

    def _follow_signs(self) -> None:
        self._signs_moved = False
        self.show_lit(self._lit)
        for show in list(self._redraws.values()):
            show()
        self.signs_moved.emit()

    def _with_gaps_for_names(self, hex_id: str, outline: Motif) -> Motif:
        """Returns an outline with gaps for the names that hang over it."""
        (x, y), gaps = self._centres[hex_id], []
        for id in filter(None, (hex_id, *self.components.board.adjacent[hex_id][2:4])):
            if self._printed[id].name or self._shown[id].face.stops:
                shift = self._centres[id][0] - x, self._centres[id][1] - y
                hanging = [each for each in self.signs(id) if each.sign.overhang > 0]
                gaps += [moved(box, shift) for each in hanging for box in each.boxes]
        return self._motif(paint_around, tuple(gaps), outline) if gaps else outline

    @cached_property
    def _lighting(self) -> dict[str, tuple[DrawnItem, DrawnItem]]:
        """Each hex's veil and outline. They are made transparent to keep their bitmaps."""
        return {}

    def _update_lighting(self, lit: Collection[str]) -> None:
        veil = self._motif(paint_veil)
        for hex_id, centre in self._centres.items():
            if hex_id not in self._lighting:
                self._lighting[hex_id] = (
                    self._add(Layer.VEIL, veil, centre),
                    self._add(Layer.OUTLINES, self._motif(paint_lit, ()), centre),
                )
            self._lighting[hex_id][0].show_drawing(veil)
            if hex_id in lit:
                outline = self._motif(paint_lit, self._printed[hex_id].borders)
                self._lighting[hex_id][1].show_drawing(self._with_gaps_for_names(hex_id, outline))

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
        self._redraws.pop(kind, None)

    def _outline(self, hex_id: str, width: float, dashed: bool = False) -> DrawnItem:
        motif = self._motif(paint_outline, width, dashed)
        item = self._add(
            Layer.OUTLINES, self._with_gaps_for_names(hex_id, motif), self._centres[hex_id]
        )
        item.setZValue(Layer.OUTLINES + 0.5)
        return item

    def _paint_train_sign(self, train: int | None, label: str, painter: QPainter) -> None:
        paint_train_sign(painter, self.board_style, self.text_size, train, label)

    def _paint_income(self, hex_id: str, amount: int, painter: QPainter) -> None:
        if self.text_size:
            content, signs = self._shown[hex_id], self.signs(hex_id)
            paint_income(painter, self.board_style, self.text_size, content, signs, amount)
