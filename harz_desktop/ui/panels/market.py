"""The track of share prices, with the markers on each space from the top down."""

from PySide6.QtCore import QCoreApplication

from ...engine.assets.shares import by_price
from ...wording.terms import money
from ..colours import Ink
from ..session import Session
from ..theme import THEME
from .card import Card, Sign, Span, company_chip, prose
from .panel import CardPanel

_COLUMNS = 6


class MarketPanel(CardPanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session, QCoreApplication.translate("MarketPanel", "Market"))

    def cards(self) -> list[Card]:
        game = self.session.game
        economy = game.components.economy
        stacks: dict[int, list[str]] = {}
        for company in by_price(game):
            stacks.setdefault(company.price, []).append(company.id)
        legend = (
            self.tr("On one space, the top marker operates first."),
            self.tr("Railways start at {prices}.").format(
                prices=", ".join(map(str, economy.starting_prices))
            ),
            self.tr("A price of {price} ends the game.").format(price=money(economy.market[-1])),
        )
        spaces = [self._space(price, stacks.get(price, [])) for price in economy.market]
        return [*spaces, prose(" ".join(legend), ruled=True)]

    def _space(self, price: int, stack: list[str]) -> Card:
        game = self.session.game
        economy, charters = game.components.economy, game.components.charters
        acting = game.decision.operator if game.decision else None
        sentences = [f"{money(price)}."]
        ground: Ink = ""
        if stack:
            sentences.append(
                self.tr("From the top: {companies}.").format(companies=", ".join(stack))
            )
        if price in economy.starting_prices:
            sentences.append(self.tr("A starting price."))
            ground = THEME.accent_tint
        if price == economy.market[-1]:
            sentences.append(self.tr("It ends the game."))
            ground = THEME.warning_tint
        title = Span(str(price), "" if stack else THEME.muted, bool(stack), share=1, align=0.5)
        markers = [
            (
                company_chip(charters[id], sign=Sign.TO_ACT if id == acting else None)._replace(
                    price_of=id
                ),
            )
            for id in stack
        ]
        lines = [(chip._replace(elastic=True),) for (chip,) in markers] or [(Span(),)]
        return Card(
            ((title,), *lines), tuple(sentences), ground, ruled=True, price=price, columns=_COLUMNS
        )
