"""Rows and columns in one call, and widgets that only hold other widgets."""

from collections.abc import Callable
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

Part = QWidget | QLayout | None
"""None is a gap that takes the spare room."""

_Box = TypeVar("_Box", bound=QBoxLayout)
_DEEPEST = 10
_TALL_EMS = 68


def row(*parts: Part, spacing: int = 6, margin: int = 0, grow: Part = None) -> QHBoxLayout:
    """Lays the parts out from left to right. `grow` is the one that takes the spare room."""
    return _filled(QHBoxLayout(), parts, spacing, margin, grow)


def column(*parts: Part, spacing: int = 6, margin: int = 0, grow: Part = None) -> QVBoxLayout:
    """Lays the parts out from top to bottom. `grow` is the one that takes the spare room."""
    return _filled(QVBoxLayout(), parts, spacing, margin, grow)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    """Returns a scroll area that the content fills, and that Tab passes by."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def laid_out(parent: QWidget) -> list[QWidget]:
    """Returns the widgets in the parent's layout and in the layouts within that, in their order.

    Use it instead of a layout's items. PySide keeps its wrapper of an item that Qt has deleted,
    and corrupts the heap when it deletes the next object that has got the same address.
    """
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    children = parent.findChildren(QWidget, options=direct)

    def within(layout: QLayout) -> list[QWidget]:
        parts = {layout.indexOf(child): [child] for child in children}
        for inner in layout.findChildren(QLayout, options=direct):
            parts[layout.indexOf(inner)] = within(inner)
        return [widget for place in sorted(parts) if place >= 0 for widget in parts[place]]

    return within(layout) if (layout := parent.layout()) else []


def is_tall(window: QWidget) -> bool:
    """Tells whether the window is taller than a small screen, at this size of text."""
    return window.height() >= _TALL_EMS * QApplication.font().pixelSize()


def finish_polishing() -> None:
    """Styles new widgets now. Left until later, each would ask for another layout."""
    QApplication.sendPostedEvents(None, QEvent.Type.PolishRequest)


def finish_layouts() -> None:
    """Does all pending layouts now, so that Qt paints no half-arranged window between them."""
    finish_polishing()
    for _ in range(_DEEPEST):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)


def _filled(box: _Box, parts: tuple[Part, ...], spacing: int, margin: int, grow: Part) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, QWidget):
            box.addWidget(part, stretch=part is grow)
        else:
            box.addLayout(part, stretch=part is grow)
    return box


class Beside(QWidget):
    """Parts of equal width side by side. Those that would get too narrow go to the next line."""

    def __init__(self, *parts: QWidget, least_ems: int) -> None:
        super().__init__()
        self._parts, self._least_ems, self._across = list(parts), least_ems, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(least_ems // 2)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange(len(parts))

    @property
    def row_count(self) -> int:
        return ceil(len(self._parts) / self._across)

    def add(self, part: QWidget) -> None:
        self._parts.append(part)
        self._arrange(len(self._parts))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self.width())

    def fit(self, width: int) -> None:
        """Arranges the parts for this width. Calling it before showing saves a second layout."""
        room = width // (self._least_ems * QApplication.font().pixelSize())
        if (across := max(1, min(room, len(self._parts)))) != self._across:
            self._arrange(across)

    def _arrange(self, across: int) -> None:
        self._across = across
        for place, part in enumerate(self._parts):
            self._grid.addWidget(part, *divmod(place, across), Qt.AlignmentFlag.AlignTop)
            self._grid.setColumnStretch(place, place < across)


class LayoutBarrier(QWidget):
    """Holds a widget that changes at every move, and lays out the window only if room lacks."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self._height = 0
        content.setParent(self)
        self.setSizePolicy(content.sizePolicy())

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        self._height = (least := self._content.minimumSizeHint()).height()
        return least

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            least = self._content.minimumSizeHint().height()
            if least != self._height and max(least, self._height) >= self.height():
                self.updateGeometry()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._content.resize(event.size())


class Later(QWidget):
    """Makes its content when it is first shown, which keeps the start quick."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self.content: QWidget | None = None
        self._make = make

    def showEvent(self, event: QShowEvent) -> None:
        if self.content is None:
            self.content = self._make()
            self.setLayout(column(self.content))
            self.content.setGeometry(self.rect())
            self.content.show()
