"""Windows' shells leave wildcards to the program."""

import sys
from types import SimpleNamespace

import pytest

from harz_desktop.cli import group
from harz_desktop.records import Record, save


@pytest.fixture
def replayed(tmp_path, monkeypatch, capsys):
    players = {"game1.harz": "Ada", "game[1].harz": "Ben", "game[2].harz": "Cleo"}
    for name, player in players.items():
        save(Record([player, "Eva"]), tmp_path / name)
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))

    def replay(word):
        windows = {"platform": "win32", "argv": ["harz", "replay", word]}
        monkeypatch.setattr(group, "sys", SimpleNamespace(**vars(sys) | windows))
        group.run()
        said = capsys.readouterr().out
        return [player for player in players.values() if player in said]

    return replay


@pytest.mark.parametrize(
    ("word", "players"),
    [
        ("game[1].harz", ["Ben"]),
        ("game[12].harz", []),
        ("game[?].harz", ["Ben", "Cleo"]),
        ("*.harz", ["Ada", "Ben", "Cleo"]),
        ("~/game[2].harz", ["Cleo"]),
    ],
)
def test_only_stars_and_question_marks_are_patterns(replayed, word, players):
    assert replayed(word) == players
