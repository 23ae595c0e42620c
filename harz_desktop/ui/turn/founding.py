"""What a railway's start costs, for whoever bids for its concession or founds it."""

from PySide6.QtCore import QCoreApplication

from ...analysis.founding import Prospectus, prospectus
from ...engine import FoundRailway
from ...wording.terms import money, piece_name
from ..panels.card import Card, Sign, Span, muted, prose
from ..theme import THEME
from .parts import Stack, remark
from .rows import Cell, Rows
from .sheet import Sheet, figures
from .situation import Situation

translate = QCoreApplication.translate

_COLUMN = 0.13


def costs_text(plan: Prospectus) -> str:
    if plan.needs_train:
        text = translate(
            "Founding",
            "Route {route} + {piece} {price} = {total}. On today's map it would then make {profit} "
            "per turn.",
        )
    else:
        text = translate(
            "Founding",
            "It needs neither route nor train. With a {piece} for {price} it would make {profit} "
            "per turn on today's map.",
        )
    return text.format(
        route=money(plan.route),
        piece=piece_name(plan.train),
        price=money(plan.train_price),
        total=money(plan.route + plan.train_price),
        profit=money(plan.profit),
    )


def prospectus_sheet(situation: Situation, plan: Prospectus, cash: int) -> Sheet:
    """`cash` is what the player would have to float it with."""

    def cell(amount: int, short: bool = False) -> Span:
        sign = Sign.WARNING if short and amount > 0 else None
        return Span(
            str(amount).replace("-", "−"), THEME.loss if short else "", small=True, sign=sign
        )

    starts = plan.starts
    lines = {
        translate("Founding", "Starting price"): [
            cell(s.price)._replace(bold=True) for s in starts
        ],
        translate("Founding", "To float it alone"): [
            cell(s.to_float, s.to_float > cash) for s in starts
        ],
        translate("Founding", "Capital"): [cell(s.capital) for s in starts],
        translate("Founding", "After those costs"): [cell(s.left, s.left < 0) for s in starts],
    }
    table = tuple([figures(muted(name), cells, _COLUMN) for name, cells in lines.items()])
    return Sheet(situation.session, [prose(costs_text(plan)), Card(table, ruled=True, tight=True)])


def starting_prices(situation: Situation, foundings: list[FoundRailway]) -> Stack:
    railway, cash = foundings[0].railway, situation.game.state.players[situation.seat].cash
    plan = prospectus(situation.game, railway)
    titles = translate("Founding", "Price"), translate("Founding", "To float")
    rows = Rows(
        situation, *titles, translate("Founding", "Capital"), translate("Founding", "After costs")
    )
    for move, start in zip(foundings, plan.starts, strict=True):
        lacking = start.to_float - cash
        to_float = Cell(money(start.to_float), "loss" if lacking > 0 else "ink")
        left = Cell(money(start.left), "loss" if start.left < 0 else "ink")
        row = rows.offer(move, money(move.price), to_float, money(start.capital), left)
        row.hexes = situation.hexes(railway)
        if lacking > 0 and not row.refusal:
            text = translate("Founding", "you lack {amount} to float it alone")
            row.detail(text.format(amount=money(lacking)), "loss")
    rows.explain()
    return Stack(remark(costs_text(plan)), rows)
