"""`harz simulate`"""

import shutil
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import zip_longest
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

import click

from ..bots import LEVELS
from ..bots.simulation.batch import Batch
from ..bots.simulation.keeping import keep_game, prepare_folder
from ..bots.simulation.plan import BatchPlan
from ..bots.simulation.playing import GameResult
from ..bots.simulation.summary import BatchSummary
from ..engine.assets.finances import place_of
from ..printing.options import PAPERS, local_paper
from ..records.atomic import is_one_of
from ..records.node import Node
from ..wording.simulation_csv import GameRows
from .game_file import before_option
from .language import language_option
from .output import Failure, json_option, say_json, warn
from .own_bots import read_seats
from .page_files import check_in_advance, write_pages
from .simulation_plan import new_games, positions, read_sweep

if TYPE_CHECKING:
    from ..wording.language import Language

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
@click.option("--sweep", metavar="KEY=A,B,C", help="Play each seed with each value of a rule.")
@click.option("--deal", is_flag=True, help="Deal the start auction's items by lot at face value.")
@click.option("--rotate", is_flag=True, help="Move the levels on by one seat with each seed.")
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_PROCESSES),
    metavar="N",
    help="How many processes [one per core].",
)
@click.option("--save", type=_OUTPUT, metavar="DIR", help="Keep each game as a .harz file.")
@click.option("--csv", type=_OUTPUT, metavar="F", help="Write a row for each game.")
@click.option(
    "--report",
    type=_OUTPUT,
    metavar="F",
    help="Write the findings with pictures: .pdf, .svg or .png.",
)
@click.option("--replace", is_flag=True, help="Replace the numbered pages of an earlier report.")
@language_option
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
    sweep: str | None,
    deal: bool,
    rotate: bool,
    jobs: int | None,
    save: Path | None,
    csv: Path | None,
    report: Path | None,
    replace: bool,
    language: "Language | None",
    as_json: bool,
) -> None:
    """Let computer players play many games.

    Reports win rate and worth by seat and level, the length of the game, and how each mine and
    railway did. Ctrl-C keeps what has finished.
    """
    if abs(seed) >= 10**_MOST_SEED_DIGITS:
        problem = f"It may have at most {_MOST_SEED_DIGITS} digits."
        raise click.BadParameter(problem, param_hint="'--seed'")
    if sweep is not None and vs is not None:
        raise Failure("Choose either --vs or --sweep.")
    if deal and source is not None:
        raise Failure("--deal replaces the start auction, so it cannot go with --from.")
    swept = None if sweep is None else read_sweep(sweep)
    seated = read_seats(seats)
    levels, rule_files = seated.players, [rules] if vs is None else [rules, vs]
    history: tuple[Node, ...] = ()
    if source is not None:
        starts, history = positions(len(levels), rule_files, swept, source, before)
    elif before is not None:
        raise Failure("--before needs --from FILE.")
    else:
        starts = new_games(len(levels), rule_files, swept)
    read = source, rules, vs, *seated.files
    for out in (csv, report):
        if out and is_one_of(out, read):
            raise Failure(f"{out}: That file is read, and stays as it is. Choose another name.")
    if report:
        if csv and csv.resolve() == report.resolve():
            raise Failure("--csv and --report need different files.")
        check_in_advance(report, replace)
    keep_games = save is not None
    plan = BatchPlan(
        levels, range(seed, seed + games), starts, history, rotate, keep_games, deal, swept
    )
    summary = BatchSummary(plan)
    status = _simulate(Batch(plan, jobs, bot=seated.move), summary, save, csv, as_json)
    if report:
        _write_report(summary, report, language, read, replace)
    context.exit(status)


def _write_report(
    summary: BatchSummary,
    out: Path,
    language: "Language | None",
    read: Sequence[str | None],
    replace: bool,
) -> None:
    from ..printing.simulation.pages import report_pages, report_title

    if not summary.seeds_counted:
        warn("There is no report, since no game counts.")
        return
    paper = PAPERS[local_paper()]
    written = write_pages(
        lambda: (report_title(), report_pages(summary, paper)), out, language, read, replace
    )
    warn(f"The report is in {', '.join(map(str, written))}.")


def _simulate(
    batch: Batch, summary: BatchSummary, folder: Path | None, csv: Path | None, as_json: bool
) -> int:
    if not as_json:
        # If Qt is missing, better say so before the games than after them.
        from .simulation_report import say_report

    plan = batch.plan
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


def _with_progress(batch: Batch, as_json: bool) -> Generator[GameResult, None, None]:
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


def _tell(plan: BatchPlan, result: GameResult, as_json: bool) -> None:
    (seed, side), scores = result.job, result.scores
    if result.fault:
        rules = f" under rules {plan.sides[side]}" * plan.compares
        warn(f"The game with seed {seed}{rules} failed ({result.fault}).")
    if as_json:
        seats = [
            {"level": level, "score": score, "won": bool(scores) and place_of(score, scores) == 1}
            for level, score in zip_longest(result.levels, scores)
        ]
        more = {"rules": plan.sides[side]} if plan.compares else {}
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
    """Calls `stop` on Ctrl-C or SIGTERM, and yields the list of the signals that came.

    The usual exception could leave a row or a file half written.
    """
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
