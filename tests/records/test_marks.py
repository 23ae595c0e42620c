import json

import pytest

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, lines, save
from harz_desktop.records.content import Origin, content_of
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.marks import MOST_MARKS, Arrow, Label, Ring
from harz_desktop.records.node import START
from tests.support.files import fault_of, harz_before, record_of

MARKS = (Ring("E10"), Arrow("D9", "F15"), Label("D9", '<b>&"Ö ,"digest":"a"'))
RING = {"type": "ring", "hex": "D9"}
HEXES = list(Record(["Ada", "Ben"]).game.components.hexes)


def marked():
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(10))
    record.set_marks(START, MARKS[:2])
    record.set_marks(1, MARKS)
    return record


def test_marks_come_back_with_their_move_and_with_the_start():
    again = read_game(write_harz(marked())).record
    assert (again.marks_at(START), again.marks_at(1)) == (MARKS[:2], MARKS)
    assert b"marks" not in harz_before(30)


def test_marks_survive_a_move_made_again_and_a_line_deleted_and_restored():
    record = marked()
    record.undo()
    record.play(BidPremium(10))
    lines.restore(record, lines.delete(record, 1))
    assert record.marks_at(record.current) == MARKS


@pytest.mark.parametrize("node", [START, 1])
def test_a_file_without_a_mark_does_not_hold_the_game(tmp_path, node):
    save(record := marked(), path := tmp_path / "game.harz")
    assert Origin(path).compare(content_of(record), edited=True).holds_all
    record.set_marks(node, (*MARKS, Ring("D9")))
    assert not Origin(path).compare(content_of(record), edited=True).holds_all


def test_typed_marks_are_read_in_any_case():
    typed = [
        {"Type": "Arrow", "hex": " d9", "TO": "f15 "},
        {"type": "label", "hex": "e10", "text": 50},
        {"type": "label", "hex": "d9", "text": " Two\nlines "},
        RING,
        RING,
    ]
    assert record_of(json.loads(harz_before(30)) | {"marks": typed}).start_marks == (
        Arrow("D9", "F15"),
        Label("E10", "50"),
        Label("D9", "Two lines"),
        Ring("D9"),
    )


@pytest.mark.parametrize("move", [START, 10])
@pytest.mark.parametrize(
    ("bad", "named", "kept"),
    [
        ([{"type": "ring", "hex": "D10"}], "no hex of the board: D10", 1),
        ([{"type": "arrow", "hex": "D9", "to": "Z1"}], "no hex of the board: Z1", 1),
        ([{"type": "arrow", "hex": "D9", "to": "D9"}], "to itself", 1),
        ([{"type": "label", "hex": "D9", "text": "x" * 31}], "1 to 30 characters", 1),
        ([{"type": "label", "hex": "D9", "text": " "}], "1 to 30 characters", 1),
        ([{"type": "label", "hex": "D9", "text": text} for text in "ab"], "two labels", 2),
        (
            [{"type": "arrow", "hex": a, "to": b} for a in HEXES[:2] for b in HEXES[2:]],
            "more than 100",
            MOST_MARKS,
        ),
    ],
)
def test_a_bad_mark_is_named_and_costs_no_move_and_no_other_mark(move, bad, named, kept):
    fields = json.loads(harz_before(30))
    (fields["moves"][move - 1] if move else fields)["marks"] = [RING, *bad]
    error, words = fault_of(fields)
    assert named in words and ("move 10" if move else "the start") in words
    rest = read_game(write_harz(error.partial)).record
    assert (len(rest.nodes), len(rest.marks_at(move))) == (len(fields["moves"]), kept)


def test_the_game_before_an_impossible_move_keeps_its_marks():
    fields = json.loads(harz_before(30)) | {"marks": [RING]}
    fields["moves"][20]["move"] = {"type": "grow"}
    assert fault_of(fields)[0].partial.start_marks == (Ring("D9"),)
