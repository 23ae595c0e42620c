"""Arrows, rings and labels, as people draw them on the board."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QTransform

from ..records.marks import Arrow, Label, Mark, Ring
from .geometry import APOTHEM, polygon
from .hex_map import HexMap
from .items import Drawing, DrawnItem, Layer
from .layout import layout_of
from .shapes import CIRCLE_RADIUS, shapes_of
from .style import Style, brush, pen
from .text import TEXT_SIZES, Text, letters_of

_RING_RADIUS = APOTHEM + 3
_CASING = 1.5
_SHAFT, _HEAD_WIDTH, _HEAD_LENGTH = 3.6, 12, 22
_LINE_IN_SIZES = 7
_PLACES = [(x, y) for y in range(-42, 43, 7) for x in (-20, -10, 0, 10, 20)]
"""For the middle of a label: well within its hex, so that it is plain which is meant."""


class MarksOverlay:
    """Rings and arrows pass under the mines' badges; labels lie on top."""

    def __init__(self, board: HexMap) -> None:
        self._board = board
        self.marks: Sequence[Mark] = ()
        self._lines, self._labels = self._item(Layer.OUTLINES), self._item(Layer.TAGS)

    def show(self, marks: Sequence[Mark]) -> None:
        """Again after the position or the size of text has changed, for the labels' places."""
        self.marks, board = marks, self._board
        style, centre = board.board_style, board.hex_centre
        arrows = [
            _arrow(board, mark, Arrow(mark.to, mark.hex) in marks)
            for mark in marks
            if isinstance(mark, Arrow)
        ]
        rings = [partial(_paint_ring, style, centre(m.hex)) for m in marks if isinstance(m, Ring)]
        _fill(self._lines, [*rings, *(partial(_paint_arrow, style, arrow) for arrow in arrows)])
        taken = [QPolygonF(arrow.toList()[2:5]).boundingRect() for arrow in arrows]
        labels = []
        for mark in marks:
            if isinstance(mark, Label):
                lines = _lines(mark.text, max(board.text_size or max(TEXT_SIZES), 11))
                taken.append(plate := _place(board, mark.hex, lines, taken))
                labels.append(partial(_paint_label, style, plate, lines))
        _fill(self._labels, labels)

    def _item(self, above: Layer) -> DrawnItem:
        item = DrawnItem(self._board.sceneRect(), partial(_paint_all, ()), cached=False)
        item.setZValue(above + 0.75)
        item.hide()
        self._board.addItem(item)
        return item


def _fill(item: DrawnItem, drawings: Sequence[Drawing]) -> None:
    item.setVisible(bool(drawings))
    item.show_drawing(partial(_paint_all, drawings))


def _paint_all(drawings: Sequence[Drawing], painter: QPainter) -> None:
    for drawing in drawings:
        drawing(painter)


def _arrow(board: HexMap, arrow: Arrow, has_opposite: bool) -> QPolygonF:
    """Two opposite arrows each take their half of the way."""
    line = QLineF(board.hex_centre(arrow.hex), board.hex_centre(arrow.to))
    start = line.length() / 2 if has_opposite else _clearance(board, arrow.hex)
    tip = line.length() - _clearance(board, arrow.to)
    side = [(start, _SHAFT), (tip - _HEAD_LENGTH, _SHAFT), (tip - _HEAD_LENGTH, _HEAD_WIDTH)]
    shape = polygon([*side, (tip, 0), *((x, -y) for x, y in reversed(side))])
    return QTransform().translate(line.x1(), line.y1()).rotate(-line.angle()).map(shape)


def _clearance(board: HexMap, hex_id: str) -> float:
    """From the middle of a hex to beyond its circles, or as far as a double arrow allows."""
    circles = sum(len(stop.circles) for stop in shapes_of(board.content(hex_id).face).stops)
    return CIRCLE_RADIUS + 3 if circles < 2 else APOTHEM - _HEAD_LENGTH


def _lines(words: str, size: int) -> list[Text]:
    """One, or two of about the same width."""
    whole, letters = Text(words, size), letters_of(words)
    if whole.width <= _LINE_IN_SIZES * size:
        return [whole]
    splits = [
        [Text("".join(part).strip(), size) for part in (letters[:at], letters[at:])]
        for at, letter in enumerate(letters)
        if letter == " "
    ]
    return min([[whole], *splits], key=lambda lines: max(line.width for line in lines))


def _place(board: HexMap, hex_id: str, lines: Sequence[Text], taken: Sequence[QRectF]) -> QRectF:
    """Where the label hides least: of other marks above all, then of stops, mines and values."""
    size, centre, room = lines[0].size, board.hex_centre(hex_id), board.sceneRect()
    width = max(line.width for line in lines) + 0.8 * size
    height = (1.15 * len(lines) + 0.35) * size
    around = filter(None, board.components.board.adjacent[hex_id])
    obstacles = [(box, 8) for box in taken]
    obstacles += [each for near in (hex_id, *around) for each in _signs(board, near)]
    reach = _box(centre, width + 2 * APOTHEM, height + 2 * APOTHEM)
    obstacles = [(box, weight) for box, weight in obstacles if box.intersects(reach)]

    def plate(x: float, y: float) -> QRectF:
        box = _box(centre + QPointF(x, y), width, height)
        box.moveLeft(max(room.left() + 2, min(box.left(), room.right() - width - 2)))
        return box

    def cost(box: QRectF) -> float:
        hidden = [(box.intersected(other), weight) for other, weight in obstacles]
        off_centre = QLineF(centre, box.center()).length()
        return 3 * off_centre + sum(part.width() * part.height() * w for part, w in hidden)

    return min((plate(x, y) for x, y in _PLACES), key=cost)


def _signs(board: HexMap, hex_id: str) -> Iterator[tuple[QRectF, int]]:
    """Each with how much it matters."""
    content, centre = board.detailed(hex_id), board.hex_centre(hex_id)
    for stop in shapes_of(content.face).stops:
        for at in stop.circles or [stop.centre]:
            yield _box(centre + QPointF(*at), 2 * CIRCLE_RADIUS, 2 * CIRCLE_RADIUS), 4
    for topic, sign, at in layout_of(content, board.text_size):
        yield _box(centre + QPointF(*at), *sign.size), 4 if topic in ("mine", "value") else 1


def _box(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _paint_ring(style: Style, centre: QPointF, painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((style.on_mark, 5 + 2 * _CASING), (style.mark, 5)):
        painter.setPen(pen(colour, width))
        painter.drawEllipse(centre, _RING_RADIUS, _RING_RADIUS)


def _paint_arrow(style: Style, arrow: QPolygonF, painter: QPainter) -> None:
    painter.setPen(pen(style.on_mark, _CASING))
    painter.setBrush(brush(style.mark))
    painter.drawPolygon(arrow)


def _paint_label(style: Style, plate: QRectF, lines: Sequence[Text], painter: QPainter) -> None:
    painter.setPen(pen(style.on_mark, _CASING))
    painter.setBrush(brush(style.mark))
    painter.drawRoundedRect(plate, 4, 4)
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * 1.15 * line.size
        line.paint(painter, style.on_mark, plate.center().x(), plate.center().y() + down)
