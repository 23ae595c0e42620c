"""What a company's mines or trains earn, now and with better equipment."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.assets.finances import mine_earnings
from ...engine.components import Components, Phase
from ...engine.state import LastRun, Mine
from ..geography import TILE_EFFORT
from ..survey import Survey

DETAILS = 12


class Business(NamedTuple):
    """What a company or mine earns and could earn. Profits and gains are marks per round."""

    profit: float = 0
    later_profit: float = 0
    """The profit after the next rise in maintenance."""
    last_profit: float = 0
    """The profit in the last phase."""
    next_card_gain: float = 0
    largest_card_gain: float = 0
    potential: float = 0
    """The profit with the best equipment."""
    next_card_price: int = 0
    largest_card_price: int = 0
    details: tuple[float, ...] = (0.0,) * DETAILS
    """Further amounts, which differ between mines and railways."""


class Era(NamedTuple):
    """The part of a position's time that a business depends on."""

    components: Components
    phase_index: int
    card_size: int

    def phases(self) -> tuple[Phase, Phase, Phase]:
        """Returns the present phase, the next in which maintenance rises, and the last."""
        now, *later = phases = self.components.economy.phases[self.phase_index :]
        dearer = (each for each in later if each.machine_maintenance != now.machine_maintenance)
        return now, next(dearer, phases[-1]), phases[-1]


@lru_cache(maxsize=4096)
def mining(era: Era, mines: tuple[Mine, ...], efforts: tuple[int, ...], bonus: int) -> Business:
    """Returns the business of these mines. `efforts` tells how far each is from a connection."""
    cards, economy = era.components.mines, era.components.economy
    size, largest, (now, later, last) = era.card_size, economy.cards[-1].size, era.phases()

    def profit(phase: Phase) -> int:
        pieces = [piece for mine in mines for piece in (mine.machine, mine.switcher) if piece]
        earnings = sum([mine_earnings(cards[mine.id], mine) for mine in mines])
        return bonus + earnings - sum(map(phase.maintenance, pieces))

    def machine_gains(new: int, phase: Phase) -> list[int]:
        upkeep, gains = phase.machine_maintenance, []
        for mine in mines:
            if (old := mine.machine.size) < new:
                table = cards[mine.id].machine_earnings
                saved = upkeep.get(old, 0) - upkeep.get(new, 0)
                gains.append(mine.connected * (table[new] - table[old]) + saved)
        return sorted(gains, reverse=True)

    potential = bonus
    if_connected = if_connected_soon = from_switchers = switcher_gain = 0.0
    for mine, effort in zip(mines, efforts, strict=True):
        machines, switchers = cards[mine.id].machine_earnings, cards[mine.id].switcher_earnings
        best = machines[largest] + max(switchers.values())
        fitted = switchers[mine.switcher.size] if mine.switcher else 0
        potential += best if mine.connected else machines[1]
        from_switchers += fitted
        if mine.connected:
            switcher_gain += max(0, switchers.get(now.switcher or 0, 0) - fitted)
        else:
            if_connected += best - machines[1]
            if_connected_soon += (best - machines[1]) * 0.7 ** (effort / TILE_EFFORT)
    sizes = [mine.machine.size for mine in mines]
    return Business(
        profit=profit(now),
        later_profit=profit(later),
        last_profit=profit(last),
        next_card_gain=sum(machine_gains(size, later)[:size]),
        largest_card_gain=sum(machine_gains(largest, last)),
        potential=potential,
        next_card_price=economy.cards[max(1, size - 1)].machine_price or 0,
        largest_card_price=economy.cards[-1].machine_price or 0,
        details=(
            len(mines),
            sum([mine.connected for mine in mines]),
            if_connected_soon,
            if_connected,
            sum(sizes) / len(mines),
            min(sizes),
            from_switchers,
            switcher_gain,
            sum([cards[mine.id].face_value for mine in mines]),
            sum([cards[mine.id].vor_harz for mine in mines]) / len(mines),
            bonus,
            sum([cards[mine.id].multiplier for mine in mines]),
        ),
    )


@lru_cache(maxsize=4096)
def railroading(
    era: Era,
    network: Survey,
    run: LastRun | None,
    trains: tuple[int, ...],
    diesel: bool,
    local_train: int,
) -> Business:
    """Returns the business of a railway. `trains` are sizes, the smallest first."""
    economy, (now, later, last) = era.components.economy, era.phases()
    network = network.corrected(run)
    largest, steady = economy.cards[-1].size, local_train + network.diesel * diesel

    def profit(fleet: tuple[int, ...], phase: Phase) -> float:
        upkeep = sum([phase.train_maintenance.get(size, 0) for size in fleet])
        return network.revenue(fleet) - upkeep + steady

    def gain(size: int, phase: Phase) -> float:
        fleet = (*trains, size)
        best = max([profit(fleet[scrapped:], phase) for scrapped in range(len(fleet))])
        return best - profit(trains, phase)

    return Business(
        profit=profit(trains, now),
        later_profit=profit(trains, later),
        last_profit=profit(trains, last),
        next_card_gain=gain(era.card_size, later),
        largest_card_gain=gain(largest, last),
        potential=network.revenue([largest] * 2) + network.diesel + local_train,
        next_card_price=economy.cards[era.card_size - 1].train_price,
        largest_card_price=economy.cards[-1].train_price,
        details=(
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
            local_train,
            trains.count(largest),
        ),
    )
