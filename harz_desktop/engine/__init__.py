"""All the rules of Harzbahn 1873. What `__all__` lists is public; all else is internal."""

from .decisions import Decision
from .equipment import Diesel, Switcher, Train
from .events import Event
from .game import Game
from .house_rules.faults import BadHouseRule
from .house_rules.rules import HouseRules
from .moves import (
    BidConcession,
    BidPremium,
    BuyDiesel,
    BuyItem,
    BuyMachines,
    BuyMine,
    BuyShare,
    BuySwitcher,
    BuyTrain,
    BuyUsed,
    CloseMine,
    Consent,
    EndGame,
    FormMiningCompany,
    FoundRailway,
    Grow,
    LayTile,
    Move,
    Pass,
    PayOut,
    PlaceMarker,
    Route,
    Run,
    Scrap,
    SellShares,
    SwapSwitchers,
)
from .refusals import IllegalMove, Refusal
from .state import Step

__all__ = [
    "BadHouseRule",
    "BidConcession",
    "BidPremium",
    "BuyDiesel",
    "BuyItem",
    "BuyMachines",
    "BuyMine",
    "BuyShare",
    "BuySwitcher",
    "BuyTrain",
    "BuyUsed",
    "CloseMine",
    "Consent",
    "Decision",
    "Diesel",
    "EndGame",
    "Event",
    "FormMiningCompany",
    "FoundRailway",
    "Game",
    "Grow",
    "HouseRules",
    "IllegalMove",
    "LayTile",
    "Move",
    "Pass",
    "PayOut",
    "PlaceMarker",
    "Refusal",
    "Route",
    "Run",
    "Scrap",
    "SellShares",
    "Step",
    "SwapSwitchers",
    "Switcher",
    "Train",
]
