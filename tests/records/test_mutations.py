"""Whatever is done to a file, the result is a game or a clear message."""

import json
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harz_desktop.records import BadRecord
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.wording.problems import describe_problem
from tests.support.files import encoded, export_before, harz_before

seeded = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
both_formats = pytest.mark.parametrize("moves", ["moves", "actions"], ids=["harz", "export"])

WORDS = ["", "HBE", "MHE", "B19", "1T-0", "2S-0", "D", "HBE_0", "pass", "undo", "par", "run"]
VALUES = st.recursive(
    st.integers(-2, 20)
    | st.sampled_from(WORDS)
    | st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=5)),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("type"), inner),
    max_leaves=3,
)


@cache
def content(moves, length):
    return harz_before(length) if moves == "moves" else encoded(export_before(length))


def check(mutated):
    try:
        opened = read_game(mutated)
        record, problems = opened.record, opened.warnings
    except BadRecord as error:
        record, problems = error.partial, [error.problem]
    for problem in problems:
        words = describe_problem(problem)
        assert words.isprintable() and 10 < len(words) < 500
    if record:
        assert read_game(write_harz(record)).game.state == record.game.state


def mutate(holder, key, data):
    """Replace, remove or repeat this part, or one within it."""
    while isinstance(part := holder[key], dict | list) and part and data.draw(st.integers(0, 4)):
        keys = list(part) if isinstance(part, dict) else range(len(part))
        holder, key = part, data.draw(st.sampled_from(keys))
    how = data.draw(st.sampled_from(["replace", "replace", "remove", "repeat"]))
    if how == "remove":
        del holder[key]
    elif how == "repeat" and isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[key] = data.draw(VALUES)


@both_formats
@settings(seeded, max_examples=200)
@given(data=st.data())
def test_any_bytes_changed(moves, data):
    mutated = bytearray(content(moves, 12))
    for _ in range(data.draw(st.integers(1, 3))):
        start, length = data.draw(st.integers(0, len(mutated))), data.draw(st.integers(0, 9))
        signs = st.text('{}[]",:\\/*#-.e0u', max_size=4).map(str.encode)
        mutated[start : start + length] = data.draw(signs | st.binary(max_size=4))
    check(bytes(mutated))


@both_formats
@settings(seeded, max_examples=150)
@given(data=st.data())
def test_any_field_changed(moves, data):
    fields = json.loads(content(moves, 12))
    mutate(fields, data.draw(st.sampled_from(list(fields))), data)
    check(json.dumps(fields).encode())


@both_formats
@seeded
@given(data=st.data())
def test_any_kind_of_move_changed(moves, data):
    fields = json.loads(content(moves, 330))
    first = {move.get("move", move)["type"]: n for n, move in reversed([*enumerate(fields[moves])])}
    place = data.draw(st.sampled_from(sorted(first.values())))
    del fields[moves][place + 10 :]
    mutate(fields[moves], place, data)
    check(json.dumps(fields).encode())
