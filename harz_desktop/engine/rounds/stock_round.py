"""The turns of a stock round (rule 5.1)."""

from collections.abc import Iterator

from ..assets.bank import open_diesel_sales
from ..assets.shares import check_sale
from ..events import ConcessionLapsed, Passed, PlayerOrderSet
from ..moves import BuyShare, FormMiningCompany, FoundRailway, SellShares
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import Stage, Then
from ..state import StockRound
from ..table import Table
from . import founding, share_trades

StockMove = SellShares | BuyShare | FoundRailway | FormMiningCompany

_FURTHER_SHARES_BELOW_PERCENT = 40


class StockTurn(Stage[StockMove]):
    rule = "5.1"
    moves = (SellShares, BuyShare, FoundRailway, FormMiningCompany)

    def candidates(self, position: Position) -> Iterator[StockMove]:
        state, components = position.state, position.components
        seat = position.round(StockRound).actor
        for company in state.companies.values():
            for count in range(1, company.holdings[seat] + 1):
                yield SellShares(company.id, count)
            if company.treasury_shares:
                yield BuyShare(company.id, "treasury")
            if company.pool_shares:
                yield BuyShare(company.id, "pool")
        for railway in state.players[seat].concessions:
            for price in components.economy.starting_prices:
                yield FoundRailway(railway, price)
        independent = [mine for mine in state.mines.values() if mine.player is not None]
        for charter in components.mining_companies.values():
            for own in independent if charter.id not in state.companies else ():
                if own.player == seat and (state.turn > 1 or own.id == charter.first_turn_mine):
                    for second in independent:
                        if second is not own:
                            yield FormMiningCompany(charter.id, own.id, second.id)

    def check(self, position: Position, move: StockMove) -> Refusals:
        turn = position.round(StockRound)
        if turn.buying and not (isinstance(move, BuyShare) and move.company == turn.buying):
            yield refuse(Reason.ONLY_FURTHER_SHARE, self.rule, company=turn.buying)
        if isinstance(move, SellShares):
            yield from check_sale(position, turn.actor, move)
        elif isinstance(move, BuyShare):
            yield from share_trades.check_purchase(position, turn.actor, move)
        elif isinstance(move, FoundRailway):
            yield from founding.check_founding(position, turn.actor, move)
        else:
            yield from founding.check_forming(position, turn.actor, move)

    def counterpart(self, position: Position, move: StockMove) -> int | None:
        if isinstance(move, FormMiningCompany):
            return position.controller(move.second_mine)
        return None

    def apply(self, table: Table, move: StockMove) -> Then:
        turn = table.round(StockRound)
        seat = turn.actor
        table.set_round(acted=True)
        if isinstance(move, SellShares):
            share_trades.sell(table, seat, move)
            table.set_round(sold=turn.sold | {(seat, move.company)})
            return Then.STAY
        if isinstance(move, FoundRailway):
            founding.found(table, seat, move)
            table.set_round(buying=move.railway)
            return Then.STAY
        if isinstance(move, FormMiningCompany):
            founding.form(table, seat, move)
            return self.finish(table, forced=True)
        may_go_on = turn.buying or table.state.companies[move.company].receivership
        share_trades.buy(table, seat, move)
        founding.float_if_due(table, move.company)
        company = table.state.companies[move.company]
        # A founder's second share of five reaches this limit too (rules 5.6 and 5.8).
        percent = 100 * company.holdings[seat] // company.share_count
        if may_go_on and percent < _FURTHER_SHARES_BELOW_PERCENT:
            table.set_round(buying=company.id)
            return Then.STAY
        return self.finish(table, forced=True)

    def finish(self, table: Table, forced: bool) -> Then:
        turn = table.round(StockRound)
        passes = 0 if turn.acted else turn.passes + 1
        if passes:
            table.emit(Passed(turn.actor, forced))
        if passes == len(table.state.players):
            _end_round(table)
            return Then.NEXT_ROUND
        actor = table.seats_after(turn.actor)[0]
        table.set(round=StockRound(actor, passes, turn.sold, declined=turn.declined))
        return Then.STAY


def _end_round(table: Table) -> None:
    players = table.state.players
    for seat, player in enumerate(players):
        for company in player.concessions + player.options:
            table.emit(ConcessionLapsed(seat, company, option=company in player.options))
        table.set_player(seat, concessions=(), options=())
    order = tuple(sorted(table.state.order, key=lambda seat: -players[seat].cash))
    table.set(order=order)
    table.emit(PlayerOrderSet(order))
    open_diesel_sales(table)
