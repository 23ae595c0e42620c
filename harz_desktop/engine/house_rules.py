"""What the players choose before a game starts."""

from msgspec import Struct


class HouseRules(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The options of one game. The defaults are the rules of 2009/2011."""

    second_edition_map: bool = False
    """The All-Aboard Games map, on which Tanne (F7) costs 100 instead of 50."""
