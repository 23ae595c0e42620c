"""Measures the bots' strength, speed and soundness. Times are CPU time; intervals are 95%."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from time import process_time
from typing import TypeVar

import click

from harz_desktop.bots import LEVELS
from harz_desktop.bots.simulation.estimates import Sample
from harz_desktop.engine import Game, Run
from harz_desktop.engine.assets.finances import win_shares
from harz_desktop.engine.state import Railway
from harz_desktop.records import Record, load, save

from .games import level, moves, new_game, played, rotated
from .habits import HABITS

FIRST_SEED = 100_000
"""Far above the seeds that the weights were tuned on."""
_KEEP = "Save each game in this folder, and play none again that is there."
_Command = TypeVar("_Command", bound=Callable[..., None])


def _sample(values: Sequence[float]) -> Sample:
    sample = Sample()
    for value in values:
        sample.add(value)
    return sample


def share(hits: Sequence[float]) -> str:
    rate, interval, count = _sample(hits).as_rate()
    assert interval
    return f"{sum(hits):g} of {count}, {rate:.0%} ({interval[0]:.0%} to {interval[1]:.0%})"


def mean(values: Sequence[float], digits: int = 0) -> str:
    middle, interval, _ = _sample(values).as_mean()
    assert interval
    return f"{middle:,.{digits}f} ± {interval[1] - middle:,.{digits}f}"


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
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help=_KEEP)
@series(100)
def match(one: str, others: str, players: int, keep: Path | None, games: int, seed: int) -> None:
    """ONE level or habit against OTHERS in all other seats, moving one seat on each game."""
    seats = [one, *[others] * (players - 1)]
    wins, leads = [], []
    for each in range(seed, seed + games):
        scores = _scores(rotated(seats, each), each, keep)
        own = -each % players
        wins.append(win_shares(scores)[own])
        leads.append(scores[own] - (sum(scores) - scores[own]) / (players - 1))
    click.echo(f"{one} against {players - 1} {others} wins {share(wins)}; lead {mean(leads)}")


def _scores(names: Sequence[str], seed: int, keep: Path | None) -> list[int]:
    bots = [HABITS.get(name) or level(name) for name in names]
    if keep is None:
        return list(played(bots, seed).scores.values())
    if not (path := keep / f"{seed}-{'-'.join(names)}.harz").exists():
        game = new_game(len(names))
        record = Record(game.names)
        record.controllers = [name if name in LEVELS else "human" for name in names]
        for move in moves(game, bots, seed):
            game.play(move)
            record.play(move)
        keep.mkdir(parents=True, exist_ok=True)
        save(record, path)
        return list(game.scores.values())
    return list(load(path).game.scores.values())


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
    click.echo(
        f"diesels run in {share([each in with_diesel for each in range(seed, seed + games)])}"
    )
    click.echo(f"railways floated {mean(floated, 1)}")
    click.echo(f"seconds a game {mean(per_game, 2)}, at most {max(per_game):.2f}")
    times = 1000 * median(per_move), 1000 * quantiles(per_move, n=20)[-1], 1000 * max(per_move)
    click.echo("ms a decision: median {:.2f}, 95% {:.0f}, at most {:.0f}".format(*times))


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
