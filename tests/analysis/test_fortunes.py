import pytest

from harz_desktop.analysis.fortunes import Source, fortunes
from harz_desktop.engine import BuyItem, EndGame, Pass
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.records import Record
from harz_desktop.ui.lessons.attempt import Attempt
from harz_desktop.ui.lessons.lesson import lessons
from tests.support.games import ALL_GAMES, opened


def totals(record):
    return [fortune.total() for fortune in fortunes(record)]


def named(fortune):
    return {key: amount for key, amount in fortune.items() if amount}


@pytest.mark.parametrize("name", ALL_GAMES)
def test_the_parts_add_up_to_the_score(name):
    record = opened(name).record
    assert totals(record) == list(record.game.scores.values())
    assert not any(fortune[Source.EDITS, ""] for fortune in fortunes(record))


def test_a_purchase_at_face_value_is_no_loss_and_an_edit_stands_apart():
    record = Record(["Ada", "Ben"])
    for move in (Pass(), Pass(), BuyItem(15), BuyItem("HBE"), Edit((SetCash(0, 2500),)), EndGame()):
        record.play(move)
    start = {(Source.START, ""): 2100}
    assert list(map(named, fortunes(record))) == [start | {(Source.EDITS, ""): 500}, start]


def test_closing_and_selling_mines_count_for_the_mines():
    attempt = Attempt(lessons()[-1])
    attempt.play_through(attempt.lesson.solution)
    assert totals(attempt) == list(attempt.game.scores.values())
    # The lesson's edit leads on to mine 12's payout of 65, and mine 15 pays 90.
    assert fortunes(attempt)[0][Source.MINES, ""] == 65 + 685 - 240 + 90 + 600 - 300
