"""Computer players. What `__all__` lists is public; all else is internal."""

from ..records.seats import LEVELS
from .levels import choose

__all__ = ["LEVELS", "choose"]
