"""The few figures of `expert`'s play that are not part of the learned value."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine import (
    BuyMachines,
    BuyMine,
    BuyShare,
    CloseMine,
    FormMiningCompany,
    Grow,
    Move,
    SellShares,
)
from ...engine.assets.finances import net_worth
from ...engine.position import Position
from ..schedule import rounds_left
from .network import Network, shipped

_FOCUS = 8
"""A rival with a tenth more worth counts about twice as much."""
_FADING_ROUNDS = 6


class Style(NamedTuple):
    rivalry: float = 0.8
    """How much the other players' mean worth counts against one's own."""
    thrift: float = 0.85
    """What money that is left after a stock round is worth, as a multiple of the learned rate."""
    swap_margin: float = 1.25
    """By this factor a share must beat another to be worth a swap."""
    mine_bid: float = 0.8
    """The part of a mine's fair premium that is bid for it."""
    first_place: float = 1.1
    """The part of the best mine's fair premium that is bid to choose first."""
    mine_hunger: float = 0
    """The premium that is bid for any mine besides."""
    saving: float = 25
    """What a player who keeps cash for the first shares takes off the premium for further mines."""
    concession_bid: float = 0.4
    """The part of a concession's surplus that is bid for it."""
    timing: float = 0.3
    """How much it counts what a card that leaves the bank does to everything else."""
    foresight: float = 0.3
    """How much a tile's promise counts beside the run that it gives at once."""
    spite: float = 0.8
    """How much the effect of a tile or marker on other railways counts."""
    leanings: tuple[tuple[type, float], ...] = (
        (FormMiningCompany, 170),
        (BuyShare, 190),
        (SellShares, -190),
        (BuyMine, 200),
        (CloseMine, -200),
        (BuyMachines, 50),
        (Grow, -150),
    )
    """Marks for or against a kind of move, where matches have shown the value to be biased."""
    whim: float = 4
    """For each round left, the seed moves a merit by up to so many marks, so that games differ."""
    hasty: bool = False
    """Tiles and markers go by rule of thumb, which makes a game quicker."""
    learned: Network | None = None
    """In place of the weights that come with the program."""

    @property
    def network(self) -> Network:
        return self.learned or shipped()

    def leaning(self, position: Position, move: Move) -> float:
        """It fades towards the end, where the value is nearly exact."""
        marks = sum([marks for kind, marks in self.leanings if type(move) is kind])
        return marks and marks * min(1, (rounds_left(position) + 0.5) / _FADING_ROUNDS)

    def stakes(self, position: Position, seat: int) -> list[float]:
        """What a mark for each seat is worth to this one. The richest rival counts most."""
        worths = [net_worth(position, each) for each in range(len(position.state.players))]
        odds = [(worth / max(1, *worths)) ** _FOCUS for worth in worths]
        odds[seat] = 0
        even, total = 1 / (len(odds) - 1), sum(odds) or 1
        stakes = [-self.rivalry * (even + each / total) / 2 for each in odds]
        stakes[seat] = 1
        return stakes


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
