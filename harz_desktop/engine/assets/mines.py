"""A mine joining a company, and closing."""

from msgspec.structs import replace

from ..equipment import BASIC_MACHINE
from ..events import MineClosed
from ..moves import SwapSwitchers
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..table import Table
from .finances import mine_earnings


def check_vor_harz(position: Position, company: str, mine: int, rule: str) -> Refusals:
    components = position.components
    if components.mining_companies[company].vor_harz_only and not components.mines[mine].vor_harz:
        yield refuse(Reason.VOR_HARZ_ONLY, rule, company=company)


def join_company(table: Table, company_id: str, mine: int) -> None:
    """Puts a mine into a company, with its treasury and equipment (rules 5.7 and 6.4)."""
    company = table.mining_company(company_id)
    cash = company.cash + table.cash(mine)
    table.set_company(company_id, mines=(*company.mines, mine), cash=cash)
    table.set_mine(mine, player=None, company=company_id, closed=False, cash=0)


def close(table: Table, number: int) -> None:
    """Closes an independent mine, and pays its treasury to its owner (rule 6.5)."""
    mine = table.state.mines[number]
    assert mine.player is not None
    table.pay_player(mine.player, mine.cash)
    table.set_mine(number, player=None, closed=True, cash=0, machine=BASIC_MACHINE, switcher=None)
    table.emit(MineClosed(number, mine.player, mine.cash))


def swap_gain(position: Position, move: SwapSwitchers) -> int:
    """How much more the two mines earn after the swap."""
    first, second = position.state.mines[move.first_mine], position.state.mines[move.second_mine]
    gain = 0
    for mine, other in ((first, second), (second, first)):
        card = position.components.mines[mine.id]
        gain += mine_earnings(card, replace(mine, switcher=other.switcher))
        gain -= mine_earnings(card, mine)
    return gain


def room_left(position: Position, company_id: str) -> int:
    company = position.mining_company(company_id)
    room = position.components.mining_companies[company_id].room[company.share_count]
    return room - len(company.mines)
