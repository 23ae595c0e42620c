"""The premium, Dutch and concession auctions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QGridLayout, QWidget

from ...engine import BidConcession, BidPremium, BuyItem, Pass
from ...engine.advice import item_prices, place_after_passing
from ...engine.finances import mine_profit
from ...engine.rounds.dutch_auction import item_price
from ...engine.state import ConcessionAuction, DutchAuction, Lot, PremiumAuction
from ...wording.terms import money
from ..widgets.text import ElidedLabel, label
from .desk import Desk
from .facts import company_facts, mine_facts
from .fields import PriceForm
from .parts import Card, Dialog, Stack, figure, reason, remark
from .rows import NOTHING, Cell, Rows

translate = QCoreApplication.translate


class PremiumDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        auction = desk.game.round(PremiumAuction)
        self.head_for_player()
        text = self.tr("The winner goes first, and must buy an item at its price plus the premium.")
        lowest = desk.candidates(BidPremium)[0].price
        form = PriceForm(desk, BidPremium, self.tr("Bid {price}"), lowest, self._if_it_wins)
        self.add(Card(self.tr("Your bid"), remark(text), form, current=True))
        bidders = [seat for seat in desk.game.state.order if seat not in auction.out]
        self.add(_bidders(desk, bidders, auction.leader, auction.bid or 0))
        text = self.tr("If you pass, you are out and take place {place} in the player order.")
        self.footer.add(remark(text.format(place=place_after_passing(desk.game))))
        self.finish_with(desk.button(Pass()), safe=False)
        self.first_focus = form.price

    def _if_it_wins(self, premium: int) -> str:
        low, high = item_prices(self.desk.game, premium)
        text = self.tr("If this bid wins, the first item costs you from {low} to {high}.")
        return text.format(low=money(low), high=money(high))


class DutchDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        game, auction = desk.game, desk.game.round(DutchAuction)
        self.head_for_player()
        titles = self.tr("Buy"), self.tr("Earns"), self.tr("Price"), self.tr("Leaves")
        rows, cash = Rows(desk, *titles), game.state.players[desk.seat].cash
        for move in desk.candidates(BuyItem):
            item, price = move.item, item_price(game, move.item)
            figures = money(price), Cell(money(cash - price), "muted")
            if isinstance(item, int):
                name = desk.mine_name(item) + " *" * game.components.mines[item].vor_harz
                earns = money(mine_profit(game, game.state.mines[item]))
                row = rows.offer(move, name, earns, *figures)
                row.notes = mine_facts(desk, item)
            else:
                name = self.tr("{railway} concession").format(railway=item)
                row = rows.offer(move, name, NOTHING, *figures)
                row.notes = company_facts(desk, item)
            row.about(item)
        self.add(rows, remark(self.tr("* Vor-Harz mine")))
        button = desk.button(Pass(), role="primary")
        if button.refusal:
            self.footer.add(reason(desk, button.refusal))
        else:
            text = self.tr("Premium: {premium}. Passes in a row: {count} of {players}.")
            facts = {"premium": auction.premium, "count": auction.passes}
            self.footer.add(remark(desk.words.fill(text, facts | {"players": len(game.names)})))
        self.finish_with(button)


class ConcessionDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.head_for_player()
        auction = desk.game.round(ConcessionAuction)
        if auction.lot:
            self._show_lot(auction.lot)
            if others := [item for item in auction.items if item != auction.lot.company]:
                text = self.tr("Also on offer: {companies}.")
                self.add(remark(text.format(companies=", ".join(others))))
            return
        rows, bids = Rows(desk), desk.candidates(BidConcession)
        for bid in bids:
            name, build = f"bid {bid.company}", partial(self._bidding, bid)
            row = rows.fold(name, build, self._title(bid.company), opened=len(bids) == 1)
            row.about(bid.company).notes = company_facts(desk, bid.company)
        self.add(Card(self.tr("Name an item with a bid"), rows, current=True))
        self.finish_with(desk.button(Pass(), role="primary"))

    def _show_lot(self, lot: Lot) -> None:
        desk = self.desk
        bidding = self._bidding(desk.candidates(BidConcession)[0])
        self.add(Card(self._title(lot.company), bidding, current=True))
        self.add(_bidders(desk, lot.bidders, lot.leader, lot.bid))
        self.finish_with(desk.button(Pass(), self.tr("Drop out")), safe=False)
        self.first_focus = bidding.findChildren(PriceForm)[0].price

    def _title(self, company: str) -> str:
        if company in self.desk.game.state.companies:
            return self.tr("Option on {company}").format(company=company)
        return self.tr("{railway} concession").format(railway=company)

    def _bidding(self, bid: BidConcession) -> QWidget:
        desk = self.desk
        bid_at = partial(BidConcession, bid.company)
        form = PriceForm(desk, bid_at, self.tr("Bid {price}"), bid.price, self._if_it_wins)
        form.button.hexes = desk.hexes(bid.company)
        return Stack(remark(" ".join(company_facts(desk, bid.company))), form)

    def _if_it_wins(self, price: int) -> str:
        cash = self.desk.game.state.players[self.desk.seat].cash
        return self.tr("If this bid wins, it leaves you {cash}.").format(cash=money(cash - price))


def _bidders(desk: Desk, bidders: Sequence[int], leader: int | None, bid: int) -> Card:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    grid.setHorizontalSpacing(12)
    for line, seat in enumerate(desk.game.state.order):
        if seat == leader:
            text = translate("Bidders", "leads with {price}").format(price=money(bid))
            status = label(text, "heading")
        elif seat == desk.seat:
            status = label(translate("Bidders", "to bid"))
        elif seat in bidders:
            status = label(translate("Bidders", "still in"))
        else:
            status = label(translate("Bidders", "out"), "muted")
        role = "" if seat in bidders else "muted"
        grid.addWidget(ElidedLabel(desk.words.player(seat), role), line, 0)
        grid.addWidget(status, line, 1)
        grid.addWidget(figure(money(desk.game.state.players[seat].cash), "muted"), line, 2)
    return Card(translate("Bidders", "Bidders and their cash"), grid)
