"""Simple models of a company's mines or trains, which a forecast runs round by round."""

from typing import NamedTuple, Protocol

from ...engine.components import RANK, Card, Colour, Phase
from ...engine.state import Mine
from ..survey import Survey
from .horizon import Horizon


class Business(Protocol):
    def profit(self, phase: Phase) -> float: ...

    def card_offer(self, card: Card, phase: Phase) -> tuple[float, int]:
        """What the card would add per round in this phase, and its price."""

    def take(self, card: Card) -> None: ...

    def equip(self, place: int, cash: float, saving: bool) -> float:
        """Buy what is cheap and scrap what is a burden; returns the cost."""

    def build(self, place: int, cash: float) -> float:
        """What happens on the map until the next round; returns the cost."""


class Mining(NamedTuple):
    mines: tuple[Mine, ...]
    bonus: int
    room: int
    """For how many more mines, once it is fully grown."""

    def start(self, horizon: Horizon) -> Business:
        return _MiningModel(self, horizon)


class Railroading(NamedTuple):
    network: Survey
    trains: tuple[int, ...]
    diesel: bool
    markers_left: int
    local_train: int

    def start(self, horizon: Horizon) -> Business:
        return _RailroadingModel(self, horizon)


class _MiningModel:
    def __init__(self, mining: Mining, horizon: Horizon) -> None:
        self.horizon, self.bonus, self.room = horizon, mining.bonus, mining.room
        self.growth = 1.0
        self._offer: list[tuple[float, int]] = []
        self.cards = [horizon.components.mines[mine.id] for mine in mining.mines]
        self.machines = [mine.machine.size for mine in mining.mines]
        self.switchers = [mine.switcher.size if mine.switcher else 0 for mine in mining.mines]
        self.connected = [float(mine.connected) for mine in mining.mines]

    def profit(self, phase: Phase) -> float:
        total = float(self.bonus)
        for card, machine, switcher, connected in zip(
            self.cards, self.machines, self.switchers, self.connected, strict=True
        ):
            basic = card.machine_earnings[1]
            extra = card.machine_earnings[machine] + card.switcher_earnings.get(switcher, 0) - basic
            total += basic + connected * extra - phase.machine_maintenance.get(machine, 0)
            total -= phase.switcher_maintenance.get(switcher, 0)
        return total * self.growth if total > 0 else total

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

    def equip(self, place: int, cash: float, saving: bool) -> float:
        horizon, spent = self.horizon, 0.0
        now = horizon.rounds[place]
        size, upkeep = now.phase.switcher, horizon.schedule.next_phase(place).switcher_maintenance
        if not size or cash < (price := horizon.components.economy.switcher_prices[size]):
            return 0
        rounds = min(len(horizon.rounds) - place - 1, 2 if saving else 4)
        if not saving and now.card is horizon.schedule.last_card:
            rounds *= 100
        for index, old in enumerate(self.switchers):
            if old < size and spent + price <= cash:
                earnings = self.cards[index].switcher_earnings
                gain = self.connected[index] * (earnings[size] - earnings.get(old, 0))
                if (gain + upkeep.get(old, 0) - upkeep.get(size, 0)) * rounds >= price:
                    self.switchers[index] = size
                    spent += price
        return spent

    def build(self, place: int, cash: float) -> float:
        weights, colour = self.horizon.weights, self.horizon.rounds[place].phase.colour
        early = colour is Colour.YELLOW
        pace = min(1, weights.connecting_pace * (weights.early_connecting if early else 1))
        self.connected = [part + pace * (1 - part) for part in self.connected]
        if not early and self.growth < 1 + self.room / max(1, len(self.cards)):
            self.growth += weights.expansion * self.room / 3
        return 0


class _RailroadingModel:
    """Track and markers are one thing here: a growing part of the survey's prospects."""

    def __init__(self, lines: Railroading, horizon: Horizon) -> None:
        self.lines, self.horizon, self.weights = lines, horizon, horizon.weights
        self.trains, self.diesel = lines.trains, lines.diesel
        self.markers_left, self.new_markers = float(lines.markers_left), 0.0
        self.built = 0.0
        self.colour = RANK[horizon.rounds[0].phase.colour]
        self._fleets: dict[tuple[int, ...], tuple[float, float, float]] = {}

    def _fleet(self, trains: tuple[int, ...]) -> tuple[float, float, float]:
        """What these trains earn now, with all prospects built, and with each new marker."""
        weights, network, size = self.weights, self.lines.network, max(trains)
        reach = min(1, sum(trains) / (len(network.routes) + 3)) ** weights.reach_power
        prospects = weights.prospects * network.prospects.at(size) + weights.open_country * size
        now = weights.survey_scale * network.revenue(trains)
        return now, reach * prospects, reach * weights.marker_gain * size

    def _earnings(self, trains: tuple[int, ...], phase: Phase) -> float:
        if not trains:
            return self.lines.local_train
        if trains not in self._fleets:
            self._fleets[trains] = self._fleet(trains)
        now, prospects, marker = self._fleets[trains]
        revenue = now + self.built * prospects + self.new_markers * marker
        revenue *= 1 + self.weights.colour_rise * (RANK[phase.colour] - self.colour)
        for size in trains:
            revenue -= phase.train_maintenance.get(size, 0)
        return revenue + self.lines.local_train

    def profit(self, phase: Phase) -> float:
        diesel = self.lines.network.diesel + 20 * self.new_markers
        return self._earnings(self.trains, phase) + diesel * (self.diesel and bool(self.trains))

    def card_offer(self, card: Card, phase: Phase) -> tuple[float, int]:
        both = (*self.trains, card.size)
        best = max([self._earnings(both[first:], phase) for first in range(len(both))])
        return best - self._earnings(self.trains, phase), card.train_price

    def take(self, card: Card) -> None:
        self.trains = (*self.trains, card.size)

    def equip(self, place: int, cash: float, saving: bool) -> float:
        price, later = (
            self.horizon.components.economy.diesel_price,
            self.horizon.schedule.next_phase(place),
        )
        while len(self.trains) > 1 and later.train_maintenance.get(self.trains[0]):
            if self._earnings(self.trains[1:], later) < self._earnings(self.trains, later):
                break
            self.trains = self.trains[1:]
        if self.horizon.rounds[place].phase.diesels and not (self.diesel or saving or cash < price):
            self.diesel = True
            return price
        return 0

    def build(self, place: int, cash: float) -> float:
        price, weights = self.horizon.components.economy.marker_price, self.weights
        budget = 1.5 * price
        funded = max(0, min(1, cash / budget)) if budget else 1
        markers = min(self.markers_left, 0.75 * funded)
        self.markers_left -= markers
        self.new_markers += markers
        pace = weights.building_pace * (funded + weights.poor_building * (1 - funded))
        self.built += min(1, pace) * (1 - self.built)
        return markers * price + funded * budget / 4
