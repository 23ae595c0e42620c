"""Changes to what the players, the mines and the companies have."""

from .. import changes as c
from ..assets.concessions import fulfil
from ..assets.mines import join_company
from ..assets.shares import enter_market, is_pending, put_under, settle_presidency
from ..equipment import BASIC_MACHINE, Machine, Switcher, Train
from ..events import PositionEdited, PresidentChanged, ReceivershipBegan
from ..refusals import Reason
from ..state import DutchAuction, MiningCompany, PremiumAuction, Railway, StateRailway, without
from ..table import Table
from .board import build_route
from .demands import founded_company, reject, require_known, require_seat


def set_cash(table: Table, change: c.SetCash) -> None:
    require_seat(table, change.player)
    table.set_player(change.player, cash=change.cash)


def set_treasury(table: Table, change: c.SetTreasury) -> None:
    if isinstance(change.operator, int):
        require_known(change.operator, table.state.mines)
    else:
        founded_company(table, change.operator)
    table.pay_treasury(change.operator, change.cash - table.cash(change.operator))


def set_concession(table: Table, change: c.SetConcession) -> None:
    require_known(change.company, table.components.charters)
    _void_concession(table, change.company)
    if change.player is not None:
        require_seat(table, change.player)
        player = table.state.players[change.player]
        if change.company in table.state.companies:
            table.set_player(change.player, options=(*player.options, change.company))
        else:
            table.set_player(change.player, concessions=(*player.concessions, change.company))


def start_company(table: Table, change: c.StartCompany) -> None:
    components, name = table.components, change.company
    require_known(name, components.charters)
    if name in table.state.companies:
        reject(Reason.ALREADY_FOUNDED, "5.6", company=name)
    require_known(change.price, components.economy.market, "5.9")
    nobody = (0,) * len(table.state.players)
    company: Railway | MiningCompany
    if charter := components.railways.get(name):
        count = charter.starting_shares
        company = Railway(
            id=name,
            price=change.price,
            share_count=count,
            holdings=nobody,
            treasury_shares=count,
            route_complete=not charter.routes,
        )
    else:
        count = min(components.mining_companies[name].room)
        company = MiningCompany(
            id=name,
            price=change.price,
            share_count=count,
            holdings=nobody,
            pool_shares=count,
            mines=(),
        )
    enter_market(table, company)
    _void_concession(table, name)


def remove_company(table: Table, change: c.RemoveCompany) -> None:
    name = change.company
    if isinstance(founded_company(table, name), StateRailway):
        reject(Reason.STATE_RAILWAY_FIXED, "9.1", company=name)
    for mine in table.mines_of(name):
        table.emit(PositionEdited(c.SetMineOwner(mine, None), implied=True))
        set_mine_owner(table, c.SetMineOwner(mine, None))
    state = table.state
    table.set(
        companies={id: company for id, company in state.companies.items() if id != name},
        arrivals=without(state.arrivals, name),
        markers=tuple(marker for marker in state.markers if marker.railway != name),
    )
    _void_concession(table, name)


def set_price(table: Table, change: c.SetPrice) -> None:
    founded_company(table, change.company)
    require_known(change.price, table.components.economy.market, "5.9")
    table.set_company(change.company, price=change.price)
    put_under(table, change.company)


def set_shares(table: Table, change: c.SetShares) -> None:
    company, holdings = founded_company(table, change.company), change.holdings
    parts = (*holdings, change.treasury, change.pool)
    if len(holdings) != len(table.state.players) or min(parts) < 0:
        reject(Reason.SHARES_DO_NOT_ADD_UP, "1", company=company.id)
    president = change.president
    if president is not None:
        require_seat(table, president)
    elif any(holdings) and not isinstance(company, StateRailway):
        stays = company.president is not None and holdings[company.president]
        largest = max(table.state.order, key=holdings.__getitem__)
        president = company.president if stays else largest
    receivership = president is None and not isinstance(company, StateRailway)
    table.set_company(
        company.id,
        share_count=sum(parts),
        holdings=holdings,
        treasury_shares=change.treasury,
        pool_shares=change.pool,
        president=president,
        receivership=receivership,
    )
    if president is not None and president != company.president:
        table.emit(PresidentChanged(company.id, president))
    if change.president is None:
        settle_presidency(table, company.id)
    if not receivership:
        _void_concession(table, company.id)
    elif not company.receivership:
        table.emit(ReceivershipBegan(company.id))


def set_operated(table: Table, change: c.SetOperated) -> None:
    company = founded_company(table, change.company)
    if isinstance(company, StateRailway):
        reject(Reason.STATE_RAILWAY_FIXED, "9.1", company=company.id)
    table.set_company(company.id, operated=change.operated)
    if isinstance(company, Railway) and change.operated:
        _establish(table, company.id)
    elif isinstance(company, Railway):
        no_route = not table.components.railways[company.id].routes
        table.set_company(company.id, concession_pending=True, route_complete=no_route)


def set_mine_owner(table: Table, change: c.SetMineOwner) -> None:
    number, owner = change.mine, change.owner
    require_known(number, table.state.mines)
    if former := table.state.mines[number].company:
        table.set_company(former, mines=without(table.mines_of(former), number))
    table.set_mine(number, player=None, company=None, closed=False)
    if isinstance(owner, str):
        require_known(owner, table.components.mining_companies)
        founded_company(table, owner)
        join_company(table, owner, number)
    elif owner is not None:
        require_seat(table, owner)
        table.set_mine(number, player=owner)
    else:
        on_offer = isinstance(table.state.round, PremiumAuction | DutchAuction)
        table.set_mine(number, closed=not on_offer, cash=0, machine=BASIC_MACHINE, switcher=None)


def set_mine_equipment(table: Table, change: c.SetMineEquipment) -> None:
    require_known(change.mine, table.state.mines)
    _check_sizes(table, (change.machine,), () if change.switcher is None else (change.switcher,))
    switcher = None if change.switcher is None else Switcher(change.switcher)
    table.set_mine(change.mine, machine=Machine(change.machine), switcher=switcher)


def set_trains(table: Table, change: c.SetTrains) -> None:
    company = founded_company(table, change.company)
    _check_sizes(table, change.trains, change.switchers)
    trains = tuple(map(Train, change.trains))
    if isinstance(company, StateRailway):
        if len(trains) != 1 or change.diesel or change.switchers:
            reject(Reason.STATE_RAILWAY_FIXED, "9.2", company=company.id)
        table.set_company(company.id, train=trains[0])
        return
    require_known(company.id, table.components.railways, "10.1")
    switchers = tuple(map(Switcher, change.switchers))
    table.set_company(company.id, trains=trains, diesel=change.diesel, switchers=switchers)
    if (trains or switchers or change.diesel) and is_pending(company):
        _establish(table, company.id)


def _check_sizes(table: Table, cards: tuple[int, ...], switchers: tuple[int, ...]) -> None:
    economy = table.components.economy
    for size in cards:
        require_known(size, [card.size for card in economy.cards], "10.1")
    for size in switchers:
        require_known(size, economy.switcher_prices, "10.2")


def _establish(table: Table, railway: str) -> None:
    """Gives a railway what its first turn would: a built route and a fulfilled concession."""
    table.set_company(railway, operated=True, route_complete=True)
    build_route(table, railway)
    table.set(refunds={id: amount for id, amount in table.state.refunds.items() if id != railway})
    fulfil(table, railway)


def _void_concession(table: Table, company: str) -> None:
    for seat, player in enumerate(table.state.players):
        if company in player.concessions:
            table.set_player(seat, concessions=without(player.concessions, company))
        if company in player.options:
            table.set_player(seat, options=without(player.options, company))
