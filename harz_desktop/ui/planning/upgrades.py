"""The tiles that a hex may become, colour after colour, with how many are left."""

from typing import NamedTuple

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from ...drawing.icons import tile_pixmap
from ...engine.components import Colour
from ...engine.edits.upgrade_tree import Upgrade, later_tiles
from ...engine.position import Position
from ...wording.names import Names
from ..theme import THEME, follow_theme
from ..widgets.fields import Choice
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_role
from ..widgets.windows import bring_to_front, resize_in_ems

_COLUMNS = 5
_TILE_LETTERS = 4.6


class UpgradesWindow(QDialog):
    def __init__(self, position: Position, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Later Tiles"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._position = position
        self.hex: Choice[str] = Choice(self.tr("Hex"), 24)
        self.hex.offer(
            {id: Names((), position.components).hex(id) for id in position.components.hexes}, ""
        )
        self.hex.put(next((id for id in self.hex.values if later_tiles(position, id)), ""))
        self.hex.edited.connect(self._fill)
        self.cards: dict[str, QFrame] = {}
        self._area = QScrollArea(widgetResizable=True)
        self._area.setAccessibleName(self.tr("Later Tiles"))
        self.setLayout(column(row(label(self.tr("Hex")), self.hex, None), self._area, margin=10))
        resize_in_ems(self, 44, 42)

    def show_hex(self, hex_id: str | None) -> None:
        self.hex.put(hex_id or self.hex.value)
        self._fill()
        bring_to_front(self)

    def follow(self, position: Position) -> None:
        before, self._position = self._position.state, position
        now = position.state
        if (before.tiles, before.reserved_tiles) != (now.tiles, now.reserved_tiles):
            self._fill()

    def _fill(self) -> None:
        layout, self.cards = column(), {}
        levels = later_tiles(self._position, self.hex.value)
        for level in levels:
            layout.addWidget(label(self._heading(level[0][0].design.face.colour), "heading"))
            grid = QGridLayout()
            grid.setSpacing(4)
            for place, (upgrade, left) in enumerate(level):
                grid.addWidget(self._card(upgrade, left), *divmod(place, _COLUMNS))
            for place in range(_COLUMNS):
                grid.setColumnStretch(place, 1)
            layout.addLayout(grid)
        if not levels:
            layout.addWidget(label(self.tr("This hex takes no further tile."), "muted", wrap=True))
        layout.addStretch(1)
        self._area.setWidget(holding(layout))

    def _heading(self, colour: Colour) -> str:
        headings = {
            Colour.YELLOW: self.tr("Yellow, from phase {phase}"),
            Colour.GREEN: self.tr("Green, from phase {phase}"),
            Colour.BROWN: self.tr("Brown, from phase {phase}"),
            Colour.GREY: self.tr("Grey, from phase {phase}"),
        }
        phases = self._position.components.economy.phases
        first = next((phase for phase in phases if phase.colour is colour), phases[-1])
        return headings[colour].format(phase=first.id)

    def _picture_of(self, upgrade: Upgrade) -> QPixmap:
        width, ratio = round(_TILE_LETTERS * self.fontInfo().pixelSize()), self.devicePixelRatioF()
        return tile_pixmap(upgrade.design, upgrade.rotations[0], width, ratio, THEME.board)

    def _card(self, upgrade: Upgrade, left: int | None) -> QFrame:
        design, picture = upgrade.design, QLabel()
        follow_theme(picture, lambda: picture.setPixmap(self._picture_of(upgrade)))
        picture.setEnabled(left != 0)
        supply = self.tr("any number") if left is None else self.tr("{count} left")
        parts = [
            label(design.id, "heading"),
            label(supply.format(count=left), "loss" if left == 0 else ""),
        ]
        if upgrade.replaces:
            text = self.tr("after {tiles}").format(tiles=", ".join(upgrade.replaces))
            parts.append(label(text, "muted", wrap=True))
        for part in (picture, *parts):
            part.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        card = self.cards[design.id] = QFrame()
        set_role(card, "card")
        card.setLayout(column(picture, *parts, None, spacing=1, margin=4))
        card.setAccessibleName(", ".join(part.text() for part in parts))
        return card


def show_upgrades(owner: QWidget, position: Position, hex_id: str | None) -> UpgradesWindow:
    """Shows a hex's upgrades in the owner's one window for that, and returns the window."""
    window = upgrades_window(owner) or UpgradesWindow(position, owner)
    window.follow(position)
    window.show_hex(hex_id)
    return window


def upgrades_window(owner: QWidget) -> UpgradesWindow | None:
    shown = [each for each in owner.findChildren(UpgradesWindow) if each.isVisible()]
    return next((each for each in shown if each.parent() is owner), None)


class KeptUpgrades(NamedTuple):
    """Remembers an open window while its owner is made anew for another language."""

    hex: str
    geometry: QByteArray

    @staticmethod
    def of(owner: QWidget) -> "KeptUpgrades | None":
        window = upgrades_window(owner)
        return KeptUpgrades(window.hex.value, window.saveGeometry()) if window else None

    def reopen(self, owner: QWidget, position: Position) -> None:
        show_upgrades(owner, position, self.hex).restoreGeometry(self.geometry)
