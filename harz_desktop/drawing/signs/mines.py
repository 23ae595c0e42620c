"""The signs of a mine: a tub with its number, its owner and its equipment."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QPointF
from PySide6.QtGui import QPainter

from ...engine.components import Charter
from ..content import MineFacts
from ..style import Style, pen
from ..text import Text
from .base import Group, Sign, draw_shape, plate_height, set_colours

_WHEEL = 1.9
_HEAP = 2.6
_BLANK_TUB_SIZE = 6


@dataclass(frozen=True)
class Tub(Sign):
    """Solid once connected, heaped for a Vor-Harz mine, and struck through when closed."""

    mine: MineFacts
    text_size: int
    numbered: bool = True

    @property
    def size(self) -> tuple[float, float]:
        width = max(Text(str(self.mine.number), self.text_size).width + 6, self.text_size + 4)
        return width, plate_height(self.text_size) - 0.4 + _WHEEL + _HEAP * self.mine.vor_harz

    def paint(self, painter: QPainter, style: Style) -> None:
        mine = self.mine
        colour = style.closed if mine.closed else style.vor_harz if mine.vor_harz else style.mine
        fill = colour if mine.connected and not mine.closed else style.plate
        body = self.box.adjusted(0.2, _HEAP * mine.vor_harz, -0.2, -_WHEEL)
        set_colours(painter, colour)
        for x in (-0.24, 0.24):
            painter.drawEllipse(QPointF(x * body.width(), body.bottom()), 2.2, 2.2)
        if mine.vor_harz:
            heap = [(0.08, 0.2), (0.33, 0), (0.5, 0.08), (0.67, 0), (0.92, 0.2)]
            draw_shape(painter, self.box, heap)
        set_colours(painter, fill)
        painter.setPen(pen(colour, 1.1))
        draw_shape(painter, body, [(0, 0), (1, 0), (0.92, 1), (0.08, 1)])
        ink = style.ink_on(fill) if fill == colour else colour
        if self.numbered:
            Text(str(mine.number), self.text_size).paint(painter, ink, 0, body.center().y())
        if mine.closed:
            painter.setPen(pen(style.loss, 1.4))
            painter.drawLine(body.bottomLeft() + QPointF(0.5, 0), body.topRight())


@dataclass(frozen=True)
class Chip(Sign):
    """Letters on a company's colour, or on a plain plate."""

    text: Text
    company: Charter | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self.text.width + 3.4, plate_height(self.text.size) - 0.6

    def paint(self, painter: QPainter, style: Style) -> None:
        fill = style.company(self.company) if self.company else style.plate
        set_colours(painter, fill, style.ink if self.text.bold else style.faint_ink)
        painter.drawRoundedRect(self.box, 1.6, 1.6)
        self.text.paint(painter, style.ink_on(fill))


def mine_forms(mine: MineFacts, size: int) -> list[tuple[Sign, ...]]:
    """The ways to show a mine, from one plate with everything down to the bare tub."""
    tub = Tub(mine, size)
    least: list[tuple[Sign, ...]] = [(tub,), (Tub(mine, _BLANK_TUB_SIZE, numbered=False),)]
    if mine.owner is None:
        return least
    if isinstance(mine.owner, str):
        owner = Chip(Text(mine.owner, size).cut_to(2 * size))
    else:
        owner = Chip(Text(mine.owner.id, size), mine.owner)
    head, column = Group((tub, owner)), Group((tub, owner), stacked=True)
    bare: list[tuple[Sign, ...]] = [(head,), (column,), (tub, owner)]
    chips = [Chip(Text(words, size, bold=False)) for words in _equipment(mine)]
    if not chips:
        return bare + least
    return [
        (Group((tub, owner, chips[0])),),
        (Group((head, chips[0]), stacked=True),),
        *((*form, chip) for form in bare for chip in chips),
        *bare,
        *least,
    ]


def equipment_chip(machine: int, switcher: int, size: int) -> Chip:
    mine = MineFacts(0, vor_harz=False, connected=False, machine=machine, switcher=switcher)
    return Chip(Text(_equipment(mine)[0], size, bold=False))


def _equipment(mine: MineFacts) -> list[str]:
    """The machine and the switcher that a mine has bought; for both, also without their letters."""
    machine = QCoreApplication.translate("Board", "M{size}").format(size=mine.machine)
    switcher = QCoreApplication.translate("Board", "S{size}").format(size=mine.switcher)
    if mine.machine and mine.switcher:
        return [f"{machine} {switcher}", f"{mine.machine}+{mine.switcher}"]
    return [machine] if mine.machine else [switcher] if mine.switcher else []
