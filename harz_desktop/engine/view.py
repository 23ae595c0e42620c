"""A position in the game's words, for programs that play or study it.

These are snapshots, made when they are asked for, so `State` stays free to change its layout.
They are public: `docs/api.md` says what each field means, and none may ever go.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .assets.concessions import terrain_cost
from .assets.finances import fixed_earnings, maintenance, net_worth
from .position import Position, markers_left
from .rounds.dutch_auction import unsold_items
from .state import (
    ConcessionAuction,
    DutchAuction,
    OperatingRound,
    PremiumAuction,
    Railway,
    StateRailway,
)


class PlayerView(Struct, frozen=True, kw_only=True):
    seat: int
    name: str
    cash: int
    worth: int
    mines: tuple[int, ...]
    concessions: tuple[str, ...]
    options: tuple[str, ...]


class CompanyView(Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    id: str
    name: str
    kind: Literal["railway", "mining", "state"]
    price: int | None = None
    president: int | None = None
    cash: int = 0
    share_count: int = 0
    holdings: tuple[int, ...]
    treasury_shares: int = 0
    pool_shares: int = 0
    floated: bool = False
    operated: bool = False
    receivership: bool = False
    earnings: int = 0
    maintenance: int = 0
    mines: tuple[int, ...] = ()
    trains: tuple[int, ...] = ()
    diesel: bool = False
    switchers: tuple[int, ...] = ()
    homes: tuple[str, ...] = ()
    markers_left: int = 0
    concession_pending: bool = False


class MineView(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    hex: str
    face_value: int
    vor_harz: bool
    owner: int | str | None
    cash: int
    machine: int
    switcher: int | None
    connected: bool
    closed: bool
    earnings: int
    maintenance: int


class MarkerView(Struct, frozen=True):
    railway: str
    hex: str
    stop: int
    active: bool


class StopView(Struct, frozen=True, kw_only=True):
    circles: int
    value: int
    exits: tuple[int, ...]


class HexView(Struct, frozen=True, kw_only=True):
    id: str
    name: str | None
    neighbours: tuple[str | None, ...]
    borders: tuple[int, ...]
    cost: int
    factory: int
    mine: int | None
    colour: str
    town: bool
    stops: tuple[StopView, ...]
    tracks: tuple[tuple[int, int], ...]


class RoundView(Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    kind: str
    number: int | None = None
    count: int | None = None
    operators: tuple[int | str, ...] = ()
    items: tuple[int | str, ...] = ()
    lot: str | None = None
    bid: int | None = None
    leader: int | None = None


def hex_view(position: Position, id: str) -> HexView:
    components, face = position.components, position.track.faces[id]
    printed, mine = components.hexes[id], components.mine_on.get(id)
    return HexView(
        id=id,
        name=printed.name,
        neighbours=components.board.adjacent[id],
        borders=printed.borders,
        cost=terrain_cost(position, id),
        factory=printed.factory,
        mine=mine.id if mine else None,
        colour=face.colour.value,
        town=face.framed,
        stops=tuple(
            StopView(
                circles=stop.circles, value=stop.value(position.phase.colour), exits=stop.exits
            )
            for stop in face.stops
        ),
        tracks=face.tracks,
    )


def round_view(position: Position) -> RoundView:
    current = position.state.round
    view = RoundView(kind=current.step.value)
    match current:
        case PremiumAuction():
            items = unsold_items(position)
            return RoundView(
                kind="premium_auction", items=items, bid=current.bid, leader=current.leader
            )
        case DutchAuction():
            return RoundView(kind="dutch_auction", items=current.items)
        case ConcessionAuction(lot=lot):
            view = RoundView(kind="concession_auction", items=current.items)
            return replace(view, lot=lot.company, bid=lot.bid, leader=lot.leader) if lot else view
        case OperatingRound():
            return RoundView(
                kind="operating",
                number=current.number,
                count=current.count,
                operators=current.order,
            )
    return view


def player_view(position: Position, seat: int, name: str) -> PlayerView:
    player = position.state.players[seat]
    return PlayerView(
        seat=seat,
        name=name,
        cash=player.cash,
        worth=net_worth(position, seat),
        mines=tuple(mine.id for mine in position.state.mines.values() if mine.player == seat),
        concessions=player.concessions,
        options=player.options,
    )


def company_view(position: Position, id: str) -> CompanyView:
    components, company = position.components, position.state.companies.get(id)
    railway = components.railways.get(id)
    view = CompanyView(
        id=id,
        name=components.charters[id].name,
        kind="railway" if railway else "mining" if id in components.mining_companies else "state",
        holdings=(0,) * len(position.state.players),
        homes=railway.homes if railway else (),
    )
    if company is None:
        return view
    view = replace(
        view,
        price=company.price,
        president=company.president,
        cash=company.cash,
        share_count=company.share_count,
        holdings=company.holdings,
        treasury_shares=company.treasury_shares,
        pool_shares=company.pool_shares,
        floated=True,
        operated=company.operated,
        receivership=company.receivership,
        earnings=fixed_earnings(position, id),
        maintenance=maintenance(position, id),
        mines=position.mines_of(id),
        trains=(company.train.size,) if isinstance(company, StateRailway) else (),
    )
    if not isinstance(company, Railway):
        return view
    return replace(
        view,
        floated=company.floated,
        trains=tuple(train.size for train in company.trains),
        diesel=company.diesel,
        switchers=tuple(switcher.size for switcher in company.switchers),
        markers_left=markers_left(position, id),
        concession_pending=company.concession_pending,
    )


def mine_view(position: Position, id: int) -> MineView:
    card, mine = position.components.mines[id], position.state.mines[id]
    return MineView(
        id=id,
        name=card.name,
        hex=card.hex,
        face_value=card.face_value,
        vor_harz=card.vor_harz,
        owner=mine.company or mine.player,
        cash=mine.cash,
        machine=mine.machine.size,
        switcher=mine.switcher.size if mine.switcher else None,
        connected=mine.connected,
        closed=mine.closed,
        earnings=fixed_earnings(position, id),
        maintenance=maintenance(position, id),
    )
