"""Simple models of a company's mines or trains, which a forecast runs round by round."""

from typing import NamedTuple, Protocol

from ...engine.components import RANK, Card, Phase
from ...engine.state import Mine
from ..survey import Survey
from .horizon import Horizon


class Business(Protocol):
    def profit(self, phase: Phase) -> float: ...

    def card_offer(self, card: Card, phase: Phase) -> tuple[float, int]:
        """What the card would add per round in this phase, and its price."""

    def take(self, card: Card) -> None: ...

    def improve(self, place: int, cash: float, saving: bool) -> float:
        """Make this round's small investments, and return their cost."""


class Pits(NamedTuple):
    mines: tuple[Mine, ...]
    bonus: int

    def start(self, horizon: Horizon) -> Business:
        return _Mining(self, horizon)


class Lines(NamedTuple):
    network: Survey
    trains: tuple[int, ...]
    diesel: bool
    markers_left: int
    local_train: int
    correction: float
    """What the route search finds beyond the survey."""

    def start(self, horizon: Horizon) -> Business:
        return _Railroading(self, horizon)


class _Mining:
    def __init__(self, pits: Pits, horizon: Horizon) -> None:
        self.horizon, self.bonus = horizon, pits.bonus
        self.cards = [horizon.components.mines[mine.id] for mine in pits.mines]
        self.machines = [mine.machine.size for mine in pits.mines]
        self.switchers = [mine.switcher.size if mine.switcher else 0 for mine in pits.mines]
        self.connected = [float(mine.connected) for mine in pits.mines]

    def profit(self, phase: Phase) -> float:
        total = float(self.bonus)
        for card, machine, switcher, connected in zip(
            self.cards, self.machines, self.switchers, self.connected, strict=True
        ):
            basic = card.machine_earnings[1]
            extra = card.machine_earnings[machine] + card.switcher_earnings.get(switcher, 0) - basic
            total += basic + connected * extra - phase.machine_maintenance.get(machine, 0)
            total -= phase.switcher_maintenance.get(switcher, 0)
        return total

    def _gains(self, size: int, phase: Phase) -> list[tuple[float, int]]:
        upkeep, gains = phase.machine_maintenance, []
        for place, old in enumerate(self.machines):
            if old < size:
                earnings = self.cards[place].machine_earnings
                gain = self.connected[place] * (earnings[size] - earnings[old])
                gains.append((gain + upkeep.get(old, 0) - upkeep.get(size, 0), place))
        return sorted(gains, reverse=True)[:size]

    def card_offer(self, card: Card, phase: Phase) -> tuple[float, int]:
        if card.machine_price is None:
            return 0, 0
        self._offer = self._gains(card.size, phase)
        return sum([gain for gain, _ in self._offer]), card.machine_price

    def take(self, card: Card) -> None:
        for _, place in self._offer:
            self.machines[place] = card.size

    def improve(self, place: int, cash: float, saving: bool) -> float:
        horizon, spent = self.horizon, 0.0
        now = horizon.rounds[place]
        size, later = now.phase.switcher, horizon.schedule.next_phase(place)
        if not size:
            return 0
        pace = horizon.weights.connecting_pace * (1 if now.phase.operating_rounds > 1 else 0.4)
        price = horizon.components.economy.switcher_prices[size]
        rounds = min(len(horizon.rounds) - place - 1, 2 if saving else 4)
        if not saving and now.card is horizon.schedule.last_card:
            rounds *= 100
        for index, old in enumerate(self.switchers):
            self.connected[index] += pace * (1 - self.connected[index])
            if old < size and spent + price <= cash:
                earnings, upkeep = self.cards[index].switcher_earnings, later.switcher_maintenance
                gain = self.connected[index] * (earnings[size] - earnings.get(old, 0))
                if (gain + upkeep.get(old, 0) - upkeep.get(size, 0)) * rounds >= price:
                    self.switchers[index] = size
                    spent += price
        return spent


class _Railroading:
    """Track and markers are one thing here: a growing part of the survey's prospects."""

    _MARKER_GAIN = 45
    _RISE_PER_COLOUR = 0.15

    def __init__(self, lines: Lines, horizon: Horizon) -> None:
        self.lines, self.horizon = lines, horizon
        self.trains, self.diesel = lines.trains, lines.diesel
        self.markers_left, self.new_markers = float(lines.markers_left), 0.0
        self.built = 0.0
        self.colour = RANK[horizon.rounds[0].phase.colour]
        self._surveyed: dict[tuple[int, ...], float] = {}

    def _earnings(self, trains: tuple[int, ...], phase: Phase) -> float:
        lines = self.lines
        if not trains:
            return lines.local_train
        if trains not in self._surveyed:
            self._surveyed[trains] = lines.network.revenue(trains) + lines.correction
        reach = min(1, sum(trains) / (len(lines.network.routes) + 2)) ** 0.7
        prospects = self.horizon.weights.prospects * lines.network.prospects.at(max(trains))
        revenue = self._surveyed[trains]
        revenue += reach * (self.built * prospects + self._MARKER_GAIN * self.new_markers)
        revenue *= 1 + self._RISE_PER_COLOUR / 2 * (RANK[phase.colour] - self.colour)
        upkeep = phase.train_maintenance
        return revenue + lines.local_train - sum([upkeep.get(size, 0) for size in trains])

    def profit(self, phase: Phase) -> float:
        if len(self.trains) > 1 and phase.train_maintenance.get(self.trains[0]):
            fleets = self.trains, self.trains[1:]
            self.trains = max(fleets, key=lambda trains: self._earnings(trains, phase))
        diesel = self.lines.network.diesel + 20 * self.new_markers
        return self._earnings(self.trains, phase) + diesel * self.diesel

    def card_offer(self, card: Card, phase: Phase) -> tuple[float, int]:
        both = (*self.trains, card.size)
        best = max(self._earnings(both, phase), self._earnings(both[-2:], phase))
        best = max(best, self._earnings(both[-1:], phase))
        return best - self._earnings(self.trains, phase), card.train_price

    def take(self, card: Card) -> None:
        self.trains = (*self.trains, card.size)[-3:]

    def improve(self, place: int, cash: float, saving: bool) -> float:
        economy, spent = self.horizon.components.economy, 0.0
        phase = self.horizon.rounds[place].phase
        if phase.diesels and not self.diesel and not saving and cash >= economy.diesel_price:
            self.diesel, spent = True, economy.diesel_price
        # A round of building costs about a marker and a half.
        budget = 1.5 * economy.marker_price
        funded = max(0, min(1, (cash - spent) / budget)) if budget else 1
        markers = min(self.markers_left, 0.7 * funded)
        self.markers_left -= markers
        self.new_markers += markers
        pace = self.horizon.weights.building_pace * (0.4 + 0.6 * funded)
        self.built += pace * (1 - self.built)
        return spent + markers * economy.marker_price + funded * budget / 4
