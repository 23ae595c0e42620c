"""A variant prints with no game, whole, and each of its sheets names its rules."""

import random

import pytest
from pypdfium2 import PdfDocument

from harz_desktop.cli.group import run
from harz_desktop.engine import Game, HouseRules
from harz_desktop.printing.captions import rules_of
from harz_desktop.printing.options import PAPERS, PrintoutKind
from harz_desktop.printing.subject import Subject, snapshot_of
from tests.printing.reading import millimetres, pixels, printed, subject, text_of, texts
from tests.printing.test_every_figure import missing, poster_maps
from tests.printing.test_true_size import yellow_widths
from tests.support.random_maps import random_map, twice_as_large

FIGURES = {
    "mine.7.face_value": 175,
    "mine.7.revenue.machine_5": 173,
    "mine.7.multiplier": 37,
    "train.3.price": 463,
    "card.2.count": 13,
    "machine.2.maintenance.phase_4": 57,
    "market.space_36": 1111,
    "railway.KEZ.markers.shares_10": 7,
    "company.U.bonus": 33,
    "starting_cash.4": 1234,
}
VARIANT = Subject(
    empty_rules=HouseRules(mhe_fixed_price=150, figures=FIGURES, map={"mine.7.hex": "E16"})
)
MAPS = {"large": twice_as_large, "random": lambda: random_map(random.Random(3), 25)}


def overlapping(page):
    words = [(word, *bounds) for word, _, bounds in texts(page) if bounds[0] < bounds[2]]
    return [
        (a[0], b[0])
        for n, a in enumerate(words)
        for b in words[:n]
        if min(a[3], b[3]) - max(a[1], b[1]) > 1 and min(a[4], b[4]) - max(a[2], b[2]) > 1
    ]


def has_blank_margins(page):
    picture = pixels(page, 25.4)
    picture[7:-7, 7:-7] = 255
    return picture.min() == 255


def test_each_sheet_of_a_variant_from_a_file_names_it(tmp_path):
    rules, out = tmp_path / "North <&>.toml", tmp_path / "kit.pdf"
    rules.write_text('[hex.B11]\nname = "Silstedt"\nface = { colour = "white" }')
    arguments = ["--rules", rules, "--what", "board,poster,tiles,aids", "--copies", 1, "-o", out]
    assert run(["print", *map(str, arguments)]) == 0
    pages = list(PdfDocument(out))
    assert all("House rules North <&> #" in text_of(page) for page in pages)
    assert "Silstedt" in text_of(pages[0])


@pytest.mark.parametrize(
    ("more", "words"), [([], "rules.toml: "), (["game.harz"], "either FILE or --rules")]
)
def test_rules_that_cannot_be_printed_are_refused(tmp_path, capsys, more, words):
    (rules := tmp_path / "rules.toml").write_text("[mine.12]\nhex = 'Z9'")
    status = run(["print", *more, "--rules", str(rules), "-o", f"{rules}.pdf"])
    assert (status, list(tmp_path.iterdir())) == (2, [rules])
    assert words in capsys.readouterr().err


def test_the_code_tells_variants_apart_and_is_the_same_with_a_game():
    other = Subject(empty_rules=HouseRules(mhe_fixed_price=150))
    in_play = snapshot_of(Game(["Ada", "Ben"], VARIANT.rules))
    assert rules_of(in_play) == rules_of(in_play.emptied()) == rules_of(VARIANT) != rules_of(other)
    assert rules_of(Subject()) == "Rules of 2009/2011"


def test_the_aids_have_the_variants_figures():
    market, *cut, overview = printed(VARIANT, PrintoutKind.AIDS)
    assert "950 1111 Ends the game" in text_of(market)
    assert "150 Starting price MHE stays here" in text_of(market)
    pieces = text_of(*cut)
    assert "Lindenberg 175 M Timmenrode (E16) Size 1 2 3 4 5 Machine 50 80 110 140 173" in pieces
    for words in ("37 × its size", "4 with 5 shares, 7 with 10", "33 M besides", "fixed at 150 M"):
        assert words in pieces
    assert all(charter.name in pieces for charter in VARIANT.components.charters.values())
    for words in ("2 13 250 M", "3 7 463 M", "2-machine – – – 57 50", "1234 M with 4", "1111 M"):
        assert words in text_of(overview)


@pytest.mark.parametrize("paper", PAPERS.values())
def test_the_aids_fit_their_paper(paper):
    for page in printed(VARIANT, PrintoutKind.AIDS, paper=paper):
        assert has_blank_margins(page)
        assert not overlapping(page)
        assert min(size for _, size, _ in texts(page)) >= 6.5


def test_tiles_are_smaller_only_beside_a_poster():
    tiles = printed(Subject(), PrintoutKind.TILES, PrintoutKind.POSTER, copies=6)[0]
    assert yellow_widths(tiles).max() == pytest.approx(37 - 0.3, abs=0.25)


@pytest.mark.parametrize("name", MAPS)
def test_an_own_map_prints_whole(name):
    shown = Subject(empty_rules=MAPS[name]())
    (board,) = printed(shown, PrintoutKind.BOARD)
    assert has_blank_margins(board)
    assert not overlapping(board)
    assert name != "large" or millimetres(board) == (210, 297)
    assert not missing(shown, poster_maps(shown))


def test_the_board_page_writes_tile_numbers_only_on_request():
    shown = subject("sim_05")
    laid = [f"{each.tile}/{each.rotation}" for each in shown.game.state.tiles.values()]
    for wanted in (True, False):
        words = [
            word for word, *_ in texts(printed(shown, PrintoutKind.BOARD, tile_numbers=wanted)[0])
        ]
        numbers = [word for word in words if word in laid]
        assert sorted(numbers) == sorted([*laid, *{"78/3"} & set(laid)] * wanted)
