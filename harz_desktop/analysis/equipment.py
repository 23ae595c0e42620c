"""What does a piece of equipment gain, and where does it gain most?"""

from collections.abc import Iterable
from itertools import permutations
from operator import getitem
from typing import NamedTuple

from msgspec.structs import replace

from ..engine.assets.bank import give
from ..engine.assets.finances import mine_earnings, mine_profit, seller_of
from ..engine.components import Phase
from ..engine.equipment import Machine, Piece, Switcher
from ..engine.events import EquipmentScrapped
from ..engine.game import Game
from ..engine.moves import BuyMachines
from ..engine.position import Position
from ..engine.state import Mine
from ..engine.table import Table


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
    """Ranks a mine as a home for a piece: by its gain now, then by that once connected."""
    mine = position.state.mines[number]
    connected = replace(mine, connected=True)
    return fitting_gain(position, mine, piece), fitting_gain(position, connected, piece)


class MachineAdvice(NamedTuple):
    best: BuyMachines
    gains: dict[int, int]
    """For each mine that may get the machine, its gain in the phase that follows the purchase."""


def machine_advice(game: Game, offers: list[BuyMachines]) -> MachineAdvice:
    """Chooses the best of the offered ways to share out the machines of the next card."""
    phase = game.components.economy.phase_index[game.next_card.phase]
    then = Position(game.components, replace(game.state, phase=max(phase, game.state.phase)))
    machine = Machine(offers[0].size)
    ranks = {mine: fitting_rank(then, mine, machine) for offer in offers for mine in offer.mines}
    chosen = sorted(ranks, key=ranks.__getitem__, reverse=True)[: len(offers[0].mines)]
    best = next(offer for offer in offers if set(offer.mines) == set(chosen))
    return MachineAdvice(best, {mine: rank[0] for mine, rank in ranks.items()})


def earnings_range(position: Position, number: int) -> tuple[int, int]:
    """What the mine earns as it is, and connected with the largest machine and switcher."""
    card, mine = position.components.mines[number], position.state.mines[number]
    machine, switcher = Machine(max(card.machine_earnings)), Switcher(max(card.switcher_earnings))
    best = replace(mine, connected=True, machine=machine, switcher=switcher)
    return mine_earnings(card, mine), mine_earnings(card, best)


def replaced(position: Position, number: int, piece: Machine | Switcher) -> Piece | None:
    """Returns the piece that is scrapped if this one is put into the mine, or None."""
    table = Table(position)
    give(table, number, piece, number)
    return next((each.piece for each in table.events if isinstance(each, EquipmentScrapped)), None)


def switcher_gain(position: Position, number: int, switcher: Switcher) -> int:
    """Returns how much more a mine's owner earns each turn with this switcher put there.

    A company moves its switchers before it earns (rule 6.3), so only what is scrapped depends
    on the mine.
    """
    state = position.state
    mines = [state.mines[id] for id in position.mines_of(seller_of(position, number))]
    old = [mine.switcher for mine in mines]
    new = [switcher if mine.id == number else mine.switcher for mine in mines]
    profits = [
        {each: mine_profit(position, replace(mine, switcher=each)) for each in {*old, switcher}}
        for mine in mines
    ]

    def most(switchers: list[Switcher | None]) -> int:
        return max(sum(map(getitem, profits, order)) for order in set(permutations(switchers)))

    return most(new) - most(old)


def switcher_homes(position: Position, mines: Iterable[int], switcher: Switcher) -> dict[int, int]:
    """Returns what the switcher gains in each mine, the empty mines and the best first."""
    gains = {mine: switcher_gain(position, mine, switcher) for mine in mines}

    def merit(mine: int) -> tuple[bool, int, tuple[int, int]]:
        empty = position.state.mines[mine].switcher is None
        return empty, gains[mine], fitting_rank(position, mine, switcher)

    return {mine: gains[mine] for mine in sorted(gains, key=merit, reverse=True)}
