"""The search for a best run, in place or in the worker process. Nothing here imports Qt."""

from collections.abc import Callable
from typing import NamedTuple

from ...analysis.runs.what_if import RunQuestion
from ...engine.game import DEFAULT_RULES
from ...engine.house_rules.overriding import components_for
from ...engine.moves import Run
from ...engine.network.search import NoSuchRun, best_run
from ...system.worker import is_cancelled, report


class Answer(NamedTuple):
    run: Run | None = None
    """The best so far. None in a proven answer says that no run has what was asked for."""
    proven: bool = False
    final: bool = False
    """No further answer will come. It is final but not proven if the search was given up."""


class _Interrupted(Exception):
    pass


def answer(
    question: RunQuestion,
    interrupted: Callable[[], bool],
    improved: Callable[[Answer], None] | None = None,
) -> Answer:
    """Returns the proven answer, or the best so far once `interrupted` returns True."""
    so_far = Answer()

    def take(run: Run | None) -> bool:
        nonlocal so_far
        if run is not None:
            so_far = Answer(run)
            if improved:
                improved(so_far)
        # Returning False would not end a search that has found no legal run yet.
        if interrupted():
            raise _Interrupted
        return True

    view, pinned, keep = question.railway_map(), question.pinned, question.keep_active
    try:
        best = best_run(view, pinned=pinned, keep_active=keep, report=take)
    except NoSuchRun:
        return Answer(None, proven=True, final=True)
    except _Interrupted:
        return so_far
    return Answer(best.run, best.proven, final=True)


def search_in_worker(question: RunQuestion) -> Answer:
    return answer(question, is_cancelled, report)


def prepare() -> None:
    components_for(DEFAULT_RULES)
