"""Where each round of a line begins."""

from typing import NamedTuple

from ..engine.replay import RoundKey, round_key
from ..engine.state import Round
from .node import START
from .record import Record


class RoundStart(NamedTuple):
    place: int
    """How many moves of the line come before it."""
    node: int
    turn: int
    round: Round

    @property
    def key(self) -> RoundKey:
        """Equal for the same round of two lines."""
        return round_key(self.turn, self.round)


def line_ids(record: Record, end: int) -> list[int]:
    """The ids of a line's positions, from `START`."""
    return [START, *(node.id for node in record.path(end))]


def round_starts(record: Record, end: int) -> list[RoundStart]:
    starts, last = [], None
    for place, node_id in enumerate(line_ids(record, end)):
        state = record.outcome(node_id).state
        if (key := round_key(state.turn, state.round)) != last:
            starts.append(RoundStart(place, node_id, state.turn, state.round))
            last = key
    return starts
