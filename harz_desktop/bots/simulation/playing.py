"""One game of a batch, as a worker process plays it."""

import multiprocessing
import os
import random
from collections import Counter
from collections.abc import Callable, Sequence
from threading import Thread
from time import perf_counter
from typing import NamedTuple

from ...engine import Game, IllegalMove, Move, Pass
from ...engine.changes import Edit
from ...engine.replay import Cue, cue_of
from ...records.harz_format import write_harz
from ...records.seats import LEVELS
from ...system.worker import Pipe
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


def serve(pipe: Pipe) -> None:
    """Answers each job with its result, and sends signs of life in between.

    A sign names the turn that a user's bot is at, since that may hang or end the process.
    """
    Thread(target=_end_with_parent, daemon=True).start()
    last_sign, last_time = "", perf_counter()

    def thinking(level: str, turn: str) -> None:
        nonlocal last_sign, last_time
        sign = "" if level in LEVELS else turn
        if sign or last_sign or perf_counter() - last_time > _SECONDS_BETWEEN_SIGNS:
            pipe.send(sign)
            last_sign, last_time = sign, perf_counter()

    while True:
        plan, job, bot = pipe.recv()
        random.seed(job.seed)  # So that a user's bot that calls `random` repeats its game.
        pipe.send(play(plan, job, bot, thinking))


def _end_with_parent() -> None:
    """A move that hangs would never get to notice that the pipe has closed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def play(plan: Plan, job: Job, bot: Bot, thinking: _Watcher = lambda *_: None) -> Result:
    game, levels = plan.starts[job.side].copy(), plan.seating(job.seed)
    made: list[_Made] = []
    start, turn, fault = perf_counter(), "", None
    try:
        while (decision := game.decision) and len(made) < MOST_MOVES:
            # No seat runs a railway in receivership, and every level gives it its best run.
            level = LEVELS[0] if decision.player is None else levels[decision.player]
            turn = f"{level} at move {len(plan.history) + len(made) + 1} ({decision.step})"
            thinking(level, turn)
            cue, move = cue_of(game), bot(game, level, job.seed)
            if objection := _make(game, move):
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


def _make(game: Game, move: object) -> str | None:
    """Plays it, or says why not. An edit of the position is for people only."""
    if not isinstance(move, Move) or isinstance(move, Edit):
        return "is no move"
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
