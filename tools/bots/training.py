"""Trains `expert` from nothing: it plays, learns from its latest games, and plays again.

Each game and each round's weights are saved in FOLDER, so a run that was stopped goes on.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import click
import msgspec
import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from harz_desktop.bots.expert.network import WEIGHTS, Network
from harz_desktop.engine import Game, Move
from harz_desktop.records.atomic import write_atomically

from .calibration import calibrated, with_opening
from .experience import Experience, experience
from .explorer import any_level, training_seat
from .games import Bot, Played, moves, new_game
from .learning import Lessons, error, fit
from .styles import effects

FIRST_SEED = 10_000
_SEATS = (4, 3, 4, 5, 4, 2, 4, 4, 3, 5)
_RATES = (*[2e-3] * 6, *[1e-3] * 3, 5e-4, 2e-4, 1e-4, 3e-5)
_HELD_BACK = 29
"""Every so-manyth game is not learned from, but shows the error."""
_REMEMBERED = 3000
"""Older games tell what things were worth to weaker players."""
_Seating = Callable[[Network | None, Random], tuple[Bot, dict[str, float]]]


def _play(folder: Path, seating: _Seating, weights: Path | None, seed: int) -> None:
    network, rng = Network.read(weights) if weights else None, Random(seed)
    game = new_game(_SEATS[seed % len(_SEATS)])
    bots, styles = zip(*[seating(network, rng) for _ in game.names], strict=True)
    made = []
    for move in moves(game, bots, seed):
        game.play(move)
        made.append(move)
    played = Played(made, [*game.scores.values()], list(styles))
    write_atomically(folder / f"{seed}.json", msgspec.json.encode(played))
    _experience(folder, seed)


def _read(folder: Path, seed: int) -> Played:
    return msgspec.json.decode((folder / f"{seed}.json").read_bytes(), type=Played)


def _replay(folder: Path, seed: int) -> tuple[Game, list[Move]]:
    played = _read(folder, seed)
    return new_game(len(played.scores)), played.moves


def _experience(folder: Path, seed: int) -> Experience:
    """Delete these files after a change to the descriptions; the games themselves stay good."""
    if not (path := folder / f"{seed}.npz").exists():
        write_atomically(path, _packed(experience(*_replay(folder, seed), seed)))
    with np.load(path) as file:
        return dict(file)


def _packed(arrays: Experience) -> bytes:
    file = BytesIO()
    np.savez(file, allow_pickle=False, **arrays)
    return file.getvalue()


def _save(network: Network, path: Path) -> None:
    arrays = {name: array.astype(np.float32) for name, array in network.arrays.items()}
    write_atomically(path, _packed(arrays))


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--rounds", default=9, show_default=True, type=click.IntRange(1))
@click.option("--games", default=500, show_default=True, type=click.IntRange(4), help="A round's.")
@click.option("--jobs", type=click.IntRange(1), help="Processes; one for each core unless given.")
@click.option("--install", is_flag=True, help="Put the result in place of the program's weights.")
def main(folder: Path, rounds: int, games: int, jobs: int | None, install: bool) -> None:
    # Threads gain little on so small a network, and lose much if another program needs a core.
    threadpool_limits(1)
    folder.mkdir(parents=True, exist_ok=True)
    latest: Path | None = None

    def play(seeds: range, seating: _Seating, title: str) -> None:
        missing = [seed for seed in seeds if not (folder / f"{seed}.json").exists()]
        with ProcessPoolExecutor(jobs, initializer=threadpool_limits, initargs=(1,)) as pool:
            done = pool.map(partial(_play, folder, seating, latest), missing)
            list(tqdm(done, title, len(missing), disable=None))

    for number in range(1, rounds + 1):
        seeds = range(FIRST_SEED, FIRST_SEED + number * games)[-max(games, _REMEMBERED) :]
        weights = folder / f"round-{number}.npz"
        if not weights.exists():
            play(seeds, training_seat, f"round {number}")
            held = [seed for seed in seeds if (seed - FIRST_SEED) % _HELD_BACK == 0]
            lessons = Lessons([_experience(folder, seed) for seed in seeds if seed not in held])
            network = fit(lessons, Network.read(latest) if latest else None, _RATES, number)
            _save(with_opening(network, map(partial(_read, folder), seeds)), weights)
            unseen = Lessons([_experience(folder, seed) for seed in held[-30:]])
            click.echo(f"round {number}: {error(unseen, network):.0f} M off on unseen games")
        latest = weights
    play(mixed := range(FIRST_SEED - games, FIRST_SEED), any_level, "mixed levels")
    replays = (_replay(folder, seed) for seed in [*mixed, *seeds[-games // 3 :]])
    result = WEIGHTS if install else folder / WEIGHTS.name
    _save(calibrated(Network.read(weights), replays), result)
    click.echo(f"Wrote {result}. What a step up in a figure of the style does to the lead:")
    for line in effects(_read(folder, seed) for seed in seeds[len(seeds) // 2 :]):
        click.echo(line)


if __name__ == "__main__":
    main()
