"""The board, coloured by how often each hex is built and marked and by what it earns."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ...bots.simulation.measures import RATES, Key, Measure, Topic
from ...bots.simulation.summary import BatchSummary
from ...drawing import HEX_WIDTH, BoardScene
from ...drawing.geometry import centre_of, outline
from ...drawing.items import Layer
from ...drawing.rim import board_bounds
from ...drawing.style import LIGHT, blend, brush, pen
from ...drawing.text import Text
from ...engine.components import Components
from ...wording.simulation_terms import figure_text, measure_title
from ...wording.terms import operator_name
from ..flow import BODY
from ..page import INK_SAVING
from ..typeset import INK, SMALL, Block, beside, gap, paragraph, stack

_MORE, _LESS, _WHITE = "#f08a3c", "#5b9bd8", "#ffffff"
_GUTTER = 10
_MOST_HEIGHT = 400
_LEAST_SCALE_FOR_NAMES = 0.36
_VEIL = 0.85
"""The printed board shows only faintly through the colours, so that the figures stand out."""


def heat_maps(summary: BatchSummary, side: int, change: bool, width: float) -> list[Block]:
    """Returns the three maps of one set of rules, or of its change from the first set."""
    half = (width - _GUTTER) / 2
    small = [
        _heat_map(summary, each, side, change, half) for each in (Measure.BUILT, Measure.MARKED)
    ]
    large = _heat_map(summary, Measure.INCOME, side, change, width)
    return [large._replace(keep=True), beside(small, [0, half + _GUTTER])]


def _heat_map(
    summary: BatchSummary, measure: Measure, side: int, change: bool, width: float
) -> Block:
    boards = [summary.plan.starts[each].components for each in (0 if change else side, side)]
    bounds = board_bounds([hex for board in boards for hex in board.board.hexes])
    scale = min(width / bounds.width(), _MOST_HEIGHT / bounds.height())
    findings, values, texts = set(summary.findings()), {}, {}
    for id in boards[0].hexes | boards[1].hexes:
        key = Key(Topic.HEX, id, measure)
        estimate = (summary.change if change else summary.estimate)(key, side)
        if estimate and (text := figure_text(estimate.value, measure, signed=change)) != "0":
            values[id] = estimate.value
            texts[id] = text + "*" * (change and (key, side) in findings)
    top = 1 if measure in RATES and not change else max(map(abs, values.values()), default=1)
    colours = {
        id: blend(_WHITE, _MORE if v > 0 else _LESS, abs(v) / top) for id, v in values.items()
    }
    title = measure_title(measure) + ", %" * (measure in RATES)
    picture = Block(bounds.height() * scale, partial(_paint, boards, colours, texts, bounds, scale))
    return stack([gap(4), paragraph(title, BODY, width, bold=True), picture])


def _paint(
    boards: list[Components],
    colours: dict[str, str],
    texts: dict[str, str],
    bounds: QRectF,
    scale: float,
    painter: QPainter,
) -> None:
    first, shown = boards
    centres = {id: QPointF(*centre_of(hex)) for id, hex in (first.hexes | shown.hexes).items()}
    scene = BoardScene(shown, INK_SAVING, paper=True)
    scene.set_text_size(0)
    changed = {*first.hexes_unlike(shown), *shown.hexes_unlike(first)}
    for id, centre in centres.items():
        tint = scene.addPolygon(
            outline(1).translated(centre), Qt.PenStyle.NoPen, brush(colours.get(id, _WHITE))
        )
        tint.setZValue(Layer.TAGS)
        tint.setOpacity(_VEIL)
        if id in changed:
            frame = scene.addPolygon(outline(1).translated(centre), pen(LIGHT.mark, 1.2 / scale))
            frame.setZValue(Layer.TAGS + 1)
    scene.render(painter, QRectF(QPointF(), bounds.size() * scale), bounds)
    for id, hex in (first.hexes | shown.hexes).items():
        lines = [Text(texts.get(id, ""), SMALL)]
        if scale >= _LEAST_SCALE_FOR_NAMES:
            mine = shown.mine_on.get(id)
            place = f"{id} · {operator_name(mine.id)}" if mine else id
            lines = [
                Text(place, SMALL, False),
                Text(texts.get(id, ""), BODY + 1),
                Text(hex.name or "", SMALL, False),
            ]
        x, y = ((centres[id] - bounds.topLeft()) * scale).toTuple()
        for number, line in enumerate(lines):
            down = (number - (len(lines) - 1) / 2) * (SMALL + 1.5)
            line.squeezed_to(0.92 * HEX_WIDTH * scale).paint(painter, INK, x, y + down)
