from xml.etree import ElementTree

import pytest
from pypdfium2 import raw

from harz_desktop.analysis.board_part import read_part
from harz_desktop.cli.language import worded_in
from harz_desktop.printing.options import LONGEST_TITLE, MM, PrintOptions, PrintoutKind
from harz_desktop.printing.pages import pages_of
from harz_desktop.printing.subject import EarlierPosition, Subject
from harz_desktop.printing.svg import svg_of
from harz_desktop.records.marks import Arrow, Label, Ring
from tests.printing.reading import (
    MARKUP,
    awkward,
    millimetres,
    objects,
    pixels,
    printed,
    subject,
    text_of,
    texts,
)
from tests.printing.test_board_page import is_album_mark

VIOLET = (0x64, 0x18, 0xD8)


def part_of(shown, corners):
    return shown._replace(part=corners and read_part(corners, shown.components))


@pytest.mark.parametrize("corners", ["D9:F15", "f15:d9", " F9 : d15 ", "D15:F09"])
def test_any_two_opposite_corners_give_the_same_hexes(corners):
    components = Subject().components
    hexes = {hex.id for hex in read_part(corners, components).hexes(components)}
    assert hexes == {"D9", "D11", "D13", "D15", "E10", "E12", "E14", "F9", "F11", "F15"}


def test_a_part_holds_nothing_of_other_hexes_and_is_larger():
    shown = subject("sim_05")._replace(marks=(Label("D9", "Inside"), Label("E8", "Outside")))
    (whole,), (part,) = (
        printed(part_of(shown, each), PrintoutKind.BOARD) for each in (None, "D9:F15")
    )
    assert millimetres(part) in ((210, 297), (297, 210))
    for words in ("Knaupsholz", "Allrode", "Benzingerode", "Outside"):
        assert words in text_of(whole) and words not in text_of(part)
    assert "Inside" in text_of(part)
    small, large = (next(s for w, s, _ in texts(page) if w == "Thale") for page in (whole, part))
    assert large > 1.5 * small
    assert not objects(part, raw.FPDF_PAGEOBJ_IMAGE)


def test_a_picture_of_a_part_has_no_empty_paper_around_it():
    (page,) = printed(part_of(subject("sim_05"), "D1:D21"), PrintoutKind.BOARD, trim=True)
    inked = (pixels(page, 72) < 255).any(axis=(1, 2)).nonzero()[0]
    assert inked[0] < 7 * MM and page.get_height() - inked[-1] < 7 * MM
    assert page.get_height() < 120 * MM


@pytest.mark.parametrize("mark", [Ring("E12"), Arrow("D9", "F15"), Label("E12", MARKUP)])
def test_each_kind_of_mark_prints_and_in_grey_to_save_ink(mark):
    plain = part_of(Subject(), "D9:F15")
    marked = plain._replace(marks=(mark,))
    for shown in (plain, marked):
        (page,) = printed(shown, PrintoutKind.BOARD)
        assert (pixels(page, 40) == VIOLET).all(axis=2).any() == (shown is marked)
    assert (MARKUP in text_of(page)) == isinstance(mark, Label)
    assert not pixels(printed(marked, PrintoutKind.BOARD, save_ink=True)[0], 20).std(axis=2).any()


def test_an_svg_keeps_the_gaps_that_marks_leave_for_figures():
    (page,) = pages_of(
        part_of(Subject(), "D9:F15")._replace(marks=(Arrow("D9", "F15"),)), PrintOptions()
    )
    clips = ElementTree.fromstring(svg_of(page, "")).iterfind(".//{*}clipPath/{*}path")
    with_gaps = [clip for clip in clips if clip.get("d").count("M") > 1]
    assert {clip.get("clip-rule") for clip in with_gaps} == {"evenodd"}


def test_marks_are_on_the_poster_and_only_on_the_albums_last_page():
    shown = part_of(subject("sim_28", 0.15), "D9:F15")._replace(marks=(Label("D9", "Look"),))
    *earlier, last = printed(shown, PrintoutKind.ALBUM)
    assert earlier and "Look" not in text_of(*earlier) and "Look" in text_of(last)
    assert "Look" in text_of(*list(printed(shown, PrintoutKind.POSTER))[1:])


@pytest.mark.parametrize(
    ("corners", "listed", "count"),
    [
        (None, "Tiles: E10, G12, I14 Markers: F15, H13 Mines: D9, D11, E10, I14, I16", 8),
        ("D9:F15", "Tiles: E10 Markers: F15 Mines: D9, D11, E10 Standings", 4),
        ("B9:C10", "Nothing here has changed since move 7", 0),
    ],
)
def test_the_changes_are_outlined_and_listed_within_the_part(corners, listed, count):
    old, new = (shown := subject("sim_17")).turn_ends[1:3]
    (page,) = printed(
        part_of(shown._replace(game=new, since=EarlierPosition(7, old)), corners),
        PrintoutKind.BOARD,
    )
    assert listed in text_of(page)
    assert sum(map(is_album_mark, objects(page, raw.FPDF_PAGEOBJ_PATH))) == count


@pytest.mark.parametrize("corners", [None, "A1:J21", "D9:D9", "A18:J18", "D1:D21"])
def test_the_fullest_snapshot_has_no_text_under_six_and_a_half_points(corners):
    late = awkward(subject("sim_28")).titled("W" * LONGEST_TITLE)
    marks = (Label("H1", "W" * 30), Label("D9", MARKUP), Label("D21", "W" * 30))
    late = part_of(late._replace(since=EarlierPosition(1, late.start), marks=marks), corners)
    with worded_in("de"):
        (page,) = printed(late, PrintoutKind.BOARD, routes=True)
    width, height = page.get_size()
    for words, size, (left, bottom, right, top) in texts(page):
        assert size >= 6.5, words
        assert min(left, bottom, width - right, height - top) > 7 * MM, words
    assert "W" * LONGEST_TITLE in text_of(page).replace(" ", "")


def test_the_longest_caption_shrinks_no_text_on_other_pages():
    shown = awkward(subject("sim_05", 0.9)).titled("W" * LONGEST_TITLE)
    pdf = printed(shown, PrintoutKind.BOARD, PrintoutKind.REPORT, PrintoutKind.POSTER)
    assert min(size for page in pdf for _, size, _ in texts(page)) >= 6.5


def test_a_part_lies_the_way_that_shows_it_larger():
    wide, tall = (pages_of(part_of(Subject(), c), PrintOptions())[0] for c in ("D1:E21", "A16:J20"))
    assert wide.width > wide.height and tall.width < tall.height
