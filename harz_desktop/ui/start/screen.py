"""What the window shows while no game is open."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ...drawing import HEX_WIDTH, paint_tile
from ...drawing.geometry import RADIUS
from ...engine import HouseRules
from ...engine.house_rules.overriding import components_for
from ..keyboard import offer_focus
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, holding, row, scrolling
from ..widgets.text import label, set_role
from .kept_games import KeptGames
from .new_game import NewGameChoices, NewGameForm

_WIDEST, _LOWEST_WITH_FRIEZE = 66, 43
"""Both are in heights of a line of text."""


class StartScreen(QWidget):
    resumed = Signal(object)

    def __init__(self, actions: Mapping[str, QAction], choices: NewGameChoices) -> None:
        super().__init__()
        self.form = NewGameForm(choices)
        self.kept = KeptGames()
        self.kept.resumed.connect(self.resumed)
        texts = {
            "open": self.tr("Open a game or an 18xx.games export…"),
            "guide": self.tr("New here? Play a guided first turn"),
            "lessons": self.tr("Then learn the game in short lessons…"),
            "example": self.tr("Browse a game that the computer played"),
        }
        self.buttons = {name: push_button(texts[name], actions[name].trigger) for name in texts}
        credit = self.tr("Klaus Kiermeier's game of mines and narrow-gauge railways in the Harz")
        title = column(
            None, label("Harzbahn 1873", "display"), label(credit, "muted"), None, spacing=2
        )
        cards = row(spacing=16)
        cards.addWidget(_card(self.tr("New game"), column(self.form)), stretch=1)
        right = column(self.kept, *self.buttons.values(), grow=self.kept)
        cards.addWidget(_card(self.tr("Continue"), right), stretch=1)
        self._frieze = TileFrieze()
        page = holding(column(row(title, None, self._frieze), cards, spacing=12))
        follow_theme(page, lambda: page.setMaximumWidth(_WIDEST * self.fontMetrics().height()))
        whole = column(None, row(None, page, None, grow=page), None, margin=12)
        self.setLayout(column(scrolling(holding(whole))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frieze.setVisible(self.height() >= _LOWEST_WITH_FRIEZE * self.fontMetrics().height())

    def showEvent(self, event: QShowEvent) -> None:
        offer_focus(self.kept.list if self.kept.games else self.form)


def _card(title: str, content: QLayout) -> QFrame:
    card = QFrame()
    set_role(card, "card")
    card.setLayout(column(label(title, "title"), content, spacing=12, margin=16, grow=content))
    return card


class TileFrieze(QWidget):
    """A few tiles that join up, as an ornament."""

    _TILES = (
        ("76", 5),
        ("77", 2),
        ("100", 4),
        ("100", 2),
        ("976", 4),
        ("976", 1),
        ("988", 3),
        ("989", 0),
    )
    _ZOOM = 0.72

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(int(4.6 * HEX_WIDTH * self._ZOOM), int(3.6 * RADIUS * self._ZOOM))

    def paintEvent(self, event: QPaintEvent) -> None:
        designs = components_for(HouseRules()).tiles
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._ZOOM, self._ZOOM)
            for place, (tile, rotation) in enumerate(self._TILES):
                painter.save()
                painter.translate((place + 1.1) * HEX_WIDTH / 2, RADIUS * (1.05 + place % 2 * 1.5))
                paint_tile(painter, designs[tile], rotation)
                painter.restore()
