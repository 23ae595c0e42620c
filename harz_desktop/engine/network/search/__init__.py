"""The best run of a railway (rule 8.6), by branch and bound over all its legal routes."""

from .whole_run import BestRun, NoSuchRun, best_run

__all__ = ["BestRun", "NoSuchRun", "best_run"]
