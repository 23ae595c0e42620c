import pytest
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import BidPremium
from harz_desktop.records import Record, load
from harz_desktop.records.site.exporting import write_export
from harz_desktop.records.site.limits import ExportObstacle
from harz_desktop.ui.window import exports
from tests.support.file_dialogs import choose_file
from tests.support.window_driver import answer_box


@pytest.fixture
def record():
    record = Record(["=1+1", "Jörg"])
    record.play(BidPremium(20))
    record.play(BidPremium(30))
    return record


def export_to(window, command, path):
    choose_file(path)
    window.commands.actions[command].trigger()


def notice(window):
    return window.notices.notices["file"].text.text()


def test_the_commands_need_a_game(window):
    assert not any(window.commands.actions[name].isEnabled() for name in ("site", "txt", "csv"))


@pytest.mark.parametrize("kind", ["txt", "csv"])
def test_the_log_is_written_with_its_ending(window, record, tmp_path, kind):
    window.files.start(record)
    export_to(window, kind, tmp_path / "log")
    assert "Jörg bids" in (tmp_path / f"log.{kind}").read_text(encoding="utf-8-sig")
    assert notice(window) == f"log.{kind} is written."


def test_an_export_ends_at_the_move_shown_and_opens_from_the_clipboard(window, record, tmp_path):
    record.undo()
    window.files.start(record)
    export_to(window, "site", path := tmp_path / "game.json")
    assert notice(window) == "game.json is written, up to move 1 of 2."
    assert load(path).game.state == record.game.state
    QApplication.clipboard().setText(path.read_text())
    window.commands.actions["paste"].trigger()
    assert window.session.record is not record
    assert window.session.record.names == record.names


def test_the_original_is_never_overwritten(window, record, tmp_path, monkeypatch):
    (path := tmp_path / "game.json").write_bytes(original := write_export(record))
    window.files.open(path)
    assert window.files.unused_path(".json").name == "game-2.json"
    window.session.play(BidPremium(40))
    said = []
    monkeypatch.setattr(exports, "tell", lambda parent, headline, detail: said.append(detail))
    export_to(window, "site", path)
    assert said[0].startswith("That is the original")
    assert path.read_bytes() == original


def test_a_refusal_names_the_move_before_any_file_is_chosen(window, record, monkeypatch):
    def obstacle_to(position, move, asked):
        return ExportObstacle.STEP_SKIPPED if move == BidPremium(30) else None

    monkeypatch.setattr("harz_desktop.records.site.exporting.obstacle_to", obstacle_to)
    window.files.start(record)
    said = answer_box()
    window.commands.actions["site"].trigger()
    assert "Move 2 (" in said[0]
    assert "30 M" in said[0]
