"""Bars with their confidence intervals. Importing it imports pyqtgraph, which is slow."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...drawing.style import blend
from ...wording.simulation import Bar
from ..statistics.chart import style_axis
from ..theme import THEME, follow_theme
from ..widgets.layouts import column

# After PySide6, so that it takes that binding.
import pyqtgraph as pg  # isort: skip

_BAR_WIDTH = 0.7
_PALENESS = 0.35
_WIDEST_CAP = 0.012
"""The cap of an error bar takes at most this part of the chart's width."""


class IntervalChart(QWidget):
    """The bars of several sets of rules stand side by side, the first on the left."""

    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._title, self._scale = "", 1.0
        self.view = pg.PlotWidget(enableMenu=False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot = self.view.getPlotItem()
        self.plot.setContentsMargins(4, 10, 10, 4)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.showGrid(y=True, alpha=0.15)
        self.setAccessibleName(self.tr("Chart"))
        self.setLayout(column(self.view))
        follow_theme(self, self._draw)

    def show_bars(self, title: str, bars: Sequence[Bar], scale: float) -> None:
        """Draws the bars. `scale` turns their estimates into the unit of the title."""
        self._title, self.bars, self._scale = title, bars, scale
        self._draw()

    def _draw(self) -> None:
        title, bars, scale = self._title, self.bars, self._scale
        self.plot.clear()
        self.view.setBackground(str(THEME.card))
        style_axis(self.plot.getAxis("left"), self.font(), title)
        style_axis(bottom := self.plot.getAxis("bottom"), self.font())
        # Left to itself, the axis drops names in a large font.
        bottom.setHeight(self.fontMetrics().height() + self.fontInfo().pixelSize())
        names = list(dict.fromkeys(bar.subject for bar in bars))
        bottom.setTicks([list(enumerate(names))])
        sides = sorted({bar.side for bar in bars})
        width, middle = _BAR_WIDTH / max(len(sides), 1), (len(sides) - 1) / 2
        places = [
            names.index(bar.subject) + (sides.index(bar.side) - middle) * width for bar in bars
        ]
        values = [bar.estimate.value * scale for bar in bars]
        intervals = {
            place: [bound * scale for bound in bar.estimate.interval]
            for place, bar in zip(places, bars, strict=True)
            if bar.estimate.interval
        }
        if bars:
            colours = [str(THEME.seats[bar.side % len(THEME.seats)]) for bar in bars]
            self._add_bars(places, values, width, colours)
            self._add_intervals(intervals, cap=min(width / 5, len(names) * _WIDEST_CAP))
        self.plot.addLine(y=0, pen=str(THEME.muted))
        heights = [0, *values, *chain(*intervals.values())]
        x_range = -0.6, max(len(names), 1) - 0.4
        self.plot.setRange(xRange=x_range, yRange=(min(heights), max(*heights, 1)), padding=0.02)
        self.setAccessibleDescription(". ".join([title, *(f"{b.title}: {b.text}" for b in bars)]))

    def _add_bars(
        self, places: list[float], values: list[float], width: float, colours: list[str]
    ) -> None:
        fills = [blend(colour, str(THEME.card), _PALENESS) for colour in colours]
        self.plot.addItem(
            pg.BarGraphItem(
                x=places, height=values, width=width * 0.92, brushes=fills, pens=colours
            )
        )

    def _add_intervals(self, intervals: dict[float, list[float]], cap: float) -> None:
        xs: list[float] = []
        ys: list[float] = []
        for place, (low, high) in intervals.items():
            xs += place, place, place - cap, place + cap, place - cap, place + cap
            ys += low, high, low, low, high, high
        pen = pg.mkPen(str(THEME.ink), width=2)
        self.plot.addItem(pg.PlotCurveItem(xs, ys, connect="pairs", pen=pen))
