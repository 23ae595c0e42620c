"""A part of the board, as large as the page allows, between its caption and its notes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ..drawing.rim import board_bounds, rim_labels
from ..drawing.style import pen
from ..drawing.text import Text
from .captions import GAME, rules_of, title_of
from .legend import figure_key
from .options import MM, PrintOptions
from .page import MARGIN, Page, inside, style_of
from .scoring import scoring_note
from .sheet import PageCaptions, scene_of, standings
from .subject import Subject
from .typeset import MUTED, RULE, SMALL, Block, paragraph, placed, stack, text_size_for

_LARGEST_SCALE = 1.6
_NOTE_SCALE = 0.85
_NARROWEST = 380
_PLAYER_WIDTH = 150
_KEY_SCALE = 0.6
_SIZE = 10
_RIM = 16
_PICTURE_MARGIN = 4 * MM


def part_page(
    subject: Subject, options: PrintOptions, sheet: PageCaptions, least_scale: float
) -> Page | None:
    """Returns the page that shows the part larger, upright or lying; None if both are small."""
    papers = options.paper[::-1], options.paper
    ways = [_PartLayout(subject, options, sheet, paper, least_scale) for paper in papers]
    layout = max(ways, key=lambda each: each.scale)
    if layout.scale < least_scale:
        return None
    whole = layout.whole()
    if options.trim:
        left = top = _PICTURE_MARGIN
        size = layout.width + 2 * left, whole.height + 2 * top
    else:
        size = layout.paper
        left, top = (size[0] - layout.width) / 2, max(MARGIN, (size[1] - whole.height) / 3)

    def paint(painter: QPainter) -> None:
        with placed(painter, left, top):
            whole.paint(painter)

    return Page(*size, paint)


class _PartLayout:
    def __init__(
        self,
        subject: Subject,
        options: PrintOptions,
        sheet: PageCaptions,
        paper: tuple[float, float],
        least_scale: float,
    ) -> None:
        assert subject.part
        self.subject, self.options, self.sheet, self.paper = subject, options, sheet, paper
        self.hexes = subject.part.hexes(subject.components)
        self.bounds = board_bounds(self.hexes)
        room = inside(*paper)
        self.scale = min(_LARGEST_SCALE, (room.width() - 2 * _RIM) / self.bounds.width())
        # The text is as wide as the map, and takes more of the height as that gets narrower.
        while self.scale >= least_scale and self.whole().height > room.height():
            self.scale *= 0.97

    @property
    def width(self) -> float:
        return max(self.bounds.width() * self.scale + 2 * _RIM, _NARROWEST)

    def whole(self) -> Block:
        subject, sheet, width = self.subject, self.sheet, self.width
        moment = f"{GAME} · {sheet.moment}" if subject.title else sheet.moment
        moment += f" · {rules_of(subject)}"
        lines = [
            paragraph(subject.title or title_of(subject), 16, width, bold=True),
            paragraph(f"{moment}\n{sheet.actor}".strip(), _SIZE, width),
        ]
        notes = [note(_NOTE_SCALE, _SIZE, width) for note in (sheet.notes, sheet.aside) if note]
        style = style_of(self.options)
        if subject.game:
            columns = int(width / _PLAYER_WIDTH)
            notes.append(standings(subject, style, _NOTE_SCALE, _SIZE - 1, width, columns))
        notes.append(figure_key(subject.components, style, _KEY_SCALE, SMALL, width))
        notes.append(scoring_note(subject.components, SMALL, width))
        board = Block(self.bounds.height() * self.scale + 2 * _RIM, self._paint_map)
        return stack([stack(lines, 2), board, *notes], 6)

    def _paint_map(self, painter: QPainter) -> None:
        bounds, scale = self.bounds, self.scale
        size = text_size_for(scale)
        scene = scene_of(self.subject, self.options, size, self.sheet.changed, bounds)
        frame = QRectF(0, _RIM, bounds.width() * scale, bounds.height() * scale)
        frame.moveLeft((self.width - frame.width()) / 2)
        scene.render(painter, frame, bounds)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(RULE, 0.6))
        painter.drawRect(frame)
        for label, (x, y) in sorted(rim_labels(self.hexes, bounds, -_RIM / 2 / scale)):
            at = frame.left() + (x - bounds.left()) * scale, _RIM + (y - bounds.top()) * scale
            Text(label, _SIZE - 1, bold=False).paint(painter, MUTED, *at)
