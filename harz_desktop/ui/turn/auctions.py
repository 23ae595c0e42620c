"""The premium, Dutch and concession auctions."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from ...analysis.bids import at_premium, item_prices, latest_bids, place_after_passing
from ...analysis.founding import prospectus
from ...engine import BidConcession, BidPremium, BuyItem, Pass
from ...engine.assets.bank import item_price
from ...engine.assets.shares import purchase_size
from ...engine.position import Position
from ...engine.state import ConcessionAuction, DutchAuction, PremiumAuction
from ...wording.terms import money, shares
from ..tables.charter import CharterView
from ..tables.spans import Span, muted, tag
from ..theme import THEME, follow_theme
from ..widgets.layouts import Beside
from .auction_cards import (
    CardFace,
    Deck,
    TableCard,
    company_face,
    key_face,
    mine_face,
    places,
    sold_face,
)
from .facts import company_facts
from .fields import PriceForm
from .founding import costs_text, prospectus_sheet
from .parts import Dialog, Stack, reason, remark
from .situation import Situation, text_lines

translate = QCoreApplication.translate


class AuctionDialog(Dialog):
    def seat_players(self, status: Mapping[int, Span]) -> None:
        """Adds the players' places: first in the centre, and last beside a large board."""
        self.box.insertWidget(0 if self.situation.wide else -1, places(self.situation, status))

    def seat_bidders(self, bidders: Sequence[int], leader: int | None, price: int) -> None:
        status = dict.fromkeys(self.situation.game.state.order, muted(translate("Bidders", "out")))
        bids = latest_bids(self.situation.session.record)
        for seat in bidders:
            status[seat] = Span(translate("Bidders", "still in"))
            if seat in bids:
                status[seat] = tag(
                    translate("Bidders", "bid {price}").format(price=money(bids[seat]))
                )
        if leader is not None:
            text = translate("Bidders", "leads with {price}").format(price=money(price))
            status[leader] = Span(text, THEME.on_accent, True, fill=THEME.accent)
        self.seat_players(status)

    def seat_after_passes(self, count: int) -> None:
        """Adds the players' places, with "passed" for so many before the one who decides."""
        order = self.situation.game.state.order
        place, passed = order.index(self.situation.seat), Span(translate("Bidders", "passed"))
        self.seat_players({order[place - back]: passed for back in range(1, count + 1)})

    def deal(self, faces: Sequence[CardFace]) -> list[TableCard]:
        """Lays out the cards of the start auction and returns them. Large ones get a key."""
        situation = self.situation
        if situation.wide:
            deck = Deck(situation, [*faces, key_face()], 4 if situation.roomy else 0)
            deck.keep_in_sight()
        else:
            deck = Deck(situation, faces)
        self.add(deck)
        return deck.cards[: len(faces)]


class PremiumDialog(AuctionDialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, auction = situation.game, situation.game.round(PremiumAuction)
        lowest = situation.candidates(BidPremium)[0].price
        form = PriceForm(situation, BidPremium, self.tr("Bid {price}"), lowest, self._if_it_wins)
        if situation.wide:
            form.box.setDirection(QBoxLayout.Direction.LeftToRight)
            form.box.setSpacing(12)
            form.box.setStretchFactor(form.note, 1)
            follow_theme(form, lambda: form.button.setMinimumWidth(text_lines(9)))
        self.add(form)
        plain = at_premium(game, 0)
        self.deal([_item_face(situation, plain, each) for each in plain.round(DutchAuction).items])
        bidders = [seat for seat in game.state.order if seat not in auction.out]
        self.seat_bidders(bidders, auction.leader, auction.bid or 0)
        text = self.tr("If you pass, you are out and take place {place} in the player order.")
        self.footer.add(remark(text.format(place=place_after_passing(game))))
        self.default = form.button
        self.finish_with(situation.button(Pass()))

    def _if_it_wins(self, premium: int) -> str:
        low, high = item_prices(self.situation.game, premium)
        rule = self.tr("The winner goes first, and must buy an item at its price plus the premium.")
        text = self.tr("If this bid wins, the first item costs you from {low} to {high}.")
        return f"{rule} {text.format(low=money(low), high=money(high))}"


class DutchDialog(AuctionDialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, auction = situation.game, situation.game.round(DutchAuction)
        items: Sequence[int | str] = auction.items
        if situation.wide:
            dealt = {*items, *(each for p in game.state.players for each in p.concessions)}
            items = [*game.components.mines, *(r for r in game.components.railways if r in dealt)]
        faces = [
            _item_face(situation, game, item)
            if item in auction.items
            else sold_face(situation, item)
            for item in items
        ]
        for item, card in zip(items, self.deal(faces), strict=True):
            if item in auction.items:
                situation.offer(card, BuyItem(item)).setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.seat_after_passes(auction.passes)
        button = situation.button(Pass())
        text = self.tr("Click a card to buy it. The prices include a premium of {premium}.")
        self.footer.add(remark(text.format(premium=money(auction.premium))))
        if button.refusal:
            self.footer.add(reason(situation, button.refusal))
        self.finish_with(button)


class ConcessionDialog(AuctionDialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, bids = situation.game, situation.candidates(BidConcession)
        auction = game.round(ConcessionAuction)
        self._cash = game.state.players[situation.seat].cash
        self._plans = {
            bid.company: prospectus(game, bid.company)
            for bid in bids
            if bid.company not in game.state.companies
        }
        forms = list(map(self._bidding, bids))
        offers = [self._offer(bid, form) for bid, form in zip(bids, forms, strict=True)]
        columns = offers[0] if len(offers) == 1 else [Stack(*parts) for parts in offers]
        self.add(beside := Beside(*columns, least_ems=24))
        beside.fit(situation.page.width() - 16)
        if lot := auction.lot:
            if others := [item for item in auction.items if item != lot.company]:
                text = self.tr("Also on offer: {companies}.")
                self.add(remark(text.format(companies=", ".join(others))))
            self.seat_bidders(lot.bidders, lot.leader, lot.bid)
            self.default = forms[0].button
        else:
            self.seat_after_passes(auction.passes)
        self.finish_with(situation.button(Pass(), self.tr("Drop out") if lot else ""))

    def _offer(self, bid: BidConcession, form: PriceForm) -> Sequence[QWidget]:
        """Returns the card with the form to bid for it, and its figures."""
        situation, company = self.situation, self.situation.game.state.companies.get(bid.company)
        if company:
            title, count = self.tr("Option on {company}"), purchase_size(company)
            text = self.tr("Taking it over costs {price} more, for {shares}.")
            text = text.format(price=money(count * company.price), shares=shares(count))
            facts: QWidget = CharterView(situation.session, situation.game, company.id)
        else:
            title = translate("Cards", "{company} concession")
            text = company_facts(situation, bid.company)[0]
            facts = prospectus_sheet(self._plans[bid.company], self._cash - bid.price)
        face = company_face(situation, bid.company, title.format(company=bid.company), text)
        spare_lines = (7 if situation.roomy else 3) * situation.wide
        return Stack(Deck(situation, [face], spare_lines), form), facts

    def _bidding(self, bid: BidConcession) -> PriceForm:
        bid_at, wins = partial(BidConcession, bid.company), partial(self._if_it_wins, bid.company)
        form = PriceForm(self.situation, bid_at, self.tr("Bid {price}"), bid.price, wins)
        form.setObjectName(f"bid {bid.company}")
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


def _item_face(situation: Situation, priced: Position, item: int | str) -> CardFace:
    """Returns a card of the start auction, with the price that it has in a Dutch auction."""
    face = mine_face(situation, item) if isinstance(item, int) else _concession(situation, item)
    price = Span(money(item_price(priced, item)), bold=True, small=True, fill=THEME.card)
    return face._replace(band=(*face.band, price))


def _concession(situation: Situation, item: str) -> CardFace:
    plan = prospectus(situation.game, item)
    text = translate("Cards", "route {route}, train {price}, floats from {low}")
    facts = {"price": plan.trains[0].price, "low": plan.starts[0].to_float}
    lines = [situation.words.fill(text, facts, route=money(plan.route))]
    if len(plan.trains) > 1 and situation.wide:
        text = translate("Cards", "such trains left: {count}; the next costs {price}")
        lines.append(text.format(count=plan.cards_left, price=money(plan.trains[1].price)))
    title = translate("Cards", "{company} concession").format(company=item)
    face = company_face(situation, item, title, *lines)
    return face._replace(sentences=[*face.sentences, costs_text(plan)])
