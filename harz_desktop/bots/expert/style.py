"""The few figures of `expert`'s play that are not part of the learned value."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine import BuyMachines, BuyMine, BuyUsed, Move, SellShares
from .network import Network, shipped


class Style(NamedTuple):
    rivalry: float = 0.85
    """How much the other players' mean worth counts against one's own."""
    thrift: float = 0.88
    """What money that is left after a stock round is worth, as a multiple of the learned rate."""
    swap_margin: float = 1.25
    """By this factor a share must beat another to be worth a swap."""
    mine_bid: float = 0.55
    """The part of a mine's surplus that is bid for it."""
    catch_up: float = 0.7
    """How fast that part grows with the player's share of the cash."""
    concession_bid: float = 0.55
    """The part of a concession's surplus that is bid for it."""
    timing: float = 0.15
    """How much it counts what a card that leaves the bank does to everything else."""
    control: float = 0.05
    """How much more a share of one's own company is worth."""
    foresight: float = 0.3
    """How much a tile's promise counts beside the run that it gives at once."""
    spite: float = 0.8
    """How much the effect of a tile or marker on other railways counts."""
    leanings: tuple[tuple[type, float], ...] = (
        (BuyUsed, -40),
        (SellShares, -10),
        (BuyMine, 100),
        (BuyMachines, 60),
    )
    """Marks for or against a kind of move."""
    hasty: bool = False
    """Tiles and markers go by rule of thumb, which makes a game twice as quick."""
    learned: Network | None = None
    """In place of the weights that come with the program."""

    @property
    def network(self) -> Network:
        return self.learned or shipped()

    def leaning(self, move: Move) -> float:
        return sum([marks for kind, marks in self.leanings if type(move) is kind])

    def stakes(self, seat: int, seats: int) -> list[float]:
        """What a mark for each seat is worth to this one."""
        return [1 if each == seat else -self.rivalry / (seats - 1) for each in range(seats)]


BEST = Style()


class Plan(NamedTuple):
    """A move with those that are to follow it in the same turn."""

    moves: Sequence[Move]
    merit: float
    """In marks at the end of the game. Only differences within one decision mean something."""


def best_first(plans: Iterable[Plan]) -> list[Plan]:
    """The best plan for each first move. Of equals the earlier wins."""
    best: dict[Move, Plan] = {}
    for plan in sorted(plans, key=lambda plan: -round(plan.merit, 1)):
        best.setdefault(plan.moves[0], plan)
    return list(best.values())
