"""`harz routes`"""

from collections.abc import Iterator
from time import perf_counter
from typing import Any

import click

from ..engine.game import Game
from ..engine.moves import Run
from ..engine.network.railway_map import RailwayMap, operating_map
from ..engine.network.revenue import revenue, stops_of, takings
from ..engine.network.search import best_run
from ..engine.state import Step
from .game_file import GameFile, before_option, file_argument
from .output import Failure, json_option, say, say_json, say_table


@click.command("routes")
@file_argument
@before_option
@json_option
def command(file: str, before: int | None, as_json: bool) -> None:
    """Show each run of a game beside the best one.

    With --before N, only the run that is move N. Amounts are before maintenance and without QLB's
    local train.
    """
    game_file = GameFile(file)
    runs = list(_runs(game_file)) if before is None else [_run_at(game_file, before)]
    game_file.warn(None if before is None else before + 1)
    lines = (_compare(*run) for run in runs)
    if as_json:
        for line in lines:
            say_json(**line)
    elif runs:
        _say_runs(list(lines), with_routes=before is not None)
    else:
        say("No railway has run yet.")


def _runs(file: GameFile) -> Iterator[tuple[int, Game, Run]]:
    for node in file.record.path(file.record.current):
        if isinstance(node.move, Run):
            yield file.record.number_of(node.id), file.record.game_before(node.id), node.move


def _run_at(file: GameFile, number: int) -> tuple[int, Game, Run | None]:
    game = file.game(number)
    if game.state.step is not Step.RUN:
        raise Failure(f"{file.path}: Move {number} is not a run.")
    moves = [n.move for n in file.record.nodes.values() if file.record.number_of(n.id) == number]
    return number, game, next((move for move in moves if isinstance(move, Run)), None)


def _compare(number: int, game: Game, run: Run | None) -> dict[str, Any]:
    start = perf_counter()
    view = operating_map(game)
    best = best_run(view)
    seconds = round(perf_counter() - start, 6)
    recorded = run and (revenue(view, run.routes) if run.revenue is None else run.revenue)
    return {
        "before": number,
        "railway": view.charter.id,
        "recorded": recorded,
        "best": best.run.revenue,
        "proven": best.proven,
        "routes": _routes(view, best.run),
        "seconds": seconds,
    }


def _routes(view: RailwayMap, run: Run) -> list[dict[str, Any]]:
    earned = takings(view, run.routes)
    return [
        {
            "train": "D" if route.train is None else route.train,
            "size": None if route.train is None else view.trains[route.train],
            "revenue": sum(each.amount for each in earned if each.route == place),
            "hexes": route.hexes,
            "stops": [f"{stop.hex}-{stop.number}" for stop in stops_of(view, route)],
        }
        for place, route in enumerate(run.routes)
    ]


def _say_runs(lines: list[dict[str, Any]], with_routes: bool) -> None:
    rows: list[tuple[object, ...]] = [("Move", "Railway", "Recorded", "Best", "Missed")]
    for line in lines:
        recorded, best = line["recorded"], line["best"]
        missed = best - recorded if recorded is not None and recorded < best else ""
        rows.append(
            (line["before"], line["railway"], "-" if recorded is None else recorded, best, missed)
        )
    say_table(rows, "><>>>")
    if with_routes:
        say()
        say_table(map(_route_row, lines[0]["routes"]), "<><")


def _route_row(route: dict[str, Any]) -> tuple[str, str, str]:
    train = f"{route['size']}-train" if route["size"] else "diesel"
    return train, f"{route['revenue']} M", " ".join(route["hexes"])
