"""Every figure of the components, with its key and its range."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from ..components import Colour, Face
from ..components.printed import Place, Printed
from .faults import Fault
from .keys import plain_key
from .own_map import PRINTED_MAP, OwnMap, components_of

# Revenues have three digits and prices four, so that they fit on the board and the cards.
_REVENUE, _PRICE = 999, 9999
_CHEAPEST_LAST_TRAIN = 100


class FigureKind(Enum):
    """The keys are part of saved games, so none may ever change, nor a range shrink."""

    STARTING_CASH = "starting_cash.{players}", 1, 20_000
    CONCESSION_PRICE = "concession_price", 1, _PRICE
    BID_STEP = "bid_step", 1, 100
    MARKER_PRICE = "marker_price", 0, _PRICE
    INACTIVE_MARKER_PRICE = "inactive_marker_price", 0, _PRICE
    FOREIGN_STOP_REVENUE = "foreign_stop_revenue", 0, _REVENUE
    STARTING_PRICE = "starting_price.{number}", 1, _PRICE
    MARKET_SPACE = "market.space_{number}", 1, _PRICE
    OPERATING_ROUNDS = "phase.{phase}.operating_rounds", 1, 5
    CARD_COUNT = "card.{size}.count", 1, 30
    TRAIN_PRICE = "train.{size}.price", 1, _PRICE
    MACHINE_PRICE = "machine.{size}.price", 1, _PRICE
    SWITCHER_PRICE = "switcher.{size}.price", 10, _PRICE
    TRAIN_MAINTENANCE = "train.{size}.maintenance.phase_{phase}", 0, _REVENUE
    MACHINE_MAINTENANCE = "machine.{size}.maintenance.phase_{phase}", 0, _REVENUE
    SWITCHER_MAINTENANCE = "switcher.{size}.maintenance.phase_{phase}", 0, _REVENUE
    DIESEL_PRICE = "diesel.price", 1, _PRICE
    DIESEL_COUNT = "diesel.count", 0, 30
    DIESEL_REVENUE = "diesel.revenue_per_hex", 0, _REVENUE
    MHE_PRICE = "mhe.starting_price", 1, _PRICE
    MHE_REVENUE = "mhe.revenue_per_size", 0, _REVENUE
    MARKERS = "railway.{company}.markers.shares_{shares}", 1, 20
    ROOM = "company.{company}.mines.shares_{shares}", 2, 8
    COMPANY_BONUS = "company.{company}.bonus", 0, _REVENUE
    FACE_VALUE = "mine.{mine}.face_value", 1, _PRICE
    MULTIPLIER = "mine.{mine}.multiplier", 0, _REVENUE
    MACHINE_REVENUE = "mine.{mine}.revenue.machine_{size}", 0, _REVENUE
    SWITCHER_REVENUE = "mine.{mine}.revenue.switcher_{size}", 0, _REVENUE
    TERRAIN_COST = "hex.{hex}.terrain_cost", 0, _REVENUE
    FACTORY_BONUS = "hex.{hex}.factory_bonus", 0, _REVENUE
    HEX_REVENUE = "hex.{hex}.revenue", 0, _REVENUE
    COLOUR_REVENUE = "hex.{hex}.revenue.{colour}", 0, _REVENUE
    TILE_COUNT = "tile.{tile}.count", 0, 30
    TILE_REVENUE = "tile.{tile}.revenue", 0, _REVENUE

    def __init__(self, pattern: str, least: int, most: int) -> None:
        self.pattern, self.least, self.most = pattern, least, most


class Figure(NamedTuple):
    """One number on the components."""

    kind: FigureKind
    of: dict[str, int | str]
    """What it belongs to: the facts that the pattern of its key names."""
    printed: int | None
    """None for a count where there is any number."""
    places: tuple[Place, ...]
    least: int | None
    """None where no value but the printed one will do."""
    why_least: Fault

    @property
    def key(self) -> str:
        return self.kind.pattern.format(**self.of)


@lru_cache(maxsize=32)
def catalogue(second_edition_map: bool = False, own_map: OwnMap = PRINTED_MAP) -> dict[str, Figure]:
    """Returns the figures of the components on this map, by key."""
    box = components_of(second_edition_map, own_map)
    parts = (_economy, _equipment, _companies, _mines, _hexes, _tiles)
    return {figure.key: figure for part in parts for figure in part(box)}


@lru_cache(maxsize=32)
def figure_keys(own_map: OwnMap = PRINTED_MAP) -> dict[str, str]:
    """Returns each figure's key by its plain spelling."""
    return {plain_key(key): key for key in catalogue(False, own_map)}


def keys_with_synonyms(own_map: OwnMap) -> dict[str, str]:
    """Returns each figure's key with the other words that people use for it."""
    box = components_of(False, own_map)
    words: dict[object, str] = {
        FigureKind.FACE_VALUE: "price",
        FigureKind.CARD_COUNT: "train machine",
    }
    words |= {("hex", hex.id): hex.name or "" for hex in box.board.hexes}
    words |= {("mine", mine.id): mine.name for mine in box.charters.mines}
    return {
        key: " ".join([words.get(each, "") for each in (figure.kind, *figure.of.items())])
        for key, figure in catalogue(False, own_map).items()
    }


def _figure(kind: FigureKind, value: int | None, *places: Place, **of: int | str) -> Figure:
    return Figure(kind, of, value, places, kind.least, Fault.BELOW_THE_LEAST)


def _endless(price: Figure) -> Figure:
    """Marks the price of a piece of which only the price limits how many a railway buys."""
    return price._replace(why_least=Fault.BUYING_WOULD_NEVER_END)


def _economy(box: Printed) -> Iterator[Figure]:
    economy = box.economy
    for players, cash in economy.starting_cash.items():
        place: Place = "economy", "starting_cash", players
        yield _figure(FigureKind.STARTING_CASH, cash, place, players=players)
    for kind, name in (
        (FigureKind.CONCESSION_PRICE, "concession_price"),
        (FigureKind.BID_STEP, "bid_step"),
        (FigureKind.MARKER_PRICE, "marker_price"),
        (FigureKind.INACTIVE_MARKER_PRICE, "inactive_marker_price"),
        (FigureKind.FOREIGN_STOP_REVENUE, "foreign_stop_value"),
    ):
        yield _figure(kind, getattr(economy, name), ("economy", name))
    for index, phase in enumerate(economy.phases):
        place = "economy", "phases", index, "operating_rounds"
        yield _figure(FigureKind.OPERATING_ROUNDS, phase.operating_rounds, place, phase=phase.id)
    for kind, name in (
        (FigureKind.STARTING_PRICE, "starting_prices"),
        (FigureKind.MARKET_SPACE, "market"),
    ):
        for index, price in enumerate(getattr(economy, name)):
            yield _figure(kind, price, ("economy", name, index), number=index + 1)


def _equipment(box: Printed) -> Iterator[Figure]:
    economy = box.economy
    for index, card in enumerate(economy.cards):
        at, size = ("economy", "cards", index), card.size
        if card.count is not None:
            count = _figure(FigureKind.CARD_COUNT, card.count, (*at, "count"), size=size)
            yield count._replace(why_least=Fault.EVERY_SIZE_NEEDS_A_CARD)
        train = _figure(FigureKind.TRAIN_PRICE, card.train_price, (*at, "train_price"), size=size)
        yield train if card.count else _endless(train._replace(least=_CHEAPEST_LAST_TRAIN))
        if card.machine_price is not None:
            yield _figure(
                FigureKind.MACHINE_PRICE, card.machine_price, (*at, "machine_price"), size=size
            )
    for size, price in economy.switcher_prices.items():
        place: Place = "economy", "switcher_prices", size
        yield _endless(_figure(FigureKind.SWITCHER_PRICE, price, place, size=size))
    yield _figure(FigureKind.DIESEL_PRICE, economy.diesel_price, ("economy", "diesel_price"))
    yield _figure(FigureKind.DIESEL_COUNT, economy.diesel_count, ("economy", "diesel_count"))
    yield _figure(
        FigureKind.DIESEL_REVENUE, economy.diesel_hex_value, ("economy", "diesel_hex_value")
    )
    for kind, name in (
        (FigureKind.TRAIN_MAINTENANCE, "train_maintenance"),
        (FigureKind.MACHINE_MAINTENANCE, "machine_maintenance"),
        (FigureKind.SWITCHER_MAINTENANCE, "switcher_maintenance"),
    ):
        for card in economy.cards:
            if kind is not FigureKind.SWITCHER_MAINTENANCE or card.size in economy.switcher_prices:
                for index in range(economy.phase_index[card.phase], len(economy.phases)):
                    phase, place = economy.phases[index], ("economy", "phases", index, name)
                    due = getattr(phase, name).get(card.size, 0)
                    yield _figure(kind, due, (*place, card.size), size=card.size, phase=phase.id)


def _companies(box: Printed) -> Iterator[Figure]:
    at: Place = "charters", "state_railway"
    mhe = box.charters.state_railway
    yield _figure(FigureKind.MHE_PRICE, mhe.price, (*at, "price"))
    yield _figure(FigureKind.MHE_REVENUE, mhe.earnings_per_size, (*at, "earnings_per_size"))
    for index, railway in enumerate(box.charters.railways):
        for shares, count in railway.markers.items():
            at = "charters", "railways", index, "markers", shares
            markers = _figure(FigureKind.MARKERS, count, at, company=railway.id, shares=shares)
            yield markers._replace(least=len(railway.homes), why_least=Fault.HOMES_NEED_MARKERS)
    for index, company in enumerate(box.charters.mining_companies):
        at = "charters", "mining_companies", index
        yield _figure(FigureKind.COMPANY_BONUS, company.bonus, (*at, "bonus"), company=company.id)
        for shares, room in company.room.items():
            yield _figure(
                FigureKind.ROOM, room, (*at, "room", shares), company=company.id, shares=shares
            )


def _mines(box: Printed) -> Iterator[Figure]:
    for index, mine in enumerate(box.charters.mines):
        at = "charters", "mines", index
        yield _figure(FigureKind.FACE_VALUE, mine.face_value, (*at, "face_value"), mine=mine.id)
        yield _figure(FigureKind.MULTIPLIER, mine.multiplier, (*at, "multiplier"), mine=mine.id)
        for kind, name in (
            (FigureKind.MACHINE_REVENUE, "machine_earnings"),
            (FigureKind.SWITCHER_REVENUE, "switcher_earnings"),
        ):
            for size, amount in getattr(mine, name).items():
                yield _figure(kind, amount, (*at, name, size), mine=mine.id, size=size)


def _hexes(box: Printed) -> Iterator[Figure]:
    for index, hex in enumerate(box.board.hexes):
        at = "board", "hexes", index
        if hex.face.colour is not Colour.GREY:
            yield _figure(FigureKind.TERRAIN_COST, hex.cost, (*at, "cost"), hex=hex.id)
        if hex.face.stops:
            yield _figure(FigureKind.FACTORY_BONUS, hex.factory, (*at, "factory"), hex=hex.id)
        revenues = _revenues(hex.face, at)
        if len(revenues) == 1:
            yield _figure(FigureKind.HEX_REVENUE, revenues[0][0], *revenues[0][1], hex=hex.id)
        else:
            for colour, (value, places) in zip(list(Colour)[1:], revenues, strict=False):
                yield _figure(
                    FigureKind.COLOUR_REVENUE, value, *places, hex=hex.id, colour=colour.value
                )


def _tiles(box: Printed) -> Iterator[Figure]:
    needed = [tile.tile for railway in box.charters.railways for tile in railway.concession_tiles]
    for index, tile in enumerate(box.tiles):
        count = _figure(FigureKind.TILE_COUNT, tile.count, ("tiles", index, "count"), tile=tile.id)
        if tile.id in needed and tile.count is None:
            # Nothing reserves a yellow tile, so others could use up any number of them.
            count = count._replace(least=None, why_least=Fault.CONCESSION_ROUTE_NEEDS_ANY_NUMBER)
        elif tile.id in needed:
            least = needed.count(tile.id)
            count = count._replace(least=least, why_least=Fault.CONCESSION_ROUTE_NEEDS_THE_TILE)
        yield count
        for value, places in _revenues(tile.face, ("tiles", index)):
            yield _figure(FigureKind.TILE_REVENUE, value, *places, tile=tile.id)


def _revenues(face: Face, at: Place) -> list[tuple[int, list[Place]]]:
    """A face's value, or its value in each colour. The two villages of a hex share theirs."""
    stops = [number for number, stop in enumerate(face.stops) if stop.circles]
    return [
        (value, [(*at, "face", "stops", number, "values", colour) for number in stops])
        for colour, value in enumerate(face.stops[stops[0]].values if stops else ())
    ]
