"""The printed report: all that is needed to set a position up on a table."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from ...engine.game import Game
from ...wording.house_rules import house_rule_summary
from ...wording.words import Words
from ..captions import actor_of, moment_of, rules_of, title_of
from ..flow import BODY, PrintedTable, flow, heading, text_width
from ..options import PrintOptions
from ..page import Page, style_of
from ..subject import Subject
from ..typeset import Block, paragraph, stack
from .bank import bank_lines, market, tile_supply
from .holdings import companies, markers, mines, players, shares
from .tiles import laid_tiles
from .turn import turn_lines


def report_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    assert subject.game
    blocks = list(_blocks(subject, subject.game, options, text_width(options.paper)))
    return flow(
        blocks, options.paper, f"{title_of(subject)} · {moment_of(subject)}", rules_of(subject)
    )


def _blocks(subject: Subject, game: Game, options: PrintOptions, width: float) -> Iterator[Block]:
    words = Words(subject.names, subject.components)

    def lines(title: str, sentences: Iterator[str]) -> list[Block]:
        return [heading(title, width), stack((paragraph(s, BODY, width) for s in sentences), 2)]

    def tables(*each: PrintedTable) -> list[Block]:
        return [block for table in each if table.rows for block in table.blocks(width)]

    yield paragraph(title_of(subject), 16, width, bold=True)
    yield paragraph(moment_of(subject), 10, width, bold=True)
    yield heading(QCoreApplication.translate("Print", "Whose turn it is"), width)
    yield paragraph(actor_of(subject), 10, width)
    yield stack((paragraph(line, BODY, width) for line in turn_lines(game, words)), 2)
    if differences := house_rule_summary(game.house_rules):
        yield heading(QCoreApplication.translate("Print", "House rules"), width)
        yield from (paragraph(line, BODY, width) for line in differences)
    yield from tables(players(game, words), shares(game, words), companies(game, words))
    yield from tables(mines(game, words), markers(game, words), market(game))
    yield from lines(QCoreApplication.translate("Print", "Bank"), bank_lines(game))
    yield from tables(tile_supply(game))
    yield from laid_tiles(game, style_of(options), width)
