"""Buying equipment from the bank (rules 10.1, 10.2 and 10.4)."""

from collections.abc import Iterator
from itertools import combinations

from ..assets.bank import BankPurchase, piece_and_mines
from ..assets.concessions import smallest_needed_train
from ..equipment import Diesel, Machine, Piece, Switcher, Train
from ..moves import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import check_treasury


def candidates(position: Position) -> Iterator[BankPurchase]:
    card, phase = position.next_card, position.phase
    mines = position.mines_of(position.operator)
    if phase.switcher:
        for mine in mines or (None,):
            yield BuySwitcher(phase.switcher, mine)
    if not mines:
        yield BuyTrain(card.size)
        if phase.diesels:
            yield BuyDiesel()
    elif card.machine_price is not None:
        smaller = _with_smaller_machine(position, card.size)
        for chosen in combinations(smaller, min(card.size, len(smaller))):
            yield BuyMachines(card.size, chosen)


def check(position: Position, move: BankPurchase) -> Refusals:
    piece, mines = piece_and_mines(move)
    if not _on_sale(position, piece):
        yield refuse(Reason.NOT_ON_SALE, "10.1", piece=piece)
    yield from check_may_own(position, piece, mines)
    price = position.components.economy.price(piece)
    yield from check_treasury(position, position.operator, price, "10.1")


def _on_sale(position: Position, piece: Piece) -> bool:
    if isinstance(piece, Switcher):
        return piece.size == position.phase.switcher
    if isinstance(piece, Diesel):
        left = position.components.economy.diesel_count - position.state.diesels_gone
        return position.phase.diesels and left > 0
    card = position.next_card
    return piece.size == card.size and (isinstance(piece, Train) or card.machine_price is not None)


def check_may_own(position: Position, piece: Piece, mines: tuple[int, ...]) -> Refusals:
    """Whether the operator may take the piece, new or used, and put it into these mines."""
    operator = position.operator
    own_mines = position.mines_of(operator)
    if not isinstance(piece, Switcher) and isinstance(piece, Machine) != bool(own_mines):
        yield refuse(Reason.CANNOT_USE, "10.2", operator=operator, piece=piece)
    for mine in mines:
        if mine not in own_mines:
            yield refuse(Reason.NOT_ITS_MINE, "10.2", operator=operator, mine=mine)
    if isinstance(piece, Machine):
        smaller = _with_smaller_machine(position, piece.size)
        if not smaller:
            yield refuse(Reason.NO_SMALLER_MACHINE, "10.2", operator=operator, piece=piece)
        count = min(piece.size, len(smaller))
        if len(mines) != count or len(set(mines).intersection(smaller)) != count:
            yield refuse(Reason.MACHINE_COUNT, "10.2", count=count, piece=piece)
    elif own_mines:
        if not mines:
            yield refuse(Reason.NAME_A_MINE, "10.2")
    else:
        railway = position.railway(operator)
        if railway.concession_pending:
            size = smallest_needed_train(position, railway.id)
            if not isinstance(piece, Train) or piece.size < size:
                yield refuse(Reason.FIRST_TRAIN_FIRST, "10.4", company=railway.id, size=size)
        if isinstance(piece, Diesel) and railway.diesel:
            yield refuse(Reason.ONE_DIESEL, "10.2")


def _with_smaller_machine(position: Position, size: int) -> list[int]:
    mines = position.state.mines
    return [id for id in position.mines_of(position.operator) if mines[id].machine.size < size]
