"""Computer players. What `__all__` lists is public; all else is internal."""

from ..analysis.building.plans import BuildingPlan
from ..records.seats import LEVELS
from .levels import choose
from .plans import building_plans
from .studies import SimulatedGame, chances, simulate

__all__ = [
    "LEVELS",
    "BuildingPlan",
    "SimulatedGame",
    "building_plans",
    "chances",
    "choose",
    "simulate",
]
