"""Icons that follow the theme, among them line icons, since the font has no arrows."""

from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolButton

from ...drawing import Style, marker_icon
from ...engine.components import Charter
from ..theme import THEME

_PATHS = {
    "undo": "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
    "redo": "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
    "fit": "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
    "zoom_in": "M14 8.5a5.5 5.5 0 1 0-1.6 3.9A5.5 5.5 0 0 0 14 8.5M13 13l4 4M6 8.5h5M8.5 6v5",
    "zoom_out": "M14 8.5a5.5 5.5 0 1 0-1.6 3.9A5.5 5.5 0 0 0 14 8.5M13 13l4 4M6 8.5h5",
    "swap": "M3 6.5h13M13 3l3.5 3.5L13 10M17 13.5H4M7 10l-3.5 3.5L7 17",
    "close": "m6 6 8 8m0-8-8 8",
    "float": "M4 8h8v8H4zm4-4h8v8",
    "play": "M6 4v12l10-6z",
    "pause": "M7 4v12m6-12v12",
    "step": "M4 4v12l8-6zm12 0v12",
}
_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="{path}" fill="none" '
    'stroke="{ink}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/></svg>'
)
_SIZES = (16, 20, 40, 60)


def themed_icon(present: Callable[[int], QIcon]) -> QIcon:
    """Returns an icon that, at each paint, asks `present` for one of the width that it needs."""
    return QIcon(_ThemedIcon(present))


class _ThemedIcon(QIconEngine):
    def __init__(self, present: Callable[[int], QIcon]) -> None:
        super().__init__()
        self._present = present

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._present)

    def paint(self, painter: QPainter, area: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        self._present(area.width()).paint(painter, area, Qt.AlignmentFlag.AlignCenter, mode, state)

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        return self._present(size.width()).pixmap(size, scale, mode, state)


def company_icon(charter: Charter) -> QIcon:
    plain = Charter(charter.id, charter.name, charter.colour, charter.text_colour)
    return themed_icon(lambda diameter: _marker(plain, diameter, THEME.board))


@lru_cache(maxsize=64)
def _marker(charter: Charter, diameter: int, style: Style) -> QIcon:
    return marker_icon(charter, diameter, style)


def glyph(name: str) -> QIcon:
    return themed_icon(lambda _: _glyph(name, str(THEME.ink), str(THEME.line)))


@cache
def _glyph(name: str, normal: str, disabled: str) -> QIcon:
    icon = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, normal), (QIcon.Mode.Disabled, disabled)):
        renderer = QSvgRenderer(QByteArray(_SVG.format(path=_PATHS[name], ink=ink).encode()))
        for size in _SIZES:
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                renderer.render(painter)
            icon.addPixmap(pixmap, mode)
    return icon


def glyph_button(name: str, action: QAction) -> QToolButton:
    action.setIcon(glyph(name))
    action.setIconVisibleInMenu(False)
    button = QToolButton()
    button.setDefaultAction(action)
    button.setAutoRaise(True)
    button.setIconSize(QSize(20, 20))
    button.setAccessibleName(action.iconText())
    return button
