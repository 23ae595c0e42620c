"""Short games as files, and the faults that reading them finds."""

import json
from functools import cache

import pytest

from harz_desktop.records import BadRecord
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.wording.problems import describe_problem
from tests.support.games import export


def encoded(fields):
    return json.dumps(fields, ensure_ascii=False).encode()


def export_before(number, name="sim_05"):
    """The export of a game that has got as far as this action."""
    fields = export(name)
    return fields | {"actions": [action for action in fields["actions"] if action["id"] < number]}


def record_of(fields):
    return read_game(encoded(fields)).record


@cache
def harz_before(number, name="sim_05"):
    """The same as the content of a `.harz` file."""
    return write_harz(record_of(export_before(number, name)))


def fault_of(content):
    """The error for these bytes or fields, and its words."""
    with pytest.raises(BadRecord) as caught:
        read_game(content if isinstance(content, bytes) else encoded(content))
    return caught.value, describe_problem(caught.value.problem)
