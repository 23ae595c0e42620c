"""The log cut down for reading: filtered, and with its passes folded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine import events as e
from ..engine.moves import Operator
from .log import LogRow, RowKind
from .terms import translate

_NAMING_OPERATORS = "operator", "company", "seller", "item", "mine"


class RowFilter(NamedTuple):
    """Which rows of the log to show: those of a player, of an operator, or with some words."""

    seat: int | None = None
    operator: Operator | None = None
    text: str = ""
    """Each of its words must occur, in any case."""
    all_passes: bool = False

    def lets_through(self, row: LogRow) -> bool:
        if self.seat is not None and self.seat not in (row.seat, player_in(row)):
            return False
        if self.operator is not None and self.operator not in operators_in(row):
            return False
        return all(word in row.text.casefold() for word in self.text.casefold().split())


def filtered_log(rows: Sequence[LogRow], row_filter: RowFilter) -> list[LogRow]:
    """Returns the rows that pass the filter, under their headings, with passes folded."""
    shown = list(rows if row_filter.all_passes else filter(_is_worth_a_row, rows))
    if row_filter.seat is not None or row_filter.operator is not None or row_filter.text.strip():
        shown = list(_filtered(shown, row_filter))
    return shown if row_filter.all_passes else list(_folded(shown))


def player_in(row: LogRow) -> int | None:
    return getattr(row.event, "player", None)


def operators_in(row: LogRow) -> list[Operator]:
    """Returns the mines and companies that a row names, and last the one whose turn it is."""
    named = [getattr(row.event, name, None) for name in _NAMING_OPERATORS]
    everyone = *named, *getattr(row.event, "mines", ()), row.operator
    return [each for each in everyone if each is not None]


def _is_worth_a_row(row: LogRow) -> bool:
    """Whether a row is shown. The passes within an operating turn are not."""
    return row.kind is not RowKind.QUIET or row.operator is None


def _filtered(rows: Sequence[LogRow], row_filter: RowFilter) -> Iterator[LogRow]:
    waiting: list[LogRow] = []
    for row in rows:
        if row.kind is RowKind.ROUND:
            waiting = []
        elif row.kind is RowKind.OPERATOR:
            waiting = [heading for heading in waiting if heading.kind is RowKind.ROUND]
        if row_filter.lets_through(row):
            yield from (*waiting, row)
            waiting = []
        elif row.kind in (RowKind.ROUND, RowKind.OPERATOR):
            waiting.append(row)


def _folded(rows: Sequence[LogRow]) -> Iterator[LogRow]:
    for are_passes, group in groupby(rows, key=lambda row: isinstance(row.event, e.Passed)):
        alike = list(group)
        if are_passes and len(alike) > 1:
            counts = Counter(row.actor for row in alike).items()
            players = ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts)
            text = translate("Log", "Passed: {players}.").format(players=players)
            yield alike[-1]._replace(text=text, kind=RowKind.QUIET, event=None, seat=None)
        else:
            yield from alike
