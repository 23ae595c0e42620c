"""In what do two lines differ that went on from the same position?"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from ...engine import Event, Switcher, events
from ...engine.assets.finances import equipment_of, net_worth
from ...engine.equipment import BASIC_MACHINE
from ...engine.moves import Operator
from ...engine.position import Position


class Aspect(Enum):
    """With what it is said of, and what its value is."""

    BEST_RUN = auto()
    """A railway: what it earned, against the most that it could."""
    RUN = auto()
    """A railway: what its routes earn."""
    CASH = auto()
    """A seat: marks."""
    WORTH = auto()
    """A seat: marks."""
    INCOME = auto()
    """A seat: what it is paid out."""
    PAID = auto()
    """A seat: the items that it has bought at auctions, each with its price."""
    SHARES = auto()
    """A seat: how many it has of each company."""
    TREASURY = auto()
    PROFIT = auto()
    PRICE = auto()
    SIZE = auto()
    """A company: the number of its shares."""
    EQUIPMENT = auto()
    """An operator: its pieces, but for a mine's first machine."""
    PURCHASE = auto()
    """An operator: the last card that it buys from the bank, as a piece."""
    PRESIDENT = auto()
    """A company: a seat."""
    OWNER = auto()
    """A mine: a seat or a company."""
    CONNECTED = auto()
    """A mine: True."""
    CLOSED = auto()
    """A mine: True."""
    LAPSED = auto()
    """A company: the seat whose concession or option it was."""
    INSOLVENT = auto()
    """A company: what it lacks for its maintenance, or else the train that it lacks."""
    PHASE = auto()


OF_SEATS = Aspect.CASH, Aspect.WORTH, Aspect.INCOME, Aspect.PAID, Aspect.SHARES


class Difference(NamedTuple):
    aspect: Aspect
    subject: Any
    played: Any
    better: Any
    """None, like `played`, where that line has no such thing."""
    later: bool = False
    """It shows only once the computer has played on."""


Facts = dict[tuple[Aspect, Any], Any]


def differences(played: Facts, better: Facts, later: bool = False) -> list[Difference]:
    return [
        Difference(*key, played.get(key), better.get(key), later)
        for key in played | better
        if played.get(key) != better.get(key)
    ]


def standing(position: Position, operators: Sequence[Operator] = ()) -> Facts:
    """Who has what. Treasuries and equipment only of these operators."""
    state = position.state
    facts: Facts = {(Aspect.PHASE, None): state.phase}
    for seat, player in enumerate(state.players):
        held = {c.id: c.holdings[seat] for c in state.companies.values() if c.holdings[seat]}
        facts[Aspect.CASH, seat], facts[Aspect.SHARES, seat] = player.cash, held
        facts[Aspect.WORTH, seat] = net_worth(position, seat)
    for name, company in state.companies.items():
        facts[Aspect.PRICE, name], facts[Aspect.SIZE, name] = company.price, company.share_count
        facts[Aspect.PRESIDENT, name] = company.president
    for number, mine in state.mines.items():
        facts[Aspect.OWNER, number] = mine.company or mine.player
        facts[Aspect.CONNECTED, number] = mine.connected or None
    for operator in operators:
        pieces = [piece for piece, _ in equipment_of(position, operator) if piece != BASIC_MACHINE]
        facts[Aspect.EQUIPMENT, operator] = tuple(sorted(pieces, key=repr))
        facts[Aspect.TREASURY, operator] = position.cash(operator)
    return facts


def happenings(happened: Sequence[Event]) -> Facts:
    facts: Facts = {}
    for key, value in _happenings(happened):
        adds_up = key[0] in (Aspect.INCOME, Aspect.PAID) and key in facts
        facts[key] = facts[key] + value if adds_up else value
    return facts


def _happenings(happened: Sequence[Event]) -> Iterator[tuple[tuple[Aspect, Any], Any]]:
    short: dict[Operator, int] = {}
    for event in happened:
        match event:
            case events.RoutesRun():
                yield (Aspect.RUN, event.company), event.amount
            case events.Earned():
                yield (Aspect.PROFIT, event.operator), event.amount - event.maintenance
            case events.ProfitPaid():
                yield from (((Aspect.INCOME, n), paid) for n, paid in enumerate(event.received))
            case events.ItemBought(item=item) | events.ConcessionWon(company=item):
                yield (Aspect.PAID, event.player), ((item, event.price),)
            case events.EquipmentBought(seller=None) if event.operator in short:
                if not short[event.operator]:
                    yield (Aspect.INSOLVENT, event.operator), event.piece
            case events.EquipmentBought(seller=None) if not isinstance(event.piece, Switcher):
                yield (Aspect.PURCHASE, event.operator), event.piece
            case events.LossPaid() if event.shortfall:
                short[event.operator] = event.shortfall
            case events.Insolvent():
                yield (Aspect.INSOLVENT, event.company), short.setdefault(event.company, 0)
            case events.MineClosed():
                yield (Aspect.CLOSED, event.mine), True
            case events.ConcessionLapsed():
                yield (Aspect.LAPSED, event.company), event.player


def stake(position: Position, seat: int, operator: Operator) -> float:
    """What a mark that it pays out adds to the seat's lead."""
    state, others = position.state, len(position.state.players) - 1
    if isinstance(operator, int):
        owner = state.mines[operator].player
        return 0 if owner is None else 1 if owner == seat else -1 / others
    if not (company := state.companies.get(operator)):
        return 0
    own = company.holdings[seat]
    return (own - (sum(company.holdings) - own) / others) / company.share_count
