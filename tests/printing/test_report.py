import pytest
from msgspec.structs import replace

from harz_desktop.engine import Step
from harz_desktop.engine.state import Marker, StopId
from harz_desktop.printing.flow import TEXT_MARGIN
from harz_desktop.printing.options import PAPERS, PrintoutKind
from harz_desktop.printing.report.bank import bank_lines
from harz_desktop.printing.report.turn import turn_lines
from harz_desktop.printing.subject import snapshot_of
from harz_desktop.printing.typeset import wrap
from harz_desktop.wording.words import Words
from tests.printing.reading import LONG, MARKUP, WIDE, awkward, printed, subject, text_of, texts
from tests.support.games import OWN_PATHS, opened


def test_the_report_gives_the_whole_position():
    shown = subject("sim_05")
    text = text_of(*printed(shown, PrintoutKind.REPORT))
    for line in (
        "2 Player 3 1 5921 M 13891 M",
        "Holder WBE NWE CO SN GHE HW QLB MO MHE SHE HBE KEZ U",
        "Player 2 – 7* 7* 1 9* – 3* 7* – – – 1 –",
        "WBE Player 3 490 M 423 M 0 M 4-train, diesel, 5-switcher, 5-switcher",
        "SN Player 1 330 M 0 M 150 M Mine 13, Mine 11, Mine 14",
        "14 Zorge G4 SN – 3 5 yes",
        "Thale (F15) Gernrode (G20) 3",
        "330 M SN, GHE, HW",
        "Diesels left: 2 (250 M)",
        "Brown 976 (1), 977 (2)",
    ):
        assert line in text
    for hex_id, (tile, rotation) in shown.game.state.tiles.items():
        assert f"{hex_id}: {tile} / {rotation}" in text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", [("sim_28", 0.1), ("sim_17", 0.8)])
def test_long_names_wrap_within_the_margins_and_nothing_else_is_broken(game, paper):
    shown = awkward(subject(*game))
    pdf = printed(shown, PrintoutKind.REPORT, paper=PAPERS[paper])
    for page in pdf:
        for words, _, (left, bottom, right, top) in texts(page):
            room = min(left, bottom, page.get_width() - right, page.get_height() - top)
            assert room > TEXT_MARGIN - 6, words
    text = text_of(*pdf)
    assert all(name.replace(" ", "") in text.replace(" ", "") for name in (MARKUP, LONG, WIDE))
    assert all(f"{m.id} {m.name} {m.hex} " in text for m in shown.components.mines.values())


def test_a_marker_on_one_of_two_printed_stops_gets_a_picture():
    game = subject("sim_28", 0).game
    game = game.at(replace(game.state, markers=(Marker("NWE", StopId("F5", 1), 0),)))
    assert "F5: no tile" in text_of(*printed(snapshot_of(game), PrintoutKind.REPORT))


def test_a_table_that_runs_on_repeats_its_header():
    first, second, _ = printed(subject("sim_05"), PrintoutKind.REPORT)
    assert "Mine Name Hex Owner" in text_of(first)
    assert text_of(second).startswith("Mine Name Hex Owner")


def test_every_step_of_our_games_says_how_far_the_round_has_come():
    said = {}
    for name in OWN_PATHS:
        record = opened(name).record
        for node in record.nodes:
            game = record.game_at(node)
            lines = turn_lines(game, Words(game.names))
            said.setdefault(game.state.step, set()).update(line.split(":")[0] for line in lines)
    assert {"Highest bid", "Out, earliest first"} <= said[Step.PREMIUM_BID]
    assert {"Premium", "On offer", "The first player must buy."} <= said[Step.DUTCH_BUY]
    assert {"Still in", "Passes in a row"} <= said[Step.CONCESSION_BID]
    assert "Sold by Player 1 in this round" in said[Step.STOCK]
    assert {"Tiles laid in this turn", "Have operated", "Still to operate"} <= said[Step.TRACK]
    assert "Profit to pay out or keep" in said[Step.PAYOUT]


def test_the_bank_lists_cards_concessions_debts_and_reserved_tiles():
    game = subject("sim_28", 0).game
    owed = {"refunds": {"NWE": 150}, "reserved_tiles": {"E6": "962"}}
    lines = list(bank_lines(game.at(replace(game.state, early_concessions={"NWE"}, **owed))))
    assert lines[:2] == [
        "Cards of size 1 left: 1 (1-train 100 M)",
        "Cards of size 2 left: 10 (2-train 250 M, 2-machine 150 M)",
    ]
    assert "NWE from phase 2, SHE from phase 3" in lines[-3]
    assert lines[-2:] == [
        "NWE owes the bank 150 M for its concession hexes.",
        "Tile 962 is reserved for E6.",
    ]


@pytest.mark.parametrize("words", [LONG, WIDE, "a b", ""])
@pytest.mark.parametrize("width", [10, 57, 400])
def test_wrapping_keeps_every_letter_within_the_width(words, width):
    lines = wrap(words, 8, width)
    assert all(line.width <= width for line in lines)
    assert "".join(line.words for line in lines).replace(" ", "") == words.replace(" ", "")
