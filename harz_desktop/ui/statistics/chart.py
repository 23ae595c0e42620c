"""A line chart whose points can be chosen. Importing it imports pyqtgraph, which is slow."""

from collections.abc import Sequence
from html import escape
from itertools import cycle
from math import nan
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...wording.terms import rounded
from ..colours import Ink
from ..theme import THEME, follow_theme
from ..widgets.layouts import column
from ..widgets.text import label

# After PySide6, so that it takes that binding.
import pyqtgraph as pg  # isort: skip

_SYMBOLS = ("o", "s", "t1", "d", "t", "star", "p", "+", "x", "t2", "h", "t3", "crosshair")
_NAME_EMS = 9


class Series(NamedTuple):
    name: str
    colour: Ink
    values: Sequence[float | None]
    """It has one value for each point of the chart, or None where its line has a gap."""


class Point(NamedTuple):
    title: str
    tick: str = ""
    """The text below the axis at this point."""


class Flag(NamedTuple):
    """A short sign on one point of one series."""

    series: int
    place: int
    text: str


def style_axis(axis: pg.AxisItem, font: QFont, title: str = "") -> None:
    """Gives an axis the theme's colours, this font and this title."""
    axis.setTextPen(str(THEME.ink))
    axis.setPen(str(THEME.muted))
    axis.enableAutoSIPrefix(False)
    axis.setStyle(maxTickLevel=1, tickFont=font)
    axis.label.setFont(font)
    axis.setLabel(escape(title), color=str(THEME.muted))


class Chart(QWidget):
    """A line chart whose legend shows the values at the pointer, or else at the marked point."""

    chosen = Signal(int)

    def __init__(
        self, x_title: str, y_title: str, *, dots: bool = True, percent: bool = False
    ) -> None:
        super().__init__()
        self._dots, self._percent = dots, percent
        self.flags: Sequence[Flag] = ()
        self._flag_items: list[pg.TextItem] = []
        self.points: Sequence[Point] = ()
        self.series: Sequence[Series] = ()
        self.marked = self.pointed = 0
        self._curves: list[pg.PlotDataItem] = []
        self.caption = label(role="heading")
        self.view = pg.GraphicsLayoutWidget()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.plot = self.view.addPlot(0, 0, enableMenu=False)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.showGrid(x=True, y=True, alpha=0.15)
        self._titles = {"bottom": x_title, "left": y_title}
        if percent:
            self.plot.getAxis("left").setTicks([[(at, f"{at}%") for at in range(0, 101, 25)]])
        self.legend = pg.LegendItem()
        self._legend_box = self.view.addViewBox(0, 1, enableMouse=False, enableMenu=False)
        # With an anchor it would ask this box for its size while that is being deleted.
        self.legend.setParentItem(self._legend_box)
        self._mark, self._pointer = pg.InfiniteLine(), pg.InfiniteLine()
        self.view.scene().sigMouseMoved.connect(self._moved)
        self.view.scene().sigMouseClicked.connect(self._clicked)
        self.plot.vb.sigTransformChanged.connect(self._spread_flags)
        self.setLayout(column(self.caption, self.view))
        follow_theme(self, self._restyle)

    def _restyle(self) -> None:
        self._em = self.fontInfo().pixelSize()
        self.view.setBackground(str(THEME.card))
        for side, title in self._titles.items():
            style_axis(self.plot.getAxis(side), self.font(), title)
        self.legend.opts.update(labelTextColor=str(THEME.ink), labelTextSize=f"{self._em}px")
        self._mark.setPen(str(THEME.accent), width=2)
        self._pointer.setPen(str(THEME.muted), style=Qt.PenStyle.DashLine)
        if series := self.series:
            flags, shown = self.flags, [curve.isVisible() for curve in self._curves]
            self.series = ()
            self.show_series(self.points, series)
            self.show_flags(flags)
            for curve, visible in zip(self._curves, shown, strict=True):
                curve.setVisible(visible)

    def show_series(self, points: Sequence[Point], series: Sequence[Series]) -> None:
        if (points, series) == (self.points, self.series):
            return
        drawn = self.series
        if [each[:2] for each in series] != [each[:2] for each in drawn]:
            self._make_curves(series)
            drawn = ()
        self.points, self.series = points, series
        for curve, each in zip(self._curves, series, strict=True):
            if each not in drawn:
                curve.setData([nan if value is None else value for value in each.values])
        ticks = [(place, point.tick) for place, point in enumerate(points) if point.tick]
        self.plot.getAxis("bottom").setTicks([ticks])
        values = [0, *[value for each in series for value in each.values if value is not None]]
        x_range, y_range = (0, max(len(points) - 1, 1)), (min(values), max(*values, 1))
        if self._percent:
            # With room for the labels of 0 and 100, which would be left out at the very edge.
            y_range = -5, 105
        self.plot.setRange(xRange=x_range, yRange=y_range, padding=0.03)
        self.mark(self.marked)

    def show_flags(self, flags: Sequence[Flag]) -> None:
        while self._flag_items:
            self.plot.removeItem(self._flag_items.pop())
        self.flags = flags
        for series, place, text in flags:
            _, colour, values = self.series[series]
            item = pg.TextItem(
                text, str(THEME.card), anchor=(0.5, 0.5), fill=str(colour), border=str(THEME.card)
            )
            item.setPos(place, values[place] or 0)
            self.plot.addItem(item, ignoreBounds=True)
            self._flag_items.append(item)
        self._spread_flags()

    def _spread_flags(self) -> None:
        """Moves each flag that would cover another up or down, towards the chart's middle."""
        taken: list[QRectF] = []
        for item in self._flag_items:
            area = item.textItem.boundingRect()
            area.moveCenter(self.plot.vb.mapViewToScene(item.pos()))
            down = 1 if area.center().y() < self.plot.vb.sceneBoundingRect().center().y() else -1
            steps = 0
            while any(map(area.intersects, taken)):
                area.translate(0, down * area.height())
                steps += down
            item.setAnchor((0.5, 0.5 - steps))
            taken.append(area)

    def _make_curves(self, series: Sequence[Series]) -> None:
        self.show_flags(())
        self.plot.clear()
        self.legend.clear()
        names = max([self.fontMetrics().horizontalAdvance(each.name) for each in series], default=0)
        width = min(names, _NAME_EMS * self._em) + 8 * self._em
        self._legend_box.setFixedWidth(width if self.legend.isVisible() else 1)
        self._curves = [
            self.plot.plot(
                connect="finite",
                antialias=True,
                pen=pg.mkPen(str(each.colour), width=2),
                symbol=symbol if self._dots else None,
                symbolSize=8,
                symbolPen=None,
                symbolBrush=str(each.colour),
            )
            for each, symbol in zip(series, cycle(_SYMBOLS))
        ]
        for curve in self._curves:
            self.legend.addItem(curve, "")
        for line in (self._mark, self._pointer):
            self.plot.addItem(line, ignoreBounds=True)

    def mark(self, place: int) -> None:
        self.marked = self._within(place)
        self._mark.setPos(self.marked)
        self._point_at(self.marked)

    def _within(self, place: int) -> int:
        return max(0, min(place, len(self.points) - 1))

    def _point_at(self, place: int) -> None:
        self.pointed = place = self._within(place)
        self._pointer.setPos(place)
        title = (
            self.points[place].title if self.points else self.tr("There is nothing to show yet.")
        )
        self.caption.setText(title)
        spoken = [title]
        for each, (_, text) in zip(self.series, self.legend.items, strict=True):
            value = each.values[place] if self.points else None
            figure = "–" if value is None else f"{value:.7g}".replace("-", "−")
            if self._percent and value is not None:
                figure = f"{rounded(value)}%"
            name = self.fontMetrics().elidedText(
                each.name, Qt.TextElideMode.ElideRight, _NAME_EMS * self._em
            )
            if text.text != (html := f"{escape(name)}&nbsp; <b>{figure}</b>"):
                text.setText(html)
            spoken.append(f"{each.name}: {figure}")
        self.setAccessibleDescription(". ".join(spoken))

    def _place_at(self, spot: QPointF) -> int | None:
        if self.points and self.plot.sceneBoundingRect().contains(spot):
            return self._within(round(self.plot.vb.mapSceneToView(spot).x()))
        return None

    def _moved(self, spot: QPointF) -> None:
        place = self._place_at(spot)
        if (place := self.marked if place is None else place) != self.pointed:
            self._point_at(place)

    def _clicked(self, click: Any) -> None:
        place = self._place_at(click.scenePos())
        if place is not None and click.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Left:
                self._point_at(self.pointed - 1)
            case Qt.Key.Key_Right:
                self._point_at(self.pointed + 1)
            case Qt.Key.Key_Home:
                self._point_at(0)
            case Qt.Key.Key_End:
                self._point_at(len(self.points))
            case Qt.Key.Key_Return | Qt.Key.Key_Enter | Qt.Key.Key_Space if self.points:
                self.chosen.emit(self.pointed)
            case _:
                super().keyPressEvent(event)
