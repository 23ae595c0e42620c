import ctypes
import re
from itertools import combinations

import numpy as np
import pytest
from pypdfium2 import raw
from PySide6.QtGui import QPolygonF

from harz_desktop.cli.language import worded_in
from harz_desktop.drawing import LIGHT, BoardScene
from harz_desktop.printing import corners
from harz_desktop.printing.changes import changes_between
from harz_desktop.printing.legend import legend_entries
from harz_desktop.printing.options import MM, PAPERS, PrintoutKind, local_paper
from harz_desktop.printing.subject import Subject, printable
from harz_desktop.printing.typeset import wrap
from tests.printing.reading import (
    LONG,
    MARKUP,
    WIDE,
    awkward,
    millimetres,
    objects,
    pixels,
    printed,
    subject,
    text_of,
    texts,
)
from tests.support.reviews import short_run_review


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (297, 210)), ("a3", (420, 297)), ("letter", (279, 216))]
)
def test_the_board_is_one_page_of_the_paper(paper, size):
    (page,) = printed(Subject(), PrintoutKind.BOARD, paper=PAPERS[paper])
    assert millimetres(page) == size
    assert "The empty board" in text_of(page)


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("de_DE", "a4"), ("C", "a4")],
)
def test_the_locale_chooses_the_paper(monkeypatch, locale, paper):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper


def test_the_caption_the_places_and_the_legend_can_be_searched():
    (page,) = printed(subject("sim_28", 0), PrintoutKind.BOARD)
    for words in (
        "Harzbahn 1873 · sim_28",
        "Turn 1 · Premium auction · Phase 1",
        "Player 2: bid a premium",
        "Hüttenrode",
        "Eisfelder Talmühle",
        "Drei Annen Hohne",
        "Cost of building",
        "Inactive marker",
    ):
        assert page.get_textpage().search(words, match_case=True).get_next(), words


@pytest.mark.parametrize(("paper", "save_ink"), [("a4", False), ("letter", True)])
@pytest.mark.parametrize("game", [("sim_28", 0.1), ("sim_05", 0.9)])
def test_awkward_names_leave_all_text_large_enough_apart_and_on_the_page(game, paper, save_ink):
    options = {"paper": PAPERS[paper], "save_ink": save_ink, "routes": True}
    (page,) = printed(awkward(subject(*game)), PrintoutKind.BOARD, **options)
    found = texts(page)
    assert len(found) > 250
    assert min(size for _, size, _ in found) >= 6.5
    width, height = page.get_size()
    for words, _, (left, bottom, right, top) in found:
        assert min(left, bottom, width - right, height - top) > 7 * MM, words
    long_ones = [bounds for words, _, bounds in found if len(words) > 4]
    for a, b in combinations(long_ones, 2):
        assert min(a[2], b[2]) - max(a[0], b[0]) < 0.5 or min(a[3], b[3]) - max(a[1], b[1]) < 0.5
    joined = text_of(page).replace(" ", "")
    assert all(name.replace(" ", "") + "·" in joined for name in (MARKUP, LONG, WIDE))


@pytest.mark.parametrize(("language", "save_ink"), [("en", False), ("de", True)])
def test_no_text_on_any_kind_of_a4_page_is_under_six_and_a_half_points(language, save_ink):
    # The album's pages are all alike, and the smallest pieces have the smallest text.
    late = subject("sim_05")._replace(turn_ends=(), review=short_run_review())
    with worded_in(language):
        pdf = printed(
            late, *PrintoutKind, save_ink=save_ink, routes=True, copies=1, hex_millimetres=20
        )
        *_, last_of_legend = legend_entries(late.components, LIGHT)
    assert min(size for page in pdf for _, size, _ in texts(page)) >= 6.5
    assert last_of_legend.meaning in text_of(pdf[0])


def test_the_standings_are_ranked_and_the_heading_names_the_players():
    board, report, *_ = printed(
        subject("sim_05")._replace(title=""), PrintoutKind.BOARD, PrintoutKind.REPORT
    )
    ranked = "P2 1. Player 2 · 19200 M P3 2. Player 3 · 13891 M P1 3. Player 1 · 11285 M"
    assert ranked in text_of(board)
    assert re.findall(r"(\d) Player (\d) \d \d+ M \d+ M", text_of(report))[:3] == [
        ("1", "2"),
        ("2", "3"),
        ("3", "1"),
    ]
    assert text_of(board).startswith("Harzbahn 1873 · Player 1, Player 2, Player 3 ")


def test_the_caption_and_the_notes_lie_beside_the_map():
    scene = BoardScene(Subject().components, paper=True)
    for corner in filter(lambda each: isinstance(each, corners.Corner), vars(corners).values()):
        area = corner.free_on(scene.components.board.hexes)
        assert scene.sceneRect().contains(area)
        for hex_id in scene.components.hexes:
            assert not scene.hex_polygon(hex_id).intersects(QPolygonF(area)), hex_id


def test_no_page_holds_a_bitmap_or_a_foreign_font_and_ink_saving_has_no_colour():
    early = subject("sim_28", 0.15)._replace(review=short_run_review())
    pdf = printed(early, *PrintoutKind, save_ink=True, routes=True, copies=1)
    assert len(pdf) > 12
    for page in pdf:
        assert not objects(page, raw.FPDF_PAGEOBJ_IMAGE)
        fonts = [raw.FPDFTextObj_GetFont(text) for text in objects(page, raw.FPDF_PAGEOBJ_TEXT)]
        assert {raw.FPDFFont_GetIsEmbedded(font) for font in fonts} == {1}
        assert not np.diff(pixels(page, 20)).any()


def test_ink_saving_saves_ink_and_has_no_colour_in_its_routes():
    coloured, grey = (
        pixels(printed(subject("sim_05"), PrintoutKind.BOARD, save_ink=save, routes=True)[0], 100)
        for save in (False, True)
    )
    assert np.diff(coloured).any() and not np.diff(grey).any()
    assert (255 - grey).sum() < 0.6 * (255 - coloured).sum()


def test_the_routes_last_run_are_drawn_on_request():
    late = subject("sim_05")
    (plain,), (with_routes,) = (
        printed(late, PrintoutKind.BOARD, routes=on) for on in (False, True)
    )
    assert "Last run" not in text_of(plain)
    assert "Last run: KEZ, 650 M 5T 5-train D diesel" in text_of(with_routes)
    map_only = slice(0, 230)
    assert (pixels(plain, 36)[map_only] != pixels(with_routes, 36)[map_only]).any()


@pytest.mark.parametrize("game", [("sim_05", 1), ("sim_28", 0.1), ("sim_28", 0)])
def test_the_album_has_a_page_for_each_turn(game):
    shown = subject(*game)
    *ended, last = printed(shown, PrintoutKind.ALBUM)
    assert len(ended) == shown.game.state.turn - 1
    for turn, page in enumerate(ended, start=1):
        assert f"End of turn {turn} ·" in text_of(page)
    assert "End of turn" not in text_of(last)
    assert f"changed in turn {shown.game.state.turn}." in text_of(last)


def test_the_album_marks_exactly_what_changed():
    shown = subject("sim_17")
    old, new = shown.turn_ends[1:3]
    changes = changes_between(old, new)
    assert changes == (["E10", "G12", "I14"], ["F15", "H13"], ["D9", "D11", "E10", "I14", "I16"])
    assert {hex for hex, _ in new.state.tiles.items() - old.state.tiles.items()} == {*changes.tiles}
    page = printed(shown._replace(game=new, turn_ends=shown.turn_ends[:2]), PrintoutKind.ALBUM)[2]
    assert "Tiles: E10, G12, I14 Markers: F15, H13" in text_of(page)
    dashes = [path for path in objects(page, raw.FPDF_PAGEOBJ_PATH) if is_album_mark(path)]
    assert len(dashes) == 8


def is_album_mark(path):
    parts = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetStrokeColor(path, *parts)
    pink = [part.value for part in parts[:3]] == [0xD6, 0, 0x6E]
    return pink and raw.FPDFPageObj_GetDashCount(path) == 2


def test_a_name_loses_only_what_cannot_be_printed():
    assert [printable(name) for name in (MARKUP, LONG)] == [MARKUP, LONG]
    assert printable("a\x00b\nc\udc80") == "a b c "
    assert printable("x" * 500) == "x" * 79 + "…"
    assert printable("😀 ❤\ufe0f") == "😀\ufe0e ❤\ufe0e"


def test_a_joined_emoji_is_neither_cut_nor_wrapped_apart():
    farmer = "👩🏽\u200d🌾"
    assert printable(farmer * 81) == farmer * 79 + "…"
    assert [line.words for line in wrap(farmer * 2, 9, 1)] == [farmer, farmer]
