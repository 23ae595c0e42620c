"""Line icons in the theme's ink, since the font has no arrows."""

from functools import cache

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QToolButton

from ..theme import THEME

_PATHS = {
    "undo": "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
    "redo": "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
    "fit": "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
    "zoom_in": "M14 8.5a5.5 5.5 0 1 0-1.6 3.9A5.5 5.5 0 0 0 14 8.5M13 13l4 4M6 8.5h5M8.5 6v5",
    "zoom_out": "M14 8.5a5.5 5.5 0 1 0-1.6 3.9A5.5 5.5 0 0 0 14 8.5M13 13l4 4M6 8.5h5",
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


def glyph(name: str) -> QIcon:
    return _glyph(name, THEME.ink, THEME.line)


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
