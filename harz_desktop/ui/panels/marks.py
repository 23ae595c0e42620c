"""Marks on the prices and holdings that have moved since the player's last turn."""

from collections.abc import Sequence

from ...analysis.news import News
from ..theme import THEME
from .card import Card, Sign, Span


def marked(cards: Sequence[Card], news: News | None) -> list[Card]:
    if news is None:
        return list(cards)
    return [
        card._replace(lines=tuple([tuple([_marked(s, news) for s in line]) for line in card.lines]))
        for card in cards
    ]


def _marked(span: Span, news: News) -> Span:
    if span.holding and news.shares_gained(*span.holding):
        return span._replace(moved=True)
    if span.price_of and (old := news.old_price(span.price_of)):
        rose = news.after.companies[span.price_of].price > old
        ink = span.ink if span.fill else THEME.gain if rose else THEME.loss
        return span._replace(sign=span.sign or (Sign.UP if rose else Sign.DOWN), ink=ink)
    return span
