"""The figures of one finished game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ...analysis.profits import HexIncome, Profit, RoundOpening
from ...engine import Event, Game, events
from ...engine.assets.finances import win_shares
from ...engine.changes import Change, SetConcession, SetMineOwner, SetPlayerOrder
from ...engine.equipment import Diesel
from ...engine.position import Position
from ...engine.state import DutchAuction, GameOver, OperatingRound, Railway, State
from .course import Course, course_of
from .dealing import face_value
from .measures import Figures, Key, Measure, Topic
from .plan import BatchPlan

_Values = dict[Measure, float]
_Part = tuple[Topic, int | str, _Values]


class _Sale(NamedTuple):
    player: int
    price: int


def measure(
    end: Game, happened: Sequence[Event], moves: int, plan: BatchPlan, levels: Sequence[str]
) -> tuple[Figures, Course]:
    """Returns the figures and the course of a finished game.

    `happened` has all events since the start of the game, with those of `analysis.profits`.
    """
    game = _Finished(end, happened, plan.deal)
    course = course_of(game.turn_ends | {end.state.turn: end})
    whole = {Measure.LEAD_CHANGES: len(course.lead_changes), Measure.DECIDED: course.decided}
    figures = _figures(
        *_wins(game.wins, levels),
        *game.players(levels),
        (Topic.GAME, "", game.whole() | whole | {Measure.MOVES: moves}),
        *game.items(),
        *game.companies(),
        *game.shareholders(),
        *((Topic.PHASE, id, {Measure.FIRST_TURN: turn}) for id, turn in game.phase_turns.items()),
        *game.hexes(plan.hexes),
    )
    return figures, course


def forfeit(levels: Sequence[str], seat: int) -> Figures:
    """Returns the wins of a game that this seat's bot made fail. The other bots share it."""
    is_alone = len(set(levels)) == 1
    won = [
        other != seat if is_alone else levels[other] != levels[seat] for other in range(len(levels))
    ]
    return _figures(*_wins(win_shares(won), levels))


def _wins(wins: Sequence[float], levels: Sequence[str]) -> Iterator[_Part]:
    for seat, won in enumerate(wins):
        yield Topic.SEAT, seat, {Measure.WINS: won}
    # Seats of one game are not independent, so a level gives one value for all of its own.
    for level in dict.fromkeys(levels):
        own = [won for won, each in zip(wins, levels, strict=True) if each == level]
        if len(own) < len(levels):
            yield Topic.LEVEL, level, {Measure.WINS: sum(own)}


def _figures(*parts: _Part) -> Figures:
    return {
        Key(topic, subject, name): value
        for topic, subject, values in parts
        for name, value in values.items()
    }


class _Finished:
    """Adds up the events of a finished game, and yields its figures by topic."""

    def __init__(self, end: Game, happened: Sequence[Event], dealt: bool) -> None:
        self._dealt = dealt
        """Whether the edits are a deal. Any other edit sells nothing."""
        self.components, self.state = end.components, end.state
        self.scores = list(end.scores.values())
        self.wins = win_shares(self.scores)
        others = len(self.scores) - 1
        self.leads = [score - (sum(self.scores) - score) / others for score in self.scores]
        self.profits: Counter[int | str] = Counter()
        self.incomes: Counter[str] = Counter()
        self.sales: dict[int | str, _Sale] = {}
        """The first of each mine and concession."""
        self.order: tuple[int, ...] = ()
        """As the premium auction or the deal left it, and empty if there was neither."""
        self.premium: int | None = None
        self.insolvent: set[str] = set()
        self.diesels: set[int | str] = set()
        self.operating_rounds = 0
        self.turn = 1
        self.turn_ends: dict[int, Position] = {}
        self.phase_turns: dict[str, float] = {}
        self.shares_held: Counter[tuple[int | str, int]] = Counter()
        """The shares held, by company and seat, summed over the operating rounds."""
        self.share_gains: Counter[tuple[int | str, int]] = Counter()
        for event in happened:
            self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case HexIncome():
                self.incomes[event.hex] += event.amount
            case Profit():
                self.profits[event.operator] += event.amount
            case events.ProfitPaid():
                for seat, amount in enumerate(event.received):
                    self.share_gains[event.operator, seat] += amount
            case events.SharesBought():
                self.share_gains[event.company, event.player] -= event.amount
            case events.SharesSold():
                self.share_gains[event.company, event.player] += event.amount
            case RoundOpening():
                self._note_round(event.state)
            case events.PremiumBid():
                self.premium = event.price
            case events.ItemBought(player, item, price) | events.ConcessionWon(
                player, item, price, option=False
            ):
                self.sales.setdefault(item, _Sale(player, price))
            case events.PositionEdited() if self._dealt:
                self._note_deal(event.change)
            case events.PhaseStarted():
                self.phase_turns[event.phase] = self.turn
            case events.Insolvent():
                self.insolvent.add(event.company)
            case events.EquipmentBought(piece=Diesel()):
                self.diesels.add(event.operator)

    def _note_deal(self, change: Change) -> None:
        match change:
            case SetPlayerOrder():
                self.order = change.order
            case SetMineOwner(item, int(player)) | SetConcession(item, int(player)):
                self.sales[item] = _Sale(player, face_value(self.components, item))

    def _note_round(self, state: State) -> None:
        if state.turn != self.turn:
            self.turn_ends[self.turn], self.turn = Position(self.components, state), state.turn
        if isinstance(state.round, DutchAuction):
            self.order = state.order
        elif isinstance(state.round, OperatingRound):
            self.operating_rounds += 1
            for company in state.companies.values():
                for seat, count in enumerate(company.holdings):
                    self.shares_held[company.id, seat] += count

    def players(self, levels: Sequence[str]) -> Iterator[_Part]:
        for seat, score in enumerate(self.scores):
            yield Topic.SEAT, seat, {Measure.WORTH: score}
        for place, seat in enumerate(self.order):
            values = {Measure.WINS: self.wins[seat], Measure.WORTH: self.scores[seat]}
            yield Topic.PLACE, place, values
        for level in dict.fromkeys(levels):
            own = [score for score, each in zip(self.scores, levels, strict=True) if each == level]
            yield Topic.LEVEL, level, {Measure.WORTH: fmean(own)}

    def whole(self) -> _Values:
        state, (*_, second, first) = self.state, sorted(self.scores)
        state_railway = state.companies[self.components.state_railway.id]
        return {
            Measure.TURNS: state.turn,
            Measure.OPERATING_ROUNDS: self.operating_rounds,
            Measure.TOP_PRICE_ENDING: state.round == GameOver("top_price"),
            Measure.WORTH: fmean(self.scores),
            Measure.LEAD: first - second,
            Measure.RAILWAYS_FLOATED: sum(map(self._floated, self.components.railways)),
            Measure.DIESEL: bool(self.diesels),
            Measure.STATE_SHARES_HELD: sum(state_railway.holdings),
            Measure.PREMIUM: self.premium or 0,
        }

    def items(self) -> Iterator[_Part]:
        for number, mine in self.state.mines.items():
            values: _Values = {
                Measure.CONNECTED: mine.connected,
                Measure.IN_COMPANY: mine.company is not None,
                Measure.CLOSED: mine.closed,
            }
            yield Topic.MINE, number, values | self._item(number)
        for name in self.components.railways:
            yield Topic.CONCESSION, name, self._item(name)

    def shareholders(self) -> Iterator[_Part]:
        """Yields the figures of each company's largest holder, or the mean of several."""
        for name, company in self.state.companies.items():
            held = [self.shares_held[name, seat] for seat in range(len(self.scores))]
            if seats := [seat for seat, count in enumerate(held) if count == max(held) > 0]:
                gains = [
                    self.share_gains[name, n] + company.holdings[n] * company.price for n in seats
                ]
                lead = fmean(self.leads[seat] for seat in seats)
                values = {Measure.HOLDER_GAIN: fmean(gains), Measure.HOLDER_LEAD: lead}
                yield Topic.SHAREHOLDER, name, values

    def hexes(self, ids: Iterable[str]) -> Iterator[_Part]:
        """Yields the figures of each hex. One that this game's map lacks counts as unused."""
        marked = {marker.stop.hex for marker in self.state.markers}
        for id in ids:
            values: _Values = {
                Measure.BUILT: id in self.state.tiles,
                Measure.MARKED: id in marked,
                Measure.INCOME: self.incomes[id],
            }
            yield Topic.HEX, id, values

    def companies(self) -> Iterator[_Part]:
        for name in self.components.railways:
            own = {Measure.FLOATED: self._floated(name), Measure.DIESEL: name in self.diesels}
            yield Topic.RAILWAY, name, self._company(name, self._floated(name)) | own
        for name in self.components.mining_companies:
            formed = name in self.state.companies
            yield Topic.MINING_COMPANY, name, self._company(name, formed) | {Measure.FORMED: formed}
        name = self.components.state_railway.id
        price = self.state.companies[name].price
        yield Topic.RAILWAY, name, {Measure.PROFIT: self.profits[name], Measure.SHARE_PRICE: price}

    def _item(self, item: int | str) -> _Values:
        values: _Values = {Measure.SOLD: item in self.sales, Measure.PROFIT: self.profits[item]}
        if sale := self.sales.get(item):
            values[Measure.FIRST_PRICE] = sale.price
            values[Measure.BUYER_WINS] = self.wins[sale.player]
            values[Measure.BUYER_LEAD] = self.leads[sale.player]
        return values

    def _floated(self, name: str) -> bool:
        railway = self.state.companies.get(name)
        return isinstance(railway, Railway) and railway.floated

    def _company(self, name: str, started: bool) -> _Values:
        values: _Values = {
            Measure.PROFIT: self.profits[name],
            Measure.INSOLVENT: name in self.insolvent,
        }
        if started:
            company = self.state.companies[name]
            values[Measure.SHARE_PRICE] = company.price
            if company.president is not None:
                values[Measure.PRESIDENT_WINS] = self.wins[company.president]
        return values
