"""What a company's mines or trains earn, now and with better equipment."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.assets.finances import mine_earnings
from ...engine.components import Components, Phase
from ...engine.state import Mine
from ..geography import TILE_EFFORT
from ..survey import Survey

DETAILS = 12


class Business(NamedTuple):
    profit: float
    later_profit: float
    """After the next rise in maintenance."""
    last_profit: float
    card_gain: float
    last_card_gain: float
    potential: float
    """The profit with the best equipment."""
    card_price: int
    last_card_price: int
    details: tuple[float, ...]


class Era(NamedTuple):
    """The part of a clock that a business depends on, by the indices of phases and cards."""

    components: Components
    phase: int
    later_phase: int
    card_size: int

    def phases(self) -> tuple[Phase, Phase, Phase]:
        phases = self.components.economy.phases
        return phases[self.phase], phases[self.later_phase], phases[-1]


@lru_cache(maxsize=4096)
def mining(era: Era, mines: tuple[Mine, ...], efforts: tuple[int, ...], bonus: int) -> Business:
    cards, economy = era.components.mines, era.components.economy
    size, largest, phases = era.card_size, economy.cards[-1].size, era.phases()
    profits = [float(bonus)] * 3
    gains, last_gains = list[float](), list[float]()
    potential = bonus
    near = far = switchers = switcher_gain = 0.0
    for mine, effort in zip(mines, efforts, strict=True):
        card, old = cards[mine.id], mine.machine.size
        earnings, table = mine_earnings(card, mine), card.machine_earnings
        fitted = card.switcher_earnings[mine.switcher.size] if mine.switcher else 0
        for place, phase in enumerate(phases):
            profits[place] += earnings - phase.maintenance(mine.machine)
            profits[place] -= phase.maintenance(mine.switcher) if mine.switcher else 0
        for new, phase, into in ((size, phases[1], gains), (largest, phases[2], last_gains)):
            if old < new:
                upkeep = phase.machine_maintenance
                saved = upkeep.get(old, 0) - upkeep.get(new, 0)
                into.append(mine.connected * (table[new] - table[old]) + saved)
        best = table[largest] + max(card.switcher_earnings.values())
        potential += best if mine.connected else table[1]
        switchers += fitted
        if mine.connected:
            switcher_gain += max(0, card.switcher_earnings.get(phases[0].switcher or 0, 0) - fitted)
        else:
            far += best - table[1]
            near += (best - table[1]) * 0.7 ** (effort / TILE_EFFORT)
    sizes = [mine.machine.size for mine in mines]
    details = (
        len(mines),
        sum([mine.connected for mine in mines]),
        near,
        far,
        sum(sizes) / len(mines),
        min(sizes),
        switchers,
        switcher_gain,
        sum([cards[mine.id].face_value for mine in mines]),
        sum([cards[mine.id].vor_harz for mine in mines]) / len(mines),
        bonus,
        sum([cards[mine.id].multiplier for mine in mines]),
    )
    return Business(
        profits[0],
        profits[1],
        profits[2],
        sum(sorted(gains, reverse=True)[:size]),
        sum(last_gains),
        potential,
        economy.cards[max(1, size - 1)].machine_price or 0,
        economy.cards[-1].machine_price or 0,
        details,
    )


@lru_cache(maxsize=4096)
def railroading(
    era: Era, network: Survey, trains: tuple[int, ...], diesel: bool, local: int
) -> Business:
    economy, phases = era.components.economy, era.phases()
    largest, steady = economy.cards[-1].size, local + network.diesel * diesel

    def profit(fleet: tuple[int, ...], phase: Phase) -> float:
        upkeep = sum([phase.train_maintenance.get(size, 0) for size in fleet])
        return network.revenue(fleet) - upkeep + steady

    def gain(size: int, phase: Phase) -> float:
        both = (*trains, size)
        best = max([profit(both[first:], phase) for first in range(len(both))])
        return best - profit(trains, phase)

    details = (
        len(trains),
        sum(trains),
        max(trains, default=0),
        diesel,
        network.diesel,
        network.revenue([largest]),
        network.prospects.at(largest),
        network.prospects.at(max(trains, default=0)),
        len(network.routes),
        max(-4, min(6, sum(trains) - len(network.routes))),
        local,
        trains.count(largest),
    )
    return Business(
        profit(trains, phases[0]),
        profit(trains, phases[1]),
        profit(trains, phases[2]),
        gain(era.card_size, phases[1]),
        gain(largest, phases[2]),
        network.revenue([largest] * 2) + network.diesel + local,
        economy.cards[era.card_size - 1].train_price,
        economy.cards[-1].train_price,
        details,
    )
