"""Every figure of the components, by its key."""

from collections.abc import Iterator
from functools import cache

from ..components import Colour, Face
from ..components.printed import Place, Printed, printed
from .faults import Fault
from .kinds import Figure, Kind

_CHEAPEST_LAST_TRAIN = 100


@cache
def catalogue(second_edition_map: bool = False) -> dict[str, Figure]:
    box = printed(second_edition_map)
    parts = (_economy, _equipment, _companies, _mines, _hexes, _tiles)
    return {figure.key: figure for part in parts for figure in part(box)}


def _figure(kind: Kind, value: int | None, *places: Place, **of: int | str) -> Figure:
    return Figure(kind, of, value, places, kind.least, Fault.BELOW_THE_LEAST)


def _endless(price: Figure) -> Figure:
    """Only its price limits how many of such a piece a railway buys."""
    return price._replace(why_least=Fault.BUYING_WOULD_NEVER_END)


def _economy(box: Printed) -> Iterator[Figure]:
    economy = box.economy
    for players, cash in economy.starting_cash.items():
        place: Place = "economy", "starting_cash", players
        yield _figure(Kind.STARTING_CASH, cash, place, players=players)
    for kind, name in (
        (Kind.CONCESSION_PRICE, "concession_price"),
        (Kind.BID_STEP, "bid_step"),
        (Kind.MARKER_PRICE, "marker_price"),
        (Kind.INACTIVE_MARKER_PRICE, "inactive_marker_price"),
        (Kind.FOREIGN_STOP_REVENUE, "foreign_stop_value"),
    ):
        yield _figure(kind, getattr(economy, name), ("economy", name))
    for index, phase in enumerate(economy.phases):
        place = "economy", "phases", index, "operating_rounds"
        yield _figure(Kind.OPERATING_ROUNDS, phase.operating_rounds, place, phase=phase.id)
    for kind, name in ((Kind.STARTING_PRICE, "starting_prices"), (Kind.MARKET_SPACE, "market")):
        for index, price in enumerate(getattr(economy, name)):
            yield _figure(kind, price, ("economy", name, index), number=index + 1)


def _equipment(box: Printed) -> Iterator[Figure]:
    economy = box.economy
    for index, card in enumerate(economy.cards):
        at, size = ("economy", "cards", index), card.size
        if card.count is not None:
            count = _figure(Kind.CARD_COUNT, card.count, (*at, "count"), size=size)
            yield count._replace(why_least=Fault.EVERY_SIZE_NEEDS_A_CARD)
        train = _figure(Kind.TRAIN_PRICE, card.train_price, (*at, "train_price"), size=size)
        yield train if card.count else _endless(train._replace(least=_CHEAPEST_LAST_TRAIN))
        if card.machine_price is not None:
            yield _figure(Kind.MACHINE_PRICE, card.machine_price, (*at, "machine_price"), size=size)
    for size, price in economy.switcher_prices.items():
        place: Place = "economy", "switcher_prices", size
        yield _endless(_figure(Kind.SWITCHER_PRICE, price, place, size=size))
    yield _figure(Kind.DIESEL_PRICE, economy.diesel_price, ("economy", "diesel_price"))
    yield _figure(Kind.DIESEL_COUNT, economy.diesel_count, ("economy", "diesel_count"))
    yield _figure(Kind.DIESEL_REVENUE, economy.diesel_hex_value, ("economy", "diesel_hex_value"))
    for kind, name in (
        (Kind.TRAIN_MAINTENANCE, "train_maintenance"),
        (Kind.MACHINE_MAINTENANCE, "machine_maintenance"),
        (Kind.SWITCHER_MAINTENANCE, "switcher_maintenance"),
    ):
        for card in economy.cards:
            if kind is not Kind.SWITCHER_MAINTENANCE or card.size in economy.switcher_prices:
                for index in range(economy.phase_index[card.phase], len(economy.phases)):
                    phase, place = economy.phases[index], ("economy", "phases", index, name)
                    due = getattr(phase, name).get(card.size, 0)
                    yield _figure(kind, due, (*place, card.size), size=card.size, phase=phase.id)


def _companies(box: Printed) -> Iterator[Figure]:
    at: Place = "charters", "state_railway"
    mhe = box.charters.state_railway
    yield _figure(Kind.MHE_PRICE, mhe.price, (*at, "price"))
    yield _figure(Kind.MHE_REVENUE, mhe.earnings_per_size, (*at, "earnings_per_size"))
    for index, railway in enumerate(box.charters.railways):
        for shares, count in railway.markers.items():
            at = "charters", "railways", index, "markers", shares
            markers = _figure(Kind.MARKERS, count, at, company=railway.id, shares=shares)
            yield markers._replace(least=len(railway.homes), why_least=Fault.HOMES_NEED_MARKERS)
    for index, company in enumerate(box.charters.mining_companies):
        at = "charters", "mining_companies", index
        yield _figure(Kind.COMPANY_BONUS, company.bonus, (*at, "bonus"), company=company.id)
        for shares, room in company.room.items():
            yield _figure(Kind.ROOM, room, (*at, "room", shares), company=company.id, shares=shares)


def _mines(box: Printed) -> Iterator[Figure]:
    for index, mine in enumerate(box.charters.mines):
        at = "charters", "mines", index
        yield _figure(Kind.FACE_VALUE, mine.face_value, (*at, "face_value"), mine=mine.id)
        yield _figure(Kind.MULTIPLIER, mine.multiplier, (*at, "multiplier"), mine=mine.id)
        for kind, name in (
            (Kind.MACHINE_REVENUE, "machine_earnings"),
            (Kind.SWITCHER_REVENUE, "switcher_earnings"),
        ):
            for size, amount in getattr(mine, name).items():
                yield _figure(kind, amount, (*at, name, size), mine=mine.id, size=size)


def _hexes(box: Printed) -> Iterator[Figure]:
    for index, hex in enumerate(box.board.hexes):
        at = "board", "hexes", index
        if hex.face.colour is not Colour.GREY:
            yield _figure(Kind.TERRAIN_COST, hex.cost, (*at, "cost"), hex=hex.id)
        if hex.factory:
            yield _figure(Kind.FACTORY_BONUS, hex.factory, (*at, "factory"), hex=hex.id)
        revenues = _revenues(hex.face, at)
        if len(revenues) == 1:
            yield _figure(Kind.HEX_REVENUE, revenues[0][0], *revenues[0][1], hex=hex.id)
        else:
            for colour, (value, places) in zip(list(Colour)[1:], revenues, strict=False):
                yield _figure(Kind.COLOUR_REVENUE, value, *places, hex=hex.id, colour=colour.value)


def _tiles(box: Printed) -> Iterator[Figure]:
    needed = {tile.tile for railway in box.charters.railways for tile in railway.concession_tiles}
    for index, tile in enumerate(box.tiles):
        count = _figure(Kind.TILE_COUNT, tile.count, ("tiles", index, "count"), tile=tile.id)
        if tile.id in needed and tile.count is None:
            # Nothing reserves a yellow tile, so others could use up any number of them.
            count = count._replace(least=None, why_least=Fault.CONCESSION_ROUTE_NEEDS_ANY_NUMBER)
        elif tile.id in needed:
            count = count._replace(least=1, why_least=Fault.CONCESSION_ROUTE_NEEDS_THE_TILE)
        yield count
        for value, places in _revenues(tile.face, ("tiles", index)):
            yield _figure(Kind.TILE_REVENUE, value, *places, tile=tile.id)


def _revenues(face: Face, at: Place) -> list[tuple[int, list[Place]]]:
    """A face's value, or its value in each colour. The two villages of a hex share theirs."""
    stops = [number for number, stop in enumerate(face.stops) if stop.circles]
    return [
        (value, [(*at, "face", "stops", number, "values", colour) for number in stops])
        for colour, value in enumerate(face.stops[stops[0]].values if stops else ())
    ]
