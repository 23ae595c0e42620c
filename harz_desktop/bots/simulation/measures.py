"""What is measured of a game. A game gives at most one value for each key."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ...engine.components import Colour, Components


class Topic(StrEnum):
    SEAT = "seat"
    PLACE = "place"
    """A place in the player order after the premium auction, counted from 0."""
    LEVEL = "level"
    GAME = "game"
    MINE = "mine"
    CONCESSION = "concession"
    RAILWAY = "railway"
    MINING_COMPANY = "mining_company"
    SHAREHOLDER = "shareholder"
    """Whoever held most of a company's shares, summed over the operating rounds."""
    PHASE = "phase"
    HEX = "hex"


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
    PREMIUM = "premium"
    LEAD_CHANGES = "lead_changes"
    DECIDED = "decided_in_turn"

    SOLD = "sold"
    FIRST_PRICE = "first_price"
    PROFIT = "profit"
    CONNECTED = "connected"
    IN_COMPANY = "in_company"
    CLOSED = "closed"
    BUYER_WINS = "buyer_wins"
    BUYER_LEAD = "buyer_lead"
    """The buyer's final worth less the mean of the other players'."""

    FLOATED = "floated"
    FORMED = "formed"
    SHARE_PRICE = "share_price"
    DIESEL = "diesel"
    INSOLVENT = "insolvent"
    PRESIDENT_WINS = "president_wins"

    HOLDER_GAIN = "gain"
    """Dividends, sales and the last price of the shares, less what they cost."""
    HOLDER_LEAD = "holder_lead"

    FIRST_TURN = "first_turn"

    BUILT = "built"
    MARKED = "marked"
    INCOME = "income"
    """What all runs of the game earned on a hex."""


class Key(NamedTuple):
    topic: Topic
    subject: int | str
    """Which seat, mine, company or hex it is, for example; empty for the game as a whole."""
    measure: Measure


Figures = dict[Key, float]

_M = Measure
RATES = frozenset(
    {_M.WINS, _M.TOP_PRICE_ENDING, _M.CONNECTED, _M.IN_COMPANY, _M.CLOSED, _M.BUYER_WINS}
    | {_M.FLOATED, _M.FORMED, _M.DIESEL, _M.INSOLVENT, _M.PRESIDENT_WINS}
    | {_M.SOLD, _M.BUILT, _M.MARKED}
)
MONEY = frozenset(
    {_M.WORTH, _M.LEAD, _M.FIRST_PRICE, _M.PROFIT, _M.SHARE_PRICE, _M.PREMIUM, _M.BUYER_LEAD}
    | {_M.HOLDER_GAIN, _M.HOLDER_LEAD, _M.INCOME}
)
MEASURES = {
    Topic.SEAT: (_M.WINS, _M.WORTH),
    Topic.PLACE: (_M.WINS, _M.WORTH),
    Topic.LEVEL: (_M.WINS, _M.WORTH),
    Topic.GAME: (
        *(_M.TURNS, _M.OPERATING_ROUNDS, _M.MOVES, _M.TOP_PRICE_ENDING, _M.WORTH, _M.LEAD),
        *(_M.RAILWAYS_FLOATED, _M.DIESEL, _M.STATE_SHARES_HELD),
        *(_M.PREMIUM, _M.LEAD_CHANGES, _M.DECIDED),
    ),
    Topic.MINE: (
        *(_M.SOLD, _M.FIRST_PRICE, _M.PROFIT, _M.CONNECTED, _M.IN_COMPANY, _M.CLOSED),
        *(_M.BUYER_WINS, _M.BUYER_LEAD),
    ),
    Topic.CONCESSION: (_M.SOLD, _M.FIRST_PRICE, _M.PROFIT, _M.BUYER_WINS, _M.BUYER_LEAD),
    Topic.RAILWAY: (
        *(_M.FLOATED, _M.PROFIT, _M.SHARE_PRICE, _M.DIESEL, _M.INSOLVENT, _M.PRESIDENT_WINS),
    ),
    Topic.MINING_COMPANY: (_M.FORMED, _M.PROFIT, _M.SHARE_PRICE, _M.INSOLVENT, _M.PRESIDENT_WINS),
    Topic.SHAREHOLDER: (_M.HOLDER_GAIN, _M.HOLDER_LEAD),
    Topic.PHASE: (_M.FIRST_TURN,),
    Topic.HEX: (_M.BUILT, _M.MARKED, _M.INCOME),
}
TABLE_TOPICS = [topic for topic in Topic if topic not in (Topic.PHASE, Topic.HEX)]
"""The others are better shown as pictures."""


def is_fixed(key: Key, components: Components) -> bool:
    """Whether the rules give a figure the same value in every game, however it is played."""
    if key.topic is Topic.HEX:
        if (hex := components.hexes.get(str(key.subject))) is None:
            return True
        # A grey hex takes no tile, and no tile adds a first stop (rule 7.3).
        return hex.face.colour is Colour.GREY if key.measure is _M.BUILT else not hex.face.stops
    if key.measure is _M.SHARE_PRICE:
        return key.subject == components.state_railway.id and components.state_railway.price_fixed
    if key.measure is _M.PREMIUM:
        return components.economy.opening_premium is not None
    return key.measure is _M.DIESEL and components.economy.diesel_count == 0


def subjects(topic: Topic, components: Components, levels: Sequence[str]) -> Sequence[int | str]:
    every: dict[Topic, Sequence[int | str]] = {
        Topic.SEAT: range(len(levels)),
        Topic.PLACE: range(len(levels)),
        Topic.LEVEL: list(dict.fromkeys(levels)),
        Topic.GAME: [""],
        Topic.MINE: list(components.mines),
        Topic.CONCESSION: list(components.railways),
        Topic.RAILWAY: [*components.railways, components.state_railway.id],
        Topic.MINING_COMPANY: list(components.mining_companies),
        Topic.SHAREHOLDER: list(components.charters),
        Topic.PHASE: [phase.id for phase in components.economy.phases[1:]],
        Topic.HEX: list(components.hexes),
    }
    return every[topic]
