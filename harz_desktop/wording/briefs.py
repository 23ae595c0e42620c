"""Events as short rows of the log: who, a few words and an amount."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import groupby
from string import Formatter
from typing import Any, NamedTuple

from msgspec.structs import asdict

from ..engine import events as e
from ..engine.moves import Operator
from .events import event_sentence, is_unsold
from .terms import translate
from .words import Words

_OPERATORS = "company", "operator", "item", "mine", "seller"
_TOLD_AS_TEXT = e.RoundStarted, e.GameEnded, e.PositionEdited, e.ConsentAsked, e.ProposalWithdrawn


class OperatorSign(NamedTuple):
    operator: Operator


class PlayerSign(NamedTuple):
    seat: int
    amount: int = 0
    """What the player gets. It is shown with their tag, and not with their name."""


Part = str | OperatorSign | PlayerSign


class AmountKind(Enum):
    """What a row's amount means, which decides how the window shows it."""

    PLAIN = auto()
    CHANGE = auto()
    """What the row's subject gets, or pays if it is negative."""
    RISEN_PRICE = auto()
    FALLEN_PRICE = auto()


class Brief(NamedTuple):
    """A short row about an event: texts and signs, and an amount at its end."""

    parts: tuple[Part, ...]
    amount: int | None = None
    kind: AmountKind = AmountKind.PLAIN
    alarming: bool = False


def parts_of(words: Words, text: str, facts: Mapping[str, Any]) -> tuple[Part, ...]:
    """Fills the facts into the text, with signs for its players, mines and companies."""
    parts: list[Part] = []
    for literal, name, _, _ in Formatter().parse(text.removesuffix(".")):
        parts.append(literal)
        if name in _OPERATORS:
            parts.append(OperatorSign(facts[name]))
        elif name in ("mines", "companies"):
            parts += map(OperatorSign, facts[name])
        elif name == "player":
            parts.append(PlayerSign(facts[name]))
        elif name == "receivers":
            parts += [PlayerSign(*paid) for paid in enumerate(facts["received"]) if paid[1]]
        elif name:
            parts.append(words.fill(f"{{{name}}}", facts))
    return tuple(_joined(parts))


def _joined(parts: list[Part]) -> Iterator[Part]:
    """Yields neighbouring texts as one, without the punctuation that would trail a sign."""
    for is_text, group in groupby(parts, key=lambda part: isinstance(part, str)):
        if not is_text:
            yield from group
        elif text := "".join(map(str, group)).lstrip(",:").strip():
            yield text


def brief(words: Words, event: e.Event) -> Brief:
    """Returns the event's row, which has no parts if the event needs none."""
    if isinstance(event, _TOLD_AS_TEXT):
        return Brief((words.event(event),))
    short = _deal(event) or _operation(event) or _result(event)
    text, amount, kind = short or (event_sentence(event), None, AmountKind.PLAIN)
    alarming = isinstance(event, e.Insolvent | e.ReceivershipBegan)
    return Brief(parts_of(words, text, asdict(event)), amount, kind, alarming)


def briefs(words: Words, events: Iterable[e.Event]) -> list[Brief]:
    """Returns the rows of some events. Unsold mines share one, and earnings stand for their run."""
    rows = []
    told = [event for event in events if not isinstance(event, e.RoutesRun)]
    for _, group in groupby(told, key=is_unsold):
        alike = list(group)
        if is_unsold(alike[0]) and len(alike) > 1:
            mines = [event.mine for event in alike if isinstance(event, e.MineClosed)]
            text = translate("Event", "Mines {mines} are unsold and close.")
            rows.append(Brief(parts_of(words, text, {"mines": mines})))
        else:
            rows += [brief(words, event) for event in alike]
    return [row for row in rows if row.parts]


_Short = tuple[str, int | None, AmountKind]


def _gets(text: str, amount: int) -> _Short:
    return text, amount or None, AmountKind.CHANGE


def _deal(event: e.Event) -> _Short | None:
    match event:
        case e.PremiumBid():
            return translate("Brief", "{player} bids a premium"), event.price, AmountKind.PLAIN
        case e.ConcessionBid():
            return translate("Brief", "{player} bids for {company}"), event.price, AmountKind.PLAIN
        case e.ItemBought(item=int()):
            return _gets(translate("Brief", "{player} buys {item}"), -event.price)
        case e.ItemBought():
            return _gets(translate("Brief", "{player} buys concession {item}"), -event.price)
        case e.ConcessionWon(option=True):
            return _gets(translate("Brief", "{player} wins option {company}"), -event.price)
        case e.ConcessionWon():
            return _gets(translate("Brief", "{player} wins concession {company}"), -event.price)
        case e.SharesSold():
            return _gets(translate("Brief", "{player} sells {count} {company}"), event.amount)
        case e.SharesBought(source="pool"):
            text = translate("Brief", "{player} buys {count} {company} (pool)")
            return _gets(text, -event.amount)
        case e.SharesBought():
            return _gets(translate("Brief", "{player} buys {count} {company}"), -event.amount)
        case e.RailwayFloated():
            return translate("Brief", "{company} floats"), event.cash, AmountKind.PLAIN
        case e.PriceMoved() if event.price > event.old_price:
            return translate("Brief", "{company} rises to"), event.price, AmountKind.RISEN_PRICE
        case e.PriceMoved():
            return translate("Brief", "{company} falls to"), event.price, AmountKind.FALLEN_PRICE
    return None


def _operation(event: e.Event) -> _Short | None:
    match event:
        case e.TileLaid():
            return _gets(translate("Brief", "{operator} tile {tile} on {hex}"), -event.cost)
        case e.TerrainRefunded():
            return _gets(translate("Brief", "{player} refund"), event.amount)
        case e.RouteCompleted():
            text = translate("Brief", "{company} concession route complete")
            return _gets(text, -event.amount)
        case e.MineConnected():
            return translate("Brief", "{mine} connected"), None, AmountKind.PLAIN
        case e.MarkerPlaced(seller=None):
            return _gets(translate("Brief", "{company} marker on {stop}"), -event.price)
        case e.MarkerPlaced():
            text = translate("Brief", "{company} marker of {seller} on {stop}")
            return _gets(text, -event.price)
        case e.MineBought(player=None):
            return _gets(translate("Brief", "{company} buys {mine} from the bank"), -event.price)
        case e.MineBought():
            return _gets(translate("Brief", "{company} buys {mine} from {player}"), -event.price)
        case e.MineClosed(player=int()):
            return _gets(translate("Brief", "{player} closes {mine}"), event.amount)
        case e.EquipmentBought(price=price) if price:
            text = translate("Brief", "{operator} buys {piece}")
            if event.mines not in ((), (event.operator,)):
                text = translate("Brief", "{operator} buys {piece} for {mines}")
            if event.seller is not None:
                text = translate("Brief", "{purchase} from {{seller}}").format(purchase=text)
            return _gets(text, -price)
    return None


def _result(event: e.Event) -> _Short | None:
    match event:
        case e.RoutesRun():
            return translate("Brief", "{company} runs"), event.amount, AmountKind.PLAIN
        case e.Earned():
            text = translate("Brief", "{operator} earns")
            if event.maintenance:
                text = translate(
                    "Brief", "{operator} earns {amount} less {maintenance} maintenance"
                )
            return text, event.amount - event.maintenance, AmountKind.CHANGE
        case e.ProfitPaid(kind="all"):
            return (
                translate("Brief", "{operator} pays out {receivers}"),
                event.paid,
                AmountKind.PLAIN,
            )
        case e.ProfitPaid(kind="half"):
            return (
                translate("Brief", "{operator} pays half {receivers}"),
                event.paid,
                AmountKind.PLAIN,
            )
        case e.ProfitPaid():
            return translate("Brief", "{operator} keeps"), event.kept, AmountKind.PLAIN
        case e.LossPaid(shortfall=0):
            return translate("Brief", "{operator} pays a loss"), event.amount, AmountKind.PLAIN
        case e.SaleMaintenancePaid():
            return _gets(translate("Brief", "{operator} maintenance for the sale"), -event.amount)
        case e.SharesIssued():
            return _gets(translate("Brief", "{company} sells {count} to the pool"), event.amount)
        case e.BankAid():
            return _gets(translate("Brief", "{company} from the bank"), event.amount)
    return None
