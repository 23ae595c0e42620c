import json

import msgspec
import pypdfium2 as pdfium
import pytest

from harz_desktop.engine import BidPremium, EndGame, Move
from harz_desktop.records import Record, save
from harz_desktop.records.files import open_game
from tests.printing.reading import text_of
from tests.support.games import export
from tests.support.reviews import short_run_game, short_run_review


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr("harz_desktop.cli.review.reviewed", lambda *_: short_run_review())
    save(short_run_game(), path := tmp_path / "game.harz")
    return path


def checked_lines(harz, path):
    lines, opened = harz("review", path, "--json").lines, open_game(path)
    numbers = [line["before"] for line in lines]
    assert numbers == sorted(set(numbers))
    for line in lines:
        game = opened.before(line["before"])
        assert line["player"] == game.names[game.decision.player]
        assert list(line["chances"]) == list(game.names)
        assert sum(line["chances"].values()) == pytest.approx(1)
        assert (line["loss"] > 0) == (line["better"] is not None)
        for move in msgspec.convert(line["better"] or [], list[Move]):
            game.play(move)
    return lines


def test_each_decision_has_its_line(harz, game):
    lines = checked_lines(harz, game)
    assert len(lines) == len(short_run_review().turns)
    assert (lines[-1]["missed"], lines[-1]["kind"]) == (50, "runs")
    assert set(lines[0]) >= {"before", "player", "chances", "loss", "better", "kind", "missed"}


def test_two_processes_find_what_the_cache_gives_again(harz, tmp_path, monkeypatch):
    monkeypatch.setattr("harz_desktop.cli.review.usable_cores", lambda: 2)
    monkeypatch.setattr("harz_desktop.cli.review._PARTS_PER_PROCESS", 1)
    record = Record(["Ada", "Ben"])
    for price in range(0, 100, 10):
        record.play(BidPremium(price))
    save(record, path := tmp_path / "game.harz")
    lines = checked_lines(harz, path)
    monkeypatch.setattr("harz_desktop.bots.review.review._judge_all", None)
    assert len(lines) == 10 and checked_lines(harz, path) == lines


def test_an_export_keeps_its_own_numbers(harz, tmp_path, monkeypatch):
    monkeypatch.setattr("harz_desktop.bots.review.review.judge", lambda turn: ())
    data = export("sim_17")
    data["actions"] = [action | {"id": 10 * action["id"]} for action in data["actions"][:3]]
    (path := tmp_path / "game.json").write_text(json.dumps(data))
    assert [line["before"] for line in checked_lines(harz, path)] == [10, 20, 30]


@pytest.mark.parametrize(("language", "words"), [("en", "Better: "), ("de", "Besser: ")])
def test_each_player_is_listed(harz, game, language, words):
    result = harz("review", game, "--language", language)
    assert result.status == 0 and words in result.out
    assert set(short_run_game().names) <= set(result.out.splitlines())


def test_the_printout_has_the_turning_points_and_the_costliest_decisions(harz, game, tmp_path):
    out = tmp_path / "review.pdf"
    assert harz("print", game, "--what", "review", "-o", out, "--language", "en").status == 0
    pages = pdfium.PdfDocument(out.read_bytes())
    assert len(pages) <= 2
    text = " ".join(text_of(*pages).split())
    assert text.count("The chance of") == len(short_run_review().turning_points())
    assert "runs its routes for 180" in text
    assert "Where the two pictures differ" in text and "Vor-Harz mine" in text


@pytest.mark.parametrize("moves", [[], [EndGame()]])
def test_a_game_without_decisions_is_reviewed_too(harz, tmp_path, moves):
    record = Record(["Ada", "Ben"])
    for move in moves:
        record.play(move)
    save(record, path := tmp_path / "game.harz")
    assert harz("review", path, "--json").lines == []
    assert harz("review", path, "--language", "en").out.count("bear out no mistake") == 2
    assert harz("print", path, "--what", "review", "-o", tmp_path / "a.pdf").status == 0


def test_bad_input_gets_one_line(harz, tmp_path):
    assert "missing.harz" in harz("review", tmp_path / "missing.harz").refusal
    assert "needs a FILE" in harz("print", "--what", "review", "-o", tmp_path / "a.pdf").refusal
