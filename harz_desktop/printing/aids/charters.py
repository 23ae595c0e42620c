"""A charter for each company: its figures, the steps of its turn, and places for what it owns."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from ...drawing.content import MarkerLook
from ...drawing.markers import LONE_RADIUS, paint_lone_marker
from ...drawing.signs.base import set_colours
from ...drawing.style import Style, blend, pen
from ...drawing.text import Text
from ...drawing.vignettes import Vignette, paint_vignette
from ...engine.components import Charter, Components, MiningCharter, RailwayCharter
from ...wording.terms import money
from ..typeset import INK, MUTED, RULE, Block, grid, paint_fitted, paragraph, placed, stack
from .cards import concession_lines
from .overview import mining_steps, railway_steps

translate = QCoreApplication.translate

_HEAD_HEIGHT = 54
_GAP = 7
_SIZE = 9
_MOST_FOR_FACTS = 0.8


def paint_charter(
    components: Components,
    style: Style,
    charter: Charter,
    marker_scale: float,
    painter: QPainter,
    area: QRectF,
) -> None:
    """Paints a charter. `marker_scale` is the scale at which station markers are printed."""
    treasury = translate("Aids", "Treasury and shares")
    if isinstance(charter, RailwayCharter):
        vignette, lines = Vignette.TRAIN, _railway_lines(components, charter)
        places = [translate("Aids", "Trains and switchers"), treasury]
    elif isinstance(charter, MiningCharter):
        vignette, lines = Vignette.MINE, _mining_lines(charter)
        places = [translate("Aids", "Mines and their equipment"), treasury]
    else:
        vignette, lines = Vignette.TRAIN, _state_lines(components)
        places = [translate("Aids", "Train")]
    _paint_head(painter, style, charter, vignette, area)

    def facts(size: int, width: float) -> Block:
        parts = [paragraph("\n".join(lines), size, width)]
        if isinstance(charter, RailwayCharter):
            parts.append(_marker_places(charter, marker_scale, width))
        return stack(parts, _GAP)

    rest = area.adjusted(0, _HEAD_HEIGHT + _GAP, 0, 0)
    height = min(facts(_SIZE, rest.width()).height, rest.height() * _MOST_FOR_FACTS)
    paint_fitted(painter, QRectF(rest.left(), rest.top(), rest.width(), height), facts, _SIZE)
    _paint_places(painter, places, rest.adjusted(0, height + _GAP, 0, 0))


def _railway_lines(components: Components, railway: RailwayCharter) -> list[str]:
    economy = components.economy
    markers = translate(
        "Aids", "Station markers: {counts}. Placing one costs {price}, an inactive one {inactive}."
    ).format(
        counts=_by_shares(railway.markers),
        price=money(economy.marker_price),
        inactive=money(economy.inactive_marker_price),
    )
    prices = ", ".join(map(str, economy.starting_prices))
    start = translate("Aids", "From phase {phase}. Starting prices: {prices}")
    return [
        start.format(phase=railway.phase, prices=prices),
        *concession_lines(components, railway),
        railway_steps(),
        markers,
    ]


def _mining_lines(company: MiningCharter) -> list[str]:
    lines = [translate("Aids", "Room for mines: {counts}").format(counts=_by_shares(company.room))]
    if company.vor_harz_only:
        lines.append(translate("Aids", "It takes only Vor-Harz mines."))
    if company.bonus:
        text = translate("Aids", "It earns {amount} besides its mines.")
        lines.append(text.format(amount=money(company.bonus)))
    if company.first_turn_mine:
        text = translate("Aids", "The owner of mine {number} may form it in turn 1.")
        lines.append(text.format(number=company.first_turn_mine))
    return [*lines, mining_steps()]


def _state_lines(components: Components) -> list[str]:
    state = components.state_railway
    price = translate("Aids", "Its price starts at {price}, and stops once it has a 5-train.")
    if state.price_fixed:
        price = translate("Aids", "Its price is fixed at {price}.")
    earnings = translate(
        "Aids", "Its {shares} shares start in the pool. It pays out {amount} × its train's size."
    )
    return [
        earnings.format(shares=state.shares, amount=money(state.earnings_per_size)),
        price.format(price=money(state.price)),
        translate(
            "Aids",
            "In the last operating round of each turn it swaps its train for the bank's next card, "
            "until it has a 5-train.",
        ),
    ]


def _by_shares(counts: dict[int, int]) -> str:
    text = translate("Aids", "{count} with {shares} shares")
    return ", ".join(text.format(count=count, shares=shares) for shares, count in counts.items())


def _paint_head(
    painter: QPainter, style: Style, charter: Charter, vignette: Vignette, area: QRectF
) -> None:
    band = QRectF(area.left(), area.top(), area.width(), _HEAD_HEIGHT)
    colour = style.company(charter)
    set_colours(painter, style.plate if style.pips else blend(colour, style.plate, 0.8))
    painter.setPen(pen(blend(colour, INK, 0.2), 1.2))
    painter.drawRoundedRect(band, 5, 5)
    with placed(painter, band.left() + _HEAD_HEIGHT / 2, band.center().y(), 1.45):
        paint_lone_marker(painter, style, charter, MarkerLook.ACTIVE, 10)
    picture = band.adjusted(band.width() - 100, 6, -8, -6)
    paint_vignette(painter, vignette, picture, style.faint_ink, setting=True)
    room = picture.left() - band.left() - _HEAD_HEIGHT - 2 * _GAP
    name = Text(charter.name, 17).squeezed_to(room)
    name.paint(painter, INK, band.left() + _HEAD_HEIGHT + 2 + name.width / 2, band.center().y())


def _marker_places(railway: RailwayCharter, scale: float, width: float) -> Block:
    """Returns a circle for each marker. Those that come only with more shares are dashed."""
    radius = LONE_RADIUS * scale

    def paint(number: int, painter: QPainter) -> None:
        is_later = number >= railway.markers[railway.starting_shares]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(MUTED, 0.6, (4, 4) if is_later else ()))
        painter.drawEllipse(QPointF(radius, radius), radius, radius)
        if number < len(railway.homes):
            Text(railway.homes[number], 8, bold=False).paint(painter, MUTED, radius, radius)

    circles = [Block(2 * radius, partial(paint, n)) for n in range(railway.most_markers)]
    return stack(grid(circles, 2 * radius + 4, width), 4)


def _paint_places(painter: QPainter, names: list[str], area: QRectF) -> None:
    width = (area.width() + _GAP) / len(names) - _GAP
    for number, name in enumerate(names):
        with placed(painter, area.left() + number * (width + _GAP), area.top()):
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(RULE, 0.6))
            painter.drawRoundedRect(QRectF(0, 0, width, area.height()), 5, 5)
            painter.translate(6, 4)
            paragraph(name, _SIZE, width, bold=True, colour=MUTED).paint(painter)
