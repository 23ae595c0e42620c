"""The whole board on one page, with a caption, the players and the legend."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ..drawing.rim import board_bounds
from .captions import title_of
from .legend import entry_block, legend_entries
from .options import Options
from .page import Page, inside
from .part_page import part_page
from .scoring import scoring_note
from .sheet import Sheet, heading, scene_of, sheet_of, standings
from .subject import Subject
from .typeset import SMALL, Block, paint_fitted, paragraph, stack, text_size_for

translate = QCoreApplication.translate

CAPTION_AREA = QRectF(14, 27, 770, 88)
NOTES_AREA = QRectF(14, 115, 382, 86)
SCORING_AREA = QRectF(462, 840, 650, 82)
"""The corners of the scene that the map leaves empty."""
_SIDE_WIDTH = 186
_SIDE_GAP = 8
_INTO_MARGIN = 1
"""The map's own edge is blank. These points more make its text large enough on A4."""


def board_pages(subject: Subject, options: Options) -> list[Page]:
    return [board_page(subject, options, sheet_of(subject, options))]


def board_page(subject: Subject, options: Options, sheet: Sheet) -> Page:
    """A part that would be smaller than it is on the whole board's page gets that page."""
    height, width = options.paper
    area = inside(width, height).adjusted(0, -_INTO_MARGIN, 0, _INTO_MARGIN)
    bounds = board_bounds(subject.components.board.hexes)
    scale = min(area.width() / (bounds.width() + _SIDE_WIDTH), area.height() / bounds.height())
    if subject.part and (page := part_page(subject, options, sheet, least_scale=scale)):
        return page
    return Page(width, height, partial(_paint, subject, options, sheet, area, scale))


def _paint(
    subject: Subject, options: Options, sheet: Sheet, area: QRectF, scale: float, painter: QPainter
) -> None:
    bounds = board_bounds(subject.components.board.hexes)
    scene = scene_of(subject, options, text_size_for(scale), sheet.changed)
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

    corner = on_page(NOTES_AREA)
    if (
        sheet.aside
        and not sheet.notes
        and sheet.aside(scale, SMALL, corner.width()).height <= corner.height()
    ):
        sheet = sheet._replace(notes=sheet.aside, aside=None)
    column = QRectF(area)
    column.setLeft(on_page(bounds).right() + _SIDE_GAP * scale)

    def side(size: int, width: float) -> Block:
        entries = legend_entries(subject.components, scene.board_style, scene.text_size)
        keys = [entry_block(entry, scale, size, width) for entry in entries]
        head = [standings(subject, scene.board_style, scale, size, width)] if subject.game else []
        head += [sheet.aside(scale, size, width)] if sheet.aside else []
        head.append(heading(translate("Print", "Legend"), size, width))
        above = stack(head, size * 1.2)
        whole = stack([above, stack(keys, size * 0.2)])
        # Very long names take the room of the legend's last lines, and never shrink the text.
        while size == SMALL and whole.height > column.height() and keys:
            keys.pop()
            rest = paragraph(
                translate("Print", "More signs: Help > Legend"), size, width, bold=True
            )
            whole = stack([above, stack([*keys, rest], size * 0.2)])
        return whole

    paint_fitted(painter, on_page(CAPTION_AREA), caption, round(16 * scale))
    scene.render(painter, on_page(bounds), bounds)
    if sheet.notes:
        paint_fitted(painter, corner, partial(sheet.notes, scale), round(12 * scale))
    scoring = partial(scoring_note, subject.components)
    paint_fitted(painter, on_page(SCORING_AREA), scoring, round(12 * scale))
    paint_fitted(painter, column, side, round(11.5 * scale))
