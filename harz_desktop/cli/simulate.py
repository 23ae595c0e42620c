"""`harz simulate`"""

import shutil
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import zip_longest
from pathlib import Path
from threading import RLock

import click

from ..bots import LEVELS
from ..bots.simulation.batch import Batch
from ..bots.simulation.keeping import keep_game, prepare_folder
from ..bots.simulation.plan import SIDES, Plan
from ..bots.simulation.playing import Result
from ..bots.simulation.summary import Summary
from ..engine.assets.finances import place_of
from ..records.atomic import is_one_of
from ..records.node import Node
from ..wording.simulation_csv import GameRows
from .game_file import before_option
from .output import Failure, json_option, say_json, warn
from .own_bots import read_seats
from .simulation_plan import new_games, positions

_A_GAME_FAILED = 1
_BY_SIGNAL = 128
_WIDEST_BAR = 100
_MOST_PROCESSES = 256
_MOST_SEED_DIGITS = 100
_PATH = click.Path(readable=False)
_OUTPUT = click.Path(readable=False, path_type=Path)


@click.command("simulate")
@click.option(
    "--seats",
    required=True,
    metavar="PLAYERS",
    help=f"For each seat a level ({', '.join(LEVELS)}) or your own function (FILE.py:NAME or "
    "MODULE:NAME), such as mybots.py:greedy,strong,easy.",
)
@click.option(
    "--games", type=click.IntRange(1, 10**9), metavar="N", default=100, help="How many seeds [100]."
)
@click.option("--seed", type=int, metavar="N", default=1, help="The first seed [1].")
@click.option("--from", "source", type=_PATH, metavar="FILE", help="Play on from this game.")
@before_option
@click.option("--rules", type=_PATH, metavar="F", help="A TOML file of house rules.")
@click.option("--vs", type=_PATH, metavar="F", help="Play each seed under these too, and compare.")
@click.option("--rotate", is_flag=True, help="Move the levels on by one seat with each seed.")
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_PROCESSES),
    metavar="N",
    help="How many processes [one per core].",
)
@click.option("--save", type=_OUTPUT, metavar="DIR", help="Keep each game as a .harz file.")
@click.option("--csv", type=_OUTPUT, metavar="F", help="Write a row for each game.")
@json_option
@click.pass_context
def command(
    context: click.Context,
    *,
    seats: str,
    games: int,
    seed: int,
    source: str | None,
    before: int | None,
    rules: str | None,
    vs: str | None,
    rotate: bool,
    jobs: int | None,
    save: Path | None,
    csv: Path | None,
    as_json: bool,
) -> None:
    """Let computer players play many games.

    Reports win rate and worth by seat and level, the length of the game, and how each mine and
    railway did. Ctrl-C keeps what has finished.
    """
    if abs(seed) >= 10**_MOST_SEED_DIGITS:
        problem = f"It may have at most {_MOST_SEED_DIGITS} digits."
        raise click.BadParameter(problem, param_hint="'--seed'")
    seated = read_seats(seats)
    levels, rule_files = seated.players, [rules] if vs is None else [rules, vs]
    history: tuple[Node, ...] = ()
    if source is not None:
        starts, history = positions(len(levels), rule_files, source, before)
    elif before is not None:
        raise Failure("--before needs --from FILE.")
    else:
        starts = new_games(len(levels), rule_files)
    if csv and is_one_of(csv, (source, rules, vs, *seated.files)):
        raise Failure(f"{csv}: That file is read, and stays as it is. Choose another name.")
    plan = Plan(levels, range(seed, seed + games), starts, history, rotate, save is not None)
    context.exit(_simulate(Batch(plan, jobs, bot=seated.move), save, csv, as_json))


def _simulate(batch: Batch, folder: Path | None, csv: Path | None, as_json: bool) -> int:
    if not as_json:
        # If Qt is missing, better say so before the games than after them.
        from .simulation_report import say_report

    plan, summary = batch.plan, Summary(batch.plan)
    with _signals_calling(batch.stop) as signals, ExitStack() as stack:
        rows = None
        if folder:
            with _writing(folder):
                prepare_folder(folder)
        if csv:
            with _writing(csv):
                # An old table stays until there is a row to replace it with.
                stack.enter_context(csv.open("ab"))
        try:
            for result in stack.enter_context(closing(_with_progress(batch, as_json))):
                summary.add(result)
                if folder:
                    with _writing(folder):
                        keep_game(folder, plan, result)
                if csv:
                    with _writing(csv):
                        rows = rows or GameRows(plan, stack.enter_context(csv.open("wb", 0)))
                        rows.add(result)
        finally:
            stack.close()
            if not as_json:
                say_report(summary)
    if summary.played < plan.size:
        warn(f"Stopped after {summary.played} of {plan.size} games.")
        return _BY_SIGNAL + signals[0]
    return _A_GAME_FAILED if summary.failed else 0


def _with_progress(batch: Batch, as_json: bool) -> Generator[Result, None, None]:
    from tqdm import tqdm

    plan = batch.plan
    # Its own lock would be a semaphore of the system, which a killed program leaves behind.
    tqdm.set_lock(RLock())
    # A terminal that tells no size would get no bar.
    columns, lines = shutil.get_terminal_size()
    bar = tqdm(
        total=plan.size,
        unit="game",
        disable=None,
        leave=False,
        smoothing=0,
        ncols=min(columns - 1, _WIDEST_BAR),
        nrows=lines,
    )
    with bar, closing(batch.results()) as results:
        try:
            for result in results:
                yield result
                if result.fault or as_json:
                    with bar.external_write_mode():
                        _tell(plan, result, as_json)
                bar.update()
        except BrokenPipeError:
            raise
        except OSError as error:
            raise Failure(f"The games cannot go on: {error.strerror or error}.") from error


def _tell(plan: Plan, result: Result, as_json: bool) -> None:
    (seed, side), scores = result.job, result.scores
    if result.fault:
        rules = f" under rules {SIDES[side]}" * plan.compares
        warn(f"The game with seed {seed}{rules} failed ({result.fault}).")
    if as_json:
        seats = [
            {"level": level, "score": score, "won": bool(scores) and place_of(score, scores) == 1}
            for level, score in zip_longest(result.levels, scores)
        ]
        more = {"rules": SIDES[side]} if plan.compares else {}
        if result.fault:
            more["error"] = str(result.fault)
        say_json(seed=seed, seconds=round(result.seconds, 6), seats=seats, **more)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"{path}: It cannot be written: {error.strerror or error}.") from error


@contextmanager
def _signals_calling(stop: Callable[[], None]) -> Iterator[list[int]]:
    """Lists the signals that came. An exception in their place could tear a row or a file."""
    came: list[int] = []

    def note(number: int, _: object) -> None:
        came.append(number)
        stop()

    old = {number: signal.signal(number, note) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield came
    finally:
        for number, handler in old.items():
            signal.signal(number, handler)
