"""Measures the bots' strength, speed and soundness. Times are CPU time; intervals are 95%.

A seat is a LEVEL, an old release's COMMIT:LEVEL, LEVEL+HABIT, or a file of weights, which the quick
player then plays with.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, takewhile
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from time import process_time
from typing import NamedTuple, TypeVar

import click
from threadpoolctl import threadpool_limits

from harz_desktop.bots import LEVELS
from harz_desktop.bots.choices import seat_of
from harz_desktop.bots.judgement.opening import is_opening
from harz_desktop.bots.judgement.player import WHIM, Player
from harz_desktop.bots.judgement.value import leads_of
from harz_desktop.bots.judgement.weights import Weights
from harz_desktop.bots.simulation.estimates import Sample
from harz_desktop.engine import BuyItem, Game, Move
from harz_desktop.engine.assets.finances import win_shares
from harz_desktop.records import Record, load, save

from .games import Bot, Played, following, in_parallel, level, new_game, play, quick, rotated
from .habits import HABITS, seated, with_habit

FIRST_SEED = 100_000
"""Far above the seeds that the weights were trained on."""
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


def _match_options(command: _Command) -> _Command:
    players = click.option("--players", default=4, show_default=True, type=click.IntRange(2, 5))
    jobs = click.option("--jobs", type=click.IntRange(1), help="One for each core unless given.")
    keep = click.option(
        "--keep",
        type=click.Path(file_okay=False, path_type=Path),
        help="Save each game in this folder, and play none again that is there.",
    )
    return players(jobs(keep(command)))


def _bot(seat: str) -> Bot:
    if seat.endswith(".npz"):
        return quick(Player(noise=WHIM, weights=Weights.read(Path(seat))))
    return seated(seat)


class _Result(NamedTuple):
    """How the first of the seats fared."""

    seed: int
    win: float
    lead: float
    worth: int


def _result(seats: Sequence[str], keep: Path | None, seed: int) -> _Result:
    return _results_with_habits(seats, (), keep, seed)[0]


def _results_with_habits(
    seats: Sequence[str], habits: Sequence[str], keep: Path | None, seed: int
) -> list[_Result]:
    """Returns the result of the seats as they are, and then with each habit in the first seat."""
    bots = [_bot(seat) for seat in seats]
    plain = _played(seats, bots, keep, seed)
    games, bots = [plain], [following(plain.moves, bot) for bot in bots]
    for habit in habits:
        names, first = [f"{seats[0]}+{habit}", *seats[1:]], with_habit(bots[0], HABITS[habit])
        games.append(_played(names, [first, *bots[1:]], keep, seed))
    own = -seed % len(seats)
    return [
        _Result(seed, win_shares(scores)[own], leads_of(scores)[own], scores[own])
        for _, scores, _ in games
    ]


def _played(seats: Sequence[str], bots: Sequence[Bot], keep: Path | None, seed: int) -> Played:
    names = [Path(seat.replace(":", "-")).stem for seat in rotated(seats, seed)]
    path = keep / f"{seed}_{'_'.join(names)}.harz" if keep else None
    if path and path.exists():
        record = load(path)
        moves = [node.move for node in record.path(record.current)]
        return Played(moves, list(record.game.scores.values()), [])
    with threadpool_limits(1):
        played = play(rotated(bots, seed), seed)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        _save(played.moves, len(seats), path)
    return played


def _save(moves: list[Move], players: int, path: Path) -> None:
    record = Record(new_game(players).names)
    for move in moves:
        record.play(move)
    save(record, path)


def _results(
    seats: Sequence[str], seeds: range, jobs: int | None, keep: Path | None
) -> list[_Result]:
    for seat in seats:
        _bot(seat)
    return sorted(in_parallel(partial(_result, seats, keep), seeds, jobs))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("one")
@click.argument("others")
@_match_options
@series(100)
def match(
    one: str, others: str, players: int, jobs: int | None, keep: Path | None, games: int, seed: int
) -> None:
    """Seats ONE against OTHERS in all other seats, moving one seat on with each game."""
    results = _results([one, *[others] * (players - 1)], range(seed, seed + games), jobs, keep)
    wins, leads = share([each.win for each in results]), mean([each.lead for each in results])
    click.echo(f"{one} against {players - 1} {others} wins {wins}; lead {leads}")


@main.command()
@click.argument("name", type=click.Choice(LEVELS))
@click.argument("names", nargs=-1, type=click.Choice(list(HABITS)), metavar="[HABIT]...")
@_match_options
@series(40)
def habits(
    name: str,
    names: tuple[str, ...],
    players: int,
    jobs: int | None,
    keep: Path | None,
    games: int,
    seed: int,
) -> None:
    """Compares each habit, seed by seed, with the same seat at a table of NAME without it."""
    names = names or tuple(HABITS)
    work = partial(_results_with_habits, [name] * players, names, keep)
    without, *others = zip(*in_parallel(work, range(seed, seed + games), jobs), strict=True)
    percent = fmean([each.worth for each in without]) / 100
    for habit, results in zip(names, others, strict=True):
        pairs = zip(results, without, strict=True)
        gains = [(one.lead - other.lead) / percent for one, other in pairs]
        click.echo(f"{habit:22} gains a lead of {mean(gains, 1)} % of the final worth")


def _purchases(seats: Sequence[str], keep: Path | None, seed: int) -> list[tuple[str, int, float]]:
    """Returns each item sold in the start auction, with its premium and its buyer's final lead."""
    played = _played(seats, [_bot(seat) for seat in seats], keep, seed)
    game, leads, sold = new_game(len(seats)), leads_of(played.scores), []
    for move in takewhile(lambda _: is_opening(game), played.moves):
        if isinstance(move, BuyItem):
            sold.append((str(move.item), game.premium or 0, leads[seat_of(game)]))
        game.play(move)
    return sold


@main.command()
@click.argument("name", type=click.Choice(LEVELS))
@_match_options
@series(200)
def openings(
    name: str, players: int, jobs: int | None, keep: Path | None, games: int, seed: int
) -> None:
    """Tells how each item's buyer fares at a table of NAME. At a fair price the lead is near 0."""
    premiums, leads = defaultdict(list), defaultdict(list)
    work = partial(_purchases, [name] * players, keep)
    for item, premium, lead in chain(*in_parallel(work, range(seed, seed + games), jobs)):
        premiums[item].append(premium)
        leads[item].append(lead)
    for item in sorted(leads, key=lambda item: (len(item), item)):
        if (count := len(leads[item])) > 1:
            paid, fared = fmean(premiums[item]), mean(leads[item])
            click.echo(f"{item:4}sold {count} times, premium {paid:.0f}, lead {fared}")


@main.command()
@click.argument("name", type=click.Choice(LEVELS))
@series(20)
def table(name: str, games: int, seed: int) -> None:
    """Seats four bots of one level, and tells how long they take."""
    per_game, per_move, worths, bot = [], [], [], level(name)

    def timed(game: Game, history: Sequence[Move], seed: int) -> Sequence[Move]:
        asked, moves = process_time(), bot(game, history, seed)
        per_move.append(1000 * (process_time() - asked))
        return moves

    with threadpool_limits(1):
        for each in range(seed, seed + games):
            start = process_time()
            worths.append(fmean(play([timed] * 4, each).scores))
            per_game.append(process_time() - start)
    click.echo(f"final worth {mean(worths)}")
    click.echo(f"seconds a game {mean(per_game, 2)}, at most {max(per_game):.2f}")
    times = median(per_move), quantiles(per_move, n=20)[-1], max(per_move)
    click.echo("ms a decision: median {:.2f}, 95% {:.0f}, at most {:.0f}".format(*times))


@main.command()
@click.argument("levels", nargs=-1, required=True, type=click.Choice(LEVELS))
@series(1000)
def mixed(levels: tuple[str, ...], games: int, seed: int) -> None:
    """Draws two to five seats from LEVELS. A crash, a stall or a refused move ends it."""
    for each in range(seed, seed + games):
        rng = Random(each)
        names = [rng.choice(levels) for _ in range(2 + each % 4)]
        try:
            play([level(name) for name in names], each)
        except Exception as error:
            error.add_note(f"Seed {each}, seats {names}")
            raise
    click.echo(f"All {games} games reached their end.")


if __name__ == "__main__":
    main()
