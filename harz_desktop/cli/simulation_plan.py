"""From the options of `harz simulate` to the position that its games start from."""

from collections.abc import Sequence

from ..bots.simulation.plan import OtherPosition, history_of, position_under
from ..bots.simulation.sweep import MOST_VALUES, BadSweep, Sweep
from ..engine import BadHouseRule, Game, HouseRules
from ..records import BadRecord, load_house_rules
from ..records.node import Node
from .game_file import GameFile, describe
from .output import Failure


def read_sweep(typed: str) -> Sweep:
    key, _, values = typed.partition("=")
    return Sweep.typed(key, values)


def new_games(
    seats: int, rule_files: Sequence[str | None], sweep: Sweep | None
) -> tuple[Game, ...]:
    names = [f"Player {seat + 1}" for seat in range(seats)]
    every = [rules for _, rules in _sides(rule_files, sweep, HouseRules())]
    try:
        return tuple(Game(names, rules) for rules in every)
    except ValueError as error:
        raise Failure(f"--seats: {error}") from error


def positions(
    seats: int, rule_files: Sequence[str | None], sweep: Sweep | None, path: str, before: int | None
) -> tuple[tuple[Game, ...], tuple[Node, ...]]:
    """Returns a file's position under each set of rules, and the moves that led to it."""
    file = GameFile(path)
    record, node = file.record, file.node(before)
    if record.game_at(node).finished:
        raise Failure(f"{path}: The game is over. Choose an earlier position with --before N.")
    if seats != len(record.names):
        raise Failure(f"{path}: The game has {len(record.names)} players, but --seats has {seats}.")
    starts = []
    for source, rules in _sides(rule_files, sweep, record.house_rules):
        try:
            starts.append(position_under(rules, record, node))
        except (OtherPosition, BadHouseRule) as error:
            raise Failure(
                f"{source}: Under these rules the moves of {path} would not have led to the "
                "same position. Choose an earlier one with --before N, or leave out --from."
            ) from error
    file.warn(before)
    return tuple(starts), history_of(record, node)


def _sides(
    rule_files: Sequence[str | None], sweep: Sweep | None, default: HouseRules
) -> list[tuple[str | None, HouseRules]]:
    """Returns each set of rules with the name of the file or option that it comes from."""
    sides = [(path, _read_rules(path) or default) for path in rule_files]
    if sweep is None:
        return sides
    try:
        return [("--sweep", rules) for rules in sweep.rules(sides[0][1])]
    except BadSweep as error:
        raise Failure(
            f"--sweep: Give a key and 2 to {MOST_VALUES} different values, "
            "such as diesel.price=200,250,300."
        ) from error
    except BadRecord as error:
        raise Failure(f"--sweep: {describe(error.problem)}") from error


def _read_rules(path: str | None) -> HouseRules | None:
    try:
        return None if path is None else load_house_rules(path)
    except BadRecord as error:
        raise Failure(f"{path}: {describe(error.problem)}") from error
