"""What a railway's start costs, for whoever bids for its concession or founds it."""

from PySide6.QtCore import QCoreApplication

from ...analysis.founding import Prospectus, StartingPrice, prospectus
from ...engine import FoundRailway
from ...wording.terms import money, operator_name, piece_name
from ..lessons.attempt import Attempt
from ..tables.model import Row
from ..tables.sheet import Sheet
from ..tables.signs import TableSign
from ..tables.spans import Span, muted, prose
from ..theme import THEME
from ..widgets.layouts import Beside
from .parts import Stack, remark
from .rows import ButtonRows
from .situation import Situation

translate = QCoreApplication.translate


def costs_text(plan: Prospectus) -> str:
    """Returns what the route and the bank's next train cost, and what they would bring."""
    if plan.needs_train:
        text = translate(
            "Founding",
            "Route {route} + {piece} {price} = {total}. On today's map it would then make {profit} "
            "a round.",
        )
    else:
        text = translate(
            "Founding",
            "It needs neither route nor train. With a {piece} for {price} it would make {profit} "
            "a round on today's map.",
        )
    first = plan.trains[0]
    text = text.format(
        route=money(plan.route),
        piece=piece_name(first.train),
        price=money(first.price),
        total=money(plan.route + first.price),
        profit=money(plan.profit),
    )
    refunds = translate("Founding", "The route includes {amount} refunded to other builders.")
    return f"{text} {refunds.format(amount=money(plan.refunds))}" if plan.refunds else text


def _scarcity_text(plan: Prospectus) -> list[str]:
    """Returns a paragraph on the cards left and who can buy first, if the train can sell out."""
    first, *dearer = plan.trains
    if not dearer:
        return []
    text = translate(
        "Founding", "The bank has {count} of size {size} left. Then a {piece} costs {price}."
    )
    text = text.format(
        size=first.train.size,
        count=plan.cards_left,
        piece=piece_name(dearer[0].train),
        price=money(dearer[0].price),
    )
    return [" ".join([text, *_buyers_text(plan.starts[0])])]


def _buyers_text(start: StartingPrice) -> list[str]:
    """Returns who can buy a card before a railway that starts at this price, if anybody can."""
    must = translate("Founding", "{railway} (must)")
    buyers = [
        must.format(railway=buyer) if buyer in start.must_buy_first else operator_name(buyer)
        for buyer in start.may_buy_first
    ]
    text = translate("Founding", "At {price}, these can buy first: {buyers}.")
    return [text.format(price=money(start.price), buyers=", ".join(buyers))] if buyers else []


def _left_titles(plan: Prospectus, title: str) -> list[str]:
    """Returns a title for what is left after each train. `title` has room for the train's name."""
    if len(plan.trains) == 1:
        return [translate("Founding", "After costs")]
    return [title.format(piece=piece_name(each.train)) for each in plan.trains]


def prospectus_sheet(plan: Prospectus, cash: int) -> Sheet:
    """Returns the figures of each starting price, for a player who has `cash` to float it."""

    def cell(amount: int, short: bool = False) -> Span:
        sign = TableSign.WARNING if short and amount > 0 else None
        return Span(amount, THEME.loss if short else "", small=True, sign=sign)

    starts = plan.starts
    lines = {
        translate("Founding", "Starting price"): [
            cell(s.price)._replace(bold=True) for s in starts
        ],
        translate("Founding", "To float it alone"): [
            cell(s.to_float, s.to_float > cash) for s in starts
        ],
        translate("Founding", "Capital"): [cell(s.capital) for s in starts],
    }
    for index, title in enumerate(_left_titles(plan, translate("Founding", "Left with a {piece}"))):
        lines[title] = [
            cell(s.left[index], s.left[index] < 0) if index >= s.cheapest else muted("–")
            for s in starts
        ]
    rows = [Row((prose(text),)) for text in (costs_text(plan), *_scarcity_text(plan))]
    rows += [Row((prose(name), *cells)) for name, cells in lines.items()]
    return Sheet(rows)


def starting_prices(situation: Situation, foundings: list[FoundRailway]) -> Beside:
    railway, cash = foundings[0].railway, situation.game.state.players[situation.seat].cash
    plan = prospectus(situation.game, railway)
    titles = translate("Founding", "Price"), translate("Founding", "To float")
    # In a lesson this sum is the learner's task.
    does_sums = not isinstance(situation.session.record, Attempt)
    sums = _left_titles(plan, "{piece}") * does_sums
    rows = ButtonRows(situation, *titles, translate("Founding", "Capital"), *sums)
    for move, start in zip(foundings, plan.starts, strict=True):
        lacking = start.to_float - cash
        to_float = Span(money(start.to_float), THEME.loss if lacking > 0 else "")
        left = [
            Span(
                money(amount),
                THEME.muted if index < start.cheapest else THEME.loss if amount < 0 else "",
            )
            for index, amount in enumerate(start.left * does_sums)
        ]
        row = rows.offer(move, money(move.price), to_float, money(start.capital), *left)
        row.hexes, row.notes = situation.hexes(railway), _buyers_text(start)
        if start.cheapest:
            text = translate("Founding", "after {railways}, the next card is a {piece}")
            piece = piece_name(plan.trains[start.cheapest].train)
            text = text.format(railways=", ".join(start.must_buy_first), piece=piece)
            row.detail(text, THEME.loss if start.left[start.cheapest] < 0 else THEME.muted)
        if lacking > 0 and not row.refusal:
            text = translate("Founding", "you lack {amount} to float it alone")
            row.detail(text.format(amount=money(lacking)), THEME.loss)
    rows.explain()
    key = translate("Founding", "Under each train: the capital left after it and the route.")
    shares = translate("Founding", "You buy one share, and may buy a second in the same turn.")
    notes = [key] * (len(sums) > 1) + [shares]
    costs = [costs_text(plan), *_scarcity_text(plan)] * does_sums
    remarks = map(remark, [*costs, " ".join(notes)])
    return Beside(rows, Stack(*remarks), least_ems=26)
