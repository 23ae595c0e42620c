"""Arrows, rings and labels, as people draw them on the board."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QTransform

from ..records.marks import Arrow, Label, Mark, Ring
from .geometry import APOTHEM, Box, polygon
from .items import DrawnItem, Layer
from .scene import BoardScene
from .shapes import CIRCLE_RADIUS, shapes_of
from .style import Style, brush, pen
from .tag_places import Obstacle, box_about, hiding_costs
from .text import TEXT_SIZES, Text, letters_of

_RING_RADIUS = APOTHEM + 3
_CASING = 1.5
_SHAFT, _HEAD_WIDTH, _HEAD_LENGTH = 3.6, 12, 22
_TIP_SHIFTS = np.array([0, 4, 8, -4, 12, 16, -8, 20, 24, 28, -12, -16, -20], dtype=float)
"""How much shorter an arrow may be so that its head is clear of figures and names, best first."""
_LINE_IN_SIZES = 6
_MOST_LINES = 3
_LABEL_REACHES = 30, 70, 150
"""How far from its hex a label's place is sought. Most find one nearby, which is quick."""
_WELL_WITHIN = 36
"""A label whose middle is further from that of its hex gets a line that points there."""
_FIGURE_WEIGHT, _MARK_WEIGHT, _DISTANCE_WEIGHT = 10_000, 30, 25


class _Stroke(NamedTuple):
    paint: Callable[[QPainter, Style], None]
    bounds: QRectF


class MarksOverlay:
    """Draws marks on a board. They avoid figures and markers, or else pass beneath them."""

    def __init__(self, board: BoardScene) -> None:
        self._board = board
        self.marks: Sequence[Mark] = ()
        self._item = DrawnItem(board.sceneRect(), lambda painter: None, cached=False)
        self._item.setZValue(Layer.TAGS + 0.75)
        self._item.hide()
        board.addItem(self._item)
        board.signs_moved.connect(self._show_again)

    def _show_again(self) -> None:
        self.show(self.marks)

    def show(self, marks: Sequence[Mark]) -> None:
        """Shows these marks. Call it again when the position changes, since figures may move."""
        self.marks, board = marks, self._board
        lines: list[_Stroke] = []
        labels: list[_Stroke] = []
        taken: list[QRectF] = []
        for mark in marks:
            if isinstance(mark, Ring):
                ring = _rect(
                    box_about(board.hex_centre(mark.hex).toTuple(), (2 * _RING_RADIUS,) * 2)
                )
                lines.append(_Stroke(partial(_paint_ring, ring), ring))
            elif isinstance(mark, Arrow):
                arrow = _arrow(board, mark, Arrow(mark.to, mark.hex) in marks)
                lines.append(_Stroke(partial(_paint_arrow, arrow), arrow.boundingRect()))
                taken.append(QPolygonF(arrow.toList()[2:5]).boundingRect())
        for mark in marks:
            if isinstance(mark, Label):
                words = _lines(mark.text, max(board.text_size or max(TEXT_SIZES), 11))
                taken.append(plate := _place(board, mark.hex, words, taken))
                hex_centre = board.hex_centre(mark.hex)
                bounds = plate | QRectF(hex_centre, plate.center()).normalized()
                labels.append(_Stroke(partial(_paint_label, plate, words, hex_centre), bounds))
        self._item.setVisible(bool(marks))
        if marks:
            layers = [
                (lines, _room_for(board, lines, spare_names=True)),
                (labels, _room_for(board, labels, spare_names=False)),
            ]
            self._item.show_drawing(partial(_paint_all, board, layers))


def _paint_all(
    board: BoardScene, layers: Sequence[tuple[Sequence[_Stroke], QPainterPath]], painter: QPainter
) -> None:
    for strokes, room in layers:
        painter.save()
        painter.setClipPath(room, Qt.ClipOperation.IntersectClip)
        for stroke in strokes:
            stroke.paint(painter, board.board_style)
        painter.restore()


def _room_for(board: BoardScene, strokes: Sequence[_Stroke], spare_names: bool) -> QPainterPath:
    """Returns the scene with a gap for each figure that the strokes may touch."""
    areas = [stroke.bounds + QMarginsF(*[6] * 4) for stroke in strokes]
    room, gaps = QPainterPath(), QPainterPath()
    room.addRect(board.sceneRect())
    gaps.setFillRule(Qt.FillRule.WindingFill)
    for obstacle in board.obstacles({id for area in areas for id in board.hexes_near(area)}):
        spared = obstacle.is_figure or (spare_names and obstacle.topic == "name")
        if spared and any(map(_rect(obstacle.box).intersects, areas)):
            gaps.addRect(_rect(obstacle.box) + QMarginsF(*[1] * 4))
    return room - gaps


def _arrow(board: BoardScene, arrow: Arrow, has_opposite: bool) -> QPolygonF:
    """Returns an arrow's outline. Two opposite arrows each take half of the way."""
    line = QLineF(board.hex_centre(arrow.hex), board.hex_centre(arrow.to))
    start = line.length() / 2 if has_opposite else _clearance(board, arrow.hex)
    tips = (line.length() - _clearance(board, arrow.to) - _TIP_SHIFTS).clip(start + _HEAD_LENGTH)
    shares = (tips - _HEAD_LENGTH / 2) / line.length()
    heads = line.x1() + shares * line.dx(), line.y1() + shares * line.dy()
    around = filter(None, (arrow.to, *board.components.board.adjacent[arrow.to]))
    spared = [each for each in board.obstacles(around) if each.is_figure or each.topic == "name"]
    tip = tips[hiding_costs(*heads, (_HEAD_LENGTH, _HEAD_LENGTH), spared).argmin()]
    side = [(start, _SHAFT), (tip - _HEAD_LENGTH, _SHAFT), (tip - _HEAD_LENGTH, _HEAD_WIDTH)]
    shape = polygon([*side, (tip, 0), *((x, -y) for x, y in reversed(side))])
    return QTransform().translate(line.x1(), line.y1()).rotate(-line.angle()).map(shape)


def _clearance(board: BoardScene, hex_id: str) -> float:
    """Returns how far from the middle of a hex an arrow starts or ends, to spare its stop."""
    circles = sum(len(stop.circles) for stop in shapes_of(board.content(hex_id).face).stops)
    return CIRCLE_RADIUS + 3 if circles < 2 else APOTHEM - _HEAD_LENGTH


def _lines(words: str, size: int) -> list[Text]:
    """Breaks a label at spaces into as few lines of about the same width as make it narrow."""
    letters = letters_of(words)
    spaces = [at for at, letter in enumerate(letters) if letter == " "]
    ways = [
        [Text("".join(letters[a:b]).strip(), size) for a, b in pairwise((0, *breaks, len(letters)))]
        for count in range(_MOST_LINES)
        for breaks in combinations(spaces, count)
    ]

    def flaws(lines: list[Text]) -> tuple[float, int, float]:
        width = max(line.width for line in lines)
        return max(width, _LINE_IN_SIZES * size), len(lines), width

    return min(ways, key=flaws)


def _place(
    board: BoardScene, hex_id: str, lines: Sequence[Text], taken: Sequence[QRectF]
) -> QRectF:
    """Returns a label's plate, near its hex and clear of figures above all, then of other signs."""
    text_size, centre = lines[0].size, board.hex_centre(hex_id)
    width = max(line.width for line in lines) + 0.8 * text_size
    height = (1.15 * len(lines) + 0.35) * text_size
    half = QMarginsF(width, height, width, height) / 2
    room = board.sceneRect() - half - QMarginsF(2, 2, 2, 2)
    marks = [Obstacle((m.left(), m.top(), m.right(), m.bottom()), _MARK_WEIGHT) for m in taken]
    for reach in _LABEL_REACHES:
        steps = np.arange(-reach, reach + 1, 5.0)
        across, down = (grid.ravel() for grid in np.meshgrid(steps, steps))
        xs = (centre.x() + across).clip(room.left(), room.right())
        ys = (centre.y() + down).clip(room.top(), room.bottom())
        near = board.hexes_near(_rect((xs.min(), ys.min(), xs.max(), ys.max())) + half)
        signs = [
            each._replace(weight=_FIGURE_WEIGHT) if each.is_figure else each
            for each in board.obstacles(near)
        ]
        costs = hiding_costs(xs, ys, (width + 2 * _CASING, height + 2 * _CASING), marks + signs)
        costs += _DISTANCE_WEIGHT * np.hypot(xs - centre.x(), ys - centre.y())
        # The distance alone would cost more further out.
        if costs.min() <= _DISTANCE_WEIGHT * reach:
            break
    return _rect(box_about((xs[costs.argmin()], ys[costs.argmin()]), (width, height)))


def _rect(box: Box) -> QRectF:
    return QRectF(QPointF(*box[:2]), QPointF(*box[2:]))


def _paint_ring(ring: QRectF, painter: QPainter, style: Style) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((style.on_mark, 5 + 2 * _CASING), (style.mark, 5)):
        painter.setPen(pen(colour, width))
        painter.drawEllipse(ring)


def _paint_arrow(arrow: QPolygonF, painter: QPainter, style: Style) -> None:
    painter.setPen(pen(style.on_mark, _CASING))
    painter.setBrush(brush(style.mark))
    painter.drawPolygon(arrow)


def _paint_label(
    plate: QRectF, lines: Sequence[Text], hex_centre: QPointF, painter: QPainter, style: Style
) -> None:
    painter.setPen(pen(style.on_mark, _CASING))
    painter.setBrush(brush(style.mark))
    pointer = QLineF(hex_centre, plate.center())
    if pointer.length() > _WELL_WITHIN:
        tip = pointer.pointAt((CIRCLE_RADIUS + 3) / pointer.length())
        sideways = QPointF(-pointer.dy(), pointer.dx()) * (2 * _SHAFT / pointer.length())
        painter.drawPolygon([tip, plate.center() + sideways, plate.center() - sideways])
    painter.drawRoundedRect(plate, 4, 4)
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * 1.15 * line.size
        line.paint(painter, style.on_mark, plate.center().x(), plate.center().y() + down)
