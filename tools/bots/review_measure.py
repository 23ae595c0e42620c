"""Measures the review, for the table in docs/review.md.

    python -m tools.bots.review_measure FOLDER [--play N] [--doubts N] [--blunders N]

FOLDER holds finished games as `.harz` files. Results are kept in FOLDER/review-DIGEST.jsonl, for
each `expert`, so a run goes on where the last one stopped. Delete it if the code changes.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from statistics import mean

import click
import numpy as np

from harz_desktop.bots.expert.network import WEIGHTS
from harz_desktop.bots.expert.style import BEST
from harz_desktop.bots.simulation.estimates import Sample
from harz_desktop.records import load, save

from . import review_trials as trials
from .review_trials import BLUNDER, Trial

_FIRST_SEED = 7_000_000
"""Beyond those of training."""


class Kept:
    def __init__(self, folder: Path) -> None:
        digest = sha256(WEIGHTS.read_bytes() + repr(BEST).encode()).hexdigest()
        self.path = folder / f"review-{digest[:8]}.jsonl"
        self.path.touch()
        self.trials: dict[str, Trial] = dict(map(json.loads, self.path.read_text().splitlines()))

    def get(self, key: str, run: Callable[[], Trial]) -> Trial:
        if key not in self.trials:
            self.trials[key] = run()
            with self.path.open("a") as file:
                print(json.dumps([key, self.trials[key]]), file=file)
        return self.trials[key]


def _rate(hits: Sequence[float]) -> str:
    sample = Sample()
    for hit in hits:
        sample.add(hit)
    if not hits:
        return "no cases"
    rate, interval, count = sample.as_rate()
    assert interval
    return f"{rate:.0%} of {count} ({interval[0]:.0%} to {interval[1]:.0%})"


def calibration(games: Sequence[Trial]) -> None:
    for given in (0.1, 0.3, 0.5, 0.7, 0.9):
        cases = [
            (number, chance, won)
            for number, game in enumerate(games)
            for look in game["looks"]
            for chance, won in zip(look["chances"], game["wins"], strict=True)
            if abs(chance - given) <= 0.05
        ]
        if cases:
            numbers, chances, wins = map(np.array, zip(*cases, strict=True))
            # Positions of one game are won or lost together, so the games are the sample.
            misses = np.bincount(numbers, wins - chances - (wins - chances).mean())
            margin = 1.96 * np.sqrt((misses**2).sum()) / len(cases)
            print(f"given {chances.mean():.0%}: won {wins.mean():.0%} ± {100 * margin:.0f}")


def brier(games: Sequence[Trial]) -> None:
    """The rival is fitted to these very games, for each player count, which favours it."""
    ours = theirs = count = 0.0
    for players in {len(game["wins"]) for game in games}:
        cases = [
            (look["chances"], look["worths"], game["wins"])
            for game in games
            for look in game["looks"]
            if len(game["wins"]) == players and 1 / 3 <= look["part"] < 2 / 3
        ]
        chances, worths, wins = map(np.array, zip(*cases, strict=True))
        signs = worths / worths.mean(), worths / worths.mean(axis=1, keepdims=True)
        odds = [np.exp(slope * (sign - 1)) for sign in signs for slope in np.arange(0, 20, 0.25)]
        theirs += min(((o / o.sum(axis=1, keepdims=True) - wins) ** 2).sum() for o in odds)
        ours, count = ours + ((chances - wins) ** 2).sum(), count + len(cases)
    print(
        f"Brier score over the middle third of {len(games)} games: {ours / count:.3f}, "
        f"{1 - ours / theirs:.0%} under net worth's {theirs / count:.3f}"
    )


def confirmations(doubts: Sequence[Trial]) -> None:
    for low, high in ((1, 2), (2, np.inf), (1, np.inf)):
        if cases := [each for each in doubts if low < each["loss"] / each["error"] <= high]:
            gains = [mean(each["gains"]) for each in cases]
            print(
                f"losses of {low} to {high} errors, confirmed: {_rate([g > 0 for g in gains])}; "
                f"{mean(each['loss'] for each in cases):.0f} M estimated, {mean(gains):.0f} M found"
            )


def is_found(loss: int, place: int, own: Trial) -> bool:
    """The rest of the game stays as it was played."""
    return loss > 0 and sum(other >= loss for at, other, _ in own["mistakes"] if at != place) < 3


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--play", default=0, help="First fill the folder up to so many games of mixed levels."
)
@click.option("--doubts", default=0, help="Play out so many mistakes.")
@click.option("--blunders", default=0, help="Plant so many wild turns.")
@click.option("--hosts", default=8, help="The number of games that they are planted in.")
@click.option("--pairs", default=6, help="Of playouts, for each of those.")
def main(folder: Path, play: int, doubts: int, blunders: int, hosts: int, pairs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(_FIRST_SEED + len(list(folder.glob("*.harz"))), _FIRST_SEED + play):
        save(trials.mixed_game(seed), folder / f"seed-{seed}.harz")
    files, kept, record = sorted(folder.glob("*.harz")), Kept(folder), cache(load)
    if not files:
        raise click.UsageError("The folder holds no .harz file.")

    def trial(run: Callable[..., Trial], file: Path, *arguments: float) -> Trial:
        key = " ".join(map(str, (run.__name__, file.name, *arguments)))
        return kept.get(key, lambda: run(record(file), *arguments))

    games = list(map(partial(trial, trials.chances), files))
    calibration(games)
    brier(games)
    played = [trial(trials.doubt, files[n % len(files)], n, pairs) for n in range(doubts)]
    confirmations(list(filter(None, played)))
    found, reviews = [], []
    for seed in range(blunders):
        planted = trial(trials.blunder, file := files[seed % min(hosts, len(files))], seed, pairs)
        if planted and mean(planted["costs"]) >= BLUNDER:
            reviews.append(own := trial(trials.losses, file, planted["seat"]))
            found.append(is_found(trial(trials.verdict, file, seed)["loss"], planted["place"], own))
    print(f"blunders among the three costliest: {_rate(found)}")
    if reviews:
        estimated = sum(not exact for each in reviews for _, _, exact in each["mistakes"])
        print(
            f"one player's decisions: {mean(each['seconds'] for each in reviews):.1f} s of CPU; "
            f"{estimated / sum(each['decisions'] for each in reviews):.1%} are estimated mistakes"
        )


if __name__ == "__main__":
    main()
