"""Founding and floating a railway, and forming a mining company (rules 5.6 and 5.7)."""

from ..assets.mines import check_vor_harz, join_company
from ..assets.shares import SHARES_TO_FLOAT, enter_market
from ..events import MiningCompanyFormed, RailwayFloated, RailwayFounded
from ..moves import BuyShare, FormMiningCompany, FoundRailway
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..stage import check_player_cash
from ..state import Marker, MiningCompany, Railway, StopId, without
from ..table import Table
from .share_trades import buy


def check_founding(position: Position, seat: int, move: FoundRailway) -> Refusals:
    if move.railway not in position.state.players[seat].concessions:
        yield refuse(Reason.NO_CONCESSION, "5.6", company=move.railway)
    if move.price not in position.components.economy.starting_prices:
        yield refuse(Reason.NO_STARTING_PRICE, "5.6", price=move.price)
    yield from check_player_cash(position, seat, move.price, "5.6")


def found(table: Table, seat: int, move: FoundRailway) -> None:
    charter, players = table.components.railways[move.railway], table.state.players
    share_count = charter.starting_shares
    railway = Railway(
        id=charter.id,
        price=move.price,
        share_count=share_count,
        holdings=(0,) * len(players),
        treasury_shares=share_count,
        president=seat,
        route_complete=not charter.routes,
    )
    table.set_player(seat, concessions=without(players[seat].concessions, charter.id))
    enter_market(table, railway)
    table.emit(RailwayFounded(seat, charter.id, move.price))
    buy(table, seat, BuyShare(charter.id, "treasury"))


def float_if_due(table: Table, company_id: str) -> None:
    railway = table.state.companies[company_id]
    if not isinstance(railway, Railway) or railway.floated:
        return
    if railway.share_count - railway.treasury_shares < SHARES_TO_FLOAT:
        return
    cash = railway.cash + railway.treasury_shares * railway.price
    pool_shares = railway.pool_shares + railway.treasury_shares
    table.set_company(
        company_id, floated=True, cash=cash, treasury_shares=0, pool_shares=pool_shares
    )
    homes = [table.components.hexes[home] for home in table.components.railways[company_id].homes]
    markers = [Marker(company_id, StopId(hex.id, 0), hex.homes.index(company_id)) for hex in homes]
    table.set(markers=(*table.state.markers, *markers))
    table.emit(RailwayFloated(company_id, cash))


def check_forming(position: Position, seat: int, move: FormMiningCompany) -> Refusals:
    state = position.state
    if move.company not in position.components.mining_companies:
        yield refuse(Reason.UNKNOWN, "5.7", name=move.company)
    if move.company in state.companies:
        yield refuse(Reason.ALREADY_FOUNDED, "5.7", company=move.company)
    own, second = state.mines.get(move.own_mine), state.mines.get(move.second_mine)
    if own is None or own.player != seat:
        yield refuse(Reason.NOT_OWN_MINE, "5.7", mine=move.own_mine)
    if second is None or second.player is None or second is own:
        yield refuse(Reason.NO_SECOND_MINE, "5.7", mine=move.second_mine)
    charter = position.components.mining_companies[move.company]
    if state.turn == 1 and charter.first_turn_mine != move.own_mine:
        yield refuse(Reason.FIRST_TURN_FORMING, "5.7")
    for mine in (move.own_mine, move.second_mine):
        yield from check_vor_harz(position, move.company, mine, "5.7")


def form(table: Table, seat: int, move: FormMiningCompany) -> None:
    components, mines = table.components, (move.own_mine, move.second_mine)
    owners = [table.state.mines[mine].player for mine in mines]
    face_values = sum(components.mines[mine].face_value for mine in mines)
    market = components.economy.market
    price = max((price for price in market if 2 * price <= face_values), default=market[0])
    company = MiningCompany(
        id=move.company,
        price=price,
        share_count=len(mines),
        holdings=tuple(owners.count(player) for player in range(len(table.state.players))),
        president=seat,
        mines=(),
    )
    enter_market(table, company)
    for mine in mines:
        join_company(table, company.id, mine)
    table.emit(MiningCompanyFormed(seat, company.id, mines, price))
