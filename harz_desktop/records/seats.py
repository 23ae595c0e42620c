"""Who plays a seat, and what a person has ordered for theirs. Saved games hold these types."""

from typing import Literal, get_args

from msgspec import Struct

from ..engine.moves import Operator

Level = Literal["random", "easy", "medium", "strong", "veteran", "expert"]
"""Each is a module of `bots` with a `choose`, the weakest first."""
LEVELS: tuple[Level, ...] = get_args(Level)
Controller = Literal["human", Level]
STAND_IN: Level = "expert"
"""The level that moves in a person's place."""
PlayerColour = Literal["blue", "orange", "violet", "green", "pink"]
COLOURS: tuple[PlayerColour, ...] = get_args(PlayerColour)
"""The colours by number. Unless the players choose, the seats have them in this order."""
COMPUTER_NAMES = "Brockenhexe", "Hübich", "Wildemann", "Kiepenfrau", "Riese Bodo"
"""Figures of the Harz's lore, for computer players that have been given no name."""


class _Order(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int


class PassRound(_Order, frozen=True, tag="pass_round"):
    pass


class WaitForPremium(_Order, frozen=True, tag="wait_for_premium"):
    premium: int


class Operate(_Order, frozen=True, tag="operate"):
    operator: Operator


StandingOrder = PassRound | WaitForPremium | Operate
