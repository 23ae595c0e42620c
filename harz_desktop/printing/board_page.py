"""The whole board on one page, with a caption, the players and the legend."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ..drawing import BoardScene
from ..drawing.content import short_names
from ..drawing.geometry import polygon
from ..drawing.routes import paint_lane, train_label
from ..drawing.signs.mines import Chip
from ..drawing.signs.places import Tag
from ..drawing.style import Style
from ..drawing.text import FINEST, Text
from ..engine.assets.finances import net_worth
from ..wording.terms import money, piece_name
from .captions import actor_of, moment_of, title_of
from .legend import Entry, entry_block, entry_width, legend_block
from .options import Options
from .page import Page, inside, style_of
from .subject import LastRun, Subject
from .typeset import Block, gap, grid, paint_fitted, paragraph, stack

translate = QCoreApplication.translate

CAPTION_AREA = QRectF(14, 34, 770, 78)
NOTES_AREA = QRectF(470, 841, 620, 82)
"""The corners of the scene that the map leaves empty."""
_SIDE_WIDTH = 186
_SIDE_GAP = 8


class Sheet(NamedTuple):
    """What one page says about its position."""

    moment: str
    actor: str = ""
    changed: tuple[str, ...] = ()
    notes: Callable[[float, int, float], Block] | None = None
    """Made for a scale, a size of text and a width."""


def board_pages(subject: Subject, options: Options) -> list[Page]:
    run = subject.last_run if options.routes else None
    notes = partial(_run_key, run, style_of(options)) if run else None
    return [board_page(subject, options, Sheet(moment_of(subject), actor_of(subject), (), notes))]


def board_page(subject: Subject, options: Options, sheet: Sheet) -> Page:
    height, width = options.paper
    return Page(width, height, partial(_paint, subject, options, sheet, inside(width, height)))


def scene_of(subject: Subject, options: Options) -> BoardScene:
    scene = BoardScene(subject.components, style_of(options), paper=True)
    if subject.game:
        scene.show_position(subject.game, subject.names)
    if options.routes and subject.last_run:
        scene.show_routes(subject.last_run.routes)
    return scene


def _paint(
    subject: Subject, options: Options, sheet: Sheet, area: QRectF, painter: QPainter
) -> None:
    scene = scene_of(subject, options)
    scene.show_changed(*sheet.changed)
    bounds = scene.sceneRect()
    scale = min(area.width() / (bounds.width() + _SIDE_WIDTH), area.height() / bounds.height())
    top = area.center().y() - bounds.height() * scale / 2

    def on_page(part: QRectF) -> QRectF:
        corner = (part.topLeft() - bounds.topLeft()) * scale
        return QRectF(area.left() + corner.x(), top + corner.y(), *(part.size() * scale).toTuple())

    def caption(size: int, width: float) -> Block:
        lines = [
            paragraph(title_of(subject), round(size * 1.5), width, bold=True),
            paragraph(sheet.moment, size, width, bold=True),
        ]
        return stack([*lines, paragraph(sheet.actor, size, width)] if sheet.actor else lines)

    def side(size: int, width: float) -> Block:
        legend = legend_block(subject.components, scene.board_style, scale, size, width)
        players = _players(subject, scene.board_style, scale, size, width)
        return stack([*players, _heading(translate("Print", "Legend"), size, width), legend])

    paint_fitted(painter, on_page(CAPTION_AREA), caption, round(16 * scale))
    scene.render(painter, on_page(bounds), bounds)
    if sheet.notes:
        paint_fitted(painter, on_page(NOTES_AREA), partial(sheet.notes, scale), round(12 * scale))
    column = QRectF(on_page(bounds))
    column.setLeft(column.right() + _SIDE_GAP * scale)
    column.setRight(area.right())
    paint_fitted(painter, column, side, round(11.5 * scale))


def _heading(words: str, size: int, width: float) -> Block:
    return stack([paragraph(words, size + 1, width, bold=True), gap(size * 0.35)])


def _players(subject: Subject, style: Style, scale: float, size: int, width: float) -> list[Block]:
    """In player order, each with the letters that stand on their mines."""
    if not (game := subject.game):
        return []
    letters = short_names(subject.names)
    rows = []
    for seat in game.state.order:
        chip = Chip(Text(letters[seat], FINEST).cut_to(2 * FINEST))
        worth = money(net_worth(game, seat)).replace(" ", "\N{NO-BREAK SPACE}")
        entry = Entry(f"{subject.names[seat]} · {worth}", partial(chip.paint, style=style), 12)
        rows.append(entry_block(entry, scale, size, width))
    title = _heading(translate("Print", "Players and net worth"), size, width)
    return [title, stack(rows, size * 0.35), gap(size * 1.5)]


def _run_key(run: LastRun, style: Style, scale: float, size: int, width: float) -> Block:
    def sample(train: int | None, painter: QPainter) -> None:
        paint_lane(painter, style, train, polygon([(-16, 0), (16, 0)]), 6.5)
        Tag(Text(train_label(train), FINEST), style.route(train).colour).paint(painter, style)

    title = translate("Print", "Last run: {railway}, {revenue}")
    longest = max((entry_width(piece_name(p), scale, size) for p in run.trains.values()), default=0)
    cell = max(width / 5, longest + size)
    keys = [
        entry_block(Entry(piece_name(piece), partial(sample, train), 16), scale, size, cell)
        for train, piece in run.trains.items()
    ]
    words = title.format(railway=run.railway, revenue=money(run.revenue))
    return stack([_heading(words, size, width), *grid(keys, cell, width)])
