"""What a mine earns with each machine and switcher, as lines of a card."""

from PySide6.QtCore import QCoreApplication

from ...engine.components import MineCard
from ...engine.state import Mine
from ..theme import THEME
from .card import GAP, Line, Span, mine_chip, muted

translate = QCoreApplication.translate

_CHIP, _FIGURE, _APART = 0.085, 0.081, 0.02
"""Shares of the width. What is left takes a total."""


def table_titles(card: MineCard, total: str = "") -> tuple[Line, Line]:
    def kind(text: str, sizes: dict[int, int]) -> Span:
        return muted(text)._replace(share=_FIGURE * len(sizes), align=0.5)

    def sizes(earnings: dict[int, int]) -> list[Span]:
        return [muted(str(size))._replace(bold=True, share=_FIGURE, align=0.5) for size in earnings]

    machines, switchers = card.machine_earnings, card.switcher_earnings
    left, apart = Span(share=_CHIP), Span(share=_APART)
    machine = kind(translate("MineTable", "Machine"), machines)
    switcher = kind(translate("MineTable", "Switcher adds"), switchers)
    last = muted(total)._replace(elastic=True, align=1)
    return (left, machine, apart, switcher), (
        left,
        *sizes(machines),
        apart,
        *sizes(switchers),
        last,
    )


def table_line(card: MineCard, mine: Mine | None = None, total: Span = GAP) -> Line:
    """The mine's own pieces are framed, and those that earn now are filled."""
    machine = mine.machine.size if mine else None
    switcher = mine.switcher.size if mine and mine.switcher else None
    connected = bool(mine and mine.connected)

    def figures(earnings: dict[int, int], owned: int | None, earning: int | None) -> list[Span]:
        spans = []
        for size, amount in earnings.items():
            span = Span(
                str(amount), THEME.muted if mine else "", small=True, share=_FIGURE, align=0.5
            )
            if size == earning:
                span = span._replace(ink=THEME.on_accent, fill=THEME.accent)
            elif size == owned:
                span = span._replace(outline=THEME.muted)
            spans.append(span)
        return spans

    basic = min(card.machine_earnings) if mine else None
    return (
        mine_chip(card.id)._replace(share=_CHIP),
        *figures(card.machine_earnings, machine, machine if connected else basic),
        Span(share=_APART),
        *figures(card.switcher_earnings, switcher, switcher if connected else None),
        total._replace(elastic=True, align=1),
    )


def table_sentence(card: MineCard, *, brief: bool = False) -> str:
    text = translate("MineTable", "Machines earn {machines}; switchers add {switchers}.")
    if brief:
        text = translate("MineTable", "machines {machines}, switchers +{switchers}")
    return text.format(
        machines="/".join(map(str, card.machine_earnings.values())),
        switchers="/".join(map(str, card.switcher_earnings.values())),
    )
