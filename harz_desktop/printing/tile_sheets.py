"""The tiles and the markers at true size, ready to cut."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from ..drawing.content import HexContent, MarkerLook, MineFacts
from ..drawing.geometry import APOTHEM, HEX_WIDTH, RADIUS, Point, outline
from ..drawing.hex_painting import paint_features, paint_ground
from ..drawing.items import Drawing
from ..drawing.markers import LONE_RADIUS, paint_lone_marker
from ..drawing.signs.base import Group, Sign, set_colours
from ..drawing.signs.mines import MineSign, Multiplier
from ..drawing.signs.places import Factory, TextSign
from ..drawing.style import Style
from ..drawing.text import Text
from ..engine.components import RANK, Charter, Colour, Components, TileDesign
from .captions import GAME, rules_of
from .flow import page_label
from .options import MM, PrintOptions
from .page import Page, inside, style_of
from .ruler import FOOT_HEIGHT, paint_foot
from .scoring import covered_figures_note, scoring_note
from .subject import Subject
from .typeset import Block, paragraph, placed, stack, text_size_for

translate = QCoreApplication.translate

Arrangement = Callable[[float, float], list[Point]]
"""A function that returns the places of the pieces for a width and a height."""

_MARKER_GAP = 5
_CHIT_HEIGHT = 2 * LONE_RADIUS + 3


class Cutouts(NamedTuple):
    """One page of pieces. Places are in scene units from the corner of its area."""

    paper: tuple[float, float]
    pieces: Sequence[tuple[Point, Drawing]]
    advice: str
    note: Callable[[float], Block] | None
    """What stands above the foot, made for the page's width."""


def tile_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    components, style = subject.components, style_of(options)
    scale = options.tile_millimetres * MM / HEX_WIDTH
    size = text_size_for(scale)

    def filled(
        pieces: list[Drawing],
        arrange: Arrangement,
        advice: str,
        note: Callable[[float], Block] | None = None,
    ) -> Iterator[Cutouts]:
        def places_on(paper: tuple[float, float]) -> list[Point]:
            area = inside(*paper)
            foot = FOOT_HEIGHT + (note(area.width()).height if note else 0)
            return arrange(area.width() / scale, (area.height() - foot) / scale)

        paper = max(options.paper, options.paper[::-1], key=lambda paper: len(places_on(paper)))
        places = places_on(paper)
        for start in range(0, len(pieces), len(places)):
            yield Cutouts(paper, list(zip(places, pieces[start:], strict=False)), advice, note)

    def key_to_a_run(width: float) -> Block:
        uses = translate(
            "Print",
            "Markers with two fronts are for the market. A square piece goes on the tile that "
            "covers its mine or its factory; turn it over when the mine closes.",
        )
        notes = [note(components, 8, width) for note in (scoring_note, covered_figures_note)]
        return stack([paragraph(uses, 8, width), *notes], 3)

    tiles: list[Drawing] = [
        partial(_paint_tile, style, size, design) for design in tile_set(components, options.copies)
    ]
    markers: list[Drawing] = [
        partial(_paint_marker, style, size, *each) for each in _markers(components)
    ]
    markers += [partial(_paint_chit, style, *sides) for sides in _chits(components, size)]
    sheets = [
        *filled(tiles, _tile_places, translate("Print", "Every cut runs straight across.")),
        *filled(
            markers,
            _marker_places,
            translate("Print", "Fold and glue each pair."),
            key_to_a_run,
        ),
    ]
    labels = (f"{rules_of(subject)} · {page_label(n, len(sheets))}" for n in count(1))
    return [Page(*sheet.paper, partial(_paint, sheet, scale, next(labels))) for sheet in sheets]


def tile_set(components: Components, copies: int) -> list[TileDesign]:
    designs = sorted(components.tiles.values(), key=lambda design: RANK[design.face.colour])
    return [
        design
        for design in designs
        for _ in range(copies if design.count is None else design.count)
    ]


def _markers(components: Components) -> list[tuple[Charter, MarkerLook]]:
    """Lists the station markers and then the market's, each with the look of its back."""
    stations: list[tuple[Charter, MarkerLook]] = [
        (railway, MarkerLook.INACTIVE)
        for railway in components.railways.values()
        for _ in range(max(railway.markers.values()))
    ]
    return stations + [(charter, MarkerLook.ACTIVE) for charter in components.charters.values()]


def _chits(components: Components, size: int) -> Iterator[tuple[Sign, Sign]]:
    """Yields the front and the back of a piece for each mine, and each factory that tiles cover."""
    for card in components.mines.values():
        mine = MineFacts(card.id, card.vor_harz, connected=False)
        front = Group(
            (MineSign(mine, size), Multiplier(card.multiplier, size)), stacked=True, gap=0
        )
        yield front, MineSign(mine._replace(closed=True), size)
    for hex in components.board.hexes:
        if hex.factory and hex.face.colour is not Colour.GREY:
            factory = Group(
                (Factory(Text(f"+{hex.factory}", size)), TextSign(Text(hex.id, size))), stacked=True
            )
            yield factory, factory


def _tile_places(width: float, height: float) -> list[Point]:
    """Returns the tiles' centres, in columns so that every side lies on a straight cut."""
    return [
        (APOTHEM + column * HEX_WIDTH, RADIUS * (1 + column % 2 + 2 * row))
        for column in range(int(width / HEX_WIDTH))
        for row in range(int((height / RADIUS - column % 2) / 2))
    ]


def _marker_places(width: float, height: float) -> list[Point]:
    across, down = 4 * LONE_RADIUS + _MARKER_GAP, 2 * LONE_RADIUS + _MARKER_GAP
    return [
        ((column + 0.5) * across, (row + 0.5) * down)
        for row in range(int(height / down))
        for column in range(int(width / across))
    ]


def _paint(sheet: Cutouts, scale: float, label: str, painter: QPainter) -> None:
    area = inside(*sheet.paper)
    for (x, y), piece in sheet.pieces:
        with placed(painter, area.left() + x * scale, area.top() + y * scale, scale):
            piece(painter)
    if sheet.note:
        note = sheet.note(area.width())
        with placed(painter, area.left(), area.bottom() - FOOT_HEIGHT - note.height):
            note.paint(painter)
    paint_foot(painter, area, f"{GAME} · {label}\n{sheet.advice}")


def _paint_tile(style: Style, text_size: int, design: TileDesign, painter: QPainter) -> None:
    content = HexContent(design.face, design.id, labelled=True, every_figure=True)
    painter.save()
    # Track would reach into the next tile.
    painter.setClipPath(_cut_line(), Qt.ClipOperation.IntersectClip)
    paint_ground(painter, style, content)
    painter.restore()
    paint_features(painter, style, content, text_size)


def _cut_line() -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(outline(-0.4))
    return path


def _paint_chit(style: Style, front: Sign, back: Sign, painter: QPainter) -> None:
    for x, sign in ((-LONE_RADIUS, front), (LONE_RADIUS, back)):
        set_colours(painter, style.plate, style.grid)
        painter.drawRect(QRectF(x - LONE_RADIUS, -_CHIT_HEIGHT / 2, 2 * LONE_RADIUS, _CHIT_HEIGHT))
        sign.paint_at(painter, style, x, 0)


def _paint_marker(
    style: Style, text_size: int, company: Charter, back: MarkerLook, painter: QPainter
) -> None:
    with placed(painter, -LONE_RADIUS, 0):
        paint_lone_marker(painter, style, company, MarkerLook.ACTIVE, text_size)
    with placed(painter, LONE_RADIUS, 0):
        paint_lone_marker(painter, style, company, back, text_size)
