import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harz_desktop.drawing.players import Badge, badges, tags_of
from harz_desktop.records import Record
from harz_desktop.records.names import look_alike_key
from harz_desktop.records.seats import COMPUTER_NAMES

CYRILLIC_MA = "\u041c\u0430"


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        (("Maria", "Martin", "Markus"), "Mi Mt Mk"),
        (("Maria", "Martin", "Mia"), "Ma Mt Mi"),
        (("Ada", "Adam", "Ben"), "Ad Am Be"),
        (("Anna Berg", "Anna Koch"), "AB AK"),
        (("Player 3", "Eva", "Player 1"), "P3 Ev P1"),
        (("Ada", "ada", "Ada (2)"), "Ad aa A("),
        (("Ali", "AIda"), "Ai Ad"),
        (("Mark", CYRILLIC_MA + "ша"), "Mr \u041cш"),
        (("Jörg", "Jonas"), "Jr Jn"),
        (("王小明", "王小红", "李"), "王明 王红 李"),
        (("👩\u200d🌾Ada", "E\u0301va", "\u2060\u2060Bo"), "👩\u200d🌾A E\u0301v Bo"),
        (("A", "a", ""), "A a2 3"),
        (COMPUTER_NAMES, "Br Hü Wi Ki Ri"),
    ],
)
def test_tags_come_from_the_letters_that_set_names_apart(names, tags):
    assert tags_of(names) == tuple(tags.split())


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text("Mmaá\u041c\u0430Il12 \u200d", max_size=3), min_size=2, max_size=5))
def test_no_two_tags_look_alike(names):
    assert len({look_alike_key(tag).casefold() for tag in tags_of(tuple(names))} - {""}) == len(
        names
    )


def test_a_chosen_colour_stays_with_the_game_in_a_worker():
    record = Record(["Ada", "Ben"])
    record.colours = 4, 0
    game = pickle.loads(pickle.dumps(record.game))
    assert badges(game, game.names) == [Badge("Ad", 4), Badge("Be", 0)]
