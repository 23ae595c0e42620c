"""Recorded games with their traces: a few of our own, and all of ../shared where it is there."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

from harz_desktop.records.site.importing import import_game

OWN_GAMES = Path(__file__).parents[1] / "games"
SHARED = Path(__file__).parents[3] / "shared"

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is not there")

OWN_PATHS = {path.name.split(".")[0]: path for path in sorted(OWN_GAMES.glob("*.json.gz"))}
PATHS = {path.stem: path for path in sorted(SHARED.glob("games/*.json"))} | OWN_PATHS

ALL_GAMES = list(PATHS) if SHARED.is_dir() else [*PATHS, pytest.param("others", marks=needs_shared)]
"""For `parametrize`."""


def export(name):
    """A fresh copy of the game's JSON."""
    data = PATHS[name].read_bytes()
    return json.loads(gzip.decompress(data) if PATHS[name].suffix == ".gz" else data)


@cache
def opened(name):
    """The imported game. It is shared between tests, so leave its record alone."""
    return import_game(export(name))


def trace(name):
    """Each line of the trace with the whole state after it. The state is updated in place."""
    state = {}
    with gzip.open(PATHS[name].with_name(f"{name}.trace.jsonl.gz")) as lines:
        for line in map(json.loads, lines):
            _merge(state, line.get("state") or line["changes"])
            yield line, state


def _merge(target, patch):
    for key, value in patch.items():
        if value is None:
            target.pop(key, None)
        elif isinstance(value, dict):
            _merge(target.setdefault(key, {}), value)
        else:
            target[key] = value
