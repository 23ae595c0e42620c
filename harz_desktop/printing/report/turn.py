"""How far the present round has come."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication

from ...engine.game import Game
from ...engine.moves import Operator
from ...engine.state import (
    ConcessionAuction,
    DutchAuction,
    OperatingRound,
    PremiumAuction,
    Step,
    StockRound,
)
from ...wording.terms import money, operator_name
from ...wording.words import Words

translate = QCoreApplication.translate


def turn_lines(game: Game, words: Words) -> Iterator[str]:
    state = game.state
    if state.proposal:
        text = translate("Print", "Waiting for consent: {move}")
        yield text.format(move=words.move(state.proposal.move))
    match state.round:
        case PremiumAuction():
            yield from _premium_auction(state.round, words)
        case DutchAuction():
            yield from _dutch_auction(state.round)
        case ConcessionAuction():
            yield from _concession_auction(state.round, words)
        case StockRound():
            yield from _stock_round(state.round, words)
        case OperatingRound():
            yield from _operating_round(state.round)
    if isinstance(state.round, DutchAuction | ConcessionAuction | StockRound):
        yield translate("Print", "Passes in a row: {count}").format(count=state.round.passes)
    if state.last_turn is not None and not game.finished:
        yield translate("Print", "Turn {turn} is the last.").format(turn=state.last_turn)
    if game.house_rules.second_edition_map:
        yield translate("Print", "The game uses the map of the second edition.")


def _premium_auction(auction: PremiumAuction, words: Words) -> Iterator[str]:
    if auction.bid is not None and auction.leader is not None:
        text = translate("Print", "Highest bid: {bid} by {player}")
        yield text.format(bid=money(auction.bid), player=words.player(auction.leader))
    if auction.out:
        text = translate("Print", "Out, earliest first: {players}")
        yield text.format(players=words.players(auction.out))


def _dutch_auction(auction: DutchAuction) -> Iterator[str]:
    yield translate("Print", "Premium: {premium}").format(premium=money(auction.premium))
    yield _on_offer(auction.items)
    if auction.must_buy:
        yield translate("Print", "The first player must buy.")


def _concession_auction(auction: ConcessionAuction, words: Words) -> Iterator[str]:
    yield _on_offer(auction.items)
    if lot := auction.lot:
        yield translate(
            "Print", "{opener} has named {company}. Highest bid: {bid} by {leader}"
        ).format(
            opener=words.player(lot.opener),
            company=lot.company,
            bid=money(lot.bid),
            leader=words.player(lot.leader),
        )
        yield translate("Print", "Still in: {players}").format(players=words.players(lot.bidders))


def _on_offer(items: Iterable[Operator]) -> str:
    text = translate("Print", "On offer: {items}")
    return text.format(items=", ".join(map(operator_name, items)))


def _stock_round(trading: StockRound, words: Words) -> Iterator[str]:
    for seat in sorted({seat for seat, _ in trading.sold}):
        sold = sorted(company for seller, company in trading.sold if seller == seat)
        text = translate("Print", "Sold by {player} in this round: {companies}")
        yield text.format(player=words.player(seat), companies=", ".join(sold))
    if trading.buying:
        text = translate("Print", "A further share of {company} may be bought in this turn.")
        yield text.format(company=trading.buying)
    elif trading.acted:
        yield translate("Print", "The player has already traded in this turn.")


def _operating_round(operating: OperatingRound) -> Iterator[str]:
    place = operating.order.index(operating.actor)
    for text, operators in (
        (translate("Print", "Have operated: {operators}"), operating.order[:place]),
        (translate("Print", "Operating now: {operators}"), operating.order[place : place + 1]),
        (translate("Print", "Still to operate: {operators}"), operating.order[place + 1 :]),
    ):
        if operators:
            yield text.format(operators=", ".join(map(operator_name, operators)))
    if operating.tiles_laid:
        text = translate("Print", "Tiles laid in this turn: {tiles}")
        yield text.format(tiles=", ".join(operating.tiles_laid))
    if operating.step is Step.PAYOUT:
        text = translate("Print", "Profit to pay out or keep: {profit}")
        yield text.format(profit=money(operating.profit))
