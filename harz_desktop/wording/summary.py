"""What has happened since a player's last turn, in a few lines by company."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..analysis.news import News
from ..engine import events as e
from ..engine.moves import Operator
from .terms import money, piece_name, translate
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


class Topic(NamedTuple):
    operator: Operator | None
    """None for what concerns no single company or mine."""
    sentences: list[str]
    events: list[e.Event]


def headlines(words: Words, news: News) -> list[str]:
    """What changes the game for everybody."""
    return words.events(event for event in news.events if isinstance(event, _MILESTONES))


def topics(words: Words, news: News) -> list[Topic]:
    """In the order in which they came up. A mine that has only earned is left out."""
    by_operator: dict[Operator | None, list[e.Event]] = {}
    acting: Operator | None = None
    for event in news.events:
        if isinstance(event, e.Beginning):
            acting = getattr(event, "operator", None)
        else:
            by_operator.setdefault(_subject(event, acting), []).append(event)
    found = [
        Topic(operator, list(_sentences(words, news, operator, events)), events)
        for operator, events in sorted(by_operator.items(), key=lambda item: item[0] is None)
    ]
    return [topic for topic in found if topic.sentences]


def in_a_row(words: Words, news: News) -> list[str]:
    """As running text, a part for each headline and topic."""
    parts = headlines(words, news)
    for operator, sentences, _ in topics(words, news):
        text = " ".join(sentences)
        name = "" if operator is None else words.operator(operator)
        parts.append(text if name in sentences[0] else f"{name} – {text}")
    return parts


def _subject(event: e.Event, acting: Operator | None) -> Operator | None:
    if isinstance(event, e.MineClosed):
        return None if event.player is None else event.mine
    named = (getattr(event, name, None) for name in ("company", "operator", "item"))
    return next(filter(None, named), acting)


def _sentences(
    words: Words, news: News, operator: Operator | None, events: Sequence[e.Event]
) -> Iterator[str]:
    yield from words.events(_worth_telling(events))
    yield from _deeds(words, events)
    if isinstance(operator, str):
        yield from _money(events)
        seats = [(s, news.shares_gained(operator, s)) for s in range(len(words.names))]
        if trades := [f"{words.player(s)} {'+' if n > 0 else '−'}{abs(n)}" for s, n in seats if n]:
            yield translate("Summary", "Shares: {trades}.").format(trades=", ".join(trades))
    elif operator is None:
        passed = dict.fromkeys(event.player for event in events if isinstance(event, e.Passed))
        if passed:
            yield translate("Log", "Passed: {players}.").format(players=words.players(passed))


def _worth_telling(events: Sequence[e.Event]) -> list[e.Event]:
    """Returns the main events in their order, with each player's latest bid if it is still open."""
    told: list[e.Event] = []
    for event in events:
        if isinstance(event, e.ConcessionWon):
            told = [each for each in told if not isinstance(each, _BIDS)]
        elif isinstance(event, _BIDS):
            told = [each for each in told if not _replaces(event, each)]
        if isinstance(event, (*_TOLD_IN_FULL, *_BIDS)):
            told.append(event)
    return told


def _replaces(bid: e.Event, older: e.Event) -> bool:
    """Whether both are bids of one player, or both set the premium."""
    same_player = getattr(bid, "player", None) == getattr(older, "player", None)
    return type(bid) is type(older) and same_player


def _deeds(words: Words, events: Sequence[e.Event]) -> Iterator[str]:
    tiles, markers, turned, connected, bought = [], [], [], [], []
    for event in events:
        match event:
            case e.TileLaid():
                tiles.append(words.hex(event.hex))
            case e.MarkerPlaced():
                markers.append(words.hex(event.stop.hex))
            case e.MarkersTurned(active=False):
                turned += [words.hex(stop.hex) for stop in event.stops]
            case e.MineConnected():
                connected.append(words.operator(event.mine))
            case e.MineBought():
                bought.append(words.operator(event.mine))
            case e.EquipmentBought():
                bought.append(piece_name(event.piece))
    for sentence, names in (
        (translate("Summary", "Track: {names}."), tiles),
        (translate("Summary", "Connected {names}."), connected),
        (translate("Summary", "Marker: {names}."), markers),
        (translate("Summary", "Inactive: {names}."), turned),
        (translate("Summary", "Bought: {names}."), bought),
    ):
        if names:
            counted = [f"{n} ×{names.count(n)}".removesuffix(" ×1") for n in dict.fromkeys(names)]
            yield sentence.format(names=", ".join(counted))


def _money(events: Sequence[e.Event]) -> Iterator[str]:
    payouts = [event for event in events if isinstance(event, e.ProfitPaid)]
    losses = [event.amount for event in events if isinstance(event, e.LossPaid)]
    for sentence, amount in (
        (translate("Summary", "Paid out {amount}."), sum(event.paid for event in payouts)),
        (translate("Summary", "Kept {amount}."), sum(event.kept for event in payouts)),
        (translate("Summary", "Lost {amount}."), sum(losses)),
    ):
        if amount:
            yield sentence.format(amount=money(amount))
