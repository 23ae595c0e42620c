"""What does a tile on another railway's concession hex bring its builder (rule 7.5)?"""

from typing import NamedTuple

from ..engine.events import ConcessionBroughtForward, TerrainRefunded
from ..engine.position import Position
from ..engine.state import Step
from ..engine.steps.builder import Builder
from ..engine.table import Table
from .previews import after, at_step


class Reward(NamedTuple):
    hex: str
    hex_name: str | None
    railway: str
    refund: int
    """What the bank pays to the player who owns the mine or presides over the builder."""
    early_phase: str | None
    """The phase in which the concession then comes, if the tile brings it forward."""


def rewards(position: Position) -> list[Reward]:
    """Returns a reward for each hex of the present track step on which a tile brings one."""
    concession_on, found = position.components.concession_on, []
    for hex_id, lay in {lay.hex: lay for lay in Builder(position).choices()}.items():
        if hex_id in concession_on:
            events = after(position, lay).events
            refund = sum(each.amount for each in events if isinstance(each, TerrainRefunded))
            phases = [each.phase for each in events if isinstance(each, ConcessionBroughtForward)]
            if refund or phases:
                railway = concession_on[hex_id][0].id
                name = position.components.hexes[hex_id].name
                found.append(Reward(hex_id, name, railway, refund, phases[0] if phases else None))
    return found


def mine_rewards(position: Position, mine: int) -> list[Reward]:
    """Returns the rewards for the mine's next tile, once somebody owns it and it can pay."""
    if position.state.mines[mine].connected:
        return []
    table = Table(position)
    dearest = max(each.cost for each in position.components.hexes.values())
    table.set_mine(mine, player=0, closed=False, cash=dearest)
    return rewards(at_step(table, mine, Step.TRACK))
