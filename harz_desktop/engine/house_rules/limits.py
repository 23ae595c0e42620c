"""Refuses the figures with which a game would break or stall."""

from collections.abc import Mapping
from itertools import groupby, pairwise

from .catalogue import Figure, FigureKind, catalogue
from .faults import Fault, bad_rule, check_number
from .own_map import OwnMap, components_of


def check_figure(key: str, figure: Figure, value: object) -> int:
    if figure.least is None:
        raise bad_rule(figure.why_least, key)
    return check_number(key, value, figure.least, figure.kind.most, figure.why_least)


class Limits:
    """Checks the figures against each other. Of two that clash, it names the one that was set."""

    def __init__(
        self, overrides: Mapping[str, int], second_edition_map: bool, own_map: OwnMap
    ) -> None:
        self._overrides = overrides
        self._figures = catalogue(second_edition_map, own_map)
        self._box = components_of(second_edition_map, own_map)

    def check(self) -> None:
        for kind in (FigureKind.MARKET_SPACE, FigureKind.STARTING_PRICE):
            for lower, higher in pairwise(self._keys(kind)):
                self._require_order(Fault.MUST_RISE, lower, higher, gap=1)
        for kind in (FigureKind.MARKERS, FigureKind.ROOM):
            for _, keys in groupby(self._keys(kind), lambda key: self._figures[key].of["company"]):
                for lower, higher in pairwise(keys):
                    self._require_order(Fault.MUST_NOT_FALL, lower, higher)
        fixed = "mhe_fixed_price" in self._overrides
        mhe = ["mhe_fixed_price"] if fixed else self._keys(FigureKind.MHE_PRICE)
        for key in (*self._keys(FigureKind.STARTING_PRICE), *mhe):
            self._require_starting_space(key)
        for key in self._keys(FigureKind.FACE_VALUE):
            # A mining company's price is a space that is not above its mines' values (rule 5.7).
            bottom = self._keys(FigureKind.MARKET_SPACE)[0]
            self._require_order(Fault.FACE_VALUE_BELOW_THE_MARKET, bottom, key)
        self._require_first_purchase()
        self._require_whole_bid()
        self._require_capital()
        self._require_concession_tiles()

    def _keys(self, kind: FigureKind) -> list[str]:
        return [key for key, figure in self._figures.items() if figure.kind is kind]

    def _value(self, key: str) -> int:
        return self._overrides[key] if key in self._overrides else self._figures[key].printed or 0

    def _clash(self, fault: Fault, key: str, other: str, nearest: int) -> Exception:
        value, other_value = self._value(key), self._value(other)
        return bad_rule(
            fault, key, value=value, nearest=nearest, other=other, other_value=other_value
        )

    def _require_order(self, fault: Fault, lower: str, higher: str, gap: int = 0) -> None:
        if self._value(higher) < self._value(lower) + gap:
            if higher in self._overrides:
                raise self._clash(fault, higher, lower, self._value(lower) + gap)
            raise self._clash(fault, lower, higher, self._value(higher) - gap)

    def _require_starting_space(self, key: str) -> None:
        """Requires a space below the market's top, which would end the game (rule 12)."""
        spaces, price = (
            list(map(self._value, self._keys(FigureKind.MARKET_SPACE)))[:-1],
            self._value(key),
        )
        if price not in spaces:
            nearest = min(spaces, key=lambda space: abs(space - price))
            raise bad_rule(Fault.NO_STARTING_SPACE_OF_THE_MARKET, key, value=price, nearest=nearest)

    def _require_first_purchase(self) -> None:
        """Requires that the first player can buy, however many play (rule 3.2)."""
        items = self._keys(FigureKind.CONCESSION_PRICE) + self._keys(FigureKind.FACE_VALUE)
        cheapest = min(items, key=self._value)
        poorest = min(self._keys(FigureKind.STARTING_CASH), key=self._value)
        self._require_order(Fault.CASH_BUYS_NO_ITEM, cheapest, poorest)
        spare = self._value(poorest) - self._value(cheapest)
        if self._overrides.get("opening_premium", 0) > spare:
            raise self._clash(Fault.CASH_BUYS_NO_ITEM, "opening_premium", poorest, spare)

    def _require_whole_bid(self) -> None:
        """Requires that a concession's price is a legal bid (rule 4.2)."""
        price_key, step_key = FigureKind.CONCESSION_PRICE.pattern, FigureKind.BID_STEP.pattern
        price, step = self._value(price_key), self._value(step_key)
        fault = Fault.NO_MULTIPLE_OF_THE_BID_STEP
        if price % step and price_key in self._overrides:
            bids = range(step, FigureKind.CONCESSION_PRICE.most + 1, step)
            raise self._clash(fault, price_key, step_key, min(bids, key=lambda n: abs(n - price)))
        if price % step:
            steps = [n for n in range(1, FigureKind.BID_STEP.most + 1) if price % n == 0]
            raise self._clash(fault, step_key, price_key, min(steps, key=lambda n: abs(n - step)))

    def _require_capital(self) -> None:
        """Requires that each new railway can pay for its concession route (rule 7.4)."""
        lowest = self._keys(FigureKind.STARTING_PRICE)[0]
        for railway in self._box.charters.railways:
            keys = [
                FigureKind.TERRAIN_COST.pattern.format(hex=t.hex) for t in railway.concession_tiles
            ]
            cost, capital = (
                sum(map(self._value, keys)),
                railway.starting_shares * self._value(lowest),
            )
            if cost > capital:
                raised = [k for k in keys if self._value(k) > (self._figures[k].printed or 0)]
                key = max(raised, key=self._value, default=lowest)
                fault, value = Fault.CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL, self._value(key)
                raise bad_rule(
                    fault, key, value=value, company=railway.id, cost=cost, capital=capital
                )

    def _require_concession_tiles(self) -> None:
        """Requires enough of each tile for the concession routes (rule 7.4)."""
        for key in self._keys(FigureKind.TILE_COUNT):
            figure = self._figures[key]
            if figure.printed is not None and key not in self._overrides:
                check_figure(key, figure, figure.printed)
