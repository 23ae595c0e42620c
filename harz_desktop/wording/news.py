"""What has happened since a player's last turn, in a few short rows by company."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..analysis.news import News
from ..engine import events as e
from ..engine.moves import Operator
from .briefs import AmountKind, Brief, OperatorSign, brief, briefs, parts_of
from .terms import piece_name, translate
from .words import Words

_MILESTONES = e.PhaseStarted, e.LastTurnFixed
_TOLD_IN_FULL = (
    e.ItemBought,
    e.ConcessionWon,
    e.ConcessionLapsed,
    e.RailwayFounded,
    e.RailwayFloated,
    e.MiningCompanyFormed,
    e.PresidentChanged,
    e.CompanyGrew,
    e.Insolvent,
    e.ReceivershipBegan,
    e.MineClosed,
)
_BIDS = e.PremiumBid, e.PremiumSet, e.ConcessionBid
_PURCHASES = e.MineBought, e.EquipmentBought


class OperatorNews(NamedTuple):
    """What one company or mine has done since the player's last turn."""

    operator: Operator | None
    """The company or mine that it concerns, or None if there is no single one."""
    rows: list[Brief]
    events: list[e.Event]


def headlines(words: Words, news: News) -> list[Brief]:
    """Returns the rows that concern everybody: a new phase, and the game's last turn."""
    return briefs(words, [event for event in news.events if isinstance(event, _MILESTONES)])


def news_by_operator(words: Words, news: News) -> list[OperatorNews]:
    """Groups the news by company and mine. A mine that has only earned is left out."""
    by_operator: dict[Operator | None, list[e.Event]] = {}
    acting: Operator | None = None
    for event in news.events:
        if isinstance(event, e.Beginning):
            acting = getattr(event, "operator", None)
        else:
            by_operator.setdefault(_subject(event, acting), []).append(event)
    found = [
        OperatorNews(operator, list(_rows(words, news, operator, events)), events)
        for operator, events in sorted(by_operator.items(), key=lambda item: item[0] is None)
    ]
    return [topic for topic in found if topic.rows]


def _subject(event: e.Event, acting: Operator | None) -> Operator | None:
    if isinstance(event, e.MineClosed):
        return None if event.player is None else event.mine
    named = (getattr(event, name, None) for name in ("company", "operator", "item"))
    return next(filter(None, named), acting)


def _rows(
    words: Words, news: News, operator: Operator | None, events: Sequence[e.Event]
) -> Iterator[Brief]:
    """Yields one operator's rows. As in its turn, what it bought comes after what it paid out."""
    purchases = [event for event in events if isinstance(event, _PURCHASES)]
    others = [event for event in events if not isinstance(event, _PURCHASES)]
    yield from briefs(words, _worth_telling(others))
    if operator is not None:
        yield from _deeds(words, operator, others)
    if isinstance(operator, str):
        yield from briefs(words, _trades(events))
        yield from _money(words, operator, events)
        if old := news.old_price(operator):
            yield brief(words, e.PriceMoved(operator, old, news.after.companies[operator].price))
    yield from briefs(words, _worth_telling(purchases))
    if operator is not None:
        yield from _deeds(words, operator, purchases)
    else:
        passed = dict.fromkeys(event.player for event in events if isinstance(event, e.Passed))
        if passed:
            text = translate("Log", "Passed: {players}.")
            yield Brief(parts_of(words, text, {"players": words.players(passed)}))


def _trades(events: Sequence[e.Event]) -> list[e.Event]:
    """Returns the sales and purchases of one company's shares, with those alike added up."""
    sums: dict[object, e.SharesBought | e.SharesSold] = {}
    for event in events:
        if isinstance(event, e.SharesBought | e.SharesSold):
            key = replace(event, count=0, amount=0)
            old = sums.get(key, key)
            sums[key] = replace(
                old, count=old.count + event.count, amount=old.amount + event.amount
            )
    return list(sums.values())


def _worth_telling(events: Sequence[e.Event]) -> list[e.Event]:
    """Returns the main events in their order, with each player's latest bid if it is still open."""
    told: list[e.Event] = []
    for event in events:
        if isinstance(event, e.ConcessionWon):
            told = [each for each in told if not isinstance(each, _BIDS)]
        elif isinstance(event, _BIDS):
            told = [each for each in told if not _replaces(event, each)]
        is_free = isinstance(event, e.EquipmentBought) and not event.price
        if is_free or isinstance(event, (*_TOLD_IN_FULL, *_BIDS)):
            told.append(event)
    return told


def _replaces(bid: e.Event, older: e.Event) -> bool:
    """Whether both are bids of one player, or both set the premium."""
    same_player = getattr(bid, "player", None) == getattr(older, "player", None)
    return type(bid) is type(older) and same_player


def _deeds(words: Words, operator: Operator, events: Sequence[e.Event]) -> Iterator[Brief]:
    """Yields a row for each kind of deed, with all that it cost."""
    tiles, markers, turned, connected, bought = [], [], [], [], []
    for event in events:
        match event:
            case e.TileLaid():
                tiles.append((words.hex(event.hex), event.cost))
            case e.MarkerPlaced():
                markers.append((words.hex(event.stop.hex), event.price))
            case e.MarkersTurned(active=False):
                turned += [(words.hex(stop.hex), 0) for stop in event.stops]
            case e.MineConnected():
                connected.append((words.operator(event.mine), 0))
            case e.MineBought():
                bought.append((words.operator(event.mine), event.price))
            case e.EquipmentBought() if event.price:
                bought.append((piece_name(event.piece), event.price))
    for text, deeds in (
        (translate("Summary", "track: {names}"), tiles),
        (translate("Summary", "connects {names}"), connected),
        (translate("Summary", "marker: {names}"), markers),
        (translate("Summary", "inactive: {names}"), turned),
        (translate("Summary", "buys {names}"), bought),
    ):
        if counts := Counter(name for name, _ in deeds):
            names = ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.items())
            parts = OperatorSign(operator), text.format(names=names)
            yield Brief(parts, -sum(cost for _, cost in deeds) or None, AmountKind.CHANGE)


def _money(words: Words, company: str, events: Sequence[e.Event]) -> Iterator[Brief]:
    payouts = [event for event in events if isinstance(event, e.ProfitPaid)]
    losses = [event.amount for event in events if isinstance(event, e.LossPaid)]
    for text, amount in (
        (translate("Summary", "{operator} pays out"), sum(event.paid for event in payouts)),
        (translate("Brief", "{operator} keeps"), sum(event.kept for event in payouts)),
        (translate("Brief", "{operator} pays a loss"), sum(losses)),
    ):
        if amount:
            yield Brief(parts_of(words, text, {"operator": company}), amount)
