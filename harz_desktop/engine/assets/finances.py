"""What mines earn, what equipment costs each turn, and what a player is worth."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..components import MineCard, Phase
from ..equipment import Diesel, Piece
from ..moves import Operator
from ..position import Position
from ..state import Mine, Railway, StateRailway


def mine_earnings(card: MineCard, mine: Mine) -> int:
    """Returns what a mine earns in a turn, before maintenance (rule 6.1)."""
    if not mine.connected:
        return card.machine_earnings[1]
    switcher = card.switcher_earnings[mine.switcher.size] if mine.switcher else 0
    return card.machine_earnings[mine.machine.size] + switcher


def mine_profit(position: Position, mine: Mine, phase: Phase | None = None) -> int:
    """Returns a mine's earnings less its maintenance, in the present phase or another."""
    cost = (phase or position.phase).maintenance
    due = cost(mine.machine) + (cost(mine.switcher) if mine.switcher else 0)
    return mine_earnings(position.components.mines[mine.id], mine) - due


def fixed_earnings(position: Position, operator: Operator) -> int:
    """What a mine or company earns without running a route (rules 6.1, 8.4 and 9.1)."""
    components, state = position.components, position.state
    if isinstance(operator, int):
        return mine_earnings(components.mines[operator], state.mines[operator])
    company = state.companies[operator]
    if isinstance(company, StateRailway):
        return components.state_railway.earnings_per_size * company.train.size
    if isinstance(company, Railway):
        return _local_train(position, operator)
    bonus = components.mining_companies[operator].bonus
    mines = position.mines_of(operator)
    return bonus + sum([mine_earnings(components.mines[id], state.mines[id]) for id in mines])


def _local_train(position: Position, railway: str) -> int:
    charter = position.components.railways[railway]
    if not charter.local_train:
        return 0
    return position.track.faces[charter.homes[0]].stops[0].value(position.phase.colour)


def equipment_of(position: Position, operator: Operator) -> list[tuple[Piece, int | None]]:
    """Returns each piece that the operator owns, MHE's train aside, and the mine that holds it."""
    pieces: list[tuple[Piece, int | None]] = []
    if operator in position.components.railways:
        railway = position.railway(operator)
        pieces += [(train, None) for train in railway.trains]
        pieces += [(Diesel(), None)] * railway.diesel
        pieces += [(switcher, None) for switcher in railway.switchers]
    for number in position.mines_of(operator):
        mine = position.state.mines[number]
        pieces.append((mine.machine, number))
        if mine.switcher:
            pieces.append((mine.switcher, number))
    return pieces


def maintenance(position: Position, operator: Operator, phase: Phase | None = None) -> int:
    """Returns what an operator pays each turn, in the present phase or another (rule 10.5)."""
    cost, total = (phase or position.phase).maintenance, 0
    if isinstance(operator, int):
        mine = position.state.mines[operator]
        return cost(mine.machine) + (cost(mine.switcher) if mine.switcher else 0)
    for piece, _ in equipment_of(position, operator):
        total += cost(piece)
    return total


def fixed_profit(position: Position, operator: Operator) -> int:
    return fixed_earnings(position, operator) - maintenance(position, operator)


def heads_for_ruin(position: Position, operator: Operator, revenue: int = 0) -> bool:
    """Whether an operator could not cover its loss if its routes earned `revenue` now."""
    return position.cash(operator) + revenue + fixed_profit(position, operator) < 0


class Worth(NamedTuple):
    cash: int
    shares: int
    mines: int
    unused: int
    """Concessions and options."""


def net_worth(position: Position, seat: int) -> int:
    """The player's score if the game ended now (rule 12)."""
    return sum(worth(position, seat))


def place_of(score: int, scores: Collection[int]) -> int:
    """Returns the score's place among the scores, from 1. A tie shares the place (rule 12)."""
    return 1 + sum(other > score for other in scores)


def win_shares(scores: Sequence[int]) -> list[float]:
    """Returns each score's share of the win, which those who tie for first place divide."""
    won = [place_of(score, scores) == 1 for score in scores]
    return [each / sum(won) for each in won]


def worth(position: Position, seat: int) -> Worth:
    state, components = position.state, position.components
    player = state.players[seat]
    shares = sum(company.holdings[seat] * company.price for company in state.companies.values())
    mines = sum(components.mines[m.id].face_value for m in state.mines.values() if m.player == seat)
    unused = len(player.concessions + player.options) * components.economy.concession_price
    return Worth(player.cash, shares, mines, unused)


def seller_of(position: Position, holder: Operator) -> Operator:
    """The railway, mining company or independent mine that owns what `holder` has."""
    return position.state.mines[holder].company or holder if isinstance(holder, int) else holder
