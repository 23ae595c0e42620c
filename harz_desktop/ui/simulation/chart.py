"""Bars with their confidence intervals. Importing it imports pyqtgraph, which is slow."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...wording.simulation import Bar
from ..theme import THEME
from ..widgets.layouts import column
from ..widgets.text import tool_tip

# After PySide6, so that it takes that binding.
import pyqtgraph as pg  # isort: skip

_BAR_WIDTH = 0.7
_OPACITY = 170


class IntervalChart(QWidget):
    """Under two sets of rules, A stands on the left and B on the right."""

    def __init__(self) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self.view = pg.PlotWidget(background=THEME.card, enableMenu=False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot = self.view.getPlotItem()
        self.plot.setContentsMargins(4, 10, 10, 4)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.showGrid(y=True, alpha=0.15)
        for side in ("bottom", "left"):
            axis = self.plot.getAxis(side)
            axis.setTextPen(THEME.ink)
            axis.setPen(THEME.muted)
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1, tickFont=self.font())
        self.setAccessibleName(self.tr("Chart"))
        self.setLayout(column(self.view))

    def show_bars(self, title: str, bars: Sequence[Bar], scale: float, paired: bool) -> None:
        """`scale` turns the estimates into the unit of the title."""
        self.bars = bars
        self.plot.clear()
        self.plot.setLabel("left", escape(title), color=THEME.muted)
        names = list(dict.fromkeys(bar.subject for bar in bars))
        self.plot.getAxis("bottom").setTicks([list(enumerate(names))])
        heights = [0.0]
        for bar in bars:
            width = _BAR_WIDTH / (1 + paired)
            place = names.index(bar.subject) + paired * (bar.side - 0.5) * width
            value = bar.estimate.value * scale
            low, high = (bound * scale for bound in bar.estimate.interval or [value / scale] * 2)
            self._add_bar(bar, place, width, value)
            self._add_interval(place, width / 5, low, high)
            heights += value, low, high
        self.plot.addLine(y=0, pen=THEME.muted)
        x_range = -0.6, max(len(names), 1) - 0.4
        self.plot.setRange(xRange=x_range, yRange=(min(heights), max(*heights, 1)), padding=0.02)
        self.setAccessibleDescription(". ".join([title, *(f"{b.title}: {b.text}" for b in bars)]))

    def _add_bar(self, bar: Bar, place: float, width: float, value: float) -> None:
        colour = pg.mkColor(THEME.seats[bar.side])
        pen = pg.mkPen(colour)
        colour.setAlpha(_OPACITY)
        item = pg.BarGraphItem(x=[place], height=[value], width=width * 0.92, brush=colour, pen=pen)
        item.setToolTip(tool_tip(bar.title, bar.text))
        self.plot.addItem(item)

    def _add_interval(self, place: float, cap: float, low: float, high: float) -> None:
        xs = [place, place, place - cap, place + cap, place - cap, place + cap]
        ys = [low, high, low, low, high, high]
        self.plot.addItem(
            pg.PlotCurveItem(xs, ys, connect="pairs", pen=pg.mkPen(THEME.ink, width=2))
        )
