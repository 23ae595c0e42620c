"""The board at true size, on sheets that overlap, after a page that shows how they join."""

from collections.abc import Callable
from functools import cached_property, partial
from math import ceil

from PySide6.QtCore import QCoreApplication, QLineF, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ..drawing import HEX_WIDTH, BoardScene
from ..drawing.rim import board_bounds
from ..drawing.signs.base import set_colours
from ..drawing.style import pen
from ..drawing.text import Text
from .captions import actor_of, moment_of, rules_of, title_of
from .corners import COVERED_FIGURES, FIGURE_KEY, SCORING
from .flow import TEXT_MARGIN
from .legend import entry_block, figure_key, legend_entries
from .options import MM, PrintOptions
from .page import Page, inside, style_of
from .ruler import FOOT_HEIGHT, paint_foot
from .scoring import covered_figures_note, scoring_note
from .sheet import rules_note, scene_of
from .subject import Subject
from .typeset import (
    INK,
    MUTED,
    Block,
    gap,
    grid,
    paint_fitted,
    paragraph,
    placed,
    stack,
    text_size_for,
)

translate = QCoreApplication.translate

OVERLAP = 10 * MM
_MARK = 3.5 * MM
_LEGEND_SCALE = 0.7
_MOST_HOUSE_RULES = 6
_NOTE_MARGIN = 20
_NOTE_SIZE, _LEAST_NOTE_SIZE = 12, 10
"""The sizes of the notes' text in scene units, large enough for the smallest poster."""


def poster_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    upright = Poster(subject, options, *options.paper)
    lying = Poster(subject, options, *options.paper[::-1])
    poster = min(upright, lying, key=lambda poster: len(poster.sheets))
    sheets = [Page(*poster.paper, partial(poster.paint_sheet, *place)) for place in poster.sheets]
    return [Page(*options.paper, poster.paint_overview), *sheets]


class Poster:
    def __init__(
        self, subject: Subject, options: PrintOptions, width: float, height: float
    ) -> None:
        self.subject, self.options, self.paper = subject, options, (width, height)
        self.scale = options.hex_millimetres * MM / HEX_WIDTH
        self.window = inside(width, height).adjusted(0, 0, 0, -FOOT_HEIGHT)
        """The part of a sheet that shows the board."""
        self.bounds = board_bounds(subject.components.board.hexes)
        self.notes = self._place_notes()
        whole, part = self.bounds.size() * self.scale, self.window.size()
        self.columns = ceil((whole.width() - OVERLAP) / (part.width() - OVERLAP))
        self.rows = ceil((whole.height() - OVERLAP) / (part.height() - OVERLAP))
        self.sheets = [(row, column) for row in range(self.rows) for column in range(self.columns)]

    def _place_notes(self) -> list[tuple[QRectF, Callable[[int, float], Block]]]:
        """Returns the key to a run, in the map's empty corners, where no tile will ever lie.

        A note whose corner is taken or too small goes below the map, and the poster grows by it.
        """
        components = self.subject.components
        notes: list[tuple[QRectF, Callable[[int, float], Block]]] = []
        for corner, note in (
            (COVERED_FIGURES, partial(covered_figures_note, components)),
            (FIGURE_KEY, partial(figure_key, components, style_of(self.options), 1)),
            (SCORING, partial(scoring_note, components)),
        ):
            area = corner.free_on(components.board.hexes)
            if not area or note(_LEAST_NOTE_SIZE, area.width()).height > area.height():
                width = self.bounds.width() - 2 * _NOTE_MARGIN
                left, top = self.bounds.left() + _NOTE_MARGIN, self.bounds.bottom()
                area = QRectF(left, top, width, note(_NOTE_SIZE, width).height + 1)
                self.bounds.setBottom(area.bottom() + _NOTE_SIZE / 2)
            notes.append((area, note))
        return notes

    @cached_property
    def scene(self) -> BoardScene:
        return scene_of(self.subject, self.options, text_size_for(self.scale))

    def number(self, row: int, column: int) -> int:
        return row * self.columns + column + 1

    def source(self, row: int, column: int) -> QRectF:
        """Returns the part of the scene that a sheet shows. The board is centred on all sheets."""
        size, overlap = self.window.size() / self.scale, OVERLAP / self.scale
        part = QRectF(0, 0, size.width(), size.height())
        part.moveCenter(self.bounds.center())
        return part.translated(
            (column - (self.columns - 1) / 2) * (size.width() - overlap),
            (row - (self.rows - 1) / 2) * (size.height() - overlap),
        )

    def paint_sheet(self, row: int, column: int, painter: QPainter) -> None:
        source = self.source(row, column)
        self.scene.render(painter, self.window, source)
        self._paint_notes(painter, source)
        self._paint_marks(painter, row, column)
        place = translate("Print", "Sheet {number} of {count}: row {row}, column {column}").format(
            number=self.number(row, column), count=len(self.sheets), row=row + 1, column=column + 1
        )
        area, cell = inside(*self.paper), min(7 / self.rows, 20 / self.columns, 3.5) * MM
        for other in self.sheets:
            set_colours(painter, INK if other == (row, column) else "#ffffff")
            painter.setPen(pen(INK, 0.3))
            x, y = area.left() + other[1] * cell, area.bottom() - 7.5 * MM + other[0] * cell
            painter.drawRect(QRectF(x + _MARK, y, cell, cell))
        words = f"{place}\n{moment_of(self.subject)} · {rules_of(self.subject)}"
        paint_foot(painter, area, words, _MARK + self.columns * cell + 2 * MM)

    def _paint_notes(self, painter: QPainter, source: QRectF) -> None:
        corner = self.window.topLeft() - source.topLeft() * self.scale
        painter.save()
        painter.setClipRect(self.window, Qt.ClipOperation.IntersectClip)
        with placed(painter, corner.x(), corner.y(), self.scale):
            for area, note in self.notes:
                if area.intersects(source):
                    paint_fitted(painter, area, note, _NOTE_SIZE)
        painter.restore()

    def _paint_marks(self, painter: QPainter, row: int, column: int) -> None:
        """Paints dashes where this sheet is cut, and ticks where the next one's edge lies."""
        left, top = self.window.topLeft().toTuple()
        right, bottom = self.window.bottomRight().toTuple()
        painter.setPen(pen(INK, 0.4, (8, 6), flat=True))
        if column:
            painter.drawLine(QLineF(left - 0.2, top - _MARK, left - 0.2, bottom + _MARK))
        if row:
            painter.drawLine(QLineF(left - _MARK, top - 0.2, right + _MARK, top - 0.2))
        painter.setPen(pen(INK, 0.4, flat=True))
        if column < self.columns - 1:
            painter.drawLine(QLineF(right - OVERLAP, top - _MARK, right - OVERLAP, top))
            painter.drawLine(QLineF(right - OVERLAP, bottom, right - OVERLAP, bottom + _MARK / 2))
        if row < self.rows - 1:
            painter.drawLine(QLineF(left - _MARK, bottom - OVERLAP, left, bottom - OVERLAP))
            painter.drawLine(QLineF(right, bottom - OVERLAP, right + _MARK, bottom - OVERLAP))

    def paint_overview(self, painter: QPainter) -> None:
        area, subject = inside(*self.options.paper, TEXT_MARGIN), self.subject
        width = area.width()
        size = self.bounds.size() * self.scale / MM
        steps = translate(
            "Print",
            "Hexes are {hex} mm across the flats, and the board measures {width} × {height} mm. "
            "Cut each sheet along its dashed lines. Then glue the sheets in their order, each "
            "with its cut edges on the ticks of its neighbours. They overlap by {overlap} mm.",
        ).format(
            hex=QLocale().toString(float(self.options.hex_millimetres)),
            width=round(size.width()),
            height=round(size.height()),
            overlap=round(OVERLAP / MM),
        )
        head = stack(
            [
                paragraph(title_of(subject), 16, width, bold=True),
                paragraph(
                    f"{moment_of(subject)} · {rules_of(subject)}\n{actor_of(subject)}".strip(),
                    10,
                    width,
                ),
                paragraph(steps, 9, width),
                *rules_note(subject, _MOST_HOUSE_RULES, 8, width),
                gap(6),
            ],
            4,
        )
        entries = legend_entries(
            subject.components,
            style_of(self.options),
            text_size_for(_LEGEND_SCALE),
            self.options.tile_numbers,
        )
        keys = [entry_block(entry, _LEGEND_SCALE, 7, width / 4 - 6) for entry in entries]
        notes = [
            note(subject.components, 8, width) for note in (scoring_note, covered_figures_note)
        ]
        legend = stack([gap(8), *grid(keys, width / 4, width, align=0.5), gap(2), *notes], 3)
        room = area.adjusted(0, head.height, 0, -legend.height - FOOT_HEIGHT)
        with placed(painter, area.left(), area.top()):
            head.paint(painter)
        self._paint_map(painter, room)
        with placed(painter, area.left(), room.bottom()):
            legend.paint(painter)
        paint_foot(painter, area, "")

    def _paint_map(self, painter: QPainter, room: QRectF) -> None:
        whole = self.source(0, 0).united(self.source(*self.sheets[-1]))
        scale = min(room.width() / whole.width(), room.height() / whole.height())
        corner = room.center() - whole.center() * scale
        scene = scene_of(self.subject, self.options, text_size=0)
        with placed(painter, corner.x(), corner.y(), scale):
            scene.render(painter, self.bounds, self.bounds)
        with placed(painter, corner.x(), corner.y()):
            for place in self.sheets:
                source = self.source(*place)
                sheet = QRectF(source.topLeft() * scale, source.size() * scale)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(pen(MUTED, 0.7))
                painter.drawRect(sheet)
                set_colours(painter, "#ffffff", INK)
                shrink = min(1, min(sheet.size().toTuple()) / 40)
                with placed(painter, *sheet.center().toTuple(), shrink):
                    painter.drawEllipse(QPointF(), 13, 13)
                    Text(str(self.number(*place)), 14).paint(painter, INK)
