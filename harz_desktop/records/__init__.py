"""A game as a tree of moves, and its files. What `__all__` lists is public."""

from .files import load, save
from .problems import BadRecord
from .purchases import Purchase, purchases
from .record import Record
from .rules_file import load_house_rules

__all__ = ["BadRecord", "Purchase", "Record", "load", "load_house_rules", "purchases", "save"]
