"""What does a piece of equipment gain, and where does it gain most?"""

from typing import NamedTuple

from msgspec.structs import replace

from ..engine.assets.finances import mine_profit
from ..engine.components import Phase
from ..engine.equipment import Machine, Switcher
from ..engine.game import Game
from ..engine.moves import BuyMachines
from ..engine.position import Position
from ..engine.state import Mine


def fitting_gain(
    position: Position, mine: Mine, piece: Machine | Switcher, phase: Phase | None = None
) -> int:
    """How much more profit the mine makes each turn with this piece in place of its own."""
    if isinstance(piece, Machine):
        fitted = replace(mine, machine=piece)
    else:
        fitted = replace(mine, switcher=piece)
    return mine_profit(position, fitted, phase) - mine_profit(position, mine, phase)


def fitting_rank(position: Position, number: int, piece: Machine | Switcher) -> tuple[int, int]:
    """Higher for a better home for the piece: its gain now, then its gain once connected."""
    mine = position.state.mines[number]
    connected = replace(mine, connected=True)
    return fitting_gain(position, mine, piece), fitting_gain(position, connected, piece)


class MachineAdvice(NamedTuple):
    best: BuyMachines
    gains: dict[int, int]
    """For each mine that may get the machine, its gain in the phase that follows the purchase."""


def machine_advice(game: Game, offers: list[BuyMachines]) -> MachineAdvice:
    """The best of the ways to share out the bank's next card."""
    phase = game.components.economy.phase_index[game.next_card.phase]
    then = Position(game.components, replace(game.state, phase=max(phase, game.state.phase)))
    machine = Machine(offers[0].size)
    ranks = {mine: fitting_rank(then, mine, machine) for offer in offers for mine in offer.mines}
    chosen = sorted(ranks, key=ranks.__getitem__, reverse=True)[: len(offers[0].mines)]
    best = next(offer for offer in offers if set(offer.mines) == set(chosen))
    return MachineAdvice(best, {mine: rank[0] for mine, rank in ranks.items()})
