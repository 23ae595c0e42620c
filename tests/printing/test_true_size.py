from collections import Counter

import numpy as np
import pytest
from pypdfium2 import raw

from harz_desktop.printing.options import HEX_MILLIMETRES, MM, PAPERS, PrintOptions, PrintoutKind
from harz_desktop.printing.poster import Poster
from harz_desktop.printing.subject import Subject
from tests.printing.reading import millimetres, objects, pixels, printed, subject, text_of, texts


def yellow_widths(page):
    """The widest stretch of yellow tile in each row of a picture, in millimetres."""
    yellow = (abs(pixels(page, 254) - (0xF8, 0xDC, 0x6C)) < 62).all(axis=2)
    edges = np.flatnonzero(np.diff(yellow.ravel()))
    return np.diff(edges)[::2] / 10


def middle(page, words):
    left, _, right, _ = min(
        (bounds for found, _, bounds in texts(page) if found.strip() == words), key=lambda b: b[1]
    )
    return (left + right) / 2 / MM


@pytest.mark.parametrize(("paper", "size"), [("a4", 38), ("letter", 38), ("a3", 45.5)])
def test_the_hexes_and_the_ruler_of_a_poster_are_true(paper, size):
    page = printed(Subject(), PrintoutKind.POSTER, paper=PAPERS[paper], hex_millimetres=size)[1]
    assert middle(page, "C6") - middle(page, "C4") == pytest.approx(size, abs=0.1)
    assert middle(page, "90") - middle(page, "0") == pytest.approx(90, abs=0.1)


@pytest.mark.parametrize("kind", [PrintoutKind.POSTER, PrintoutKind.TILES])
def test_a_printed_hex_measures_38_millimetres_across(kind):
    page = printed(subject("sim_05"), kind)[1]
    # Less the line of the grid.
    assert yellow_widths(page).max() == pytest.approx(38 - 0.3, abs=0.25)


def test_the_poster_has_a_page_map_and_numbered_sheets():
    overview, *sheets = printed(Subject(), PrintoutKind.POSTER)
    assert [millimetres(sheet) for sheet in sheets] == [(297, 210)] * 4
    assert "38 mm across the flats, and the board measures 432 × 354 mm" in text_of(overview)
    assert "Sheet 3 of 4: row 2, column 1" in text_of(sheets[2])
    paths = [objects(sheet, raw.FPDF_PAGEOBJ_PATH) for sheet in sheets]
    cuts = [sum(max(extent(path)) > 180 * MM and is_dashed(path) for path in p) for p in paths]
    assert cuts == [0, 1, 1, 2]


def extent(path):
    left, bottom, right, top = path.get_bounds()
    return right - left, top - bottom


def is_dashed(path):
    return raw.FPDFPageObj_GetDashCount(path) > 0


def test_neighbouring_sheets_show_the_same_ten_millimetres():
    _, first, second, *_ = printed(subject("sim_05"), PrintoutKind.POSTER)
    right_end = round((first.get_width() / MM - 8) * 10)
    strip = pixels(first, 254)[100:1900, right_end - 95 : right_end - 5]
    again = pixels(second, 254)[100:1900, 85:175]
    assert strip.std() > 40
    assert abs(strip - again).mean() < 5


@pytest.mark.parametrize("size", [*HEX_MILLIMETRES, 38])
@pytest.mark.parametrize("paper", PAPERS.values())
def test_the_sheets_cover_the_board(paper, size):
    poster = Poster(Subject(), PrintOptions(hex_millimetres=size), *paper)
    assert poster.source(0, 0).united(poster.source(*poster.sheets[-1])).contains(poster.bounds)


@pytest.mark.parametrize(("copies", "size"), [(10, 38), (0, 80), (3, 20)])
def test_the_tile_set_has_the_games_counts(copies, size):
    pdf = printed(Subject(), PrintoutKind.TILES, copies=copies, hex_millimetres=size)
    # The ruler's figures are smaller or larger than those on the pieces.
    on_pieces = pytest.approx({20: 12}.get(size, 9) * size * MM / 100, abs=0.01)
    found = Counter(
        w.strip() for page in pdf for w, points, _ in texts(page) if points == on_pieces
    )
    tiles = Subject().components.tiles
    # 100 is also the value of a stop.
    wanted = {id: copies if tile.count is None else tile.count for id, tile in tiles.items()}
    wanted["100"] += wanted["990"]
    assert {id: found[id] for id in tiles} == wanted
    assert (found["HBE"], found["QLB"], found["MHE"]) == (2 * 12 + 2, 2 * 6 + 2, 2)
    for page in (pdf[0], pdf[len(pdf) - 1]):
        picture = pixels(page, 25.4)
        picture[7:-7, 7:-7] = 255
        assert picture.min() == 255, "The margins are blank."
