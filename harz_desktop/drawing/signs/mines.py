"""The signs of a mine: a tub with its number and its owner, and pictures of its equipment."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ...engine.components import Charter
from ..content import MineFacts
from ..geometry import Box
from ..players import Badge
from ..style import Style, blend, pen
from ..text import Text
from ..vignettes import Vignette, paint_vignette
from .base import Group, Sign, draw_shape, plate_height, set_colours

_WIDEST = 44
"""What fits over a corner of a hex, whatever track runs past it."""
_PADDING = 3.4
_ROOMY_WIDTHS = 64, 56, 51, 47
"""The widths that a mine's sign may take where it has more room, best first."""
_ROOMY_PADDING = 5.4
_WHEEL = 2
_HEAP = 3.4
_LARGEST_NUMBERED = 20
"""Larger text leaves room for the owner alone."""


@dataclass(frozen=True)
class MineSign(Sign):
    """A mine's number, light on dark once it is connected, and beside that its owner.

    It is heaped for a Vor-Harz mine, and struck through when closed.
    """

    mine: MineFacts
    text_size: int
    widest: float = _WIDEST
    overhang = -1

    @property
    def _padding(self) -> float:
        """The space around each text. A wider sign gains it before it widens its letters."""
        return min(_PADDING + (self.widest - _WIDEST) / 2.4, _ROOMY_PADDING)

    @cached_property
    def _texts(self) -> list[Text]:
        size, owner = self.text_size, self.mine.owner
        texts = [Text(str(self.mine.number), size)]
        if owner is not None:
            letters = Text(owner.tag if isinstance(owner, Badge) else owner.id, size)
            texts = [texts[0] if size <= _LARGEST_NUMBERED else Text(" ", size), letters]
        widest = self.widest if size <= _LARGEST_NUMBERED else self.widest - 5
        share = (widest - self._padding * (len(texts) + 0.4)) / sum(text.width for text in texts)
        return [text._replace(squeeze=min(share, 1)) for text in texts]

    @cached_property
    def size(self) -> tuple[float, float]:
        width = sum(text.width + self._padding for text in self._texts) + 0.4 * self._padding
        height = plate_height(self.text_size) - 0.4 + _WHEEL + _HEAP * self.mine.vor_harz
        return max(width, min(self.text_size + 5, _WIDEST)), height

    @property
    def footprint(self) -> tuple[Box, ...]:
        x, y = (length / 2 for length in self.size)
        body = -x, _HEAP * self.mine.vor_harz - y, x, y - _WHEEL
        return body, (-0.7 * x, -y, 0.7 * x, y)

    def paint(self, painter: QPainter, style: Style) -> None:
        mine, (number, *letters) = self.mine, self._texts
        colour = style.closed if mine.closed else style.mine
        body = self.box.adjusted(0.2, _HEAP * mine.vor_harz, -0.2, -_WHEEL)
        # A light rim parts it from the track and the borders.
        set_colours(painter, style.plate)
        painter.drawRoundedRect(body.adjusted(-1.6, -1.6, 1.6, 1.6), 2.8, 2.8)
        set_colours(painter, colour)
        for x in (-0.22, 0.22):
            painter.drawEllipse(QPointF(x * body.width(), body.bottom()), 2.4, 2.4)
        if mine.vor_harz:
            set_colours(painter, colour if mine.closed else style.vor_harz)
            load = QRectF(-0.35 * body.width(), self.box.top() - 0.4, 0.7 * body.width(), 4.4)
            draw_shape(
                painter,
                load,
                [(0, 1), (0.2, 0.1), (0.4, 0), (0.5, 0.25), (0.7, 0), (0.85, 0.3), (1, 1)],
            )
        fill = colour if mine.connected and not mine.closed else style.plate
        set_colours(painter, fill)
        painter.setPen(pen(colour, 1.1))
        painter.drawRoundedRect(body, 1.6, 1.6)
        if mine.owner:
            split = body.left() + number.width + 1.2 * self._padding
            plate = QRectF(QPointF(split, body.top()), body.bottomRight())
            _paint_owner(painter, style, plate, letters[0], mine.owner)
            if fill == colour:
                # Or a dark company would run on from the number.
                painter.setPen(pen(style.plate, 1.1, flat=True))
                painter.drawLine(plate.topLeft(), plate.bottomLeft())
            body.setRight(split)
        if mine.closed:
            # Pale and behind the number, which must stay legible also in black and white.
            painter.setPen(pen(blend(style.loss, style.plate, 0.55), 1.8))
            painter.drawLine(body.bottomLeft(), body.topRight())
        ink = style.ink_on(fill) if fill == colour else style.mine
        number.paint(painter, ink, *body.center().toTuple())


@dataclass(frozen=True)
class PlayerTagSign(Sign):
    """A player's tag on their colour, as on their mines."""

    badge: Badge
    text_size: int

    @property
    def text(self) -> Text:
        return Text(self.badge.tag, self.text_size)

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + _PADDING, plate_height(self.text.size) - 0.6

    def paint(self, painter: QPainter, style: Style) -> None:
        _paint_owner(painter, style, self.box, self.text, self.badge)


def _paint_owner(
    painter: QPainter, style: Style, box: QRectF, letters: Text, owner: Charter | Badge
) -> None:
    fill = style.company(owner) if isinstance(owner, Charter) else style.players[owner.colour]
    set_colours(painter, fill, style.ink)
    # Round ends tell a player from a company of a like colour.
    rounding = 1.6 if isinstance(owner, Charter) else box.height() * 0.45
    painter.drawRoundedRect(box, rounding, rounding)
    letters.paint(painter, style.ink_on(fill), *box.center().toTuple())


@dataclass(frozen=True)
class Equipment(Sign):
    """A cogwheel for a machine or a locomotive for a switcher, with its size."""

    text: Text
    is_switcher: bool
    overhang = 1

    @property
    def size(self) -> tuple[float, float]:
        return self._picture_width + self.text.width + 4, plate_height(self.text.size) - 1

    @property
    def _picture_width(self) -> float:
        return (self.text.height + 1) * (1.25 if self.is_switcher else 1)

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.plate)
        painter.drawRoundedRect(self.box, 2, 2)
        height = self.text.height + 1
        picture = QRectF(self.box.left() + 1, -height / 2, self._picture_width, height)
        vignette = Vignette.SWITCHER if self.is_switcher else Vignette.MACHINE
        paint_vignette(painter, vignette, picture, style.faint_ink)
        self.text.paint(painter, style.ink, self.box.right() - 1.2 - self.text.width / 2)


@dataclass(frozen=True)
class Multiplier(Sign):
    """What a train earns at a mine for each of its sizes, such as "×20", on a square plate."""

    amount: int
    text_size: int
    squeeze: float = 1
    overhang = 1

    @property
    def _text(self) -> Text:
        return Text(f"×{self.amount}", self.text_size, squeeze=self.squeeze)

    @property
    def size(self) -> tuple[float, float]:
        return self._text.width + 2.6, plate_height(self.text_size) - 0.8

    def paint(self, painter: QPainter, style: Style) -> None:
        set_colours(painter, style.plate, style.mine)
        painter.drawRect(self.box)
        self._text.paint(painter, style.mine)


def wider_mine_signs(mine: MineFacts, size: int) -> list[MineSign]:
    return [MineSign(mine, size, widest) for widest in _ROOMY_WIDTHS]


def equipment_forms(mine: MineFacts, size: int) -> list[tuple[Sign, ...]]:
    """Returns the ways to show a mine's equipment: in a row, stacked, or apart."""
    pieces = tuple(
        Equipment(Text(str(piece), size), is_switcher)
        for is_switcher, piece in ((False, mine.machine), (True, mine.switcher))
        if piece
    )
    together = [(Group(pieces, stacked, gap=0),) for stacked in (False, True) if pieces[1:]]
    return [*together, pieces] if pieces else []
