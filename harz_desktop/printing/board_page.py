"""The whole board on one page, with a caption, the players and the legend."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ..drawing.rim import board_bounds
from .captions import rules_of, title_of
from .corners import CAPTION, RUN_KEY, SCORING
from .legend import entry_block, legend_entries
from .options import PrintOptions
from .page import Page, inside, style_of
from .part_page import part_page
from .scoring import scoring_note
from .sheet import Note, PageCaptions, captions_of, heading, rules_note, scene_of, standings
from .subject import Subject
from .typeset import SMALL, Block, paint_fitted, paragraph, stack, text_size_for

translate = QCoreApplication.translate

_STANDARD_SIZE = 1324, 933
"""The size of the standard map with its column. Notes keep this scale on any map."""
_SIDE_WIDTH = 186
_SIDE_GAP = 8
_BAND_HEIGHT = 104
_CAPTION_SHARE = 0.4
"""The caption's share of the band above a map that has no empty corners."""
_INTO_MARGIN = 1
"""The map's own edge is blank. These points more make its text large enough on A4."""
_LARGEST_TEXT = 12
"""On a map too large for the paper the text shrinks with the hexes, so that none is left out."""
_MOST_HOUSE_RULES = 5


def board_pages(subject: Subject, options: PrintOptions) -> list[Page]:
    return [board_page(subject, options, captions_of(subject, options))]


def board_page(subject: Subject, options: PrintOptions, sheet: PageCaptions) -> Page:
    """Returns the page of the board, or of the subject's part if that comes out larger."""
    ways = [_BoardLayout(subject, options, paper) for paper in (options.paper[::-1], options.paper)]
    layout = max(ways, key=lambda each: each.scale)
    if subject.part and (page := part_page(subject, options, sheet, least_scale=layout.scale)):
        return page
    return Page(*layout.paper, partial(layout.paint, sheet))


class _BoardLayout:
    """Places the map on a paper, with the notes in its empty corners or else above it."""

    def __init__(self, subject: Subject, options: PrintOptions, paper: tuple[float, float]) -> None:
        self.subject, self.options, self.paper = subject, options, paper
        area = inside(*paper).adjusted(0, -_INTO_MARGIN, 0, _INTO_MARGIN)
        short, long = sorted(area.size().toTuple())
        self.note_scale = min(long / _STANDARD_SIZE[0], short / _STANDARD_SIZE[1])
        hexes = subject.components.board.hexes
        self.bounds = board_bounds(hexes)
        self._fit(area)
        caption, scoring, run_key = (each.free_on(hexes) for each in (CAPTION, SCORING, RUN_KEY))
        self.run_key: QRectF | None = None
        if caption and scoring and self.scale > 0.97 * self.note_scale:
            self.caption, self.scoring = self._on_page(caption), self._on_page(scoring)
            self.run_key = run_key and self._on_page(run_key)
        else:
            band = QRectF(area.left(), area.top(), area.width(), _BAND_HEIGHT * self.note_scale)
            self.caption = band.adjusted(0, 0, -(1 - _CAPTION_SHARE) * band.width() - _SIDE_GAP, 0)
            self.scoring = band.adjusted(_CAPTION_SHARE * band.width(), 0, 0, 0)
            self._fit(area.adjusted(0, band.height(), 0, 0))

    def _fit(self, area: QRectF) -> None:
        """Makes the map as large as it can be beside the column."""
        width = area.width() - _SIDE_WIDTH * self.note_scale
        self.scale = min(width / self.bounds.width(), area.height() / self.bounds.height())
        self.map = QRectF(area.topLeft(), self.bounds.size() * self.scale)
        self.map.translate(0, (area.height() - self.map.height()) / 2)
        self.column = area.adjusted(self.map.width() + _SIDE_GAP * self.note_scale, 0, 0, 0)

    def _on_page(self, part: QRectF) -> QRectF:
        corner = self.map.topLeft() + (part.topLeft() - self.bounds.topLeft()) * self.scale
        return QRectF(corner, part.size() * self.scale)

    def paint(self, sheet: PageCaptions, painter: QPainter) -> None:
        subject, scale, corner = self.subject, self.note_scale, self.run_key
        text_size = min(text_size_for(self.scale), _LARGEST_TEXT)
        scene = scene_of(subject, self.options, text_size, sheet.changed)
        paint_fitted(painter, self.caption, partial(self._caption, sheet), round(16 * scale))
        scene.render(painter, self.map, self.bounds)
        notes = [note for note in (sheet.notes, sheet.aside) if note]
        if corner and notes:
            first = partial(notes[0], scale)
            if sheet.notes or first(SMALL, corner.width()).height <= corner.height():
                paint_fitted(painter, corner, first, round(12 * scale))
                del notes[0]
        scoring = partial(scoring_note, subject.components)
        paint_fitted(painter, self.scoring, scoring, round(12 * scale))
        paint_fitted(painter, self.column, partial(self._side, notes), round(11.5 * scale))

    def _caption(self, sheet: PageCaptions, size: int, width: float) -> Block:
        title_size = round(size * 1.5) if size > SMALL else size
        lines = [
            paragraph(title_of(self.subject), title_size, width, bold=True),
            paragraph(f"{sheet.moment} · {rules_of(self.subject)}", size, width, bold=True),
        ]
        return stack([*lines, paragraph(sheet.actor, size, width)] if sheet.actor else lines)

    def _side(self, notes: list[Note], size: int, width: float) -> Block:
        subject, style, scale = self.subject, style_of(self.options), self.note_scale
        numbered = self.options.tile_numbers and bool(subject.game)
        entries = legend_entries(subject.components, style, text_size_for(scale), numbered)
        keys = [entry_block(entry, scale, size, width) for entry in entries]
        head = [standings(subject, style, scale, size, width)] if subject.game else []
        head += [note(scale, size, width) for note in notes]
        head += rules_note(subject, _MOST_HOUSE_RULES, size, width)
        head.append(heading(translate("Print", "Legend"), size, width))
        above = stack(head, size * 1.2)
        whole = stack([above, stack(keys, size * 0.2)])
        # Very long names take the room of the legend's last lines, and never shrink the text.
        while size == SMALL and whole.height > self.column.height() and keys:
            keys.pop()
            rest = paragraph(
                translate("Print", "More signs: Help > Legend"), size, width, bold=True
            )
            whole = stack([above, stack([*keys, rest], size * 0.2)])
        return whole
