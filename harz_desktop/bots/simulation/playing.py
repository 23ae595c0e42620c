"""One game of a batch, as a worker process plays it."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

from ...engine import EndGame, Game, IllegalMove, Move, Pass
from ...engine.changes import Edit
from ...engine.moves import without_numpy
from ...engine.replay import Cue, cue_of
from ...records.harz_format import write_harz
from ...records.seats import LEVELS
from ...system.worker import report
from .faults import Fault, Trouble, describe_error, describe_move
from .measures import Figures
from .measuring import measure
from .plan import Job, Plan, record_of

Bot = Callable[[Game, str, int], Move]
_Watcher = Callable[[str, str], None]
"""Is told the level and its turn before each move."""

MOST_MOVES = 20_000
_SECONDS_BETWEEN_SIGNS = 0.2


class Result(NamedTuple):
    job: Job
    levels: tuple[str, ...]
    seconds: float
    scores: tuple[int, ...] = ()
    figures: Figures | None = None
    fault: Fault | None = None
    """If there is one, there are no scores and no figures."""
    file: bytes | None = None
    """The game as a `.harz` file, as far as it got."""


class _Made(NamedTuple):
    level: str
    turn: str
    cue: Cue
    move: Move


def play_in_worker(plan: Plan, job: Job, bot: Bot) -> Result:
    """Plays the game, and reports signs of life from its first move on.

    A sign names the turn that a user's bot is at, since that may hang or end the process.
    """
    last_sign, next_time = "", perf_counter()

    def thinking(level: str, turn: str) -> None:
        nonlocal last_sign, next_time
        sign = "" if level in LEVELS else turn
        if sign or last_sign or perf_counter() >= next_time:
            report(sign)
            last_sign, next_time = sign, perf_counter() + _SECONDS_BETWEEN_SIGNS

    random.seed(job.seed)  # So that a user's bot that calls `random` repeats its game.
    return play(plan, job, bot, thinking)


def play(plan: Plan, job: Job, bot: Bot, thinking: _Watcher = lambda *_: None) -> Result:
    game, levels = plan.starts[job.side].copy(), plan.seating(job.seed)
    made: list[_Made] = []
    first_number = plan.history[-1].id + 1 if plan.history else 1  # As in the saved game.
    start, turn, fault = perf_counter(), "", None
    try:
        while (decision := game.decision) and len(made) < MOST_MOVES:
            # No seat runs a railway in receivership, and every level gives it its best run.
            level = LEVELS[0] if decision.player is None else levels[decision.player]
            turn = f"{level} at move {first_number + len(made)} ({decision.step})"
            thinking(level, turn)
            cue, move = cue_of(game), without_numpy(bot(game, level, job.seed))
            if objection := _make(game, move, level):
                fault = Fault(Trouble.ILLEGAL, f"{describe_move(move)} {objection}", turn)
                break
            made.append(_Made(level, turn, cue, move))
        result, turn = Result(job, levels, perf_counter() - start), ""
        if game.finished:
            moves = [(Cue(node.step, node.actor), node.move) for node in plan.history]
            figures = measure(game, moves + [(each.cue, each.move) for each in made], levels)
            result = result._replace(scores=tuple(game.scores.values()), figures=figures)
        else:
            result = result._replace(fault=fault or _endless(made))
    except (Exception, SystemExit) as error:
        fault = Fault(Trouble.CRASHED, describe_error(error), turn)
        result = Result(job, levels, perf_counter() - start, fault=fault)
    if plan.keep_games:
        result = result._replace(file=_file(plan, game, levels, [each.move for each in made]))
    return result


def _make(game: Game, move: object, level: str) -> str | None:
    """Plays the move, or returns why not. A user's bot may only decide for its own seat."""
    if not isinstance(move, Move) or isinstance(move, Edit):
        return "is no move"
    if isinstance(move, EndGame) and level not in LEVELS:
        return "is refused: only people can agree to end a game early"
    try:
        game.play(move)
    except IllegalMove as error:
        return f"is refused: {error}"
    return None


def _endless(made: Sequence[_Made]) -> Fault:
    """Names the last move of the likeliest cause: a user's bot, and of those the busiest."""
    busy = Counter(each.level for each in made if each.move != Pass())
    last = max(reversed(made), key=lambda each: (each.level not in LEVELS, busy[each.level]))
    detail = f"{describe_move(last.move)}, and no end after {MOST_MOVES} moves"
    return Fault(Trouble.ENDLESS, detail, last.turn)


def _file(plan: Plan, game: Game, levels: Sequence[str], moves: Sequence[Move]) -> bytes:
    record = record_of(game.names, game.house_rules, plan.history)
    # A game file never names code.
    record.controllers = [level if level in LEVELS else "human" for level in levels]
    for move in moves:
        record.play(move)
    return write_harz(record)
