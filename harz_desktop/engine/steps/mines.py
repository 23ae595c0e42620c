"""Moving switchers, buying a mine and closing one (rules 6.3 to 6.5)."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..assets.mines import check_vor_harz, close, join_company, room_left, swap_gain
from ..events import MineBought, SwitchersSwapped
from ..moves import BuyMine, CloseMine, SwapSwitchers
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then, check_president, check_treasury
from ..table import Table


class SwitcherStep(Stage[SwapSwitchers]):
    rule = "6.3"
    moves = (SwapSwitchers,)

    def has_choice(self, position: Position) -> bool:
        """Whether any swap would change the earnings."""
        return any(swap_gain(position, move) for move in self.choices(position))

    def candidates(self, position: Position) -> Iterator[SwapSwitchers]:
        mines = position.state.mines
        for first, second in combinations(position.mines_of(position.operator), 2):
            if mines[first].switcher != mines[second].switcher:
                yield SwapSwitchers(first, second)

    def check(self, position: Position, move: SwapSwitchers) -> Refusals:
        company, pair = position.operator, (move.first_mine, move.second_mine)
        for mine in pair:
            if mine not in position.mines_of(company):
                yield refuse(Reason.NOT_ITS_MINE, self.rule, operator=company, mine=mine)
        if pair[0] == pair[1] or not any(position.state.mines[mine].switcher for mine in pair):
            yield refuse(Reason.NOTHING_TO_SWAP, self.rule)
        yield from check_president(position, company, waivable=True)

    def apply(self, table: Table, move: SwapSwitchers) -> Then:
        first, second = table.state.mines[move.first_mine], table.state.mines[move.second_mine]
        table.set_mine(first.id, switcher=second.switcher)
        table.set_mine(second.id, switcher=first.switcher)
        table.emit(SwitchersSwapped(str(table.operator), (first.id, second.id)))
        return Then.STAY


def _price_limits(position: Position, mine: int) -> tuple[int, int]:
    face_value = position.components.mines[mine].face_value
    return (face_value, face_value) if position.state.mines[mine].closed else (1, 2 * face_value)


class BuyMineStep(Stage[BuyMine]):
    rule = "6.4"
    moves = (BuyMine,)

    def candidates(self, position: Position) -> Iterator[BuyMine]:
        if room_left(position, str(position.operator)) > 0:
            for mine in position.state.mines.values():
                if mine.company is None:
                    yield BuyMine(mine.id, _price_limits(position, mine.id)[0])

    def prices(self, position: Position, move: BuyMine) -> range:
        if move.mine not in position.state.mines:
            return range(0)
        low, high = _price_limits(position, move.mine)
        return range(low, min(high, position.cash(position.operator)) + 1)

    def check(self, position: Position, move: BuyMine) -> Refusals:
        company = str(position.operator)
        yield from check_president(position, company)
        if room_left(position, company) <= 0:
            yield refuse(Reason.NO_ROOM, self.rule, company=company)
        if move.mine not in position.state.mines:
            yield refuse(Reason.UNKNOWN, self.rule, name=move.mine)
        if owner := position.state.mines[move.mine].company:
            yield refuse(Reason.MINE_IN_COMPANY, self.rule, mine=move.mine, company=owner)
        yield from check_vor_harz(position, company, move.mine, self.rule)
        low, high = _price_limits(position, move.mine)
        if not low <= move.price <= high:
            yield refuse(Reason.PRICE_OUT_OF_RANGE, self.rule, low=low, high=high)
        yield from check_treasury(position, company, move.price, self.rule)

    def counterpart(self, position: Position, move: BuyMine) -> int | None:
        return position.controller(move.mine)

    def apply(self, table: Table, move: BuyMine) -> Then:
        company, seller = str(table.operator), table.controller(move.mine)
        table.pay_treasury(company, -move.price)
        if seller is not None:
            table.pay_player(seller, move.price)
        join_company(table, company, move.mine)
        table.emit(MineBought(company, move.mine, move.price, seller))
        return Then.NEXT_STEP


class CloseStep(Stage[CloseMine]):
    rule = "6.5"
    moves = (CloseMine,)

    def candidates(self, position: Position) -> Iterable[CloseMine]:
        return [CloseMine()]

    def has_choice(self, position: Position) -> bool:
        return True

    def apply(self, table: Table, move: CloseMine) -> Then:
        close(table, int(table.operator))
        return Then.NEXT_TURN
