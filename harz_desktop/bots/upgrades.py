"""What equipment adds to a profit, and what a new railway has to spend."""

from ..analysis.equipment import fitting_gain
from ..analysis.founding import route_cost
from ..engine import BuyMachines, BuySwitcher, Switcher, Train
from ..engine.components import Phase
from ..engine.equipment import Machine
from ..engine.moves import Operator
from ..engine.position import Position
from ..engine.state import Mine
from .survey import survey


def promise_of(position: Position, mine: Mine) -> int:
    """Returns a rough worth, by which mines are picked for a company."""
    return position.components.mines[mine.id].face_value + 100 * mine.connected


def best_machines(position: Position, owner: Operator, phase: Phase) -> tuple[int, BuyMachines]:
    """Returns the best use of the next card as machines, after its gain per round in this phase."""
    size, mines = position.next_card.size, position.state.mines
    gains = [
        (fitting_gain(position, mines[number], Machine(size), phase), number)
        for number in position.mines_of(owner)
        if mines[number].machine.size < size
    ]
    chosen = sorted(gains, reverse=True)[:size]
    return sum([gain for gain, _ in chosen]), BuyMachines(size, tuple([n for _, n in chosen]))


def best_switcher(position: Position, owner: Operator, phase: Phase) -> tuple[int, BuySwitcher]:
    size = position.phase.switcher
    if size is None:
        return 0, BuySwitcher(0)
    mines = position.mines_of(owner)
    gain, mine = max(
        [
            (fitting_gain(position, position.state.mines[n], Switcher(size), phase), n)
            for n in mines
        ],
        default=(0, None),
    )
    return gain, BuySwitcher(size, mine)


def train_gain(position: Position, railway: str, phase: Phase) -> float:
    """Estimates what the next card adds per round, with old trains scrapped where that pays."""
    network, trains = survey(position, railway), position.railway(railway).trains

    def profit(sizes: list[int]) -> float:
        ahead = network.prospects.at(max(sizes, default=0)) / 3
        upkeep = sum([phase.maintenance(Train(size)) for size in sizes])
        return network.revenue(sizes) + ahead - upkeep

    old = sorted([train.size for train in trains])
    new = [*old, position.next_card.size]
    return max([profit(new[first:]) for first in range(len(new))]) - profit(old)


def sufficient_prices(position: Position, railway: str, reserve: int = 0) -> list[int]:
    """Returns the starting prices that pay for the route and a train, if three cards go first."""
    economy = position.components.economy
    card = economy.card(position.state.cards_gone + 3)[0]
    needed = route_cost(position, railway) + card.train_price + reserve
    shares = position.components.railways[railway].starting_shares
    return [price for price in economy.starting_prices if price * shares >= needed]
