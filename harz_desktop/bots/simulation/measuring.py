"""The figures of one finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from ...analysis.profits import Profit, events_with_profits
from ...engine import Event, Game, Move
from ...engine.assets.finances import win_shares
from ...engine.equipment import Diesel
from ...engine.events import EquipmentBought, Insolvent, ItemBought, RoundStarted
from ...engine.replay import Cue
from ...engine.state import GameOver, OperatingRound, Railway
from .measures import Figures, Key, Measure, Topic

_Values = dict[Measure, float]


def measure(end: Game, moves: Sequence[tuple[Cue, Move]], levels: Sequence[str]) -> Figures:
    """`moves` are all from the start of the game."""
    game = _Finished(end, events_with_profits(Game(end.names, end.house_rules), moves))
    parts = [
        *game.players(levels),
        (Topic.GAME, "", game.whole() | {Measure.MOVES: len(moves)}),
        *((Topic.MINE, mine, game.mine(mine)) for mine in end.components.mines),
        *game.companies(),
    ]
    return {
        Key(topic, subject, name): value
        for topic, subject, values in parts
        for name, value in values.items()
    }


class _Finished:
    def __init__(self, end: Game, events: Sequence[Event]) -> None:
        self.components, self.state = end.components, end.state
        self.scores = list(end.scores.values())
        self.wins = win_shares(self.scores)
        self.profits: Counter[int | str] = Counter()
        self.sales: dict[int | str, ItemBought] = {}
        self.insolvent: set[str] = set()
        self.diesels: set[int | str] = set()
        self.operating_rounds = 0
        for event in events:
            match event:
                case Profit():
                    self.profits[event.operator] += event.amount
                case ItemBought():
                    self.sales[event.item] = event
                case Insolvent():
                    self.insolvent.add(event.company)
                case EquipmentBought(piece=Diesel()):
                    self.diesels.add(event.operator)
                case RoundStarted(round=OperatingRound()):
                    self.operating_rounds += 1

    def players(self, levels: Sequence[str]) -> Iterator[tuple[Topic, int | str, _Values]]:
        for seat, score in enumerate(self.scores):
            yield Topic.SEAT, seat, {Measure.WINS: self.wins[seat], Measure.WORTH: score}
        # Seats of one game are not independent, so a level gives one value for all of its own.
        for level in dict.fromkeys(levels):
            seats = [seat for seat, each in enumerate(levels) if each == level]
            values = {Measure.WORTH: fmean(self.scores[seat] for seat in seats)}
            if len(seats) < len(levels):
                values[Measure.WINS] = sum(self.wins[seat] for seat in seats)
            yield Topic.LEVEL, level, values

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
        }

    def mine(self, number: int) -> _Values:
        mine = self.state.mines[number]
        values: _Values = {
            Measure.PROFIT: self.profits[number],
            Measure.CONNECTED: mine.connected,
            Measure.IN_COMPANY: mine.company is not None,
            Measure.CLOSED: mine.closed,
        }
        if sale := self.sales.get(number):
            values |= {Measure.FIRST_PRICE: sale.price, Measure.BUYER_WINS: self.wins[sale.player]}
        return values

    def companies(self) -> Iterator[tuple[Topic, int | str, _Values]]:
        for name in self.components.railways:
            own = {Measure.FLOATED: self._floated(name), Measure.DIESEL: name in self.diesels}
            yield Topic.RAILWAY, name, self._company(name, self._floated(name)) | own
        for name in self.components.mining_companies:
            formed = name in self.state.companies
            yield Topic.MINING_COMPANY, name, self._company(name, formed) | {Measure.FORMED: formed}
        name = self.components.state_railway.id
        price = self.state.companies[name].price
        yield Topic.RAILWAY, name, {Measure.PROFIT: self.profits[name], Measure.SHARE_PRICE: price}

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
