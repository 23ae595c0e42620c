"""No letter of a name changes in silence, and no two players look alike."""

import json

import pytest

from harz_desktop.records import load
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.names import printable
from harz_desktop.records.problems import Cause, Problem
from harz_desktop.wording.problems import describe_problem
from tests.support.files import encoded, export_before, fault_of, harz_before

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.fixture(params=["harz", "export"])
def text_with(request):
    """The text of a game whose first players have these names."""

    def text(*names):
        fields = json.loads(harz_before(5)) if request.param == "harz" else export_before(5)
        for player, name in zip(fields["players"], names, strict=False):
            player["name"] = name
        return json.dumps(fields, ensure_ascii=False)

    return text


def test_one_bad_byte_spoils_no_other_letter():
    content = encoded(export_before(5) | {"description": "Caf?"}).replace(b"Caf?", b"Caf\xe9")
    opened = read_game(content.replace(b"Player 1", "Jörg".encode()))
    assert (opened.record.names[0], opened.warnings) == ("Jörg", [Problem(Cause.NOT_UNICODE)])


def test_unreadable_names_are_named_once(text_with):
    opened = read_game(text_with("Łucja", "Dvořák").encode("cp1250"))
    (words,) = map(describe_problem, opened.warnings)
    assert "not Unicode, so these names have unreadable letters: �ucja, Dvo��k." in words
    saved = read_game(write_harz(opened.record))
    assert (saved.record.names[:2], saved.warnings) == (("�ucja", "Dvo��k"), [])


def test_a_program_is_warned_too(text_with, tmp_path):
    (tmp_path / "game").write_text(text_with("Jörg"), encoding="cp1252")
    with pytest.warns(UnicodeWarning, match="not Unicode"):
        assert load(tmp_path / "game").names[0] == "J�rg"


def test_a_damaged_file_tells_of_its_unreadable_names_too(text_with):
    words = fault_of(text_with("Jörg").encode("cp1252")[:-1])[1]
    assert "truncated" in words and "J�rg" in words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_within_a_letter_is_still_unicode(encoding):
    assert fault_of('{"format": "harz", "ö'.encode(encoding)[:-1])[0].problem.also == ()


@pytest.mark.parametrize(
    ("first", "second", "told_apart"),
    [
        ("Ada B", "Ada  B", "Ada B (2)"),
        ("Ada B", "Ada\u2009B", "Ada B (2)"),
        ("Ada", "A\u200bda", "Ada (2)"),
        ("Ada", "A\xadda\u200e", "A\xadda\u200e (2)"),
        ("Ada", "\u0410da", "\u0410da (2)"),
        ("Jörg", "Jo\u0308rg", "Jörg (2)"),
        ("Ada", "\u3164", "#2"),
    ],
)
def test_names_that_look_alike_are_told_apart(text_with, first, second, told_apart):
    assert read_game(text_with(first, second).encode()).record.names[:2] == (first, told_apart)


@pytest.mark.parametrize(
    "names", [("Ada", "ada"), ("Jörg", "Jorg"), ("Ada  B", "AdaB"), (FAMILY, "🏴", SCOTLAND)]
)
def test_other_names_stay_as_they_are(text_with, names):
    assert read_game(text_with(*names).encode()).record.names[: len(names)] == names


@pytest.mark.parametrize("name", [FAMILY, SCOTLAND, "❤\ufe0f", "\U0001fae9", "ب\u200cب"])
def test_only_what_steers_a_terminal_is_unprintable(name):
    assert printable(f"{name}\x1b\n\u202e") == f"{name}   "


def test_a_message_cuts_a_long_text_between_emoji():
    words = describe_problem(Problem(Cause.OTHER_GAME, facts={"title": f"a{FAMILY * 99}bc"}))
    assert FAMILY in words
    assert words.replace(FAMILY, "") == "This is a game of a…bc, not of Harzbahn 1873."
