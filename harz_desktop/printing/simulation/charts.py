"""Charts as blocks of a page: estimates in rows, stacked columns, and curves."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from ...bots.simulation.estimates import Estimate
from ...drawing.style import LIGHT, brush, pen
from ...drawing.text import Text
from ...wording.terms import rounded
from ..typeset import INK, MUTED, RULE, SMALL, Block, beside, gap, paragraph, stack

COLOURS = "#1f6fb2", "#c2571a", "#6f4aa8", "#2b8547", "#b03570", "#7a4a1e", "#00838c", "#555555"
_LINE = 9.5
_GUTTER = 8
_PLOT_HEIGHT = 84


class Dot(NamedTuple):
    """An estimate in a row of a chart."""

    estimate: Estimate
    text: str
    colour: str
    is_finding: bool = False
    reference: float | None = None
    """What it is to be held against, such as the face value."""


class ChartColumn(NamedTuple):
    """A column of a chart in rows. All its dots share one scale."""

    title: str
    rows: list[list[Dot | None]]
    """For each row of the chart, a dot on each of its lines."""
    is_rate: bool


class Axis(NamedTuple):
    """Round numbers that enclose some values."""

    ticks: list[float]

    @classmethod
    def around(cls, values: Iterable[float], steps: int) -> "Axis":
        low, *_, high = sorted([*values] * 2 or [0, 1])
        rough = (high - low) / steps or abs(high) / 10 or 1
        unit = 10 ** floor(log10(rough))
        step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
        first = floor(low / step + 1e-9)
        return cls([step * n for n in range(first, max(ceil(high / step - 1e-9), first + 1) + 1)])

    def share(self, value: float) -> float:
        """Returns how far along the axis the value lies, from 0 to 1."""
        return min(max((value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 0), 1)

    def label(self, tick: float, is_rate: bool) -> Text:
        scale = 100 if is_rate else 1
        digits = max(0, -floor(log10((self.ticks[1] - self.ticks[0]) * scale) + 1e-9))
        return Text(rounded(tick * scale, digits) + "%" * is_rate, SMALL, False)


def dot_rows(labels: Sequence[str], panels: Sequence[ChartColumn], width: float) -> Block:
    """Returns a row for each label, with its dots in the panels side by side."""
    texts = [Text(label, SMALL, prose=True) for label in labels]
    left = min(max(max(text.width for text in texts) + _GUTTER, width / 7), width / 4)
    room = (width - left) / len(panels)
    lefts = [0, *(left + room * number for number in range(len(panels)))]
    scales = [_RowScale(panel, room - _GUTTER) for panel in panels]
    titles = [paragraph(panel.title, SMALL, room - _GUTTER, bold=True) for panel in panels]
    ends = [Block(_LINE, scale.paint_ends) for scale in scales]
    header = stack(
        [beside([gap(0), *titles], lefts, 1), beside([gap(0), *ends], lefts), _rule(INK, width)]
    )
    blocks = [header]
    for number, label in enumerate(labels):
        cells = [paragraph(label, SMALL, left - _GUTTER + 0.01, bold=True)]
        for panel, scale in zip(panels, scales, strict=True):
            dots = panel.rows[number]
            cells.append(stack(Block(_LINE, partial(scale.paint_dot, dot)) for dot in dots))
        row = stack([gap(1), beside(cells, lefts, 0.5), gap(1), _rule(RULE, width)])
        blocks.append(row)
    return stack([*blocks, gap(5)])


class _RowScale:
    """Paints the lines of one panel: the figure on the left, and its dot and whisker beside it."""

    def __init__(self, panel: ChartColumn, width: float) -> None:
        dots = [dot for row in panel.rows for dot in row if dot]
        self._is_rate, self._width = panel.is_rate, width
        self._left = max((Text(f"{dot.text} *", SMALL).width for dot in dots), default=0) + 3
        values = [dot.reference for dot in dots if dot.reference is not None]
        values += [0] * panel.is_rate
        # The whisker of a rare item would squeeze all others, so it may run off the scale.
        common = max((dot.estimate.games for dot in dots), default=0) / 2
        for value, interval, games in (dot.estimate for dot in dots):
            values += interval if interval and games > common else [value]
        self._axis = Axis.around(values, 6)

    def paint_ends(self, painter: QPainter) -> None:
        first, last = (self._axis.label(self._axis.ticks[n], self._is_rate) for n in (0, -1))
        first.paint(
            painter,
            MUTED,
            min(self._left + first.width / 2, self._width - last.width - 4 - first.width / 2),
            _LINE / 2,
        )
        last.paint(painter, MUTED, self._width - last.width / 2, _LINE / 2)

    def paint_dot(self, dot: Dot | None, painter: QPainter) -> None:
        middle = _LINE / 2
        text = Text(
            dot.text + " *" * dot.is_finding if dot else "–", SMALL, bool(dot and dot.is_finding)
        )
        right = self._left - 3 - (0 if text.bold else Text(" *", SMALL).width)
        text.paint(painter, INK, max(right - text.width / 2, text.width / 2), middle)
        if dot is None:
            return
        painter.fillRect(QRectF(self._left, 0.5, self._width - self._left, _LINE - 1), "#f3f3f3")
        if dot.reference is not None:
            painter.setPen(pen(INK, 0.6, flat=True))
            painter.drawLine(QLineF(x := self._x(dot.reference), 0, x, _LINE))
        ends = [QPointF(self._x(bound), middle) for bound in dot.estimate.interval or ()]
        _paint_estimate(painter, QPointF(self._x(dot.estimate.value), middle), ends, dot.colour)

    def _x(self, value: float) -> float:
        return self._left + (self._width - self._left) * self._axis.share(value)


def columns(
    title: str, stacks: Mapping[int, Sequence[tuple[float, str, str]]], top: float, width: float
) -> Block:
    """Returns a column for each number, stacked from shares with their colours and labels."""
    axis = Axis.around([0, top], 4)

    def paint(painter: QPainter, area: QRectF) -> None:
        step = area.width() / len(stacks)
        for place, (number, parts) in enumerate(stacks.items()):
            x, foot = area.left() + (place + 0.5) * step, area.bottom()
            if place % ceil(11 / step) == 0:
                Text(str(number), SMALL, False).paint(painter, MUTED, x, foot + 6)
            for share, colour, label in parts:
                height, text = axis.share(share) * area.height(), Text(label, SMALL)
                painter.fillRect(
                    QRectF(x - 0.42 * step, foot - height, 0.84 * step, height), colour
                )
                if height > SMALL and text.width < 0.84 * step:
                    text.paint(painter, LIGHT.ink_on(colour), x, foot - height / 2)
                foot -= height

    return _plot(title, axis, True, width, paint)


def curves(
    title: str,
    places: dict[str, float],
    lines: Sequence[Sequence[Estimate | None]],
    is_rate: bool,
    width: float,
) -> Block:
    """Returns lines through estimates, at named places from 0 to 1."""
    known = [estimate for line in lines for estimate in line if estimate]
    axis = Axis.around([v for each in known for v in each.interval or [each.value]], 4)

    def paint(painter: QPainter, area: QRectF) -> None:
        xs = [area.left() + 12 + (area.width() - 24) * place for place in places.values()]
        free = 0.0
        for x, name in sorted(zip(xs, places, strict=True)):
            if x - (text := Text(name, SMALL, False)).width / 2 > free:
                text.paint(painter, MUTED, x, area.bottom() + 6)
                free = x + text.width / 2 + 2

        def spot(x: float, value: float) -> QPointF:
            return QPointF(x, area.bottom() - area.height() * axis.share(value))

        for number, line in enumerate(lines):
            aside = 2.5 * (number - (len(lines) - 1) / 2)
            points = sorted((x + aside, each) for x, each in zip(xs, line, strict=True) if each)
            painter.setPen(pen(COLOURS[number], 0.6))
            painter.drawPolyline(QPolygonF([spot(x, each.value) for x, each in points]))
            for x, each in points:
                ends = [spot(x, bound) for bound in each.interval or ()]
                _paint_estimate(painter, spot(x, each.value), ends, COLOURS[number])

    return _plot(title, axis, is_rate, width, paint)


def colour_key(colours: Iterable[tuple[str, str]]) -> Block:
    """Returns a line of names, each behind its colour."""
    entries = [(Text(name, SMALL, False, prose=True), colour) for name, colour in colours]

    def paint(painter: QPainter) -> None:
        x = 0.0
        for text, colour in entries:
            painter.fillRect(QRectF(x, 2, 7, 7), colour)
            text.paint(painter, INK, x + 10 + text.width / 2, 5.5)
            x += text.width + 18

    return Block(13, paint, keep=True)


def _plot(
    title: str, axis: Axis, is_rate: bool, width: float, content: Callable[[QPainter, QRectF], None]
) -> Block:
    labels = {tick: axis.label(tick, is_rate) for tick in axis.ticks}
    left = max(label.width for label in labels.values()) + 3
    area = QRectF(left, 6, width - left - _GUTTER, _PLOT_HEIGHT)

    def paint(painter: QPainter) -> None:
        for tick, label in labels.items():
            y = area.bottom() - area.height() * axis.share(tick)
            label.paint(painter, MUTED, left - 3 - label.width / 2, y)
            painter.setPen(pen(RULE, 0.3))
            painter.drawLine(QLineF(left, y, area.right(), y))
        content(painter, area)

    return stack(
        [paragraph(title, SMALL, width - _GUTTER, bold=True), Block(area.bottom() + 16, paint)]
    )


def _paint_estimate(painter: QPainter, at: QPointF, ends: list[QPointF], colour: str) -> None:
    painter.setPen(pen(colour, 1, flat=True))
    if ends:
        painter.drawLine(*ends)
    painter.setBrush(brush(colour))
    painter.drawEllipse(at, 1.6, 1.6)


def _rule(colour: str, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(colour, 0.3))
        painter.drawLine(QLineF(0, 0, width, 0))

    return Block(0, paint)
