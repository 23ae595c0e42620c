"""Which games a batch plays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...engine import Game, HouseRules
from ...engine.house_rules.rules import changes, rules_of
from ...engine.view import round_view
from ...records import BadRecord, Record
from ...records.node import START, Node
from .sweep import Sweep

SIDES = "AB"
"""The names of the two sets of house rules in a comparison."""


class GameJob(NamedTuple):
    """One game of a batch."""

    seed: int
    side: int
    """Which of the plan's starts the game is played from."""


class BatchPlan(NamedTuple):
    """The games of a batch: each seed is played once from each of the `starts`.

    A "side" is the index of a start, and so of a set of house rules.
    """

    levels: tuple[str, ...]
    """For each seat a level, or the name under which the batch's `bot` knows a user's bot."""
    seeds: range
    starts: tuple[Game, ...]
    """The position under each set of house rules: one, two to compare, or those of a sweep."""
    history: tuple[Node, ...] = ()
    """The moves that led to it."""
    rotate: bool = False
    keep_games: bool = False
    deal: bool = False
    """Whether the items of the start auction are dealt by lot."""
    sweep: Sweep | None = None

    @property
    def sides(self) -> Sequence[str]:
        """The name of each start."""
        return self.sweep.values if self.sweep else list(SIDES[: len(self.starts)])

    @property
    def hexes(self) -> list[str]:
        """The ids of the hexes that are on the map of any start."""
        return list(dict.fromkeys(id for start in self.starts for id in start.components.hexes))

    @property
    def compares(self) -> bool:
        return len(self.starts) > 1

    @property
    def size(self) -> int:
        return len(self.seeds) * len(self.starts)

    def is_dealt(self, item: int | str) -> bool:
        """Whether this mine or concession goes by lot, which later concessions never do."""
        return self.deal and item in round_view(self.starts[0]).items

    def jobs(self) -> Iterator[GameJob]:
        return (GameJob(seed, side) for seed in self.seeds for side in range(len(self.starts)))

    def seating(self, seed: int) -> tuple[str, ...]:
        """Returns each seat's level. It depends on the seed alone, so a game can be repeated."""
        cut = (1 - seed) % len(self.levels) if self.rotate else 0
        return self.levels[cut:] + self.levels[:cut]


class OtherPosition(ValueError):
    """Under the other house rules, the moves so far would not have led to this position."""


def history_of(record: Record, node_id: int) -> tuple[Node, ...]:
    """Returns the moves up to this one, without their names and marks of a second try."""
    return tuple(replace(node, name="", trial_seat=None) for node in record.path(node_id))


def record_of(names: Sequence[str], rules: HouseRules, history: Sequence[Node]) -> Record:
    """Returns a new record with these moves. Raises `BadRecord` if one is impossible."""
    record = Record(names, rules)
    for node in history:
        record.attach(node)
    record.go_to(history[-1].id if history else START)
    return record


def position_under(rules: HouseRules | None, record: Record, node_id: int) -> Game:
    """Returns the position after a move under other house rules, on the game's own map.

    That is sound only if the rules have made no difference so far, as with the price of a diesel
    before the first is bought. Otherwise it raises `OtherPosition`.
    """
    own = record.game_at(node_id)
    if rules is None or rules == own.house_rules:
        return own
    if own.house_rules.second_edition_map:
        rules = rules_of(changes(rules) | {"second_edition_map": True})
    try:
        other = record_of(record.names, rules, record.path(node_id))
    except BadRecord as error:
        raise OtherPosition from error
    if node_id != START and _course(other, node_id) != _course(record, node_id):
        raise OtherPosition
    return other.game


def _course(record: Record, node_id: int) -> list[object]:
    outcomes = (record.outcome(node.id) for node in record.path(node_id))
    return [(outcome.state, outcome.waived) for outcome in outcomes]
