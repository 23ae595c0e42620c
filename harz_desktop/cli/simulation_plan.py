"""From the options of `harz simulate` to the position that its games start from."""

from collections.abc import Sequence

from ..bots.simulation.plan import OtherPosition, history_of, position_under
from ..engine import BadHouseRule, Game, HouseRules
from ..records import BadRecord, load_house_rules
from ..records.node import Node
from .game_file import GameFile, describe
from .output import Failure


def new_games(seats: int, rule_files: Sequence[str | None]) -> tuple[Game, ...]:
    names = [f"Player {seat + 1}" for seat in range(seats)]
    every = [_read_rules(path) or HouseRules() for path in rule_files]
    try:
        return tuple(Game(names, rules) for rules in every)
    except ValueError as error:
        raise Failure(f"--seats: {error}") from error


def positions(
    seats: int, rule_files: Sequence[str | None], path: str, before: int | None
) -> tuple[tuple[Game, ...], tuple[Node, ...]]:
    """The position under each set of rules, and the moves that led to it."""
    file = GameFile(path)
    record, node = file.record, file.node(before)
    if record.game_at(node).finished:
        raise Failure(f"{path}: The game is over. Choose an earlier position with --before N.")
    if seats != len(record.names):
        raise Failure(f"{path}: The game has {len(record.names)} players, but --seats has {seats}.")
    starts = []
    for rule_file in rule_files:
        try:
            starts.append(position_under(_read_rules(rule_file), record, node))
        except (OtherPosition, BadHouseRule) as error:
            raise Failure(
                f"{rule_file}: Under these rules the moves of {path} would not have led to the "
                "same position. Choose an earlier one with --before N, or leave out --from."
            ) from error
    file.warn(before)
    return tuple(starts), history_of(record, node)


def _read_rules(path: str | None) -> HouseRules | None:
    try:
        return None if path is None else load_house_rules(path)
    except BadRecord as error:
        raise Failure(f"{path}: {describe(error.problem, ())}") from error
