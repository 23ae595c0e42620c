"""Planning's searches, as tasks for a worker process. No Qt is imported."""

from ...analysis.building.effects import Effects, effects
from ...analysis.building.plans import BuildingPlan
from ...analysis.building.ways import connection, way_to
from ...analysis.plan_appraisal import appraise
from ...bots.plans import MOST_TURNS, building_plans
from ...engine import Game
from ...engine.state import StopId
from ...system.worker import is_cancelled, report


def best_plans(start: Game) -> list[Effects]:
    """Returns the plans that gain, the highest gain first. Those of one turn are reported first.

    The best single turn stays among them, even where a longer plan beats it.
    """

    def over(turns: int) -> list[Effects]:
        plans = building_plans(start, turns, cancelled=is_cancelled)
        # Each is scheduled as it will be once it lies on the board.
        found = [appraise(start, plan.pieces) for plan in reversed(plans) if not is_cancelled()]
        return [each for each in found if isinstance(each, Effects) and each.gain > 0]

    report(single := over(1))
    longer = over(MOST_TURNS)
    found = longer + [each for each in single[:1] if each not in longer]
    return sorted(found, key=lambda each: -each.gain)


def cheapest_way(start: Game, stop: StopId) -> list[Effects]:
    return _with_effects(start, way_to(start, stop))


def connections(start: Game) -> list[Effects]:
    """Returns the mine's quickest connection, and its cheapest if that costs less."""
    found = _with_effects(start, connection(start, quickest=True))
    cheapest = _with_effects(start, connection(start, quickest=False)) if found else []
    return found + [each for each in cheapest if each.plan.cost < found[0].plan.cost]


def _with_effects(start: Game, plan: BuildingPlan | None) -> list[Effects]:
    return [effects(start, plan)] if plan else []
