"""Computer players. What `__all__` lists is public; all else is internal."""

from .levels import LEVELS, choose

__all__ = ["LEVELS", "choose"]
