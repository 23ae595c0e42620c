"""The best run of a railway (rule 8.6), by branch and bound over all its legal routes."""

from .part import NoSuchRun
from .whole_run import BestRun, best_run

__all__ = ["BestRun", "NoSuchRun", "best_run"]
