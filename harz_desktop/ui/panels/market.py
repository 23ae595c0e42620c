"""The track of share prices, with the markers on each space, and under it the cards left."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from ...analysis.places import operator_hexes
from ...engine.assets.shares import by_price
from ...wording.terms import money
from ..colours import Ink
from ..session import Session
from ..tables.painter import span_painter
from ..tables.spans import GAP, Span, company_chip, muted
from ..theme import THEME, follow_theme
from ..widgets.layouts import column
from ..widgets.text import tool_tip
from .bank import CardsPanel
from .panel import Panel, PriceMotion

_COLUMNS = 9


class MarketPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.stacks: dict[int, list[str]] = {}
        """The companies on each space."""
        self._pointed = ""
        self.motion = PriceMotion(self, self.update)
        self.setAccessibleName(self.tr("Market"))
        self.setMouseTracking(True)
        self.setLayout(column(CardsPanel(session), margin=2))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        follow_theme(self, self.refresh)

    def refresh(self) -> None:
        game = self.session.game
        self.stacks = {price: [] for price in game.components.economy.market}
        for company in by_price(game):
            self.stacks[company.price].append(company.id)
        sentences = [
            f"{money(price)}: {', '.join(ids)}." for price, ids in self.stacks.items() if ids
        ]
        rule = self.tr("On one space, the top marker operates first.")
        self.setAccessibleDescription(" ".join([*sentences, rule]))
        self.setToolTip(tool_tip(rule))
        bottom = max(area.bottom() for _, area in self._spaces())
        self.setContentsMargins(0, bottom + span_painter().line_height + 6, 0, 0)
        self.update()

    def _spaces(self) -> Iterator[tuple[int, QRect]]:
        """Yields each price with its space. A line of spaces is as tall as its highest stack."""
        prices, top, line = list(self.stacks), 2, span_painter().line_height - 2
        width = (self.width() - 3) // _COLUMNS
        for first in range(0, len(prices), _COLUMNS):
            band = prices[first : first + _COLUMNS]
            height = line * (1 + max(1, *[len(self.stacks[price]) for price in band])) + 4
            for place, price in enumerate(band):
                yield price, QRect(2 + place * width, top, width - 1, height - 1)
            top += height

    def _markers(self) -> Iterator[tuple[str, QRect]]:
        """Yields each company with its marker, which may be on its way from another space."""
        spaces, line = dict(self._spaces()), span_painter().line_height
        for price, stack in self.stacks.items():
            for place, id in enumerate(stack, start=1):
                space, old = spaces[price], spaces[self.motion.old_prices.get(id, price)]
                corner = space.topLeft() + QPoint(0, place * (line - 2))
                corner += (old.topLeft() - space.topLeft()) * self.motion.way_left
                yield id, QRect(corner, QSize(space.width(), line))

    def paintEvent(self, event: QPaintEvent) -> None:
        game, news, paint = self.session.game, self.session.news, span_painter()
        economy, spaces = game.components.economy, dict(self._spaces())
        grounds: dict[int, Ink] = dict.fromkeys(economy.starting_prices, THEME.accent_tint)
        grounds[economy.market[-1]] = THEME.warning_tint
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(str(THEME.card)))
            for price, area in spaces.items():
                painter.fillRect(area, QColor(str(grounds.get(price, THEME.window))))
                look = Span(bold=True, small=True) if self.stacks[price] else muted("")
                area = QRect(area.topLeft(), QSize(area.width(), paint.line_height))
                paint.draw(painter, look._replace(text=price, align=0.5), area)
            for id, area in self._markers():
                chip = company_chip(game.components.charters[id])
                paint.draw(painter, chip._replace(moved=bool(news and news.old_price(id))), area)
            key = (
                Span(self.tr("starting prices"), THEME.muted, small=True, fill=THEME.accent_tint),
                GAP,
                Span(self.tr("ends the game"), THEME.muted, small=True, fill=THEME.warning_tint),
            )
            foot = QRect(
                0, spaces[economy.market[-1]].bottom() + 3, self.width(), paint.line_height
            )
            paint.draw_cell(painter, key, foot, THEME.card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        self._point_at(next((id for id, area in self._markers() if area.contains(spot)), ""))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at("")

    def _point_at(self, company: str) -> None:
        if company != self._pointed:
            self._pointed = company
            self.session.point_at(operator_hexes(self.session.game, company), company)
