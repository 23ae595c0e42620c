"""A standing order of 18xx.games restarts a company of ten shares one share at a time."""

import gzip
import json
from pathlib import Path

import pytest

from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.problems import Cause
from harz_desktop.records.site.exporting import write_export
from tests.support.files import encoded, fault_of

SAMPLE = Path(__file__).with_name("restart_one_by_one.json.gz")
FIELDS = json.loads(gzip.decompress(SAMPLE.read_bytes()))
*EARLIER, ORDER = FIELDS["actions"]
FIRST, SECOND, DISABLE = ORDER["auto_actions"]
SCORES = {"Player 1": 5350, "Player 2": 3359}
"""As on the site's engine."""


def ending_in(*actions):
    return encoded(FIELDS | {"actions": [*EARLIER, *actions]})


def test_the_two_purchases_are_one_move_that_saves_and_exports():
    opened = read_game(SAMPLE.read_bytes())
    assert (opened.game.scores, opened.warnings) == (SCORES, [])
    for content in (write_harz(opened.record), write_export(opened.record)):
        assert read_game(content).game.state == opened.game.state


def test_the_second_share_may_come_later_and_by_hand():
    order, chat = ORDER | {"auto_actions": [FIRST, DISABLE]}, {"type": "message"}
    opened = read_game(ending_in(order, SECOND, {"type": "undo"}, chat, SECOND))
    assert (opened.game.scores, opened.warnings) == (SCORES, [])


def test_a_file_that_ends_after_the_first_share_opens_before_it():
    opened = read_game(ending_in(ORDER | {"auto_actions": [FIRST]}))
    assert [(w.cause, w.move) for w in opened.warnings] == [(Cause.PURCHASE_UNFINISHED, 399)]
    assert opened.game.state == read_game(ending_in()).game.state


@pytest.mark.parametrize("change", [{"type": "pass"}, {"entity": 8338}, {"shares": ["U_2"]}])
def test_one_share_alone_is_not_made_two(change):
    error, words = fault_of(ending_in(ORDER | {"auto_actions": [FIRST]}, SECOND | change))
    assert words.startswith("Move 399: Only one share of MO is bought")
    assert error.partial.game.state == read_game(ending_in()).game.state
