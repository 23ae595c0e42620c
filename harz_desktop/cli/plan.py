"""`harz plan`"""

from time import perf_counter
from typing import Any

import click
import msgspec

from ..analysis.building.plans import BuildingPlan, Piece, is_building
from ..bots.plans import MOST_TURNS, building_plans
from ..engine import Game, LayTile
from .game_file import GameFile, file_argument
from .moves import befores_option
from .output import Failure, json_option, say, say_json, say_table


@click.command("plan")
@file_argument
@befores_option
@click.option(
    "--turns",
    type=click.IntRange(1, MOST_TURNS),
    default=1,
    metavar="K",
    help=f"Plan over up to K turns, at most {MOST_TURNS}. Only one turn is proven.",
)
@json_option
def command(file: str, numbers: tuple[int, ...], turns: int, as_json: bool) -> None:
    """List the best ways to build: those that no other beats in both cost and revenue.

    A railway or a mine must be at its track or station step. Revenue is before maintenance and
    without QLB's local train.
    """
    game_file = GameFile(file)
    games = [(before, game_file.game(before)) for before in numbers or [None]]
    for before, game in games:
        if not is_building(game):
            where = "where the game stands" if before is None else f"before move {before}"
            raise Failure(f"{file}: Nobody is at a track or station step {where}.")
    game_file.warn(max(numbers, default=None))
    for before, game in games:
        start = perf_counter()
        plans = building_plans(game, turns)
        seconds = round(perf_counter() - start, 6)
        if as_json:
            lines = [_fields(plan, turns) for plan in plans]
            say_json(
                before=before, **_builder(game), proven=turns == 1, seconds=seconds, plans=lines
            )
        else:
            _say_plans(before, game, plans, proven=turns == 1)


def _builder(game: Game) -> dict[str, Any]:
    builder = game.operator
    return {"railway": None, "mine": builder} if isinstance(builder, int) else {"railway": builder}


def _fields(plan: BuildingPlan, turns: int) -> dict[str, Any]:
    moves = {"moves": plan.moves} if turns == 1 else {"turns": plan.turns}
    return {"cost": plan.cost, "revenue": plan.revenue, **msgspec.to_builtins(moves)}


def _say_plans(before: int | None, game: Game, plans: list[BuildingPlan], proven: bool) -> None:
    builder = f"Mine {game.operator}" if isinstance(game.operator, int) else game.operator
    heading = f"{builder}: the best turns, proven" if proven else f"{builder}: the best plans found"
    say(heading if before is None else f"Before move {before}. {heading}")
    rows: list[tuple[object, ...]] = [("Cost", "Revenue", "Build")]
    for plan in plans:
        turns = [[_piece(move) for move in turn if isinstance(move, Piece)] for turn in plan.turns]
        pieces = "; then ".join(", ".join(turn) or "nothing" for turn in turns)
        rows.append((plan.cost, plan.revenue, pieces))
    say_table(rows, ">><", indent="  ")


def _piece(piece: Piece) -> str:
    if isinstance(piece, LayTile):
        return f"tile {piece.tile} on {piece.hex} (rotation {piece.rotation})"
    marker = f"{piece.seller}'s marker" if piece.seller else "marker"
    return f"{marker} on {piece.hex}-{piece.stop}"
