"""A table can score any run from the sheets alone. These tests read the finished PDF pages."""

from collections import Counter
from functools import cache
from itertools import combinations, count
from math import dist

import numpy as np
import pytest
from pypdfium2 import raw
from PySide6.QtCore import QPointF

from harz_desktop.analysis.board_part import read_part
from harz_desktop.cli.language import worded_in
from harz_desktop.drawing.geometry import APOTHEM, RADIUS, centre_of
from harz_desktop.engine import HouseRules
from harz_desktop.engine.house_rules.catalogue import FigureKind as Figure
from harz_desktop.engine.house_rules.catalogue import catalogue
from harz_desktop.printing.options import MM, PAPERS, PrintOptions, PrintoutKind
from harz_desktop.printing.poster import Poster
from harz_desktop.printing.subject import EarlierPosition, Subject, subject_of
from harz_desktop.records import Record
from tests.printing.reading import awkward, objects, pixels, printed, subject, text_of, texts

ON_THE_BOARD = {
    *(Figure.MULTIPLIER, Figure.TERRAIN_COST, Figure.FACTORY_BONUS, Figure.HEX_REVENUE),
    *(Figure.COLOUR_REVENUE, Figure.TILE_REVENUE, Figure.FOREIGN_STOP_REVENUE),
    Figure.DIESEL_REVENUE,
}
OVERHANG = 6


@cache
def own_rules():
    """A game in which the figures are as wide as they can be, and all differ."""
    # A railway must be able to pay for its concession route.
    fixed = {f"hex.{hex_id}.terrain_cost" for hex_id in Subject().components.concession_on}
    keys = [
        key for key, each in catalogue().items() if each.kind in ON_THE_BOARD and key not in fixed
    ]
    rules = HouseRules(quedlinburg_second_circle=True, figures=dict(zip(keys, count(701))))
    record = Record(["Ada", "Ben"], rules)
    return subject_of(record.game, record, record.current, "test")


POSITIONS = {"empty": Subject, "own rules": own_rules, "late": lambda: subject("sim_05")}


def figures_on(shown, hex):
    """What the components and the tiles laid say that a hex must show."""
    game, card = shown.game, shown.components.mine_on.get(hex.id)
    face = game.track.faces[hex.id] if game else hex.face
    values = {stop.values for stop in face.stops if stop.circles}
    figures = [str(value) for each in values for value in each]
    if hex.cost and not (game and hex.id in game.state.tiles):
        figures.append(str(hex.cost))
    if hex.factory:
        figures.append(f"+{hex.factory}")
    if card:
        figures.append(f"×{card.multiplier}")
    return figures


def middle(bounds):
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


class Map:
    """The words and the dots of a page, at their places in the scene."""

    def __init__(self, page, to_scene):
        self.words = [(words, to_scene(*middle(bounds))) for words, _, bounds in texts(page)]
        self.to_scene, self.page = to_scene, page

    def words_on(self, hex):
        return [(w, at) for w, at in self.words if dist(at, centre_of(hex)) < RADIUS + OVERHANG]

    def dots(self):
        paths = (path.get_bounds() for path in objects(self.page, raw.FPDF_PAGEOBJ_PATH))
        corners = [(self.to_scene(*box[:2]), self.to_scene(*box[2:])) for box in paths]
        return [middle((*a, *b)) for a, b in corners if 2.4 < dist(a, b) < 3]


def by_its_rim(page, first, last):
    """Reads a map whose rim names the rows of two hexes and the column of the first."""
    found = texts(page)

    def outermost(label, axis, pick):
        places = [middle(bounds) for words, _, bounds in found if words == label]
        return pick(places, key=lambda place: place[axis])

    top, bottom = (outermost(hex.id[0], 0, min)[1] for hex in (first, last))
    left = outermost(first.id[1:], 1, max)[0]
    (x0, y0), (_, y1) = centre_of(first), centre_of(last)
    scale = (top - bottom) / (y1 - y0)
    return Map(page, lambda x, y: (x0 + (x - left) / scale, y0 + (top - y) / scale))


def whole_map(page, shown):
    return by_its_rim(page, shown.components.hexes["C16"], shown.components.hexes["J7"])


def poster_maps(shown, **options):
    _, *pages = printed(shown, PrintoutKind.POSTER, **options)
    poster = Poster(shown, PrintOptions(**options), *pages[0].get_size())

    def read(page, place):
        def to_scene(x, y):
            on_sheet = QPointF(x, page.get_height() - y) - poster.window.topLeft()
            return (poster.source(*place).topLeft() + on_sheet / poster.scale).toTuple()

        return Map(page, to_scene)

    return [read(page, place) for page, place in zip(pages, poster.sheets, strict=True)]


def missing(shown, maps, hexes=None):
    lacking = {}
    for hex in hexes or shown.components.board.hexes:
        # Sheets overlap, so that two may show the same word.
        read = {(w, round(x), round(y)) for each in maps for w, (x, y) in each.words_on(hex)}
        lacking[hex.id] = Counter(figures_on(shown, hex)) - Counter(w for w, _, _ in read)
    return {hex_id: lost for hex_id, lost in lacking.items() if lost}


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize(("paper", "save_ink"), [("a4", False), ("letter", True), ("a3", True)])
def test_the_board_page_has_every_figure_on_its_hex(position, paper, save_ink):
    shown = POSITIONS[position]()
    (page,) = printed(shown, PrintoutKind.BOARD, paper=PAPERS[paper], save_ink=save_ink)
    assert missing(shown, [whole_map(page, shown)]) == {}


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize(("size", "save_ink"), [(38, False), (20, True)])
def test_the_poster_has_every_figure_on_its_hex(position, size, save_ink):
    shown = POSITIONS[position]()
    assert missing(shown, poster_maps(shown, hex_millimetres=size, save_ink=save_ink)) == {}


@pytest.mark.parametrize("corners", ["B3:J17", "C10:I20", "A1:J21"])
def test_a_part_has_every_figure_on_its_hex(corners):
    shown = own_rules()._replace(part=read_part(corners, own_rules().components))
    (page,) = printed(shown, PrintoutKind.BOARD)
    hexes = shown.components.hexes
    read = by_its_rim(page, hexes["C16"], hexes["I16"])
    assert missing(shown, [read], shown.part.hexes(shown.components)) == {}


def test_dots_tell_each_values_colour_in_black_and_white():
    shown = own_rules()
    read = whole_map(printed(shown, PrintoutKind.BOARD, save_ink=True)[0], shown)
    dots, checked = read.dots(), 0
    for hex in shown.components.board.hexes:
        if hex.face.stops and len(values := hex.face.stops[0].values) > 1:
            places = [dict(read.words_on(hex))[str(value)] for value in values]
            below = [sum(abs(a - x) < 7 and 3 < b - y < 9 for a, b in dots) for x, y in places]
            assert below == [1, 2, 3, 4], hex.id
            checked += 1
    assert checked == 8


@pytest.mark.parametrize(
    "kind",
    [PrintoutKind.BOARD, PrintoutKind.ALBUM, PrintoutKind.POSTER, PrintoutKind.TILES, "part"],
)
def test_each_printed_board_says_how_a_run_adds_up(kind):
    shown = own_rules()
    if kind == "part":
        shown, kind = shown._replace(part=read_part("D9:F15", shown.components)), PrintoutKind.BOARD
    economy, words = shown.components.economy, text_of(*printed(shown, kind, copies=0))
    assert f"otherwise {economy.foreign_stop_value} if it has a circle" in words
    assert "multiplier times the size of the largest train" in words
    assert f"Diesel, on top of that: {economy.diesel_hex_value} for each hex" in words
    assert "QLB also earns the value of Quedlinburg" in words
    if kind is not PrintoutKind.TILES:
        assert "Green: phase 3, 4" in words and "Brown: phase 5, 5a" in words


@pytest.mark.parametrize("kind", [PrintoutKind.POSTER, PrintoutKind.TILES])
def test_what_a_tile_covers_is_listed_beside_the_map(kind):
    components = own_rules().components
    # The poster's first page is not glued to the board.
    _, *sheets = printed(own_rules(), kind, copies=0)
    words = text_of(*sheets)
    for card in components.mines.values():
        assert f"{card.id} on {card.hex} ×{card.multiplier}" in words
    for hex in components.board.hexes:
        assert not hex.factory or f"{hex.id} +{hex.factory}" in words
    assert "KEZ G4–H3–I4" in words


def test_the_tile_sheets_have_each_tiles_value_and_a_piece_for_what_tiles_cover():
    components = own_rules().components
    found = Counter(
        w for page in printed(own_rules(), PrintoutKind.TILES, copies=1) for w, *_ in texts(page)
    )
    for tile in components.tiles.values():
        for stop in tile.face.stops:
            assert found[str(stop.values[0])] >= (tile.count or 1), tile.id
    # In the list a comma follows all but the last.
    assert all(found[f"×{card.multiplier}"] for card in components.mines.values())
    assert found[f"+{components.hexes['F11'].factory}"] == 2


def test_a_legend_without_room_says_so_and_keeps_the_figures():
    late = subject("sim_28")
    late = late._replace(since=EarlierPosition(1, late.start))
    with worded_in("de"):
        (usual,), (crowded,) = (
            printed(shown, PrintoutKind.BOARD, save_ink=True, routes=True)
            for shown in (late._replace(since=None), awkward(late))
        )
    assert "Hilfe > Legende" not in text_of(usual)
    assert "Hilfe > Legende" in text_of(crowded) and "Faktor eines Werks" in text_of(crowded)


def test_only_the_holes_of_the_map_are_hatched_in_black_and_white():
    (page,) = printed(Subject(), PrintoutKind.BOARD, save_ink=True)
    read, dark = whole_map(page, Subject()), pixels(page, 144)[..., 0] < 235
    (left, top), (right, _) = read.to_scene(0, page.get_height()), read.to_scene(1, 0)

    def inked(beside):
        x, y = centre_of(Subject().components.hexes[beside])
        column, row = (round(2 * at / (right - left)) for at in (x + 2 * APOTHEM - left, y - top))
        return dark[row - 15 : row + 15, column - 15 : column + 15].mean()

    assert min(inked("F11"), inked("I4")) > 0.1
    assert inked("E12") == inked("C16") == 0


def test_markers_differ_in_black_and_white_even_without_their_letters():
    *_, page = printed(Subject(), PrintoutKind.TILES, save_ink=True, copies=0)
    dark, unit = pixels(page, 144)[..., 0] < 128, 2 * 0.38 * MM
    faces = []
    for railway in Subject().components.railways:
        front, back, *_ = (bounds for words, _, bounds in texts(page) if words == railway)
        for x, y in map(middle, (front, back)):
            column, row = round(2 * x), round(2 * (page.get_height() - y))
            reach, letters = round(13 * unit), round(5.5 * unit)
            face = dark[row - reach : row + reach, column - reach : column + reach]
            faces.append(np.delete(face, slice(reach - letters, reach + letters), axis=0))
    assert len(faces) == 14
    assert min((first != second).mean() for first, second in combinations(faces, 2)) > 0.08
