"""The whole board on one page, with a caption, the players and the legend."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ..analysis.standings import ranking
from ..drawing import BoardScene
from ..drawing.content import short_names
from ..drawing.geometry import polygon
from ..drawing.rim import board_bounds
from ..drawing.routes import paint_lane, train_label
from ..drawing.signs.mines import Initials
from ..drawing.signs.places import Tag
from ..drawing.style import Style
from ..drawing.text import Text
from ..engine.assets.finances import net_worth
from ..wording.terms import money, piece_name
from .captions import actor_of, moment_of, title_of
from .legend import Entry, entry_block, entry_width, legend_entries
from .options import Options
from .page import Page, inside, style_of
from .subject import LastRun, Subject
from .typeset import SMALL, Block, gap, grid, paint_fitted, paragraph, stack, text_size_for

translate = QCoreApplication.translate

CAPTION_AREA = QRectF(14, 34, 770, 78)
NOTES_AREA = QRectF(470, 841, 620, 82)
"""The corners of the scene that the map leaves empty."""
_SIDE_WIDTH = 186
_SIDE_GAP = 8
_INTO_MARGIN = 1
"""The map's own edge is blank. These points more make its text large enough on A4."""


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
    area = inside(width, height).adjusted(0, -_INTO_MARGIN, 0, _INTO_MARGIN)
    return Page(width, height, partial(_paint, subject, options, sheet, area))


def scene_of(subject: Subject, options: Options, text_size: int) -> BoardScene:
    scene = BoardScene(subject.components, style_of(options), paper=True)
    scene.set_text_size(text_size)
    if subject.game:
        scene.show_position(subject.game, subject.names)
    if options.routes and subject.last_run:
        scene.show_routes(subject.last_run.routes)
    return scene


def _paint(
    subject: Subject, options: Options, sheet: Sheet, area: QRectF, painter: QPainter
) -> None:
    bounds = board_bounds(subject.components.board.hexes)
    scale = min(area.width() / (bounds.width() + _SIDE_WIDTH), area.height() / bounds.height())
    scene = scene_of(subject, options, text_size_for(scale))
    scene.show_changed(*sheet.changed)
    top = area.center().y() - bounds.height() * scale / 2

    def on_page(part: QRectF) -> QRectF:
        corner = (part.topLeft() - bounds.topLeft()) * scale
        return QRectF(area.left() + corner.x(), top + corner.y(), *(part.size() * scale).toTuple())

    def caption(size: int, width: float) -> Block:
        lines = [
            paragraph(
                title_of(subject), round(size * 1.5) if size > SMALL else size, width, bold=True
            ),
            paragraph(sheet.moment, size, width, bold=True),
        ]
        return stack([*lines, paragraph(sheet.actor, size, width)] if sheet.actor else lines)

    column = QRectF(on_page(bounds))
    column.setLeft(column.right() + _SIDE_GAP * scale)
    column.setRight(area.right())

    def side(size: int, width: float) -> Block:
        entries = legend_entries(subject.components, scene.board_style, scene.text_size)
        keys = [entry_block(entry, scale, size, width) for entry in entries]
        head = _standings(subject, scene.board_style, scale, size, width)
        head.append(_heading(translate("Print", "Legend"), size, width))
        while True:
            whole = stack([*head, stack(keys, size * 0.45)])
            # Very long names take the room of the legend's last lines, and never shrink the text.
            if size > SMALL or whole.height <= column.height() or not keys:
                return whole
            keys.pop()

    paint_fitted(painter, on_page(CAPTION_AREA), caption, round(16 * scale))
    scene.render(painter, on_page(bounds), bounds)
    if sheet.notes:
        paint_fitted(painter, on_page(NOTES_AREA), partial(sheet.notes, scale), round(12 * scale))
    paint_fitted(painter, column, side, round(11.5 * scale))


def _heading(words: str, size: int, width: float) -> Block:
    return stack([paragraph(words, size + 1, width, bold=True), gap(size * 0.35)])


def _standings(
    subject: Subject, style: Style, scale: float, size: int, width: float
) -> list[Block]:
    """Best first, each player with the letters that stand on their mines."""
    if not (game := subject.game):
        return []
    letters = short_names(subject.names)
    rows = []
    for seat, place in ranking(game).items():
        initials = Initials(Text(letters[seat], text_size_for(scale)))
        worth = money(net_worth(game, seat)).replace(" ", "\N{NO-BREAK SPACE}")
        words = f"{place}.\N{NO-BREAK SPACE}{subject.names[seat]} · {worth}"
        rows.append(
            entry_block(Entry(words, partial(initials.paint, style=style), 12), scale, size, width)
        )
    title = _heading(translate("Print", "Standings by net worth"), size, width)
    return [title, stack(rows, size * 0.35), gap(size * 1.2)]


def _run_key(run: LastRun, style: Style, scale: float, size: int, width: float) -> Block:
    def sample(train: int | None, painter: QPainter) -> None:
        paint_lane(painter, style, train, polygon([(-16, 0), (16, 0)]), 6.5)
        Tag(Text(train_label(train), text_size_for(scale)), style.route(train).colour).paint(
            painter, style
        )

    title = translate("Print", "Last run: {railway}, {revenue}")
    longest = max((entry_width(piece_name(p), scale, size) for p in run.trains.values()), default=0)
    cell = max(width / 5, longest + size)
    keys = [
        entry_block(Entry(piece_name(piece), partial(sample, train), 16), scale, size, cell)
        for train, piece in run.trains.items()
    ]
    words = title.format(railway=run.railway, revenue=money(run.revenue))
    return stack([_heading(words, size, width), *grid(keys, cell, width)])
