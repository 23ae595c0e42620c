"""A trial's stand-ins belong to its variation, never to the game."""

import json

import pytest

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, lines
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.node import START
from tests.support.files import fault_of

SEATS = ("human", "human", "easy")
BEN_TRIES = ("expert", "human", "easy")


def bid(record, *prices):
    for price in prices:
        record.play(BidPremium(price))
        lines.promote_if_longest(record)


@pytest.fixture
def record():
    """The game has the moves 1 to 3. Ben's trial repeats move 2 and outgrows it: 4 to 7."""
    record = Record(["Ada", "Ben", "Cleo"])
    record.controllers = SEATS
    bid(record, 10, 20, 30)
    record.begin_trial(1, 1)
    bid(record, 20, 30, 40, 50)
    return record


def seats_at(record, node):
    record.go_to(node)
    return record.controllers_here


@pytest.mark.parametrize("reopened", [False, True])
def test_stand_ins_sit_in_the_trial_only(record, reopened):
    if reopened:
        record = read_game(write_harz(record)).record
    assert (record.controllers, record.controllers_here) == (SEATS, BEN_TRIES)
    bid(record, 60)
    assert lines.end_of(record, START) == 3
    assert [seats_at(record, node) for node in range(9)] == [SEATS] * 4 + [BEN_TRIES] * 5


def test_a_computers_seat_can_be_tried_inside_another_trial(record):
    record.begin_trial(4, 2)
    bid(record, 70)
    assert record.controllers_here == ("expert", "expert", "human")
    assert seats_at(record, 5) == BEN_TRIES


def test_a_trial_without_a_move_leaves_nothing_behind(record):
    record.go_to(2)
    before = write_harz(record)
    record.begin_trial(2, 2)
    assert (record.trial_seat, write_harz(record)) == (2, before)
    record.redo()
    record.undo()
    assert record.controllers_here == SEATS


def test_a_trial_that_is_taken_back_to_its_beginning_goes_on(record):
    record.go_to(4)
    record.undo()
    bid(record, 90)
    assert (record.current, record.controllers_here) == (8, BEN_TRIES)


def test_ordinary_moves_never_lead_into_a_trial(record):
    record.begin_trial(1, 1)
    bid(record, 90)
    record.go_to(START)
    bid(record, 10, 90)
    assert (record.current, record.controllers_here) == (9, SEATS)


def test_a_promoted_trial_is_the_peoples_for_good(record):
    lines.promote(record, 7)
    assert (lines.end_of(record, START), record.controllers_here) == (7, SEATS)
    lines.promote(record, 3)
    assert seats_at(record, 7) == SEATS


def test_a_trial_that_outlives_the_main_line_has_no_stand_ins_until_that_is_back(record):
    deleted = lines.delete(record, 3)
    assert record.controllers_here == read_game(write_harz(record)).record.controllers_here == SEATS
    lines.restore(record, deleted)
    assert record.controllers_here == BEN_TRIES


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_trial_for_nobody_is_named(record, seat):
    fields = json.loads(write_harz(record))
    fields["moves"][3]["trial_seat"] = seat
    error, words = fault_of(fields)
    assert words.startswith("Move 4: ") and f"seat {seat}" in words
    assert list(error.partial.nodes) == [1, 2, 3]
