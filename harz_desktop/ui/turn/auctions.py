"""The premium, Dutch and concession auctions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from ...analysis.bids import item_prices, place_after_passing
from ...analysis.equipment import earnings_range
from ...analysis.founding import prospectus
from ...engine import BidConcession, BidPremium, BuyItem, Pass
from ...engine.assets.bank import item_price
from ...engine.assets.shares import purchase_size
from ...engine.state import ConcessionAuction, DutchAuction, Lot, PremiumAuction
from ...wording.summaries import earnings_sentence
from ...wording.terms import money, shares
from ..tables.charter import Charter
from ..tables.model import Row
from ..tables.spans import NEW_LINE, Span, mine_chip, prose
from ..tables.table import FittedTable
from .facts import company_facts, mine_facts, mine_rights
from .fields import PriceForm
from .founding import costs_text, prospectus_sheet
from .parts import Card, Dialog, Stack, reason, remark
from .player_sheets import means_sheet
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
        self.add(_bidders(situation, bidders, auction.leader, auction.bid or 0), self._mines())
        text = self.tr("If you pass, you are out and take place {place} in the player order.")
        self.footer.add(remark(text.format(place=place_after_passing(situation.game))))
        self.default = form.button
        self.finish_with(situation.button(Pass()))

    def _mines(self) -> FittedTable:
        """What the premium buys the first choice of."""
        situation, game, rows = self.situation, self.situation.game, []
        for mine in game.components.mines.values():
            rights = mine_rights(game, mine.id)
            line = [mine_chip(mine.id), Span(mine.name, stretch=1)]
            line += [span for right in rights for span in (NEW_LINE, *prose(right.brief))]
            sentences = *mine_facts(situation, mine.id), *(right.sentence for right in rights)
            cells = (
                tuple(line),
                "{}–{}".format(*earnings_range(game, mine.id)),
                money(mine.face_value),
            )
            rows.append(Row(cells, sentences, hexes=(mine.hex,)))
        return FittedTable(situation.session, rows, ["", self.tr("Earns"), self.tr("Price")])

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
                low, high = earnings_range(game, item)
                row = rows.offer(move, name, f"{low}–{high}", *figures)
                rights = mine_rights(game, item)
                row.notes = [*mine_facts(situation, item), *(right.sentence for right in rights)]
                for right in rights:
                    row.detail(right.brief, "gain")
                if situation.roomy:
                    row.detail(earnings_sentence(game.components.mines[item], brief=True))
            else:
                name = self.tr("{railway} concession").format(railway=item)
                row = rows.offer(move, name, NOTHING, *figures)
                plan = prospectus(game, item)
                row.notes = [*company_facts(situation, item), costs_text(plan)]
                text = self.tr("route {route}, train {price}, floats from {low}")
                facts = {"price": plan.trains[0].price, "low": plan.starts[0].to_float}
                row.detail(situation.words.fill(text, facts, route=money(plan.route)))
                if len(plan.trains) > 1:
                    text = self.tr("such trains left: {count}; the next costs {price}")
                    dearer = money(plan.trains[1].price)
                    row.detail(text.format(count=plan.cards_left, price=dearer))
            row.about(item)
        text = self.tr("* Vor-Harz mine. The higher earnings need a connection.")
        self.add(rows, remark(text))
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
        game, bids = situation.game, situation.candidates(BidConcession)
        auction = game.round(ConcessionAuction)
        self._cash = game.state.players[situation.seat].cash
        self._plans = {
            bid.company: prospectus(game, bid.company)
            for bid in bids
            if bid.company not in game.state.companies
        }
        if auction.lot:
            self._show_lot(auction.lot, bids[0])
            if others := [item for item in auction.items if item != auction.lot.company]:
                text = self.tr("Also on offer: {companies}.")
                self.add(remark(text.format(companies=", ".join(others))))
            return
        rows = Rows(situation)
        for bid in bids:
            name, build = f"bid {bid.company}", partial(self._bidding, bid)
            lowest = Cell(self.tr("from {price}").format(price=money(bid.price)), "muted")
            row = rows.fold(name, build, self._title(bid.company), lowest)
            row.about(bid.company).notes = company_facts(situation, bid.company)
            rows.add(self._facts(bid))
            rows.box.addSpacing(5)
        self.add(rows, means_sheet(situation))
        self.finish_with(situation.button(Pass()))

    def _show_lot(self, lot: Lot, bid: BidConcession) -> None:
        situation, form = self.situation, self._bidding(bid)
        home = remark(company_facts(situation, bid.company)[0])
        self.add(Card(self._title(lot.company), home, form, current=True), self._facts(bid))
        self.add(_bidders(situation, lot.bidders, lot.leader, lot.bid))
        self.default = form.button
        self.finish_with(situation.button(Pass(), self.tr("Drop out")))

    def _title(self, company: str) -> str:
        if company in self._plans:
            return self.tr("{railway} concession").format(railway=company)
        return self.tr("Option on {company}").format(company=company)

    def _facts(self, bid: BidConcession) -> QWidget:
        situation, game = self.situation, self.situation.game
        if plan := self._plans.get(bid.company):
            return prospectus_sheet(situation, plan, self._cash - bid.price)
        company = game.state.companies[bid.company]
        text = self.tr("Taking it over costs {price} more, for {shares}.")
        count = purchase_size(company)
        text = text.format(price=money(count * company.price), shares=shares(count))
        return Stack(remark(text), Charter(situation.session, game, company.id))

    def _bidding(self, bid: BidConcession) -> PriceForm:
        bid_at, wins = partial(BidConcession, bid.company), partial(self._if_it_wins, bid.company)
        form = PriceForm(self.situation, bid_at, self.tr("Bid {price}"), bid.price, wins)
        form.button.hexes = self.situation.hexes(bid.company)
        return form

    def _if_it_wins(self, company: str, price: int) -> str:
        cash = self._cash - price
        text = self.tr("If this bid wins, it leaves you {cash}.").format(cash=money(cash))
        if company not in self._plans:
            return text
        if prices := self._plans[company].floated_with(cash):
            floats = self.tr("That floats it alone at up to {price}.")
            return f"{text} {floats.format(price=money(max(prices)))}"
        return text + " " + self.tr("That is too little to float it alone.")


def _bidders(
    situation: Situation, bidders: Sequence[int], leader: int | None, bid: int
) -> FittedTable:
    status = dict.fromkeys(situation.game.state.order, translate("Bidders", "out"))
    status |= dict.fromkeys(bidders, translate("Bidders", "still in"))
    status[situation.seat] = translate("Bidders", "to bid")
    if leader is not None:
        status[leader] = translate("Bidders", "leads with {price}").format(price=money(bid))
    return means_sheet(situation, status)
