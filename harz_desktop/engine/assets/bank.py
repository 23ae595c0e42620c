"""Equipment changing hands, and the phases that it starts (rules 10.1 and 10.2)."""

from ..components import Card
from ..equipment import BASIC_MACHINE, Diesel, Machine, Piece, Switcher, Train
from ..events import EquipmentBought, EquipmentScrapped, LastTurnFixed, PhaseStarted
from ..moves import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain, Operator
from ..position import Position
from ..state import DutchAuction, without
from ..table import Table

TURNS_AFTER_FIRST_LARGEST_CARD = 2


def start_phase(table: Table, phase: int) -> None:
    if phase > table.state.phase:
        table.set(phase=phase)
        table.emit(PhaseStarted(table.phase.id))


def take_card(table: Table) -> None:
    """Takes the bank's next card away, which may start a phase and fix the end (rule 12)."""
    economy, card = table.components.economy, table.next_card
    table.set(cards_gone=table.state.cards_gone + 1)
    start_phase(table, economy.phase_index[card.phase])
    if card is economy.cards[-1] and table.state.last_turn is None:
        last_turn = table.state.turn + TURNS_AFTER_FIRST_LARGEST_CARD
        table.set(last_turn=last_turn)
        table.emit(LastTurnFixed(last_turn))


def open_diesel_sales(table: Table) -> None:
    """Turns phase 5 into 5a, as the end of a stock round does."""
    economy = table.components.economy
    if table.phase.id == economy.cards[-1].phase:
        start_phase(table, table.state.phase + 1)


def buy_from_bank(table: Table, buyer: Operator, piece: Piece, mines: tuple[int, ...] = ()) -> None:
    economy = table.components.economy
    price = economy.price(piece)
    table.pay_treasury(buyer, -price)
    table.emit(EquipmentBought(buyer, piece, price, mines=mines))
    for mine in mines or (None,):
        give(table, buyer, piece, mine)
    if isinstance(piece, Diesel):
        table.set(diesels_gone=table.state.diesels_gone + 1)
        start_phase(table, len(economy.phases) - 1)
    elif not isinstance(piece, Switcher):
        take_card(table)


def give(table: Table, owner: Operator, piece: Piece, mine: int | None) -> None:
    """Hand a piece to a railway, or put it into a mine in place of the old one."""
    if mine is not None:
        old = table.state.mines[mine]
        replaced = old.machine if isinstance(piece, Machine) else old.switcher
        if replaced is not None and replaced != BASIC_MACHINE:
            scrap(table, owner, replaced, mine)
        table.set_mine(mine, **{"machine" if isinstance(piece, Machine) else "switcher": piece})
        return
    railway = table.railway(owner)
    if isinstance(piece, Train):
        table.set_company(railway.id, trains=(*railway.trains, piece))
    elif isinstance(piece, Switcher):
        table.set_company(railway.id, switchers=(*railway.switchers, piece))
    else:
        table.set_company(railway.id, diesel=True)


def take(table: Table, holder: Operator, piece: Piece) -> None:
    """Take a piece from the railway or the mine that has it."""
    if isinstance(holder, int):
        if isinstance(piece, Machine):
            table.set_mine(holder, machine=BASIC_MACHINE)
        else:
            table.set_mine(holder, switcher=None)
        return
    railway = table.railway(holder)
    if isinstance(piece, Train):
        table.set_company(holder, trains=without(railway.trains, piece))
    elif isinstance(piece, Switcher):
        table.set_company(holder, switchers=without(railway.switchers, piece))
    else:
        table.set_company(holder, diesel=False)


def scrap(table: Table, owner: Operator, piece: Piece, mine: int | None) -> None:
    take(table, owner if mine is None else mine, piece)
    table.emit(EquipmentScrapped(owner, piece, mine))


def cards_left(position: Position) -> list[tuple[Card, int | None]]:
    """Returns each size of card with how many are left, or None where there is any number."""
    economy = position.components.economy
    on_sale, left = economy.card(position.state.cards_gone)
    return [
        (card, left if card is on_sale else 0 if card.size < on_sale.size else card.count)
        for card in economy.cards
    ]


def diesels_left(position: Position) -> int:
    return position.components.economy.diesel_count - position.state.diesels_gone


BankPurchase = BuyTrain | BuyMachines | BuySwitcher | BuyDiesel


def piece_and_mines(move: BankPurchase) -> tuple[Piece, tuple[int, ...]]:
    """The piece that is bought, and the mines that get it."""
    if isinstance(move, BuyTrain):
        return Train(move.size), ()
    if isinstance(move, BuyMachines):
        return Machine(move.size), move.mines
    if isinstance(move, BuySwitcher):
        return Switcher(move.size), () if move.mine is None else (move.mine,)
    return Diesel(), ()


def item_price(position: Position, item: int | str) -> int:
    """The item's price with the premium."""
    components, premium = position.components, position.round(DutchAuction).premium
    if isinstance(item, int):
        return components.mines[item].face_value + premium
    return components.economy.concession_price + premium
