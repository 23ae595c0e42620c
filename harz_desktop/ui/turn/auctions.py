"""The premium, Dutch and concession auctions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QGridLayout, QWidget

from ...analysis.bids import item_prices, place_after_passing
from ...engine import BidConcession, BidPremium, BuyItem, Pass
from ...engine.assets.bank import item_price
from ...engine.assets.finances import mine_profit
from ...engine.state import ConcessionAuction, DutchAuction, Lot, PremiumAuction
from ...wording.terms import money
from ..widgets.text import ElidedLabel, label
from .facts import company_facts, mine_facts
from .fields import PriceForm
from .parts import Card, Dialog, Stack, figure, reason, remark
from .rows import NOTHING, Cell, Rows
from .situation import Situation

translate = QCoreApplication.translate


class PremiumDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        auction = situation.game.round(PremiumAuction)
        self.head_for_player()
        text = self.tr("The winner goes first, and must buy an item at its price plus the premium.")
        lowest = situation.candidates(BidPremium)[0].price
        form = PriceForm(situation, BidPremium, self.tr("Bid {price}"), lowest, self._if_it_wins)
        self.add(Card(self.tr("Your bid"), remark(text), form, current=True))
        bidders = [seat for seat in situation.game.state.order if seat not in auction.out]
        self.add(_bidders(situation, bidders, auction.leader, auction.bid or 0))
        text = self.tr("If you pass, you are out and take place {place} in the player order.")
        self.footer.add(remark(text.format(place=place_after_passing(situation.game))))
        self.default = form.button
        self.finish_with(situation.button(Pass()))

    def _if_it_wins(self, premium: int) -> str:
        low, high = item_prices(self.situation.game, premium)
        text = self.tr("If this bid wins, the first item costs you from {low} to {high}.")
        return text.format(low=money(low), high=money(high))


class DutchDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, auction = situation.game, situation.game.round(DutchAuction)
        self.head_for_player()
        titles = self.tr("Buy"), self.tr("Earns"), self.tr("Price"), self.tr("Leaves")
        rows, cash = Rows(situation, *titles), game.state.players[situation.seat].cash
        for move in situation.candidates(BuyItem):
            item, price = move.item, item_price(game, move.item)
            figures = money(price), Cell(money(cash - price), "muted")
            if isinstance(item, int):
                name = situation.mine_name(item) + " *" * game.components.mines[item].vor_harz
                earns = money(mine_profit(game, game.state.mines[item]))
                row = rows.offer(move, name, earns, *figures)
                row.notes = mine_facts(situation, item)
            else:
                name = self.tr("{railway} concession").format(railway=item)
                row = rows.offer(move, name, NOTHING, *figures)
                row.notes = company_facts(situation, item)
            row.about(item)
        self.add(rows, remark(self.tr("* Vor-Harz mine")))
        button = situation.button(Pass())
        if button.refusal:
            self.footer.add(reason(situation, button.refusal))
        else:
            text = self.tr("Premium: {premium}. Passes in a row: {count} of {players}.")
            facts = {"premium": auction.premium, "count": auction.passes}
            self.footer.add(
                remark(situation.words.fill(text, facts | {"players": len(game.names)}))
            )
        self.finish_with(button)


class ConcessionDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self.head_for_player()
        auction = situation.game.round(ConcessionAuction)
        if auction.lot:
            self._show_lot(auction.lot)
            if others := [item for item in auction.items if item != auction.lot.company]:
                text = self.tr("Also on offer: {companies}.")
                self.add(remark(text.format(companies=", ".join(others))))
            return
        rows, bids = Rows(situation), situation.candidates(BidConcession)
        for bid in bids:
            name, build = f"bid {bid.company}", partial(self._bidding, bid)
            row = rows.fold(name, build, self._title(bid.company))
            row.about(bid.company).notes = company_facts(situation, bid.company)
        self.add(Card(self.tr("Name an item with a bid"), rows, current=True))
        self.finish_with(situation.button(Pass()))

    def _show_lot(self, lot: Lot) -> None:
        situation = self.situation
        bidding = self._bidding(situation.candidates(BidConcession)[0])
        self.add(Card(self._title(lot.company), bidding, current=True))
        self.add(_bidders(situation, lot.bidders, lot.leader, lot.bid))
        self.default = bidding.findChildren(PriceForm)[0].button
        self.finish_with(situation.button(Pass(), self.tr("Drop out")))

    def _title(self, company: str) -> str:
        if company in self.situation.game.state.companies:
            return self.tr("Option on {company}").format(company=company)
        return self.tr("{railway} concession").format(railway=company)

    def _bidding(self, bid: BidConcession) -> QWidget:
        situation = self.situation
        bid_at = partial(BidConcession, bid.company)
        form = PriceForm(situation, bid_at, self.tr("Bid {price}"), bid.price, self._if_it_wins)
        form.button.hexes = situation.hexes(bid.company)
        return Stack(remark(" ".join(company_facts(situation, bid.company))), form)

    def _if_it_wins(self, price: int) -> str:
        cash = self.situation.game.state.players[self.situation.seat].cash
        return self.tr("If this bid wins, it leaves you {cash}.").format(cash=money(cash - price))


def _bidders(situation: Situation, bidders: Sequence[int], leader: int | None, bid: int) -> Card:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    grid.setHorizontalSpacing(12)
    for line, seat in enumerate(situation.game.state.order):
        if seat == leader:
            text = translate("Bidders", "leads with {price}").format(price=money(bid))
            status = label(text, "heading")
        elif seat == situation.seat:
            status = label(translate("Bidders", "to bid"))
        elif seat in bidders:
            status = label(translate("Bidders", "still in"))
        else:
            status = label(translate("Bidders", "out"), "muted")
        role = "" if seat in bidders else "muted"
        grid.addWidget(ElidedLabel(situation.words.player(seat), role), line, 0)
        grid.addWidget(status, line, 1)
        grid.addWidget(figure(money(situation.game.state.players[seat].cash), "muted"), line, 2)
    return Card(translate("Bidders", "Bidders and their cash"), grid)
