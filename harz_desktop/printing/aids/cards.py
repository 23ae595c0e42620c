"""The cards that are auctioned: one for each mine and each concession."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QPainter

from ...drawing.content import MarkerLook, MineFacts
from ...drawing.items import Drawing
from ...drawing.markers import paint_lone_marker
from ...drawing.signs.mines import MineSign
from ...drawing.style import Style, pen
from ...drawing.vignettes import Vignette, paint_vignette
from ...engine.components import Components, MineCard, RailwayCharter
from ...wording.names import Names
from ...wording.terms import money
from ..scoring import local_train_line
from ..typeset import RULE, Block, beside, gap, paint_fitted, paragraph, placed, stack

translate = QCoreApplication.translate

_SIZE = 9
_SIGN_WIDTH = 34
_PICTURE_HEIGHT = 40


def paint_mine(
    components: Components, style: Style, mine: MineCard, painter: QPainter, area: QRectF
) -> None:
    tub = MineSign(MineFacts(mine.id, mine.vor_harz, mine.connected), 17)
    facts = [Names((), components).hex(mine.hex)]
    facts += [translate("Legend", "Vor-Harz mine")] * mine.vor_harz
    facts += [translate("Aids", "Connected from the start")] * mine.connected
    unconnected = translate("Aids", "Until it is connected, it earns {amount}.")
    notes = [] if mine.connected else [unconnected.format(amount=mine.machine_earnings[1])]
    for_trains = translate("Aids", "A train earns {multiplier} × its size here.")
    notes.append(for_trains.format(multiplier=mine.multiplier))

    def content(size: int, width: float) -> Block:
        row = partial(_figures, sizes=list(mine.machine_earnings), size=size, width=width)
        switchers = {n: f"+{amount}" for n, amount in mine.switcher_earnings.items()}
        return stack(
            [
                _head(partial(tub.paint, style=style), mine.name, size, width),
                _picture(Vignette.MINE, style, mine.face_value, width),
                paragraph(" · ".join(facts), size - 1, width),
                row(translate("Aids", "Size"), {n: n for n in mine.machine_earnings}, bold=False),
                row(translate("Aids", "Machine"), mine.machine_earnings),
                row(translate("Aids", "Switcher"), switchers),
                paragraph("\n".join(notes), size - 1, width),
            ],
            2.5,
        )

    paint_fitted(painter, area, content, _SIZE)


def paint_concession(
    components: Components, style: Style, railway: RailwayCharter, painter: QPainter, area: QRectF
) -> None:
    marker = partial(
        paint_lone_marker, style=style, company=railway, look=MarkerLook.ACTIVE, size=11
    )
    title = translate("Aids", "Concession, from phase {phase}").format(phase=railway.phase)

    def content(size: int, width: float) -> Block:
        return stack(
            [
                _head(marker, railway.name, size, width),
                _picture(Vignette.TRAIN, style, components.economy.concession_price, width),
                paragraph(title, size, width, bold=True),
                paragraph("\n".join(concession_lines(components, railway)), size - 1, width),
            ],
            2.5,
        )

    paint_fitted(painter, area, content, _SIZE)


def concession_lines(components: Components, railway: RailwayCharter) -> list[str]:
    """Returns a railway's homes, its concession routes and what it must build for them."""
    homes = ", ".join(map(Names((), components).hex, railway.homes))
    lines = [translate("Aids", "Homes: {hexes}").format(hexes=homes)]
    for route in railway.routes:
        lines.append(translate("Aids", "Route: {hexes}").format(hexes="–".join(route)))
    if tiles := railway.concession_tiles:
        text = translate("Aids", "Tiles: {tiles}. Terrain: {cost}")
        needed = ", ".join(f"{each.hex}\xa0({each.tile})" for each in tiles)
        cost = sum(components.hexes[each.hex].cost for each in tiles)
        lines.append(text.format(tiles=needed, cost=money(cost).replace(" ", "\xa0")))
    if railway.local_train:
        lines.append(local_train_line(components, railway))
    return lines


def _head(sign: Drawing, name: str, size: int, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        with placed(painter, _SIGN_WIDTH / 2 - 2, 15):
            sign(painter)

    words = paragraph(name, size + 1, width - _SIGN_WIDTH, bold=True)
    return beside([Block(30, paint), words], [0, _SIGN_WIDTH], align=0.5)


def _picture(vignette: Vignette, style: Style, price: int, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        area = QRectF(0, 0, width * 0.58, _PICTURE_HEIGHT)
        paint_vignette(painter, vignette, area, style.faint_ink, setting=True)

    words = paragraph(money(price), 16, width, bold=True, align=1)
    return beside([Block(_PICTURE_HEIGHT, paint), words], [0, 0], align=0.5)


def _figures(
    name: str,
    figures: Mapping[int, object],
    sizes: list[int],
    size: int,
    width: float,
    bold: bool = True,
) -> Block:
    """Returns a ruled row with a figure for each size of equipment."""

    def rule(painter: QPainter) -> None:
        painter.setPen(pen(RULE, 0.3))
        painter.drawLine(QLineF(0, 0, width, 0))

    cell = width * 0.76 / len(sizes)
    cells = [paragraph(str(figures.get(n, "")), size - 1, cell, bold=bold, align=1) for n in sizes]
    lefts = [width - cell * n for n in range(len(sizes), 0, -1)]
    row = beside([paragraph(name, size - 1, width), *cells], [0, *lefts])
    return stack([row, gap(1.5), Block(0, rule)])
