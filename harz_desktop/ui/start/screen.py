"""What the window shows while no game is open."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from ...drawing import HEX_WIDTH, paint_tile
from ...drawing.geometry import RADIUS
from ...engine import HouseRules
from ...engine.house_rules.overriding import components_for
from ..keyboard import offer_focus
from ..theme import follow_theme
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_role
from .kept_games import KeptGames
from .new_game import NewGameChoices, NewGameForm

_WIDEST = 66
"""In heights of a line of text."""


class StartScreen(QWidget):
    resumed = Signal(object)

    def __init__(self, actions: Mapping[str, QAction], choices: NewGameChoices) -> None:
        super().__init__()
        self.form = NewGameForm(choices)
        self.kept = KeptGames()
        self.kept.resumed.connect(self.resumed)
        self.buttons = {
            "open": QPushButton(self.tr("Open a game or an 18xx.games export…")),
            "guide": QPushButton(self.tr("New here? Play a guided first turn")),
            "lessons": QPushButton(self.tr("Then learn the game in short lessons…")),
            "example": QPushButton(self.tr("Browse a game that the computer played")),
        }
        for name, button in self.buttons.items():
            button.clicked.connect(actions[name].trigger)
        credit = self.tr("Klaus Kiermeier's game of mines and narrow-gauge railways in the Harz")
        title = column(
            None, label("Harzbahn 1873", "display"), label(credit, "muted"), None, spacing=2
        )
        cards = row(spacing=16)
        cards.addWidget(_card(self.tr("New game"), column(self.form)), stretch=1)
        right = column(*self.buttons.values())
        right.insertWidget(0, self.kept, stretch=1)
        cards.addWidget(_card(self.tr("Continue"), right), stretch=1)
        page = holding(column(row(title, None, TileFrieze()), cards, spacing=18))
        follow_theme(page, lambda: page.setMaximumWidth(_WIDEST * self.fontMetrics().height()))
        middle = row(None, None)
        middle.insertWidget(1, page, stretch=100)
        self.setLayout(column(None, middle, None, margin=20))

    def showEvent(self, event: QShowEvent) -> None:
        offer_focus(self.kept.list if self.kept.games else self.form)


def _card(title: str, content: QLayout) -> QFrame:
    card = QFrame()
    set_role(card, "card")
    follow_theme(card, lambda: card.setMinimumHeight(22 * card.fontMetrics().height()))
    layout = column(label(title, "title"), spacing=12, margin=20)
    layout.addLayout(content, stretch=1)
    card.setLayout(layout)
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
