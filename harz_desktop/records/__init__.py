"""A game as a tree of moves, and its files. What `__all__` lists is public."""

from .files import load, save
from .problems import BadRecord
from .record import Record

__all__ = ["BadRecord", "Record", "load", "save"]
