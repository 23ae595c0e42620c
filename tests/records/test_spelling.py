"""Files as people save and type them."""

import gzip
import json
import unicodedata

import pytest

from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.problems import BadRecord, Cause
from harz_desktop.records.spelling import identifier
from tests.support.files import encoded, export_before, harz_before

NAME = "Jörg Müller"


@pytest.fixture(scope="module", params=["harz", "export"])
def sample(request):
    """Its text, and the game that it holds as a `.harz` file."""
    fields = json.loads(harz_before(170)) if request.param == "harz" else export_before(170)
    fields["players"][0]["name"] = NAME
    return json.dumps(fields, ensure_ascii=False, indent=1), meaning(encoded(fields))


def meaning(content):
    return write_harz(read_game(content).record)


SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.replace("\n", "\r\n").encode() + b"\x1a",
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "zipped utf-16": lambda text: gzip.compress(text.encode("utf-16")),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "odd spaces": lambda text: text.replace(NAME, " Jörg\xa0Müller\\u0000\t").encode(),
    "colours": lambda text: text.replace(NAME, f"\\u001b[32m{NAME}\\u001b[0m").encode(),
    "commas": lambda text: text.replace("\n ]", ",\n ]").replace("\n}", ", // end\n}").encode(),
    "comments": lambda text: f'// Our "game\n# of today\n/* [ */{text}'.encode(),
    "comments at line ends": lambda text: text.replace("\n", ' # a "b /*\r').encode(),
    "two boms": lambda text: f"\ufeff{text}".encode("utf-8-sig"),
    "fence": lambda text: f"```json\n{text}\n```\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_however_it_was_saved(sample, saving):
    text, game = sample
    assert meaning(SAVINGS[saving](text)) == game


TYPINGS = {
    "capitals": lambda value: value.upper() if type(value) is str else value,
    "small letters": lambda value: value.lower() if type(value) is str else value,
    "spaces": lambda value: f" {value}\xa0" if type(value) is str else value,
    "numbers as text": lambda value: f"{value} " if type(value) in (int, bool) else value,
    "decimals": lambda value: float(value) if type(value) is int else value,
    "decimal comma": lambda value: f"{value},00" if type(value) is int else value,
}


def retyped(value, typing):
    if isinstance(value, dict):
        return {
            typing(k): v if k == "name" else retyped(v, typing) for k, v in reversed(value.items())
        }
    return [retyped(each, typing) for each in value] if isinstance(value, list) else typing(value)


@pytest.mark.parametrize("typing", TYPINGS)
def test_however_it_was_typed(sample, typing):
    text, game = sample
    assert meaning(encoded(retyped(json.loads(text), TYPINGS[typing]))) == game


@pytest.mark.parametrize("spelt", ["1200", "+1200", "1,200", "1.200", "1 200", "1'200", "1.2e3"])
def test_spellings_of_a_number(spelt):
    assert identifier(spelt) == 1200


@pytest.mark.parametrize("spelt", ["1.000", "1,000", 1.5, float("nan"), 1e30])
def test_an_unclear_number_is_not_guessed(spelt):
    with pytest.raises(BadRecord) as caught:
        identifier(spelt)
    assert caught.value.problem.cause is Cause.BAD_NUMBER


def test_what_only_looks_like_a_comment_stays():
    name = 'A # b // c /* ``` \\" \\ud83d 🚂,]'
    fields = export_before(5)
    fields["players"][0]["name"] = name
    assert read_game(f"# mine\n{json.dumps(fields)}".encode()).record.names[0] == name


def test_chat_that_ends_in_half_an_emoji():
    fields = export_before(5)
    game = meaning(encoded(fields))
    fields["actions"].append({"type": "message", "id": 5, "message": "gg \ud83d"})
    assert meaning(json.dumps(fields).encode()) == game
