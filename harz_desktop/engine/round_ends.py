"""The positions between rounds, which a move passes through without stopping."""

from collections.abc import Iterator

from . import flow
from .position import Position
from .replay import Outcome
from .state import OperatingRound, Round, State, Step
from .table import Table

RoundKey = tuple[int, Step | int]
"""The turn, with the number of an operating round or the step of any other."""


def round_key(turn: int, current: Round) -> RoundKey:
    return turn, current.number if isinstance(current, OperatingRound) else current.step


def round_ends(before: Position, outcome: Outcome) -> Iterator[tuple[RoundKey, State]]:
    """Each round that a move ended, with the state before anybody acted in the next."""
    table, key = Table(before), round_key(before.state.turn, before.state.round)
    table.state = outcome.unsettled
    while True:
        if key != (now := round_key(table.state.turn, table.state.round)):
            yield key, table.state
            key = now
        if flow.waits(table):
            return
        flow.skip(table)
