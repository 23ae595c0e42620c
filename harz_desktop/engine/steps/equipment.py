"""The equipment step (rules, section 10), and MHE's new train (rule 9.2)."""

from collections.abc import Iterator

from ..assets.bank import BankPurchase, buy_from_bank, piece_and_mines, scrap, take_card
from ..assets.concessions import fulfil, smallest_needed_train
from ..assets.finances import seller_of
from ..assets.shares import has_last_train
from ..equipment import Train
from ..events import EquipmentBought
from ..moves import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain, BuyUsed, Scrap
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_president
from ..state import OperatingRound
from ..table import Table
from . import purchases, trades
from .insolvency import reorganise

EquipmentMove = BankPurchase | BuyUsed | Scrap


def _pending_railway(position: Position) -> str | None:
    operator = position.operator
    if operator in position.components.railways and position.railway(operator).concession_pending:
        return str(operator)
    return None


def _check_buyer(position: Position) -> Refusals:
    yield from check_president(position, position.operator)
    if isinstance(position.operator, int) and position.state.phase == 0:
        yield refuse(Reason.MINES_BUY_FROM_PHASE_TWO, "6")


def _check_move(position: Position, move: EquipmentMove) -> Refusals:
    if isinstance(move, BuyUsed):
        return trades.check_trade(position, move)
    if isinstance(move, Scrap):
        return trades.check_scrap(position, move)
    return purchases.check(position, move)


class EquipmentStep(Stage[EquipmentMove]):
    rule = "10.1"
    moves = (BuyTrain, BuyMachines, BuySwitcher, BuyDiesel, BuyUsed, Scrap)

    def begin(self, table: Table) -> None:
        """Fulfils QLB's concession, which needs no train (rule 10.4)."""
        if (railway := _pending_railway(table)) and not smallest_needed_train(table, railway):
            fulfil(table, railway)

    def candidates(self, position: Position) -> Iterator[EquipmentMove]:
        if next(_check_buyer(position), None) is None:
            yield from purchases.candidates(position)
            yield from trades.scrap_candidates(position)
            yield from trades.trade_candidates(position)

    def has_choice(self, position: Position) -> bool:
        return next(self.choices(position), None) is not None

    def choices(self, position: Position) -> Iterator[EquipmentMove]:
        for move in self.candidates(position):
            if next(_check_move(position, move), None) is None:
                yield move

    def prices(self, position: Position, move: EquipmentMove) -> range:
        return trades.prices(position, move) if isinstance(move, BuyUsed) else range(0)

    def check(self, position: Position, move: EquipmentMove) -> Refusals:
        yield from _check_buyer(position)
        yield from _check_move(position, move)

    def check_pass(self, position: Position) -> Refusals:
        if railway := _pending_railway(position):
            train = BuyTrain(position.next_card.size)
            if next(purchases.check(position, train), None) is None:
                yield refuse(Reason.MUST_BUY_TRAIN, "10.4", company=railway)

    def counterpart(self, position: Position, move: EquipmentMove) -> int | None:
        if isinstance(move, BuyUsed):
            return position.controller(seller_of(position, move.holder))
        return None

    def apply(self, table: Table, move: EquipmentMove) -> Then:
        if isinstance(move, BuyUsed):
            trades.trade(table, move)
        elif isinstance(move, Scrap):
            scrap(table, table.operator, move.piece, move.mine)
        else:
            buy_from_bank(table, table.operator, *piece_and_mines(move))
        if railway := _pending_railway(table):
            fulfil(table, railway)
        return Then.STAY

    def finish(self, table: Table, forced: bool) -> Then:
        if railway := _pending_railway(table):
            reorganise(table, railway)
            return Then.NEXT_TURN
        if table.operator == table.components.state_railway.id:
            _renew_state_train(table)
        return Then.NEXT_STEP


def _renew_state_train(table: Table) -> None:
    current, company = table.round(OperatingRound), table.state_railway
    if current.number == current.count and not has_last_train(table, company):
        train = Train(table.next_card.size)
        table.set_company(company.id, train=train)
        table.emit(EquipmentBought(company.id, train, price=0))
        take_card(table)
