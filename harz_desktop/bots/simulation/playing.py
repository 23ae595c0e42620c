"""One game of a batch, as a worker process plays it."""

import multiprocessing
import os
import traceback
from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from threading import Thread
from time import perf_counter
from typing import NamedTuple

from ...engine import Game, Move
from ...engine.replay import Cue, cue_of
from ...records.harz_format import write_harz
from ...worker import Pipe
from .measures import Figures
from .measuring import measure
from .plan import Job, Plan, record_of

Bot = Callable[[Game, str, int], Move]

MOST_MOVES = 20_000
_SECONDS_BETWEEN_SIGNS = 0.2


class Trouble(StrEnum):
    CRASHED = "crashed"
    ENDLESS = "endless"
    STALLED = "stalled"
    DIED = "died"


class Fault(NamedTuple):
    trouble: Trouble
    detail: str

    def __str__(self) -> str:
        return f"{self.trouble}: {self.detail}"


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


def serve(pipe: Pipe) -> None:
    """Answers each job with its result, and sends None as a sign of life in between."""
    Thread(target=_end_with_parent, daemon=True).start()
    last_sign = perf_counter()

    def moved() -> None:
        nonlocal last_sign
        if perf_counter() - last_sign > _SECONDS_BETWEEN_SIGNS:
            pipe.send(None)
            last_sign = perf_counter()

    while True:
        plan, job, bot = pipe.recv()
        pipe.send(play(plan, job, bot, moved))


def _end_with_parent() -> None:
    """A move that hangs would never get to notice that the pipe has closed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def play(plan: Plan, job: Job, bot: Bot, moved: Callable[[], None] = lambda: None) -> Result:
    game, levels = plan.starts[job.side].copy(), plan.seating(job.seed)
    moves: list[tuple[Cue, Move]] = []
    start = perf_counter()
    try:
        while (decision := game.decision) and len(moves) < MOST_MOVES:
            cue, move = cue_of(game), bot(game, levels[decision.player or 0], job.seed)
            game.play(move)
            moves.append((cue, move))
            moved()
        result = Result(job, levels, perf_counter() - start)
        if game.finished:
            history = [(Cue(node.step, node.actor), node.move) for node in plan.history]
            figures = measure(game, history + moves, levels)
            result = result._replace(scores=tuple(game.scores.values()), figures=figures)
        else:
            fault = Fault(Trouble.ENDLESS, f"no end after {MOST_MOVES} moves")
            result = result._replace(fault=fault)
    except Exception as error:
        fault = Fault(Trouble.CRASHED, f"{_origin(error)}, after {len(moves)} moves")
        result = Result(job, levels, perf_counter() - start, fault=fault)
    if plan.keep_games:
        result = result._replace(file=_file(plan, game, levels, [move for _, move in moves]))
    return result


def _origin(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r:.200} in {Path(frame.filename).name}:{frame.lineno}"


def _file(plan: Plan, game: Game, levels: Sequence[str], moves: Sequence[Move]) -> bytes:
    record = record_of(game.names, game.house_rules, plan.history)
    record.controllers = levels
    for move in moves:
        record.play(move)
    return write_harz(record)
