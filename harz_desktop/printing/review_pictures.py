"""A played turn and the better one, each on the board or on the market. For screen and paper."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ..analysis.recent import train_sizes
from ..analysis.review.differences import games_along
from ..analysis.review.turns import Turn
from ..bots.review.judging import Mistake
from ..bots.review.review import Review, SwingCause, TurningPoint
from ..drawing import HEX_WIDTH, BoardScene, Style
from ..drawing.style import brush, pen
from ..drawing.text import TEXT_SIZES, Text
from ..engine import BuyItem, BuyMine, CloseMine, Game, LayTile, Move, PlaceMarker, Run
from ..engine.moves import Route
from ..engine.state import Company
from ..wording.terms import money

translate = QCoreApplication.translate

_AROUND = 1.2 * HEX_WIDTH
_LARGEST_TEXT, _LARGEST_NAMED = 23, 18
_LARGEST_WITH_EVERY_FIGURE = 11


class Picture(NamedTuple):
    """One of two outcomes that are shown side by side. `other` is the other one."""

    game: Game
    """Where the turn ends."""
    other: Game
    seat: int | None
    focus: Collection[str] = ()
    """The hexes on which the two turns differ. Without any, the market shows."""
    marked: Collection[str] = ()
    routes: Sequence[Route] = ()
    sizes: Sequence[int] = ()
    """The sizes of the railway's trains when it ran."""


def pictures_of_point(review: Review, point: TurningPoint) -> list[Picture]:
    """Returns the position before and after the swing, or for a mistake the two turns."""
    if lapse := point.lapse:
        return pictures_of_mistake(lapse.turn, lapse.mistake)
    turns, ends = review.turns[point.place : point.end], review.games[point.end]
    moves: list[Move] = [move for turn in turns for move in turn.moves if not isinstance(move, Run)]
    if point.cause is SwingCause.AUCTION:
        moves = [move for turn in turns if turn.seat == point.seat for move in turn.moves]
    return _pictures(start := turns[0].game, point.seat, (start, ends), ((), moves))


def pictures_of_mistake(turn: Turn, mistake: Mistake) -> list[Picture]:
    """Returns the turn as played, and the better one."""
    moves = turn.moves, mistake.better
    return _pictures(turn.game, turn.seat, [games_along(turn.game, m)[-1] for m in moves], moves)


def _pictures(
    start: Game, seat: int, ends: Sequence[Game], moves: Sequence[Sequence[Move]]
) -> list[Picture]:
    own = [[move for move in each if move not in other] for each, other in (moves, moves[::-1])]
    marked = [{hex_id for move in each for hex_id in _hexes(start, move)} for each in own]
    routes = [[r for m in each if isinstance(m, Run) for r in m.routes] for each in moves]
    first, second = ({hex_id for route in each for hex_id in route.hexes} for each in routes)
    tiled = any(isinstance(move, LayTile) for each in own for move in each)
    # The same mine at another price looks the same on the board.
    focus = marked[0] | marked[1] if tiled else marked[0] ^ marked[1]
    if any(isinstance(move, Run) for each in own for move in each):
        focus = focus or first | second
    sizes = train_sizes(start, start.operator) if first | second else ()
    return [Picture(ends[n], ends[1 - n], seat, focus, marked[n], routes[n], sizes) for n in (0, 1)]


def _hexes(game: Game, move: Move) -> list[str]:
    match move:
        case LayTile() | PlaceMarker():
            return [move.hex]
        case BuyItem(item=int(mine)) | BuyMine(mine=mine):
            return [game.components.mines[mine].hex]
        case CloseMine():
            return [game.components.mines[int(game.operator)].hex]
    return []


def paint_board(
    painter: QPainter,
    area: QRectF,
    picture: Picture,
    names: Sequence[str],
    style: Style,
    least_text: float,
) -> None:
    """Paints the board around a picture's focus, without text smaller than `least_text`."""
    scene = BoardScene(picture.game.components, style, paper=True)
    part, scale = _close_up(scene, picture.focus, area)
    if picture.marked and least_text / scale > _LARGEST_NAMED:
        # Places far apart are better seen one in each picture, and with their names.
        part, scale = _close_up(scene, picture.marked, area)
    source = QRectF(QPointF(), area.size() / scale)
    whole, centre = scene.sceneRect(), part.center()
    slack = (whole.size() - source.size()).expandedTo(QSizeF(0, 0)) / 2
    x, y = (centre - whole.center()).toTuple()
    shift = QPointF(_within(x, slack.width()), _within(y, slack.height()))
    source.moveCenter(whole.center() + shift)
    sizes = [size for size in TEXT_SIZES if least_text / scale <= size <= _LARGEST_TEXT]
    size = min(sizes, default=0)
    scene.every_figure = 0 < size <= _LARGEST_WITH_EVERY_FIGURE
    scene.set_text_size(size)
    scene.show_position(picture.game, names)
    scene.show_routes(picture.routes, picture.sizes)
    scene.show_selected(*sorted(picture.marked))
    scene.render(painter, area, source)


def _close_up(scene: BoardScene, focus: Collection[str], area: QRectF) -> tuple[QRectF, float]:
    part = scene.sceneRect()
    if hexes := [scene.hex_polygon(hex_id).boundingRect() for hex_id in focus]:
        part &= reduce(QRectF.united, hexes) + QMarginsF(*[_AROUND] * 4)
    return part, min(area.width() / part.width(), area.height() / part.height())


def _within(value: float, reach: float) -> float:
    return max(-reach, min(value, reach))


class Inks(NamedTuple):
    plain: str
    faint: str
    differing: str


def paint_market(
    painter: QPainter, area: QRectF, picture: Picture, style: Style, inks: Inks, size: int
) -> None:
    """Paints each company on the market, with the player's shares and its treasury."""
    game, other, seat = picture.game, picture.other, picture.seat
    assert seat is not None
    companies = _companies(picture, seat)
    names = companies[: max(1, int(area.height() / (1.33 * size)) - 2)]
    step = min(2.0 * size, area.height() / (len(names) + 2))
    rights = [area.right() - size * ems for ems in (8.9, 5.1, 0.3)]
    track = game.components.economy.market
    left, right = area.left() + 1.8 * size, rights[0] - 4.2 * size

    def write(words: str, x: float, row: int, differs: bool, ink: str = inks.plain) -> None:
        text, y = Text(words, size, differs, prose=True), area.top() + (row + 0.5) * step
        text.paint(painter, inks.differing if differs else ink, x - text.width / 2, y)

    titles = (
        translate("Review", "Price"),
        translate("Review", "Held"),
        translate("Review", "Treasury"),
    )
    for title, x in zip(titles, rights, strict=True):
        write(title, x, 0, False, inks.faint)
    if len(names) < len(companies):
        shown = translate("Review", "{shown} of {count} companies")
        write(shown.format(shown=len(names), count=len(companies)), right, 0, False, inks.faint)
    for row, name in enumerate(names, start=1):
        company, y = game.state.companies.get(name), area.top() + (row + 0.5) * step
        painter.setPen(pen(inks.faint, size / 24))
        painter.drawLine(QLineF(left, y, right, y))
        cells = _cells(company, seat), _cells(other.state.companies.get(name), seat)
        for x, cell, counter in zip(rights, *cells, strict=True):
            write(cell, x, row, cell != counter)
        place = track.index(company.price) / (len(track) - 1) if company else 0
        ground = style.company(game.components.charters[name]) if company else style.plate
        chip = QRectF(0, 0, 3 * size, 1.25 * size)
        chip.moveCenter(QPointF(left + place * (right - left), y))
        painter.setPen(pen(inks.faint, size / 24))
        painter.setBrush(brush(ground))
        painter.drawRoundedRect(chip, size / 4, size / 4)
        Text(name, size).paint(painter, style.ink_on(ground), chip.center().x(), y)
    purse, other_purse = _purse(game, seat), _purse(other, seat)
    owner = Text(game.names[seat], size, prose=True).cut_to(area.width() / 2).words
    write(f"{owner}: {purse}", rights[-1], len(names) + 1, purse != other_purse)


def _companies(picture: Picture, seat: int) -> list[str]:
    """Returns the ids of both pictures' companies, those that differ first."""
    both = [game.state.companies for game in (picture.game, picture.other)]
    prices: dict[str, int] = {}
    for company in (company for each in both for company in each.values()):
        prices[company.id] = max(prices.get(company.id, 0), company.price)

    def rank(name: str) -> tuple[bool, int, str]:
        first, second = (_cells(each.get(name), seat) for each in both)
        return first == second, -prices[name], name

    return sorted(prices, key=rank)


def _cells(company: Company | None, seat: int) -> tuple[str, str, str]:
    if company is None:
        return "–", "–", "–"
    return str(company.price), f"{company.holdings[seat]}/{company.share_count}", str(company.cash)


def _purse(game: Game, seat: int) -> str:
    """Returns the player's cash, concessions and options."""
    player = game.state.players[seat]
    return " · ".join([money(player.cash), *player.concessions, *player.options])
