import random

import pytest

from harz_desktop.engine import BidPremium, EndGame, Pass
from harz_desktop.records import Record, lines
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.node import START


def bid(record, after, *prices):
    record.go_to(after)
    for price in prices:
        record.play(BidPremium(price))
    return record.current


@pytest.fixture
def record():
    """The main line 1 2 3, then 1 4 5, 1 4 6 and 7."""
    record = Record(["Ada", "Ben", "Cleo"])
    for after, prices in ((START, (10, 20, 30)), (1, (40, 50)), (4, (60,)), (START, (70,))):
        bid(record, after, *prices)
    return record


def shape(record):
    return [(line.end, line.parent, line.fork, line.own_moves) for line in lines.all_lines(record)]


def reopened(record):
    return read_game(write_harz(record)).record


def test_lines_are_listed_under_the_line_that_they_leave(record):
    assert shape(record) == [(3, None, 0, 3), (7, 3, 0, 1), (5, 3, 1, 2), (6, 5, 2, 1)]


def test_names_notes_and_rank_are_saved_and_a_name_stays_with_its_line(record):
    lines.rename(record, lines.all_lines(record)[0], "<b>old</b>")
    lines.annotate(record, 4, "Bold.\nToo bold?")
    lines.promote(record, 6)
    again = reopened(record)
    assert [(line.end, line.name) for line in lines.all_lines(again)] == [
        (6, ""),
        (7, ""),
        (3, "<b>old</b>"),
        (5, ""),
    ]
    assert again.nodes[4].note == "Bold.\nToo bold?"


def test_deleting_leaves_shared_moves_and_never_reuses_an_id(record):
    record.go_to(5)
    lines.delete(record, 5)
    assert (sorted(record.nodes), record.current, record.line_end) == ([1, 2, 3, 4, 6, 7], 4, 6)
    lines.delete(record, 7)
    assert bid(reopened(record), START, 80) == 8


@pytest.mark.parametrize("seed", range(10))
def test_restoring_undoes_any_deletions(record, seed):
    rng, before, cuttings = random.Random(seed), (shape(record), record.current), []
    while found := lines.all_lines(record):
        cuttings.append(lines.delete(record, rng.choice(found).end))
        assert shape(reopened(record)) == shape(record)
    while cuttings:
        lines.restore(record, cuttings.pop())
    assert (shape(reopened(record)), record.current) == before


def test_a_line_takes_over_once_it_has_caught_up(record):
    for after, price, main in ((7, 80, 3), (8, 90, 9)):
        bid(record, after, price)
        lines.promote_if_longest(record)
        assert lines.all_lines(record)[0].end == main


@pytest.mark.parametrize("keep", ["named", "finished"])
def test_a_named_or_finished_main_line_keeps_its_place(record, keep):
    record.go_to(3)
    record.play(EndGame() if keep == "finished" else Pass())
    if keep == "named":
        lines.rename(record, lines.all_lines(record)[0], "The game")
    bid(record, 7, 80, 90, 100, 110)
    lines.promote_if_longest(record)
    assert lines.all_lines(record)[0].end == 8


def names(record):
    return {line.end: line.name for line in lines.all_lines(record) if line.name}


@pytest.fixture
def outgrown():
    """The main line 1 2 3 was named at 1, and 1 2 4 5 leaves it later than that."""
    record = Record(["Ada", "Ben", "Cleo"])
    bid(record, START, 10)
    lines.rename(record, lines.all_lines(record)[0], "The game")
    bid(record, 1, 20, 30)
    bid(record, 2, 40, 50)
    return record


def test_a_longer_trial_takes_neither_name_nor_place_from_a_line_that_has_grown(outgrown):
    lines.promote_if_longest(outgrown)
    assert (lines.all_lines(outgrown)[0].end, names(outgrown)) == (3, {3: "The game"})
    lines.promote(outgrown, 5)
    assert (lines.all_lines(outgrown)[0].end, names(reopened(outgrown))) == (5, {3: "The game"})


def test_a_deleted_line_takes_its_name_along(outgrown):
    deleted = lines.delete(outgrown, 3)
    assert names(outgrown) == {}
    lines.restore(outgrown, deleted)
    assert names(outgrown) == {3: "The game"}


def test_a_jump_to_another_line_follows_the_first_child_as_the_main_line_does(record):
    record.go_to(1)
    assert record.line_end == 3
    record.go_to(4)
    assert record.line_end == 5
