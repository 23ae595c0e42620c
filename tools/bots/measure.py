"""Measures the bots' strength, speed and soundness. Times are CPU time; intervals are 95%."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import TypeVar

import click

from harz_desktop.engine import Game, Run
from harz_desktop.engine.state import Railway

from .games import level, moves, new_game, played, rotated

FIRST_SEED = 100_000
"""Far above the seeds that the weights were tuned on."""
_Z = 1.96
_Command = TypeVar("_Command", bound=Callable[..., None])


def share(hits: float, count: int) -> str:
    """With Wilson's interval."""
    rate, spread = hits / count, _Z**2 / count
    middle = (rate + spread / 2) / (1 + spread)
    margin = sqrt(rate * (1 - rate) * spread + spread**2 / 4) / (1 + spread)
    return f"{hits:g} of {count} ({middle - margin:.0%} to {middle + margin:.0%})"


def mean(values: Sequence[float], digits: int = 0) -> str:
    margin = _Z * stdev(values) / sqrt(len(values))
    return f"{fmean(values):,.{digits}f} ± {margin:,.{digits}f}"


def series(games: int) -> Callable[[_Command], _Command]:
    count = click.option("--games", default=games, show_default=True, type=click.IntRange(2))
    seed = click.option("--seed", default=FIRST_SEED, show_default=True, help="The first game's.")
    return lambda command: count(seed(command))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("one")
@click.argument("others")
@click.option("--players", default=4, show_default=True)
@series(100)
def match(one: str, others: str, players: int, games: int, seed: int) -> None:
    """ONE level against OTHERS in all other seats, moving one seat on each game."""
    wins, own, rest = 0.0, [], []
    for each in range(seed, seed + games):
        seats = rotated([True, *[False] * (players - 1)], each)
        bots = [level(one if tested else others) for tested in seats]
        scores = list(played(bots, each).scores.values())
        best, score = max(scores), scores[seats.index(True)]
        wins += (score == best) / scores.count(best)
        own.append(score)
        rest.append((sum(scores) - score) / (players - 1))
    click.echo(f"{one} wins {share(wins, games)}; worth {mean(own)}, {others} {mean(rest)}")


@main.command()
@click.argument("name")
@series(40)
def table(name: str, games: int, seed: int) -> None:
    """Four bots of one level: what they make of the game, and how long they take."""
    ended: list[Game] = []
    per_game, per_move, with_diesel = [], [], set()
    for each in range(seed, seed + games):
        game = new_game(4)
        start = asked = process_time()
        for move in moves(game, [level(name)] * 4, each):
            per_move.append(process_time() - asked)
            game.play(move)
            if isinstance(move, Run) and any(route.train is None for route in move.routes):
                with_diesel.add(each)
            asked = process_time()
        per_game.append(process_time() - start)
        ended.append(game)
    floated = [
        sum(isinstance(c, Railway) and c.floated for c in game.state.companies.values())
        for game in ended
    ]
    click.echo(f"final worth {mean([fmean(game.scores.values()) for game in ended])}")
    click.echo(f"diesels run in {share(len(with_diesel), games)}")
    click.echo(f"railways floated {mean(floated, 1)}")
    click.echo(f"seconds a game {mean(per_game, 2)}, at most {max(per_game):.2f}")
    click.echo(
        f"ms a decision: median {1000 * median(per_move):.2f}, at most {1000 * max(per_move):.0f}"
    )


@main.command()
@click.argument("levels", nargs=-1, required=True)
@series(1000)
def mixed(levels: tuple[str, ...], games: int, seed: int) -> None:
    """Seats drawn from LEVELS, with 2 to 5 players. A crash, stall or refused move ends it."""
    for each in range(seed, seed + games):
        rng = Random(each)
        names = [rng.choice(levels) for _ in range(2 + each % 4)]
        try:
            played([level(name) for name in names], each)
        except Exception as error:
            error.add_note(f"Seed {each}, seats {names}")
            raise
    click.echo(f"All {games} games reached their end.")


if __name__ == "__main__":
    main()
