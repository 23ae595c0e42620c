"""One game of a batch, as a worker process plays it."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import NamedTuple

from ...analysis.profits import events_with_profits, play_with_profits
from ...engine import EndGame, Event, Game, IllegalMove, Move, Pass
from ...engine.changes import Edit
from ...engine.moves import without_numpy
from ...engine.replay import Cue
from ...records.harz_format import write_harz
from ...records.seats import LEVELS
from ...system.worker import report
from .course import Course
from .dealing import deal
from .faults import FaultKind, GameFault, describe_error, describe_move
from .measures import Figures
from .measuring import forfeit, measure
from .plan import BatchPlan, GameJob, record_of

Bot = Callable[[Game, str, int], Move]

MOST_MOVES = 20_000
_SECONDS_BETWEEN_SIGNS = 0.2


class GameResult(NamedTuple):
    job: GameJob
    levels: tuple[str, ...]
    seconds: float
    scores: tuple[int, ...] = ()
    figures: Figures | None = None
    fault: GameFault | None = None
    """If there is one, there are no scores, and no figures but those of a forfeit."""
    file: bytes | None = None
    """The game as a `.harz` file, as far as it got."""
    course: Course | None = None


class BotTurn(NamedTuple):
    """Says which bot is at which move, for the message if the game fails there."""

    text: str = ""
    seat: int | None = None
    """Is given only for a user's own bot, which answers for the game if it fails now."""


class _Made(NamedTuple):
    level: str
    turn: BotTurn
    move: Move


def failed(plan: BatchPlan, job: GameJob, seconds: float, fault: GameFault) -> GameResult:
    """Returns the result of a game that failed.

    A user's bot loses the game that it makes fail, or it could fail whenever it is behind.
    """
    levels = plan.seating(job.seed)
    figures = None if fault.seat is None else forfeit(levels, fault.seat)
    return GameResult(job, levels, seconds, figures=figures, fault=fault)


def play_in_worker(plan: BatchPlan, job: GameJob, bot: Bot) -> GameResult:
    """Plays the game, and reports signs of life from its first move on.

    A sign names the turn that a user's bot is at, since that may hang or end the process.
    """
    was_own, next_time = False, perf_counter()

    def thinking(turn: BotTurn) -> None:
        nonlocal was_own, next_time
        is_own = turn.seat is not None
        if is_own or was_own or perf_counter() >= next_time:
            report(turn if is_own else BotTurn())
            was_own, next_time = is_own, perf_counter() + _SECONDS_BETWEEN_SIGNS

    random.seed(job.seed)  # So that a user's bot that calls `random` repeats its game.
    return play(plan, job, bot, thinking)


def play(
    plan: BatchPlan, job: GameJob, bot: Bot, thinking: Callable[[BotTurn], None] = lambda _: None
) -> GameResult:
    """Plays one game, and tells `thinking` of each turn before the move is asked for."""
    game, levels = plan.starts[job.side].copy(), plan.seating(job.seed)
    made: list[_Made] = []
    events: list[Event] = []
    first_number = plan.history[-1].id + 1 if plan.history else 1  # As in the saved game.
    start, turn, fault = perf_counter(), BotTurn(), None
    try:
        if plan.deal:
            events += play_with_profits(game, edit := deal(game, job.seed))
            made.append(_Made(LEVELS[0], turn, edit))
        while (decision := game.decision) and len(made) < MOST_MOVES:
            # No seat runs a railway in receivership, and every level gives it its best run.
            level = LEVELS[0] if decision.player is None else levels[decision.player]
            text = f"{level} at move {first_number + len(made)} ({decision.step})"
            thinking(turn := BotTurn(text, None if level in LEVELS else decision.player))
            move = without_numpy(bot(game, level, job.seed))
            if objection := _make(game, move, level, events):
                fault = GameFault(FaultKind.ILLEGAL, f"{describe_move(move)} {objection}", *turn)
                break
            made.append(_Made(level, turn, move))
        seconds = perf_counter() - start
        thinking(turn := BotTurn())
        if game.finished:
            before = [(Cue(node.step, node.actor), node.move) for node in plan.history]
            events[:0] = events_with_profits(Game(game.names, game.house_rules), before)
            figures, course = measure(game, events, len(before) + len(made), plan, levels)
            scores = tuple(game.scores.values())
            result = GameResult(job, levels, seconds, scores, figures, course=course)
        else:
            result = failed(plan, job, seconds, fault or _endless(made))
    except (Exception, SystemExit) as error:
        fault = GameFault(FaultKind.CRASHED, describe_error(error), *turn)
        result = failed(plan, job, perf_counter() - start, fault)
    if plan.keep_games:
        result = result._replace(file=_file(plan, game, levels, [each.move for each in made]))
    return result


def _make(game: Game, move: object, level: str, events: list[Event]) -> str | None:
    """Plays the move and adds its events, or returns why a seat may not make it."""
    if not isinstance(move, Move) or isinstance(move, Edit):
        return "is no move"
    if isinstance(move, EndGame) and level not in LEVELS:
        return "is refused: only people can agree to end a game early"
    try:
        events += play_with_profits(game, move)
    except IllegalMove as error:
        return f"is refused: {error}"
    return None


def _endless(made: Sequence[_Made]) -> GameFault:
    """Returns the fault of an endless game. It blames a user's bot first, then the busiest."""
    busy = Counter(each.level for each in made if each.move != Pass())
    last = max(reversed(made), key=lambda each: (each.level not in LEVELS, busy[each.level]))
    detail = f"{describe_move(last.move)}, and no end after {MOST_MOVES} moves"
    return GameFault(FaultKind.ENDLESS, detail, *last.turn)


def _file(plan: BatchPlan, game: Game, levels: Sequence[str], moves: Sequence[Move]) -> bytes:
    record = record_of(game.names, game.house_rules, plan.history)
    # A game file never names code.
    record.controllers = [level if level in LEVELS else "human" for level in levels]
    for move in moves:
        record.play(move)
    return write_harz(record)
