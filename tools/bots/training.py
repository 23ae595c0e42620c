"""Improves the weights: the quick player plays, they learn from its latest games, and so on.

It starts from the program's weights. Each game and each round's weights are saved in FOLDER, so a
run that was stopped goes on.
"""

import pickle
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import click
import msgspec
import numpy as np
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from harz_desktop.bots.judgement.weights import WEIGHTS_FILE, Weights
from harz_desktop.records.atomic import write_atomically

from .calibration import calibrated
from .experience import Experience, experience
from .games import Bot, Played, in_parallel, new_game, play, quick
from .habits import opening_railway, seated, with_habit
from .learning import Lessons, error, with_network
from .openings import short_game, with_prices, with_prospects
from .strategies import Strategy, drawn, effects

FIRST_SEED = 20_000
_SEATS = (4, 3, 4, 5, 4, 2, 4, 4, 3, 5)
_RATES = (5e-4, 5e-4, 2e-4, 5e-5)
_HELD_BACK = 29
"""Every so-manyth game is not learned from, but shows the error."""
_GUESTS = 0.08
"""The part of all seats that other players take."""
_OPENINGS = 0.15
"""The part of the other seats that try to buy a concession at the start and float it at once."""
_OPENING_RAILWAYS, _OPENING_PREMIUMS = ("HBE", "GHE"), (30, 90)


def _drawn_seat(rng: Random, weights: Weights, guests: tuple[str, ...]) -> tuple[Bot, Strategy]:
    """Returns a guest, or the quick player with a strategy and perhaps a railway opening."""
    if rng.random() < _GUESTS:
        return seated(guest := rng.choice(guests)), {f"guest {guest}": 1}
    start = new_game(4)
    items = start.components.mines.keys() | set(_OPENING_RAILWAYS)
    player, strategy = drawn(rng, weights, sorted(items, key=str))
    if rng.random() >= _OPENINGS:
        return quick(player), strategy
    railway, premium = rng.choice(_OPENING_RAILWAYS), rng.choice(_OPENING_PREMIUMS)
    price = rng.choice(start.components.economy.starting_prices[:3])
    bot = with_habit(quick(player), partial(opening_railway, railway, premium, price))
    return bot, strategy | {f"{railway} at {price}, premium {premium}": 1}


def _whole_game(weights: Weights, guests: tuple[str, ...], players: int, seed: int) -> Played:
    rng = Random(seed)
    seats = [_drawn_seat(rng, weights, guests) for _ in range(players)]
    played = play([bot for bot, _ in seats], seed)
    return played._replace(strategies=[strategy for _, strategy in seats])


def _play(folder: Path, weights: Path, guests: tuple[str, ...], opening: bool, seed: int) -> None:
    # Threads gain little on so small a network, and lose much if another program needs a core.
    with threadpool_limits(1):
        game = short_game if opening else _whole_game
        played = game(Weights.read(weights), guests, _SEATS[seed % len(_SEATS)], seed)
    write_atomically(folder / f"{seed}.json", msgspec.json.encode(played))
    if not opening:
        _experience(folder, seed)


def _read(folder: Path, seed: int) -> Played:
    return msgspec.json.decode((folder / f"{seed}.json").read_bytes(), type=Played)


def _experience(folder: Path, seed: int) -> Experience:
    """Returns what the game teaches. Delete its pickle after a change to the descriptions."""
    if not (path := folder / f"{seed}.pickle").exists():
        write_atomically(path, pickle.dumps(experience(_read(folder, seed), seed)))
    learned: Experience = pickle.loads(path.read_bytes())
    return learned


def _save(weights: Weights, path: Path) -> None:
    file, arrays = BytesIO(), weights.arrays
    np.savez(file, allow_pickle=False, **{name: arrays[name].astype(np.float32) for name in arrays})
    write_atomically(path, file.getvalue())


def _learn(folder: Path, weights: Weights, seeds: range) -> Weights:
    games = [_experience(folder, seed) for seed in seeds]
    taught = [game for place, game in enumerate(games) if place % _HELD_BACK]
    unseen = Lessons(games[::_HELD_BACK], money := weights.arrays["money"])
    learned = with_network(weights, Lessons(taught, money), _RATES, seeds[-1])
    before, after = error(weights, unseen), error(learned, unseen)
    click.echo(f"On unseen games the network was {before:.0f} M off, and is {after:.0f} M off.")
    return calibrated(learned, games)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--opening", is_flag=True, help="Train the start auction instead of the rest.")
@click.option("--rounds", default=10, show_default=True, type=click.IntRange(1))
@click.option("--games", default=500, show_default=True, type=click.IntRange(2), help="A round's.")
@click.option("--memory", default=3000, show_default=True, help="Learn from so many latest games.")
@click.option(
    "--guest", "guests", multiple=True, default=["veteran"], help="Also COMMIT:LEVEL, LEVEL+HABIT."
)
@click.option("--jobs", type=click.IntRange(1), help="Processes; one for each core unless given.")
@click.option("--install", is_flag=True, help="Put the result in place of the program's weights.")
def main(
    folder: Path,
    opening: bool,
    rounds: int,
    games: int,
    memory: int,
    guests: tuple[str, ...],
    jobs: int | None,
    install: bool,
) -> None:
    folder = folder / "opening" if opening else folder
    folder.mkdir(parents=True, exist_ok=True)
    latest = WEIGHTS_FILE
    for number in range(1, rounds + 1):
        seeds = range(FIRST_SEED, FIRST_SEED + number * games)
        if not (result := folder / f"round-{number}.npz").exists():
            missing = [seed for seed in seeds if not (folder / f"{seed}.json").exists()]
            done = in_parallel(partial(_play, folder, latest, guests, opening), missing, jobs)
            list(tqdm(done, f"round {number}", len(missing), disable=None))
            weights = Weights.read(latest)
            with threadpool_limits(1):
                if opening:
                    weights = with_prices(weights, [_read(folder, s) for s in seeds[-memory:]])
                    weights = with_prospects(weights, guests, seeds[-games:], jobs)
                else:
                    weights = _learn(folder, weights, seeds[-memory:])
            _save(weights, result)
            click.echo(f"Wrote {result}. What a step towards each trait did to the lead:")
            click.echo("\n".join(effects(_read(folder, seed) for seed in seeds[-games:])))
        latest = result
    if install:
        _save(Weights.read(latest), WEIGHTS_FILE)


if __name__ == "__main__":
    main()
