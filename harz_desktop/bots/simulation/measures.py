"""What is measured of a game. A game gives at most one value for each key."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ...engine.components import Components


class Topic(StrEnum):
    SEAT = "seat"
    LEVEL = "level"
    GAME = "game"
    MINE = "mine"
    RAILWAY = "railway"
    MINING_COMPANY = "mining_company"


class Measure(StrEnum):
    WINS = "wins"
    WORTH = "worth"

    TURNS = "turns"
    OPERATING_ROUNDS = "operating_rounds"
    MOVES = "moves"
    TOP_PRICE_ENDING = "top_price_ending"
    LEAD = "lead"
    RAILWAYS_FLOATED = "railways_floated"
    STATE_SHARES_HELD = "mhe_shares_held"

    FIRST_PRICE = "first_price"
    PROFIT = "profit"
    CONNECTED = "connected"
    IN_COMPANY = "in_company"
    CLOSED = "closed"
    BUYER_WINS = "buyer_wins"

    FLOATED = "floated"
    FORMED = "formed"
    SHARE_PRICE = "share_price"
    DIESEL = "diesel"
    INSOLVENT = "insolvent"
    PRESIDENT_WINS = "president_wins"


class Key(NamedTuple):
    topic: Topic
    subject: int | str
    """A seat, a level, a mine or a company; empty for the game as a whole."""
    measure: Measure


Figures = dict[Key, float]

_M = Measure
RATES = frozenset(
    {_M.WINS, _M.TOP_PRICE_ENDING, _M.CONNECTED, _M.IN_COMPANY, _M.CLOSED, _M.BUYER_WINS}
    | {_M.FLOATED, _M.FORMED, _M.DIESEL, _M.INSOLVENT, _M.PRESIDENT_WINS}
)
MONEY = frozenset({_M.WORTH, _M.LEAD, _M.FIRST_PRICE, _M.PROFIT, _M.SHARE_PRICE})
MEASURES = {
    Topic.SEAT: (_M.WINS, _M.WORTH),
    Topic.LEVEL: (_M.WINS, _M.WORTH),
    Topic.GAME: (
        *(_M.TURNS, _M.OPERATING_ROUNDS, _M.MOVES, _M.TOP_PRICE_ENDING, _M.WORTH, _M.LEAD),
        *(_M.RAILWAYS_FLOATED, _M.DIESEL, _M.STATE_SHARES_HELD),
    ),
    Topic.MINE: (_M.FIRST_PRICE, _M.PROFIT, _M.CONNECTED, _M.IN_COMPANY, _M.CLOSED, _M.BUYER_WINS),
    Topic.RAILWAY: (
        *(_M.FLOATED, _M.PROFIT, _M.SHARE_PRICE, _M.DIESEL, _M.INSOLVENT, _M.PRESIDENT_WINS),
    ),
    Topic.MINING_COMPANY: (_M.FORMED, _M.PROFIT, _M.SHARE_PRICE, _M.INSOLVENT, _M.PRESIDENT_WINS),
}


def subjects(topic: Topic, components: Components, levels: Sequence[str]) -> Sequence[int | str]:
    every: dict[Topic, Sequence[int | str]] = {
        Topic.SEAT: range(len(levels)),
        Topic.LEVEL: list(dict.fromkeys(levels)),
        Topic.GAME: [""],
        Topic.MINE: list(components.mines),
        Topic.RAILWAY: [*components.railways, components.state_railway.id],
        Topic.MINING_COMPANY: list(components.mining_companies),
    }
    return every[topic]
