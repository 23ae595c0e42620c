"""Edits to the position in words."""

from msgspec.structs import asdict

from ..engine import changes as c
from ..engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ..engine.state import Step
from .names import Names
from .terms import piece_name, step_title, translate


def describe_change(names: Names, change: c.Change, implied: bool = False) -> str:
    """Returns a sentence for an edit's change. One that is `implied` follows from another."""
    sentence = _belongings(change) or _map(change) or _turn(change)
    text = names.fill(sentence, asdict(change), **_ready(names, change))
    return text if implied else translate("Edit", "Edit: {change}").format(change=text)


def round_name(kind: c.RoundKind, number: int) -> str:
    if kind == "operating":
        return translate("Edit", "Operating round {number}").format(number=number)
    return step_title(Step.STOCK if kind == "stock" else Step.CONCESSION_BID)


def _ready(names: Names, change: c.Change) -> dict[str, str]:
    """Returns the placeholders of a change's sentence that `Names.fill` cannot word itself."""
    pieces: list[Piece]
    match change:
        case c.SetShares():
            parts = [f"{names.player(seat)} {n}" for seat, n in enumerate(change.holdings) if n]
            if change.treasury:
                parts.append(translate("Edit", "treasury {count}").format(count=change.treasury))
            if change.pool:
                parts.append(translate("Edit", "pool {count}").format(count=change.pool))
            return {"holders": ", ".join(parts)}
        case c.SetMineOwner(owner=int(seat)):
            return {"owner": names.player(seat)}
        case c.SetRound():
            return {"round": round_name(change.round, change.number)}
        case c.SetMineEquipment():
            pieces = [Machine(change.machine)]
            pieces += [Switcher(change.switcher)] if change.switcher else []
        case c.SetTrains():
            pieces = [*map(Train, change.trains), *[Diesel()] * change.diesel]
            pieces += map(Switcher, change.switchers)
        case _:
            return {}
    return {"pieces": ", ".join(map(piece_name, pieces)) or translate("Edit", "none")}


def _belongings(change: c.Change) -> str:
    match change:
        case c.SetCash():
            return translate("Edit", "{player} has {cash}.")
        case c.SetTreasury():
            return translate("Edit", "{operator} has {cash}.")
        case c.SetConcession(player=None):
            return translate("Edit", "Nobody holds the concession or option of {company}.")
        case c.SetConcession():
            return translate("Edit", "{player} holds the concession or option of {company}.")
        case c.StartCompany():
            return translate("Edit", "{company} comes to the market at {price}.")
        case c.RemoveCompany():
            return translate("Edit", "{company} leaves the market, with all that it has.")
        case c.SetPrice():
            return translate("Edit", "The price of {company} is {price}.")
        case c.SetShares():
            return translate("Edit", "The shares of {company} are: {holders}.")
        case c.SetOperated(operated=True):
            return translate("Edit", "{company} has had its first turn.")
        case c.SetOperated():
            return translate("Edit", "{company} has not had a turn yet.")
        case c.SetMineOwner(owner=None):
            return translate("Edit", "{mine} belongs to the bank.")
        case c.SetMineOwner():
            return translate("Edit", "{mine} belongs to {owner}.")
        case c.SetMineEquipment():
            return translate("Edit", "The equipment of {mine} is: {pieces}.")
        case c.SetTrains():
            return translate("Edit", "The equipment of {company} is: {pieces}.")
    return ""


def _map(change: c.Change) -> str:
    match change:
        case c.SetTile(tile=None):
            return translate("Edit", "The tile on {hex} is taken away.")
        case c.SetTile():
            return translate("Edit", "Tile {tile} lies on {hex}.")
        case c.SetMarker(active=True):
            return translate("Edit", "{company} has an active marker on {hex}.")
        case c.SetMarker():
            return translate("Edit", "{company} has an inactive marker on {hex}.")
        case c.RemoveMarker():
            return translate("Edit", "The marker of {company} on {hex} is taken away.")
    return ""


def _turn(change: c.Change) -> str:
    match change:
        case c.SetPhase(cards_left=None):
            return translate("Edit", "Phase {phase} has just started.")
        case c.SetPhase():
            return translate("Edit", "It is phase {phase}; cards of its size left: {cards_left}.")
        case c.SetLastTurn():
            return translate("Edit", "The game ends with turn {turn} at the latest.")
        case c.SetPlayerOrder():
            return translate("Edit", "The player order is {order}.")
        case c.SetRound():
            return translate("Edit", "Play goes on with turn {turn} · {round}.")
        case c.SetPlayerToAct():
            return translate("Edit", "{player} is to act.")
        case c.SetOperatorToAct(step=None):
            return translate("Edit", "{operator} starts its turn.")
        case c.SetOperatorToAct():
            return translate("Edit", "{operator} is to {step}.")
    return ""
