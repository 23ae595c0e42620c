"""The stock round's spreadsheet: a row for each company, with buying and selling in it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QMoveEvent, QResizeEvent

from ...analysis.accounts import accounts
from ...analysis.recent import last_payouts
from ...analysis.solvency import dearer_phase
from ...engine import BuyShare, SellShares
from ...engine.assets.finances import maintenance
from ...engine.assets.shares import purchase_size
from ...engine.state import Company, Railway, StockRound
from ...wording.terms import money, percent, rounded
from ..panels.card import Card, Line, Span, company_chip, muted, prose, warning
from ..theme import THEME
from ..widgets.move_button import MoveButton
from ..widgets.text import set_role
from .facts import company_facts, outfit, outfit_signs, ownership
from .folds import Fold
from .parts import Stack
from .player_sheets import player_chips
from .sales import news, sale_rows
from .share_row import ShareRow
from .sheet import Sheet
from .situation import Situation

_CHIP, _HOLDER, _COUNT = 0.13, 0.066, 0.07
"""Shares of the width. The four figures divide the rest."""
_NOTHING = Span("–", THEME.muted)
_MOST_FULL_ROWS = {False: 6, True: 10}
"""In a small window and in a roomy one. More companies get two lines each, so that all fit."""


def is_compact(situation: Situation) -> bool:
    return len(situation.game.state.companies) > _MOST_FULL_ROWS[situation.roomy]


class ShareTable(Stack):
    """The latest company comes first, since rows in the order of prices would change places."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(spacing=0)
        self.situation = situation
        game, self._compact = situation.game, is_compact(situation)
        set_role(self, "card")
        self.box.setContentsMargins(0, 3, 0, 3)
        self._figure = (0.999 - _CHIP - _COUNT - _HOLDER * len(game.names)) / 4
        self._phase = dearer_phase(game) or game.phase
        self._paid = last_payouts(situation.session.record)
        titles = self._titles()
        self.add(Sheet(situation.session, [titles], framed=False))
        self.rows: dict[str, ShareRow] = {}
        purchases, sales = situation.candidates(BuyShare), situation.candidates(SellShares)
        for company in reversed(game.state.companies.values()):
            buys = [move for move in purchases if move.company == company.id]
            self._add_row(company, buys, [move for move in sales if move.company == company.id])
        self.current = self.rows.get(game.round(StockRound).buying or "")
        self.pinned = Sheet(situation.session, [titles._replace(ground=THEME.window)], framed=False)
        self.pinned.setParent(self)
        self.pinned.hide()
        situation.page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Move:
            self._pin_titles()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pin_titles()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._pin_titles()

    def _pin_titles(self) -> None:
        """They stay in view while the rows scroll."""
        page, width = self.situation.page, self.width() - 2
        top, height = -page.y() - self.mapTo(page, QPoint()).y(), self.pinned.heightForWidth(width)
        self.pinned.setGeometry(1, min(top, self.height() - height), width, height)
        self.pinned.setVisible(top > 0)
        self.pinned.raise_()

    def _add_row(self, company: Company, buys: list[BuyShare], sales: list[SellShares]) -> None:
        situation = self.situation
        buttons = [self._buy_button(company, move) for move in buys]
        told = {news(situation, b.moves[-1]): None for b in buttons if not b.refusal}
        text = self.tr("With this share: {news}")
        notes = [prose(text.format(news=each)) for each in told if each]
        sell = _small(MoveButton(situation.session, self.tr("Sell"))) if sales else None
        row = ShareRow(
            situation, [*self._cards(company), *notes], buttons, sell, compact=self._compact
        )
        self.rows[company.id] = row
        self.add(row)
        if sell:
            sell.setAccessibleName(self.tr("Sell shares of {company}").format(company=company.id))
            set_role(sell, situation.game.check(sales[0]) is not None, "refused")
            Fold(situation, f"sell {company.id}", partial(sale_rows, situation, sales), sell, row)

    def _buy_button(self, company: Company, move: BuyShare) -> MoveButton:
        if move.source == "pool":
            count = company.pool_shares
            text = self.tr("Buy pool") if self._compact else self.tr("Buy\npool: {count}")
        else:
            count = company.treasury_shares
            text = self.tr("Buy treasury") if self._compact else self.tr("Buy\ntreasury: {count}")
        button = _small(self.situation.button(move, text.format(count=count)))
        price = money(purchase_size(company) * company.price)
        button.setAccessibleName(f"{self.situation.words.move(move)}, {price}")
        button.hexes = self.situation.hexes(company.id)
        return button

    def _titles(self) -> Card:
        game, wide = self.situation.game, self._figure
        holders = _HOLDER * len(game.names)
        groups = (
            ("", _CHIP),
            (self.tr("Shares"), holders + _COUNT),
            ("", wide),
            (self.tr("Profit"), 2 * wide),
        )
        upper = [muted(text)._replace(share=share, align=0.5) for text, share in groups]
        upper.append(muted(self.tr("Maint."))._replace(share=wide, align=1))
        chips = [chip._replace(share=_HOLDER) for chip in player_chips(game)]
        later = self.tr("in {phase}").format(phase=self._phase.id)
        names = self.tr("Price"), self.tr("a share"), self.tr("yield"), later
        lower = self._line(Span(), chips, muted(self.tr("of")), list(map(muted, names)))
        return Card((tuple(upper), lower), tight=True)

    def _line(self, chip: Span, holders: list[Span], count: Span, figures: list[Span]) -> Line:
        return (
            chip._replace(share=_CHIP),
            *[span._replace(share=_HOLDER, align=0.5) for span in holders],
            count._replace(share=_COUNT, align=0.5),
            *[span._replace(share=self._figure, align=1) for span in figures],
        )

    def _cards(self, company: Company) -> tuple[Card, Card]:
        situation, game = self.situation, self.situation.game
        profit = accounts(game, company.id).profit
        each, later = profit / company.share_count, maintenance(game, company.id, self._phase)
        ink = THEME.gain if profit > 0 else THEME.loss
        earning = [_NOTHING] * 2
        if profit:
            earning = [
                Span(rounded(each), ink),
                Span(f"{percent(each / company.price)}%", ink),
            ]
        rises = later > maintenance(game, company.id)
        due = Span(str(later), THEME.loss if rises else THEME.muted) if later else _NOTHING
        line = self._line(
            company_chip(game.components.charters[company.id]),
            [
                _holding(company, seat)._replace(holding=(company.id, seat))
                for seat in range(len(game.names))
            ],
            muted(str(company.share_count)),
            [Span(str(company.price), bold=True, price_of=company.id), *earning, due],
        )
        text = self.tr(
            "It would make {profit} now: {each} a share, {percent}% of the price. "
            "Its maintenance in phase {phase} is {amount}."
        ).format(
            profit=money(profit),
            each=f"{rounded(each)} M",
            percent=percent(each / company.price),
            phase=self._phase.id,
            amount=money(later),
        )
        sentences = *company_facts(situation, company.id), *ownership(situation, company), text
        top = Card((line,), sentences, ruled=True, tight=True)
        hexes = tuple(situation.hexes(company.id))
        funds, state = tuple(self._money(company, profit)), tuple(self._state(company))
        lines = (funds + state,) if self._compact else (funds, state)
        below = Card(lines, tight=True, hexes=hexes, company=company.id)
        return top._replace(hexes=hexes, company=company.id), below

    def _money(self, company: Company, profit: int) -> Iterator[Span]:
        facts = []
        if company is not self.situation.game.state_railway:
            facts.append((self.tr("treasury {amount}"), company.cash))
        if company.id in self._paid and not (self._compact and company.receivership):
            facts.append((self.tr("paid {amount}"), self._paid[company.id]))
        if profit and not self._compact:
            facts.append((self.tr("makes {amount}"), profit))
        for place, (text, amount) in enumerate(facts, start=1):
            text = text.format(amount=rounded(amount)) + ", " * (
                self._compact or place < len(facts)
            )
            yield Span(text, small=True)

    def _state(self, company: Company) -> Iterator[Span]:
        game = self.situation.game
        yield from (
            outfit_signs(game, company) if self._compact else map(muted, outfit(game, company))
        )
        if company.receivership:
            yield warning(self.tr("receiver") if self._compact else self.tr("in receivership"))
        elif isinstance(company, Railway) and not company.floated:
            yield Span(self.tr("not floated"), small=True, fill=THEME.warning_tint)


def _small(button: MoveButton) -> MoveButton:
    set_role(button, "trade")
    return button


def _holding(company: Company, seat: int) -> Span:
    """The president's is a chip."""
    count, colour = str(company.holdings[seat] or "·"), THEME.seats[seat]
    if company.president == seat:
        return Span(count, THEME.card, bold=True, fill=colour)
    return Span(count, colour, bold=True) if company.holdings[seat] else muted(count)
