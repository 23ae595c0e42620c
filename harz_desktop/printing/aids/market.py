"""The market: a space for each share price, with room for the companies' markers."""

from math import ceil

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from ...drawing.geometry import polygon
from ...drawing.signs.base import set_colours
from ...drawing.style import Style, blend, pen
from ...engine.components import Colour, Components
from ..typeset import INK, MUTED, SMALL, gap, paragraph, placed, stack

translate = QCoreApplication.translate

_COLUMNS = 9
_ROW_GAP = 7


def paint_market(components: Components, style: Style, painter: QPainter, area: QRectF) -> None:
    """Paints rows of spaces that are read like lines of text."""
    moves = translate(
        "Aids",
        "Paying nothing: one step down. Paying at least 1, 2 or 3 times the price: 1, 2 or 3 steps "
        "up. Each share sold of a company that has operated: one step down. A marker that arrives "
        "goes under those already there.",
    )
    title = paragraph(translate("Aids", "Market"), 16, area.width(), bold=True)
    head = stack([title, paragraph(moves, 9, area.width()), gap(6)])
    with placed(painter, area.left(), area.top()):
        head.paint(painter)
    prices = components.economy.market
    width = area.width() / _COLUMNS
    height = (area.height() - head.height + _ROW_GAP) / ceil(len(prices) / _COLUMNS)
    for number, price in enumerate(prices):
        row, column = divmod(number, _COLUMNS)
        with placed(painter, area.left() + column * width, area.top() + head.height + row * height):
            _paint_space(components, style, price, painter, QRectF(0, 0, width, height - _ROW_GAP))


def _paint_space(
    components: Components, style: Style, price: int, painter: QPainter, space: QRectF
) -> None:
    economy, state = components.economy, components.state_railway
    colour, notes = Colour.WHITE, []
    if price in economy.starting_prices:
        colour = Colour.YELLOW
        notes.append(translate("Aids", "Starting price"))
    if price == state.price:
        text = translate("Aids", "{company} starts here")
        if state.price_fixed:
            text = translate("Aids", "{company} stays here")
        notes.append(text.format(company=state.id))
    if is_top := price == economy.market[-1]:
        colour = Colour.BROWN
        notes.append(translate("Aids", "Ends the game"))
    set_colours(painter, blend(style.tile(colour), style.plate, 0.5))
    painter.setPen(pen(INK, 0.6))
    painter.drawRect(space)
    if not is_top:
        set_colours(painter, style.grid)
        painter.drawPolygon(polygon([(-11, 8), (-5, 12.5), (-11, 17)]).translated(space.width(), 0))
    with placed(painter, 5, 3):
        paragraph(str(price), 16, space.width(), bold=True).paint(painter)
    words = paragraph("\n".join(notes), SMALL + 1, space.width() - 10, colour=MUTED)
    with placed(painter, 5, space.bottom() - words.height - 3):
        words.paint(painter)
