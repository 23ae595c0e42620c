"""The best plans for building: proven for one turn, and by a beam search for several."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..analysis.building.plans import (
    BuildingPlan,
    Piece,
    build,
    first_tiles,
    is_building,
    next_turn,
    schedule,
)
from ..analysis.building.search import BuildingSearch
from ..analysis.building.ways import ways
from ..analysis.previews import at_step
from ..engine import Step
from ..engine.position import Position

MOST_TURNS = 3
_SEARCH_BUDGET = 1800
_TRIAL_BUDGET = 120
_ROUNDS_TO_PAY = 6
"""A plan's promise is its revenue less its cost spread over so many rounds."""


class _Breadth(NamedTuple):
    """How much the beam search tries in each turn."""

    drafts: int
    fresh_starts: int
    """How many of the drafts also look for new ways to follow."""
    ways: int


_USUAL = _Breadth(drafts=8, fresh_starts=2, ways=6)
_ON_A_DENSE_MAP = _Breadth(drafts=3, fresh_starts=1, ways=4)
"""The search is narrower on a map where one turn uses up its budget."""


def building_plans(
    game: Position, turns: int = 1, *, cancelled: Callable[[], bool] | None = None
) -> list[BuildingPlan]:
    """Returns the plans that no other beats in both cost and revenue, the cheapest first.

    For one turn that is proven. Plans over up to three turns are the best found, on the
    supposition that nobody else builds and that the treasury gets no more money. Raises
    `ValueError` unless a railway or a mine is at its track or station step.
    """
    if turns not in range(1, MOST_TURNS + 1):
        raise ValueError(f"A plan takes 1 to {MOST_TURNS} turns.")
    if not is_building(game):
        raise ValueError("Nobody builds in this position.")
    found = BuildingSearch(game, cancelled=cancelled).best_turns()
    if turns > 1:
        longer = _BeamSearch(game, cancelled or (lambda: False)).plans(turns)
        found = _unbeaten([*found, *[_without_idle_pieces(game, plan) for plan in longer]])
    return found


class _Draft(NamedTuple):
    """The first turns of a plan."""

    plan: BuildingPlan
    position: Position
    """The position at the start of the turn after the plan's last."""
    pending: tuple[Piece, ...] = ()
    """The rest of the way that it follows."""
    promise: float = 0
    """What finishing that way is expected to add."""

    @property
    def merit(self) -> float:
        return self.plan.revenue - self.plan.cost / _ROUNDS_TO_PAY + self.promise


class _BeamSearch:
    """Extends each draft by the best turns, and by turns along ways that pay only when finished."""

    def __init__(self, start: Position, cancelled: Callable[[], bool]) -> None:
        self._start, self._cancelled = start, cancelled
        self._breadth = _USUAL

    def plans(self, turns: int) -> list[BuildingPlan]:
        beam, found = [_Draft(BuildingPlan(0, 0, ()), self._start)], list[BuildingPlan]()
        for left in range(turns, 0, -1):
            drafts = [
                longer
                for place, draft in enumerate(beam)
                if not self._cancelled()
                for longer in self._extended(draft, left, place < self._breadth.fresh_starts)
            ]
            found += [draft.plan for draft in drafts]
            beam = _most_promising(drafts, self._breadth.drafts)
        return _unbeaten(found)

    def _extended(self, draft: _Draft, turns_left: int, new_ways: bool) -> Iterator[_Draft]:
        yield from self._with_turn(draft._replace(pending=(), promise=0), turns_left)
        if turns_left > 1 and draft.pending:
            yield from self._with_turn(draft, turns_left)
        elif turns_left > 1 and new_ways:
            found = _promising_ways(draft.position, turns_left)
            for promise, pieces in found[: self._breadth.ways]:
                follower = draft._replace(pending=pieces, promise=promise)
                yield from self._with_turn(follower, turns_left)

    def _with_turn(self, draft: _Draft, turns_left: int) -> Iterator[_Draft]:
        """Yields the draft with each best turn that begins with the next tiles of its way."""
        start = draft.position
        opening, position = first_tiles(start, draft.pending)
        spent = self._start.cash(start.operator) - position.cash(start.operator)
        search = BuildingSearch(position, _SEARCH_BUDGET, self._cancelled)
        best_turns = search.best_turns()
        if not search.proven:
            self._breadth = _ON_A_DENSE_MAP
        for turn in best_turns:
            moves, built = build(start, [*opening, *turn.pieces])
            plan = BuildingPlan(spent + turn.cost, turn.revenue, (*draft.plan.turns, moves))
            pending = tuple([piece for piece in draft.pending if piece not in moves])
            later = next_turn(built) if turns_left > 1 else built
            yield _Draft(plan, later, pending, draft.promise if pending else 0)


def _promising_ways(start: Position, turns: int) -> list[tuple[float, tuple[Piece, ...]]]:
    """Returns each way's gain for its cost, with a marker added, and its pieces, the best first."""
    builder, found = start.operator, list[tuple[float, tuple[Piece, ...]]]()
    is_mine, now = isinstance(builder, int), None
    for way in ways(start, fewest_pieces=True, most_pieces=turns if is_mine else 2 * turns):
        if now is not None and not (is_mine or way.stops):
            continue
        finished = at_step(way.position, builder, Step.EARN if is_mine else Step.STATION)
        best = BuildingSearch(finished, _TRIAL_BUDGET).best_turns()[-1]
        now = best.revenue if now is None else now
        scheduled = schedule(start, way.pieces) if best.revenue > now else None
        # The search of a single turn finds what takes only one.
        if scheduled and 1 < len(scheduled[0].turns) <= turns:
            found.append((best.revenue - now - way.cost / _ROUNDS_TO_PAY, way.pieces))
    by_last_hex = {pieces[-1].hex: (gain, pieces) for gain, pieces in sorted(found, key=_gain)}
    return sorted(by_last_hex.values(), key=_gain, reverse=True)


def _gain(way: tuple[float, object]) -> float:
    return way[0]


def _most_promising(drafts: list[_Draft], width: int) -> list[_Draft]:
    """Returns the best drafts with different maps, and the best that has cost nothing."""
    ranked = sorted(drafts, key=lambda draft: -draft.merit)
    distinct = list({draft.position.map_key: draft for draft in reversed(ranked)}.values())
    distinct.sort(key=lambda draft: -draft.merit)
    free = [draft for draft in distinct[width:] if not draft.plan.cost]
    return distinct[:width] + free[:1]


def _unbeaten(plans: list[BuildingPlan]) -> list[BuildingPlan]:
    """Returns those that earn more than every cheaper one. Of equals, the quickest stays."""
    kept: list[BuildingPlan] = []
    for plan in sorted(plans, key=lambda p: (p.cost, -p.revenue, len(p.turns), len(p.pieces))):
        if not kept or plan.revenue > kept[-1].revenue:
            kept.append(plan)
    return kept


def _without_idle_pieces(start: Position, plan: BuildingPlan) -> BuildingPlan:
    """Builds as early as possible, and leaves out each piece that adds nothing in the end."""
    for piece in (None, *reversed(plan.pieces)):
        scheduled = schedule(start, [other for other in plan.pieces if other != piece])
        shorter = scheduled[0] if scheduled else plan
        if shorter.revenue >= plan.revenue and len(shorter.turns) <= len(plan.turns):
            plan = shorter
    return plan
