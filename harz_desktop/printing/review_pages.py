"""A review to hand round: the chart, the losses, the costliest decisions and the turning points."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from ..analysis.review.differences import DifferenceKind
from ..bots.review.review import Review, TurningPoint, total_loss
from ..drawing.style import Dashes, brush, pen
from ..drawing.text import Text
from ..wording import review as wording
from ..wording.terms import money
from ..wording.words import Words
from .captions import moment_of, rules_of, title_of
from .flow import BODY, PrintedColumn, PrintedTable, flow, heading, note, text_width
from .legend import entry_block, review_entries
from .options import PrintOptions
from .page import COLOUR, Page, style_of
from .review_pictures import Inks, Picture, paint_board, paint_market, pictures_of_point
from .subject import Subject
from .typeset import (
    INK,
    MUTED,
    RULE,
    SMALL,
    SMALLEST_POINTS,
    Block,
    beside,
    gap,
    grid,
    paragraph,
    stack,
    text_size_for,
)

translate = QCoreApplication.translate

_DASHES: tuple[Dashes, ...] = (), (5, 2.5), (0.01, 2), (5, 2, 0.01, 2), (2, 4)
_CHART_HEIGHT, _PICTURE_HEIGHT = 160, 128
_GUTTER = 10
_LEGEND_SCALE = 0.55
_COSTLIEST = 2
"""So many of each player's mistakes are listed."""


def review_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    review, width = subject.review, text_width(options.paper)
    assert review
    title = translate("Review", "Review · {moment}").format(moment=moment_of(subject))
    keys = [_key(review, options, seat, name, width / 5) for seat, name in enumerate(subject.names)]
    blocks = [
        paragraph(title_of(subject), 15, width, bold=True),
        paragraph(title, BODY + 1, width),
        note(wording.caveat(), width),
        heading(translate("Review", "Chance to win"), width),
        Block(_CHART_HEIGHT, partial(_paint_chart, review, options, width)),
        *grid(keys, width / 5, width),
        *_losses(subject.names, review).blocks(width),
        *_costliest(Words(subject.names, subject.components), review).blocks(width),
    ]
    if points := review.turning_points():
        blocks.append(heading(wording.turning_points_title(), width))
    for number, point in enumerate(points, start=1):
        blocks.append(_turning_point(subject, options, number, point, width))
    if points:
        blocks += _legend(subject, options, width)
    return flow(blocks, options.paper, title_of(subject), rules_of(subject))


def _legend(subject: Subject, options: PrintOptions, width: float) -> list[Block]:
    """Returns the key to the small boards of the turning points."""
    entries = review_entries(subject.components, style_of(options), text_size_for(_LEGEND_SCALE))
    keys = [entry_block(entry, _LEGEND_SCALE, SMALL, width / 4 - 4) for entry in entries]
    rows = grid(keys, width / 4, width, align=0.5)
    return [heading(translate("Print", "Legend"), width), stack(rows, 1)]


def _ink(review: Review, options: PrintOptions, seat: int) -> str:
    return INK if options.save_ink else COLOUR.players[review.games[-1].colours[seat]]


def _take_line(painter: QPainter, review: Review, options: PrintOptions, seat: int) -> None:
    """Gives the painter the pen of a player's curve."""
    ink = _ink(review, options, seat)
    painter.setPen(pen(ink, 0.8, _DASHES[seat]) if options.save_ink else pen(ink, 1.2))


def _key(review: Review, options: PrintOptions, seat: int, name: str, width: float) -> Block:
    def sample(painter: QPainter) -> None:
        _take_line(painter, review, options, seat)
        painter.drawLine(QLineF(0, 5, 20, 5))

    return beside([Block(10, sample), paragraph(name, BODY, width - 28)], [0, 24])


def _paint_chart(review: Review, options: PrintOptions, width: float, painter: QPainter) -> None:
    area, curve = QRectF(26, 8, width - 32, _CHART_HEIGHT - 26), review.chances

    def spot(place: int, chance: float) -> QPointF:
        x = area.left() + area.width() * place / max(1, len(curve) - 1)
        return QPointF(x, area.bottom() - area.height() * chance)

    def rule(start: QPointF, end: QPointF) -> None:
        painter.setPen(pen(RULE, 0.3))
        painter.drawLine(start, end)

    for percent in range(0, 101, 25):
        rule(start := spot(0, percent / 100), QPointF(area.right(), start.y()))
        Text(f"{percent}%", SMALL, False).paint(painter, MUTED, 11, start.y())
    free = 0.0
    for place, phase in review.phase_starts().items():
        rule(foot := spot(place, 0), spot(place, 1))
        text = Text(wording.phase_name(phase) if not place else phase, SMALL, False, prose=True)
        free = max(free + 3, foot.x()) + text.width
        text.paint(painter, MUTED, free - text.width / 2, foot.y() + 7)
    for seat in range(len(curve[0])):
        known = [spot(n, chances[seat]) for n, chances in enumerate(curve)]
        _take_line(painter, review, options, seat)
        painter.drawPolyline(QPolygonF(known * (1 + (len(known) == 1))))
    for number, point in enumerate(review.turning_points(), start=1):
        centre = spot(point.end, curve[point.end][point.seat])
        painter.setPen(pen("#ffffff", 0.6))
        painter.setBrush(brush(_ink(review, options, point.seat)))
        painter.drawEllipse(centre, 5.5, 5.5)
        Text(str(number), SMALL).paint(painter, "#ffffff", centre.x(), centre.y())


def _losses(names: Sequence[str], review: Review) -> PrintedTable:
    columns = [
        PrintedColumn(""),
        *(PrintedColumn(wording.kind_name(kind), 1) for kind in DifferenceKind),
    ]
    losses = [review.losses_by_kind(seat) for seat in range(len(names))]
    rows = [
        [name, *(str(losses[n][kind]) for kind in DifferenceKind)] for n, name in enumerate(names)
    ]
    return PrintedTable(translate("Review", "Losses by kind, in M"), columns, rows)


def _costliest(words: Words, review: Review) -> PrintedTable:
    rows = []
    for seat, name in enumerate(words.names):
        for group in review.costliest(seat)[:_COSTLIEST]:
            _, turn, mistake = group[0]
            why = wording.explain_mistake(words, review.record, turn, mistake).why
            if repeats := group[1:]:
                why += " " + wording.repeats(review.record, repeats)
            number = str(review.record.number_of(turn.nodes[0].id))
            loss = _unbroken(money(total_loss(group)))
            rows.append([name, wording.short_turn(turn.game), number, loss, _unbroken(why)])
    columns = [
        PrintedColumn(""),
        PrintedColumn(translate("Review", "Turn"), 1),
        PrintedColumn(translate("Review", "Move"), 1),
        PrintedColumn(translate("Review", "Loss"), 1),
        PrintedColumn(translate("Review", "Reason")),
    ]
    title = translate("Review", "Costliest decisions")
    return PrintedTable(title, columns, rows, "" if rows else wording.nothing_found())


def _unbroken(text: str) -> str:
    """Returns running text in which each amount stays with its unit."""
    return re.sub(r"(?<=\d) M\b", "\N{NO-BREAK SPACE}M", text.replace("\n", " "))


def _turning_point(
    subject: Subject, options: PrintOptions, number: int, point: TurningPoint, width: float
) -> Block:
    review = subject.review
    assert review
    half, style = (width - _GUTTER) / 2, style_of(options)
    account = wording.explain_turning_point(Words(subject.names, subject.components), review, point)
    pictures, game = pictures_of_point(review, point), review.games[point.place]

    def board(picture: Picture, room: float) -> Block:
        area = QRectF(0, 0, room, _PICTURE_HEIGHT)
        rest = area, picture, subject.names, style, SMALLEST_POINTS
        return Block(area.height(), lambda painter: paint_board(painter, *rest))

    def market(picture: Picture, room: float) -> Block:
        area = QRectF(0, 0, room, _PICTURE_HEIGHT)
        rest = area, picture, style, Inks(INK, MUTED, style.selected), SMALL
        return Block(area.height(), lambda painter: paint_market(painter, *rest))

    start, room, shown = 0.0, half, board
    if not pictures[0].focus:
        room, shown = (0.64 * width - _GUTTER) / 2, market
        start = width - 2 * room - _GUTTER
    lefts = [start, start + room + _GUTTER]
    captions = beside([paragraph(_unbroken(each), BODY, room) for each in account.captions], lefts)
    row = beside([shown(picture, room) for picture in pictures], lefts)
    if start:
        row = beside([board(Picture(game, game, None), start - _GUTTER), row], [0, 0])
    title = f"{number}. {account.title}"
    text = paragraph(_unbroken(f"{account.cost} {account.why}"), BODY, width)
    return stack([paragraph(title, BODY + 1, width, bold=True), text, captions, row, gap(6)], 2)
