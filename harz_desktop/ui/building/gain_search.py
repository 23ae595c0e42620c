"""The gains of a track or station step, as the worker process finds them. No Qt is imported."""

from ...analysis.gains import Gain, gains
from ...analysis.runs.what_if import Question
from ...engine import Game, Run
from ...system.worker import is_cancelled
from ..runs.search_worker import answer


class _Cancelled(Exception):
    pass


def gains_in_worker(game: Game) -> list[Gain]:
    def best_run(question: Question) -> Run:
        found = answer(question, is_cancelled)
        if is_cancelled():
            raise _Cancelled
        return found.run or Run(())

    try:
        return gains(game, best_run)
    except _Cancelled:
        return []
