"""Earning and paying out (rules 6.1, 6.2, 9.1 and 11.2)."""

from collections.abc import Iterable
from typing import Never, get_args

from ..assets import mines
from ..assets.finances import fixed_earnings, maintenance
from ..assets.shares import move_price, price_steps
from ..events import Earned, LossPaid, ProfitPaid
from ..moves import PayOut, PayoutKind
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then
from ..state import OperatingRound
from ..table import Table
from .insolvency import reorganise

_PAYOUTS = tuple(PayOut(kind) for kind in get_args(PayoutKind))


def earn(table: Table, revenue: int = 0) -> None:
    """Fix the operator's profit, given what its routes earned."""
    operator = table.operator
    amount, due = fixed_earnings(table, operator) + revenue, maintenance(table, operator)
    table.set_round(profit=amount - due)
    table.emit(Earned(operator, amount, due))


class EarnStep(Stage[Never]):
    rule = "6.1"

    def has_choice(self, position: Position) -> bool:
        return False

    def finish(self, table: Table, forced: bool) -> Then:
        earn(table)
        return Then.NEXT_STEP


class PayoutStep(Stage[PayOut]):
    rule = "6.2"
    moves = (PayOut,)

    def has_choice(self, position: Position) -> bool:
        turn = position.round(OperatingRound)
        company = turn.actor
        return turn.profit > 0 and type(company) is str and position.controller(company) is not None

    def candidates(self, position: Position) -> Iterable[PayOut]:
        return _PAYOUTS

    def check(self, position: Position, move: PayOut) -> Refusals:
        if not self.has_choice(position):
            yield refuse(Reason.NO_PAYOUT_TO_CHOOSE, self.rule, operator=position.operator)

    def check_pass(self, position: Position) -> Refusals:
        yield refuse(Reason.CANNOT_PASS, self.rule, step=position.state.step)

    def apply(self, table: Table, move: PayOut) -> Then:
        _pay_out(table, move.kind)
        return Then.NEXT_STEP

    def finish(self, table: Table, forced: bool) -> Then:
        turn = table.round(OperatingRound)
        operator = turn.actor
        if turn.profit < 0:
            return _pay_loss(table, -turn.profit)
        if isinstance(operator, int):
            _pay_out(table, "half")
        else:
            _pay_out(table, "all" if operator == table.state_railway.id else "nothing")
        return Then.NEXT_STEP


def _pay_out(table: Table, kind: PayoutKind) -> None:
    turn = table.round(OperatingRound)
    operator, profit = turn.actor, turn.profit
    kept = {"all": 0, "half": profit // 2, "nothing": profit}[kind]
    paid = profit - kept
    if isinstance(operator, int):
        received, owner = [0] * len(table.state.players), table.controller(operator)
        assert owner is not None
        received[owner] = paid
    else:
        company = table.state.companies[operator]
        received = [-(-paid * shares // company.share_count) for shares in company.holdings]
    if paid:
        table.pay_players(received)
    if kept:
        table.pay_treasury(operator, kept)
    if profit:
        table.emit(ProfitPaid(operator, kind, paid, kept, tuple(received)))
    _move_price(table, paid)


def _pay_loss(table: Table, loss: int) -> Then:
    operator = table.operator
    amount = min(loss, table.cash(operator))
    table.pay_treasury(operator, -amount)
    table.emit(LossPaid(operator, amount, shortfall=loss - amount))
    if amount == loss:
        _move_price(table, paid=0)
        return Then.NEXT_STEP
    if isinstance(operator, int):
        mines.close(table, operator)
    else:
        reorganise(table, operator)
    return Then.NEXT_TURN


def _move_price(table: Table, paid: int) -> None:
    operator = table.operator
    if isinstance(operator, str) and not table.state.companies[operator].receivership:
        move_price(table, operator, price_steps(paid, table.state.companies[operator].price))
