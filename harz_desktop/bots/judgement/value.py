"""The value of any position: each seat's chance to win and expected final lead."""

from collections.abc import Sequence
from functools import partial
from math import exp
from typing import NamedTuple

import numpy as np

from ...engine.assets.finances import net_worth, win_shares
from ...engine.position import Position
from ...engine.state import GameOver, MiningCompany, Railway
from . import opening
from .appraisal import Appraisal, Stock, appraise
from .clock import Clock
from .draft import Draft
from .memory import Memory
from .weights import Array, Weights, shipped

_TOKEN = 150
"""A figure that counts something stands for so many marks in hand, to be of the others' size."""
_FIRST_TURNS_DOUBT = 1.5
"""The value overstates leads in turn 1 by about this factor, so the chances allow for it."""


class Evaluation(NamedTuple):
    """Each seat's chance to win and expected final lead."""

    chances: tuple[float, ...]
    leads: tuple[float, ...]
    """The final worth less the mean of the other players', in marks."""


class Figure:
    """What a seat's lead is a weighted sum of. A stock round counts as drafted to its end.

    These are plain numbers, since an enum's members are slow as indices.
    """

    RAILWAY_SHARES = 0
    """This and the next four are what the network says that these things bring by the end."""
    MINING_SHARES = 1
    STATE_SHARES = 2
    INDEPENDENT_MINES = 3
    CASH = 4
    SHARE_PRICES = 5
    """The market price of all its shares, counted like cash."""
    UNFLOATED_SHARES = 6
    EXPECTED_TRADES = 7
    """How much of the above comes from the draft, and is not yet in hand."""
    CLAIM_ON_UNSOLD = 8
    """The gain in all unsold shares, times the seat's part of all cash."""
    RAILWAYS_LED = 9
    MINING_COMPANIES_LED = 10
    MINES_OWNED = 11
    NEW_RAILWAY_SHARES = 12
    """What its shares bring in railways that have yet to operate, where the network knows least."""
    PLACE_IN_ORDER = 13
    """How early it moves in the next stock round."""
    CONTROL = 14
    """What its shares bring in the companies that it leads."""
    NEW_MINING_SHARES = 15
    TRADES_AFTER_A_PASS = 16
    """The expected trades of a seat that has passed, which it loses if all the others pass too."""
    CONCESSIONS_IN_HAND = 17
    """The concessions that wait for the next stock round."""
    CONNECTED_MINES = 18
    UNFOUNDED_RAILWAY_SHARES = 19
    """What its shares bring in railways that only the draft has founded, at the best price."""
    COUNT = 20


_SHARES_OF: dict[type, int] = {Railway: Figure.RAILWAY_SHARES, MiningCompany: Figure.MINING_SHARES}
_NEW_SHARES_OF: dict[type, int] = {
    Railway: Figure.NEW_RAILWAY_SHARES,
    MiningCompany: Figure.NEW_MINING_SHARES,
}
_memory = Memory[Evaluation]()


def evaluate(position: Position, weights: Weights | None = None) -> Evaluation:
    """Returns the value of the position, which is exact once the game is over."""
    return evaluate_all([position], weights)[0]


def evaluate_all(positions: Sequence[Position], weights: Weights | None = None) -> list[Evaluation]:
    """Returns the value of each position. That is much quicker than one by one."""
    weights = weights or shipped()
    return _memory.answers(positions, weights, partial(_evaluations, weights))


def _evaluations(weights: Weights, positions: Sequence[Position]) -> list[Evaluation]:
    under_way = [each for each in positions if not (opening.is_opening(each) or _is_over(each))]
    appraisals = iter(appraise(under_way, weights) if under_way else ())
    evaluations = []
    for position in positions:
        if _is_over(position):
            scores = [net_worth(position, seat) for seat in range(len(position.state.players))]
            evaluations.append(Evaluation(tuple(win_shares(scores)), leads_of(scores)))
            continue
        if opening.is_opening(position):
            rounds_left, worths = Clock(position).rounds_left, opening.worths(position, weights)
        else:
            rounds_left = (appraisal := next(appraisals)).clock.rounds_left
            worths = (figures(appraisal) @ weights.lead_weights(rounds_left)).tolist()
        leads = leads_of(worths)
        best, doubt = max(leads), weights.doubt(rounds_left, len(leads))
        if position.state.turn == 1:
            doubt *= _FIRST_TURNS_DOUBT
        odds = [exp((lead - best) / doubt) for lead in leads]
        total = sum(odds)
        evaluations.append(Evaluation(tuple([each / total for each in odds]), leads))
    return evaluations


def leads_of(worths: Sequence[float]) -> tuple[float, ...]:
    """Returns each worth less the mean of the others."""
    total, others = sum(worths), len(worths) - 1
    return tuple([worth - (total - worth) / others for worth in worths])


def figures(appraisal: Appraisal) -> Array:
    """Returns a row for each seat, with a column for each `Figure`. It uses the appraisal up."""
    state, money, stocks = appraisal.position.state, appraisal.money, appraisal.stocks
    cash, order = [player.cash for player in state.players], list(state.order)
    rows = [[0.0] * Figure.COUNT for _ in cash]
    # Nobody may sell in turn 1, so its draft is all but certain, and nothing is taken off for it.
    is_draft_unsure = state.turn > 1
    if appraisal.is_trading:
        (draft := Draft(appraisal)).run()
        cash, stocks = draft.cash, draft.stocks
        order.sort(key=lambda seat: -cash[seat])
        for seat, gain in enumerate(draft.gains):
            rows[seat][Figure.EXPECTED_TRADES] = gain * is_draft_unsure
            rows[seat][Figure.TRADES_AFTER_A_PASS] = gain * (seat in draft.passed)
    else:
        for row, player in zip(rows, state.players, strict=True):
            row[Figure.CONCESSIONS_IN_HAND] = _TOKEN * money * len(player.concessions)
    for mine, worth in appraisal.mine_worths.items():
        row = rows[state.mines[mine].player or 0]
        row[Figure.INDEPENDENT_MINES] += worth
        row[Figure.MINES_OWNED] += _TOKEN * money
        row[Figure.CONNECTED_MINES] += _TOKEN * money * state.mines[mine].connected
    for stock in stocks:
        _add_shares(rows, stock, money)
        is_drafted = stock.company.id not in state.companies and not stock.to_float
        if is_drafted and type(stock.company) is Railway and is_draft_unsure:
            for row, count in zip(rows, stock.holdings, strict=True):
                row[Figure.UNFOUNDED_RAILWAY_SHARES] += count * stock.worth
    on_offer = [stock for stock in stocks if stock.unsold and not stock.to_float]
    unsold_gain = sum([s.unsold * max(0, s.worth - s.price * money) for s in on_offer])
    all_cash, goes_on = sum(cash) + _TOKEN * len(cash), state.turn != state.last_turn
    for place, seat in enumerate(order):
        rows[seat][Figure.CASH] = cash[seat] * money
        rows[seat][Figure.CLAIM_ON_UNSOLD] = goes_on * unsold_gain * cash[seat] / all_cash
        rows[seat][Figure.PLACE_IN_ORDER] = -goes_on * _TOKEN * money * place / len(order)
    return np.array(rows)


def _add_shares(rows: list[list[float]], stock: Stock, money: float) -> None:
    kind, price = type(stock.company), stock.price * money
    column = _SHARES_OF.get(kind, Figure.STATE_SHARES)
    new_column = None if stock.company.operated else _NEW_SHARES_OF.get(kind)
    for seat, count in enumerate(stock.holdings):
        if not count:
            continue
        row = rows[seat]
        if stock.to_float:
            row[Figure.UNFLOATED_SHARES] += count * price
        else:
            row[column] += count * stock.worth
            row[Figure.SHARE_PRICES] += count * price
            if new_column:
                row[new_column] += count * stock.worth
    if stock.president is not None and not stock.to_float:
        led = Figure.RAILWAYS_LED if kind is Railway else Figure.MINING_COMPANIES_LED
        rows[stock.president][led] += _TOKEN * money
        rows[stock.president][Figure.CONTROL] += stock.holdings[stock.president] * stock.worth


def _is_over(position: Position) -> bool:
    return isinstance(position.state.round, GameOver)
