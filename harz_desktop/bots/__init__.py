"""Computer players. What `__all__` lists is public; all else is internal."""

from ..analysis.building.plans import BuildingPlan
from ..records.seats import LEVELS
from .levels import choose
from .plans import building_plans

__all__ = ["LEVELS", "BuildingPlan", "building_plans", "choose"]
