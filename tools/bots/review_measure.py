"""Measures the review, for the table in docs/review.md.

    python -m tools.bots.review_measure FOLDER [GAME]... [--reviews N] [--confirm N] [--plant N]

Each GAME is a saved game in which the chances are checked, such as those that a match has kept.
FOLDER keeps the reviewed games, their reviews and every result, so a stopped run goes on.
Take a new folder when the code or the weights have changed.
"""

import json
import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from harz_desktop.bots.simulation.estimates import Sample
from harz_desktop.records import Record, load, save

from . import review_trials as trials
from .review_trials import Trial

_FIRST_SEED = 7_000_100
"""It lies beyond those of training."""
_BANDS = ((0.1, 0.3), (0.3, 0.6), (0.6, 0.9))


class Bench:
    """Runs each trial once, and keeps its result."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        os.environ["HARZ_DATA_DIR"] = str(folder)
        self._folder, self._path = folder, folder / "results.jsonl"
        self._path.touch()
        self._kept: dict[str, Trial] = dict(map(json.loads, self._path.read_text().splitlines()))
        self._record = cache(self._played)

    def run(self, trial: Callable[..., Trial], game: int, *arguments: int) -> Trial:
        if (key := " ".join(map(str, (trial.__name__, game, *arguments)))) not in self._kept:
            self._kept[key] = trial(self._record(game), *arguments)
            with self._path.open("a") as file:
                print(json.dumps([key, self._kept[key]]), file=file)
        return self._kept[key]

    def _played(self, game: int) -> Record:
        if not (path := self._folder / f"game-{game}.harz").exists():
            save(trials.unseen_game(_FIRST_SEED + game), path)
        return load(path)


def _rate(hits: Sequence[bool]) -> str:
    sample = Sample()
    for hit in hits:
        sample.add(hit)
    rate, interval, count = sample.as_rate()
    assert interval
    return f"{sum(hits)} of {count}: {rate:.0%} ({interval[0]:.0%} to {interval[1]:.0%})"


def _say_calibration(games: Sequence[Trial], third: int, low: float, high: float) -> None:
    cases = [
        (number, chance, won)
        for number, game in enumerate(games)
        for its_third, chances in game["looks"]
        for chance, won in zip(chances, game["wins"], strict=True)
        if its_third == third and low <= chance < high
    ]
    if cases:
        numbers, chances, wins = map(np.array, zip(*cases, strict=True))
        # Positions of one game are won or lost together, so the games are the sample.
        misses = np.bincount(numbers, wins - chances - (wins - chances).mean())
        margin = 1.96 * np.sqrt((misses**2).sum()) / len(cases)
        print(
            f"third {third + 1}, given {chances.mean():.0%}: won {wins.mean():.0%} "
            f"± {100 * margin:.0f} ({len(set(numbers))} games)"
        )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("games", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--reviews", default=0, help="Play and review so many games.")
@click.option("--confirm", default=0, help="Let `expert` play out so many mistakes of each review.")
@click.option("--plant", default=0, help="Plant so many wild turns in each reviewed game.")
def main(folder: Path, games: tuple[Path, ...], reviews: int, confirm: int, plant: int) -> None:
    bench, reviewed = Bench(folder), range(reviews)
    charts = [trials.chances(load(game)) for game in games]
    for third in range(3):
        for band in _BANDS:
            _say_calibration(charts, third, *band)
    for game in reviewed:
        text = "{decisions} decisions, {estimated} estimated mistakes; "
        text += "CPU time {seconds:.0f} s, the chart after {first:.1f} s"
        print(text.format_map(bench.run(trials.whole_review, game)))

    def results(trial: Callable[..., Trial], count: int) -> list[Trial]:
        done = [bench.run(trial, game, number) for number in range(count) for game in reviewed]
        return list(filter(None, done))

    if checked := results(trials.confirmation, confirm):
        loss, found = (fmean(each[name] for each in checked) for name in ("loss", "found"))
        print(f"confirmed in sign: {_rate([each['found'] > 0 for each in checked])}")
        print(f"their mean loss: {loss:.0f} M listed, {found:.0f} M found")
    if blunders := results(trials.blunder, plant):
        print(f"blunders listed: {_rate([each['loss'] > 0 for each in blunders])}")
        print(f"among the three costliest: {_rate([each['found'] for each in blunders])}")


if __name__ == "__main__":
    main()
