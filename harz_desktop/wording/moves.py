"""Moves in words, as a player would call them out."""

from msgspec.structs import asdict

from ..engine import moves as m
from ..engine.changes import Edit
from .names import Names
from .terms import shares, translate


def describe_move(names: Names, move: m.Move) -> str:
    ready = {"shares": shares(move.count)} if isinstance(move, m.SellShares) else {}
    return names.fill(_players_move(move) or _operators_move(move), asdict(move), **ready)


def _players_move(move: m.Move) -> str:
    match move:
        case m.Pass():
            return translate("Move", "Pass")
        case m.BidPremium():
            return translate("Move", "Bid a premium of {price}")
        case m.BuyItem(item=int()):
            return translate("Move", "Buy {item}")
        case m.BuyItem():
            return translate("Move", "Buy the concession of {item}")
        case m.BidConcession():
            return translate("Move", "Bid {price} for {company}")
        case m.SellShares():
            return translate("Move", "Sell {shares} of {company}")
        case m.BuyShare(source="pool"):
            return translate("Move", "Buy {company} from the pool")
        case m.BuyShare():
            return translate("Move", "Buy {company} from its treasury")
        case m.FoundRailway():
            return translate("Move", "Found {railway} at {price}")
        case m.FormMiningCompany():
            return translate("Move", "Form {company} from {own_mine} and {second_mine}")
        case m.Consent():
            return translate("Move", "Agree") if move.given else translate("Move", "Decline")
        case Edit():
            return translate("Move", "Edit the position")
        case m.EndGame():
            return translate("Move", "End the game")
    return ""


def _operators_move(move: m.Move) -> str:
    match move:
        case m.LayTile():
            return translate("Move", "Lay tile {tile} on {hex}")
        case m.PlaceMarker(seller=None):
            return translate("Move", "Place a marker on {hex}")
        case m.PlaceMarker():
            return translate("Move", "Buy the inactive marker of {seller} on {hex}")
        case m.SwapSwitchers():
            return translate("Move", "Swap the switchers of {first_mine} and {second_mine}")
        case m.Run():
            return translate("Move", "Run the routes")
        case m.PayOut(kind="all"):
            return translate("Move", "Pay out all")
        case m.PayOut(kind="half"):
            return translate("Move", "Pay out half")
        case m.PayOut():
            return translate("Move", "Keep all")
        case m.BuyMine():
            return translate("Move", "Buy {mine} for {price}")
        case m.BuyTrain():
            return translate("Move", "Buy a {size}-train")
        case m.BuyMachines():
            return translate("Move", "Buy a {size}-machine for {mines}")
        case m.BuySwitcher(mine=None):
            return translate("Move", "Buy a {size}-switcher")
        case m.BuySwitcher():
            return translate("Move", "Buy a {size}-switcher for {mine}")
        case m.BuyDiesel():
            return translate("Move", "Buy a diesel")
        case m.BuyUsed():
            return translate("Move", "Buy the {piece} of {holder} for {price}")
        case m.Scrap(mine=None):
            return translate("Move", "Scrap a {piece}")
        case m.Scrap():
            return translate("Move", "Scrap the {piece} of {mine}")
        case m.CloseMine():
            return translate("Move", "Close the mine")
        case m.Grow():
            return translate("Move", "Grow")
    return ""
