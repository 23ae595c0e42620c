"""Turns one action of 18xx.games into our move."""

from collections.abc import Callable
from contextlib import suppress

from ...engine.assets.shares import purchase_size
from ...engine.equipment import Machine, Switcher, Train
from ...engine.moves import (
    BidConcession,
    BidPremium,
    BuyDiesel,
    BuyItem,
    BuyMachines,
    BuyMine,
    BuyShare,
    BuySwitcher,
    BuyTrain,
    BuyUsed,
    CloseMine,
    FoundRailway,
    Grow,
    LayTile,
    Move,
    PayOut,
    PayoutKind,
    PlaceMarker,
    Route,
    Run,
    Scrap,
    SellShares,
    SwapSwitchers,
)
from ...engine.position import Position
from ...engine.state import OperatingRound, Railway, Step
from ..problems import BadRecord, Cause, bad_record
from .actions import Action, SiteRoute
from .ids import Ids, certificate, piece_of, train_of_route, unknown

PAYOUTS: dict[str, PayoutKind] = {"payout": "all", "half": "half", "withhold": "nothing"}


def translate(position: Position, ids: Ids, action: Action) -> Move:
    if action.type not in _TRANSLATIONS:
        raise bad_record(Cause.UNKNOWN_ACTION, name=action.type)
    return _TRANSLATIONS[action.type](position, ids, action)


def _malformed(detail: str) -> BadRecord:
    return bad_record(Cause.MALFORMED, detail=detail)


def _price(action: Action) -> int:
    if action.price is None:
        raise _malformed("`price` is missing")
    return action.price


def _require_price(action: Action, price: int) -> None:
    if _price(action) != price:
        raise bad_record(Cause.WRONG_PRICE, price=price, recorded=_price(action))


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise unknown(text)
    return int(text)


def _bid(position: Position, ids: Ids, action: Action) -> Move:
    if action.company is None:
        return BidPremium(_price(action))
    name, components = str(action.company), position.components
    if position.state.step is not Step.DUTCH_BUY:
        return BidConcession(name, _price(action))
    if name in components.charters:
        _require_price(action, components.economy.concession_price)
        return BuyItem(name)
    if (mine := _number(name)) in components.mines:
        _require_price(action, components.mines[mine].face_value)
    return BuyItem(mine)


def _par(position: Position, ids: Ids, action: Action) -> Move:
    price = str(action.share_price).partition(",")[0].strip()
    return FoundRailway(action.corporation, _number(price))


def _company_of(action: Action) -> str:
    companies = {certificate(name)[0] for name in action.shares}
    if len(companies) != 1:
        raise _malformed("`shares` must name certificates of one company")
    return companies.pop()


def _sell(position: Position, ids: Ids, action: Action) -> Move:
    return SellShares(_company_of(action), len(action.shares))


def short_purchase(position: Position, action: Action) -> str | None:
    """Returns the company if an action buys one share where rule 5.8 asks for two."""
    if action.type != "buy_shares":
        return None
    company = position.state.companies.get(_company_of(action))
    return company.id if company and len(action.shares) < purchase_size(company) else None


def _buy(position: Position, ids: Ids, action: Action) -> Move:
    name = _company_of(action)
    if (company := position.state.companies.get(name)) is None:
        return BuyShare(name, "pool")
    if len(action.shares) != (count := purchase_size(company)):
        raise _malformed(f"`shares` must name {count} of {name}'s certificates")
    return BuyShare(name, ids.take_certificate(action.shares[0], company))


def _lay_tile(position: Position, ids: Ids, action: Action) -> Move:
    ids.tile_hexes[action.tile] = action.hex
    return LayTile(action.hex, action.tile.partition("-")[0], action.rotation)


def _place_token(position: Position, ids: Ids, action: Action) -> Move:
    tile, _, stop = action.city.rpartition("-")
    hex_id, number = ids.tile_hexes.get(tile, tile.partition("-")[0]), _number(stop)
    for marker in position.state.markers:
        if marker.stop == (hex_id, number) and marker.circle == action.slot and not marker.active:
            return PlaceMarker(hex_id, number, marker.railway)
    return PlaceMarker(hex_id, number)


def _mines(position: Position, action: Action) -> tuple[int, ...]:
    """The mines that the action's slots stand for, or an independent mine itself."""
    if not isinstance(position.state.round, OperatingRound):
        return ()
    mines = position.mines_of(position.operator)
    if not mines or isinstance(position.operator, int):
        return mines
    slots = action.slots or []
    if not all(slot in range(len(mines)) for slot in slots):
        raise unknown(slots)
    return tuple(mines[slot] for slot in slots)


def _switch_trains(position: Position, ids: Ids, action: Action) -> Move:
    mines = _mines(position, action)
    if len(mines) != 2:
        raise _malformed("`slots` must name two mines")
    return SwapSwitchers(*mines)


def _run_routes(position: Position, ids: Ids, action: Action) -> Move:
    railway = position.state.companies.get(str(position.state.actor))
    unused = dict(enumerate(railway.trains if isinstance(railway, Railway) else ()))
    places: dict[tuple[int, int] | None, int | None] = {None: None}
    routes = []
    for route in action.routes:
        train = train_of_route(route.train)
        if train is not None and train not in places:
            place = next((place for place, own in unused.items() if own.size == train[0]), -1)
            unused.pop(place, None)
            places[train] = place
        routes.append(Route(places[train], _hexes(position, route)))
    revenues = [route.revenue for route in action.routes if route.revenue is not None]
    return Run(tuple(routes), sum(revenues) if len(revenues) == len(routes) else None)


def _hexes(position: Position, route: SiteRoute) -> tuple[str, ...]:
    """Joins the legs, each of which may be listed in either direction."""
    legs = [leg for leg in route.connections if leg]
    hexes: list[str] = []
    for first in (legs[0], legs[0][::-1]) if legs else ():
        hexes = list(first)
        for leg in legs[1:]:
            if hexes[-1] not in (leg[0], leg[-1]):
                break
            onward = leg if leg[0] == hexes[-1] else leg[::-1]
            # A leg between the two villages of one hex fits both ways round.
            if leg[0] == leg[-1] and not position.track.path((*hexes, *onward[1:])):
                onward = onward[::-1]
            hexes += onward[1:]
        else:
            if position.track.path(tuple(hexes)):
                return tuple(hexes)
    return tuple(hex_id for leg in legs for hex_id in leg)


def _dividend(position: Position, ids: Ids, action: Action) -> Move:
    if action.kind not in PAYOUTS:
        raise unknown(action.kind)
    return PayOut(PAYOUTS[action.kind])


def _buy_corporation(position: Position, ids: Ids, action: Action) -> Move:
    return BuyMine(action.minor, _price(action))


def _buy_train(position: Position, ids: Ids, action: Action) -> Move:
    mines = _mines(position, action)
    mine = mines[0] if mines else None
    piece = piece_of(action.train)
    if action.train in ids.holders and not isinstance(piece, Machine):
        holder = ids.holders[action.train]
        ids.holders[action.train] = str(position.state.actor) if mine is None else mine
        return BuyUsed(piece, holder, _price(action), mine, bool(action.extra_due))
    if action.variant:
        piece = piece_of(action.variant)
    move: Move = BuyDiesel()
    if isinstance(piece, Train):
        move = BuyTrain(piece.size)
    elif isinstance(piece, Machine):
        move = BuyMachines(piece.size, mines)
    elif isinstance(piece, Switcher):
        move = BuySwitcher(piece.size, mine)
    # A piece that does not exist has no price, and is the engine's to refuse.
    with suppress(LookupError):
        if price := position.components.economy.price(piece):
            _require_price(action, price)
    return move


def _scrap_train(position: Position, ids: Ids, action: Action) -> Move:
    piece, holder = piece_of(action.train), ids.holders.get(action.train)
    if holder is None or not isinstance(piece, Train | Switcher):
        raise unknown(action.train)
    return Scrap(piece, holder if isinstance(holder, int) else None)


def _convert(position: Position, ids: Ids, action: Action) -> Move:
    return CloseMine() if isinstance(position.state.actor, int) else Grow()


_TRANSLATIONS: dict[str, Callable[[Position, Ids, Action], Move]] = {
    "bid": _bid,
    "par": _par,
    "sell_shares": _sell,
    "buy_shares": _buy,
    "lay_tile": _lay_tile,
    "place_token": _place_token,
    "switch_trains": _switch_trains,
    "run_routes": _run_routes,
    "dividend": _dividend,
    "buy_corporation": _buy_corporation,
    "buy_train": _buy_train,
    "scrap_train": _scrap_train,
    "convert": _convert,
}
