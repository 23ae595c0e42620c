"""All that the window tells a builder at its track or station step, found by one search."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ..engine import LayTile, PlaceMarker
from ..engine.position import Position
from .building.effects import Effects, effects, idle_markers, without_building
from .building.plans import BuildingPlan, Piece, best_earnings, build
from .building.search import BuildingSearch
from .building.turns import marker_choices
from .runs.what_if import assumed_train, with_assumed_train


class Opening(NamedTuple):
    """The best turn that begins with a certain piece."""

    plan: BuildingPlan
    gain: int


class BuildingSurvey(NamedTuple):
    """The best ways to build in this turn, as far as the search has come."""

    turns: tuple[Effects, ...] = ()
    """The best turns and the cheapest that connect each mine, the highest gain first."""
    proven: bool = False
    openings: Mapping[Piece, Opening] = {}
    """The best turn for each piece that begins a gainful one, by revenue and then by cost."""
    idle_markers: frozenset[PlaceMarker] = frozenset()
    """The markers that could be placed now, and that this turn's best run would leave out."""

    def best_tile_on(self, hex_id: str) -> LayTile | None:
        """Returns the hex's tile that begins the best turn, or else one that connects a mine."""
        firsts = [*self.openings, *[turn.plan.pieces[0] for turn in self.turns]]
        tiles = (piece for piece in firsts if isinstance(piece, LayTile) and piece.hex == hex_id)
        return next(tiles, None)


def survey(
    start: Position,
    report: Callable[[BuildingSurvey], None] = lambda _: None,
    cancelled: Callable[[], bool] | None = None,
) -> BuildingSurvey:
    """Returns the whole survey, and reports the turns as they are found.

    A railway without a train is judged by the one that it could buy next.
    """
    is_railway = isinstance(start.operator, str)
    judged = with_assumed_train(start, str(start.operator)) if is_railway else start
    search = BuildingSearch(judged, cancelled=cancelled)
    now = best_earnings(without_building(judged)).revenue or 0

    def gainful(plans: Iterable[BuildingPlan]) -> list[Effects]:
        return [_effects(start, judged, plan) for plan in plans if plan.revenue > now]

    turns = gainful(search.best_turns(lambda best: report(BuildingSurvey(_ranked(gainful(best))))))
    for mine, plan in search.cheapest_connections().items():
        as_cheap = [turn for turn in turns if turn.plan.cost <= plan.cost]
        if plan.pieces and not any(mine in turn.mines for turn in as_cheap):
            turns.append(_effects(start, judged, plan))
    report(found := BuildingSurvey(_ranked(turns), search.proven))
    by_piece = search.best_by_first_piece()
    pieces = sorted(by_piece, key=lambda piece: (-by_piece[piece].revenue, by_piece[piece].cost))
    return found._replace(
        openings={each: Opening(by_piece[each], by_piece[each].revenue - now) for each in pieces},
        idle_markers=_markers_left_out(start),
    )


def _markers_left_out(start: Position) -> frozenset[PlaceMarker]:
    """Returns the markers that could be placed now, and that would turn inactive at once."""
    placed = {marker: build(start, [marker])[1] for marker in marker_choices(start)}
    return frozenset(
        marker
        for marker, position in placed.items()
        if marker.hex in idle_markers(position, best_earnings(position))
    )


def _effects(start: Position, judged: Position, plan: BuildingPlan) -> Effects:
    found = effects(judged, plan)
    if isinstance(start.operator, str) and assumed_train(start, start.operator):
        # A train that is yet to be bought keeps no marker active in this turn.
        return found._replace(turning_inactive=effects(start, plan).turning_inactive)
    return found


def _ranked(turns: list[Effects]) -> tuple[Effects, ...]:
    return tuple(sorted(turns, key=lambda turn: (-turn.gain, turn.plan.cost)))
