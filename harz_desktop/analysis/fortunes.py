"""Where has each player's money come from? The parts add up to the player's score."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from ..engine import events as e
from ..engine.assets.finances import worth
from ..engine.changes import Edit
from ..engine.position import Position
from ..records import Record
from ..records.node import START


class Source(Enum):
    START = auto()
    MINES = auto()
    """What independent mines paid out, fetched and are still worth, less what they cost."""
    DIVIDENDS = auto()
    SHARES = auto()
    """What shares fetched and are still worth, less what they cost."""
    CONCESSIONS = auto()
    """Their prices and those of options, and the refunds for track on concession routes."""
    EDITS = auto()


Fortune = Counter[tuple[Source, str]]
"""Amounts by their source and, for dividends, their company."""
_Entry = tuple[int, Source, int]
"""A seat, a source and an amount."""


def fortunes(record: Record) -> list[Fortune]:
    """Returns each seat's fortune at the current move."""
    players = record.game_at(START).state.players
    found = [Counter({(Source.START, ""): player.cash}) for player in players]
    entries = list(_holdings(record.game))
    for node, events in record.entries(record.current):
        if isinstance(node.move, Edit):
            before, outcome = record.game_before(node.id), record.outcome(node.id)
            entries += _edit(before, before.at(outcome.unsettled))
            events = events[outcome.own_events :]
        for event in events:
            if isinstance(event, e.ProfitPaid) and isinstance(event.operator, str):
                for fortune, amount in zip(found, event.received, strict=True):
                    fortune[Source.DIVIDENDS, event.operator] += amount
            elif isinstance(event, e.MiningCompanyFormed):
                entries += _formation(record.game_before(node.id), event)
            else:
                entries += _payments(event)
    for seat, source, amount in entries:
        found[seat][source, ""] += amount
    return found


def _payments(event: e.Event) -> list[_Entry]:
    match event:
        case e.ProfitPaid():
            return [(seat, Source.MINES, amount) for seat, amount in enumerate(event.received)]
        case e.ItemBought(item=int()):
            return [(event.player, Source.MINES, -event.price)]
        case e.MineBought(player=int(seller), price=amount):
            return [(seller, Source.MINES, amount)]
        case e.MineClosed(player=int(owner)):
            return [(owner, Source.MINES, event.amount)]
        case e.ItemBought() | e.ConcessionWon():
            return [(event.player, Source.CONCESSIONS, -event.price)]
        case e.TerrainRefunded():
            return [(event.player, Source.CONCESSIONS, event.amount)]
        case e.SharesBought():
            return [(event.player, Source.SHARES, -event.amount)]
        case e.SharesSold():
            return [(event.player, Source.SHARES, event.amount)]
    return []


def _formation(before: Position, event: e.MiningCompanyFormed) -> Iterator[_Entry]:
    """Counts a formation as if each owner sold a mine at face value and bought a share."""
    for mine in event.mines:
        owner, value = before.state.mines[mine].player, before.components.mines[mine].face_value
        assert owner is not None
        yield from ((owner, Source.MINES, value), (owner, Source.SHARES, -value))


def _holdings(position: Position, sign: int = 1) -> Iterator[_Entry]:
    """Yields what the players own besides cash."""
    for seat in range(len(position.state.players)):
        parts = worth(position, seat)
        yield seat, Source.MINES, sign * parts.mines
        yield seat, Source.SHARES, sign * parts.shares
        yield seat, Source.CONCESSIONS, sign * parts.unused


def _edit(before: Position, after: Position) -> Iterator[_Entry]:
    """Books what an edit gives or takes under `EDITS`, and not as a gain on mines or shares."""
    yield from (*_holdings(before), *_holdings(after, -1))
    for seat in range(len(before.state.players)):
        yield seat, Source.EDITS, sum(worth(after, seat)) - sum(worth(before, seat))
