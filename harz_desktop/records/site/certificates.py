"""Where each share certificate lies on 18xx.games. Our own shares have no ids."""

from collections import defaultdict
from collections.abc import Iterable

from ...engine import events as e
from ...engine.moves import ShareSource
from ...engine.position import Position

Place = int | ShareSource
"""A seat, the treasury or the pool."""


class Certificates:
    def __init__(self, start: Position) -> None:
        self._places: dict[str, dict[Place, list[int]]] = defaultdict(lambda: defaultdict(list))
        """For each company and place the numbers, the one that has lain there longest first."""
        self._components = start.components
        self._issue(start.state_railway.id, start.state_railway.share_count, "pool")

    def next_from(self, company: str, place: Place, count: int) -> list[str]:
        """The certificates that leave the place next."""
        return [f"{company}_{number}" for number in self._next(company, place, count)]

    def follow(self, events: Iterable[e.Event]) -> None:
        for event in events:
            match event:
                case e.RailwayFounded(company=company):
                    count = self._components.railways[company].starting_shares
                    self._issue(company, count, "treasury")
                case e.CompanyGrew(company=company, count=count):
                    self._issue(company, count, "treasury")
                case e.SharesBought(company=company, player=seat, source=source, count=count):
                    self._move(company, self._next(company, source, count), seat)
                case e.SharesSold(company=company, player=seat, count=count):
                    self._move(company, self._next(company, seat, count), "pool")
                case e.RailwayFloated(company=company) | e.SharesIssued(company=company):
                    self._move(company, self._places[company]["treasury"], "pool")
                case e.Insolvent(company=company):
                    for place, numbers in list(self._places[company].items()):
                        if isinstance(place, int):
                            self._move(company, numbers, "pool")
                case e.PresidentChanged(company=company, player=seat):
                    self._hand_over_presidency(company, seat)

    def form(self, company: str, owners: Iterable[Place]) -> None:
        """Issues a new mining company's certificates, one to the owner of each mine."""
        for count, owner in enumerate(owners, start=1):
            self._issue(company, count, owner)

    def _issue(self, company: str, total: int, place: Place) -> None:
        places = self._places[company]
        places[place] += range(sum(map(len, places.values())), total)

    def _next(self, company: str, place: Place, count: int) -> list[int]:
        """Returns the numbers that leave a place next. Number 0, the president's, leaves last."""
        numbers = self._places[company][place]
        if place != "treasury" and company != self._components.state_railway.id:
            numbers = sorted(numbers, key=lambda number: number == 0)
        return numbers[:count]

    def _place_of(self, company: str, number: int) -> Place:
        return next(place for place, held in self._places[company].items() if number in held)

    def _move(self, company: str, numbers: list[int], to: Place) -> None:
        for number in list(numbers):
            self._places[company][self._place_of(company, number)].remove(number)
            self._places[company][to].append(number)

    def _hand_over_presidency(self, company: str, seat: int) -> None:
        if (place := self._place_of(company, 0)) != seat:
            self._move(company, self._places[company][seat][:1], place)
            self._move(company, [0], seat)
