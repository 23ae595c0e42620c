"""The best run of a railway (rule 8.6), by branch and bound over all its legal routes."""

from .effort import Effort
from .part import NoSuchRun, part_revenue
from .whole_run import BestRun, best_run

__all__ = ["BestRun", "Effort", "NoSuchRun", "best_run", "part_revenue"]
