import csv
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from harz_desktop.bots.simulation.batch import Batch
from harz_desktop.bots.simulation.measures import TABLE_TOPICS, Topic
from harz_desktop.engine import EndGame, HouseRules
from harz_desktop.records import save
from harz_desktop.ui import save_dialog, settings
from harz_desktop.ui.simulation import panel as panels
from harz_desktop.ui.simulation.window import SimulationWindow, open_simulation
from tests.support.simulation import faulty_bot, late_record, quitting_bot

PATIENCE = 90_000


@pytest.fixture
def dialog(window):
    window.commands.actions["simulate"].trigger()
    dialog = window.findChild(SimulationWindow)
    yield dialog
    if dialog.panel.run:
        dialog.panel.run.discard()


@pytest.fixture
def late(window, dialog, tmp_path):
    save(late_record(), tmp_path / "late.harz")
    window.files.open(tmp_path / "late.harz")
    dialog.panel.form.from_position.click()


def use_bot(monkeypatch, bot):
    monkeypatch.setattr(panels, "Batch", partial(Batch, bot=bot))


def play(qtbot, panel, games):
    panel.form.games.setValue(games)
    panel.start.click()
    qtbot.waitUntil(lambda: panel.status.text() == "Finished", timeout=PATIENCE)


def test_games_from_the_position_shown(qtbot, window, dialog, late, tmp_path):
    panel = dialog.panel
    assert not dialog.isModal()
    assert [level.isVisible() for level in panel.form.levels] == [True] * 3 + [False] * 2
    panel.form.levels[0].setCurrentText("random")
    panel.form.settings.folder = tmp_path / "games"
    play(qtbot, panel, 2)
    assert [row.cells[0].text for row in panel.results.table.rows] == [
        f"{n} Player {n}" for n in (1, 2, 3)
    ]
    assert sum(bar.estimate.value for bar in panel.results.chart.bars) == pytest.approx(1)
    panel.save_csv(tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    window.files.open(tmp_path / "games" / "seed-0002.harz")
    assert window.session.record.controllers == ("veteran", "random", "veteran")
    assert window.session.game.scores["Player 2"] == int(rows[1]["score_2"])
    assert dialog.isVisible()
    panel.save_csv(tmp_path)
    assert "cannot be saved" in panel.problem.text()


def test_a_dealt_sweep_and_its_report(qtbot, dialog, monkeypatch, tmp_path):
    use_bot(monkeypatch, quitting_bot)
    panel, form = dialog.panel, dialog.panel.form
    for box in (form.compare, form.sweep, form.deal):
        box.click()
    assert not form.compare.isChecked()
    form.processes.setValue(1)
    form.sweep_key.setText("mine.12.face_value")
    panel.start.click()
    assert "different values" in panel.problem.text()
    form.sweep_values.setText("200, 250, 300")
    play(qtbot, panel, 1)
    panel.results.topics.setCurrentIndex(TABLE_TOPICS.index(Topic.MINE))
    panel.results.measure.setCurrentText("Price paid, M")
    prices = [bar.estimate.value for bar in panel.results.chart.bars if bar.subject == "12"]
    assert prices == [200, 250, 300]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "r"), ""))
    panel.report.click()
    assert (tmp_path / "r.pdf").read_bytes().startswith(b"%PDF")
    panel.save_report(tmp_path / "missing" / "r.pdf")
    assert "cannot be saved" in panel.problem.text()


def test_every_table_and_chart_of_a_comparison(qtbot, dialog, monkeypatch):
    use_bot(monkeypatch, quitting_bot)
    panel, results = dialog.panel, dialog.panel.results
    panel.form.compare.click()
    panel.start.click()
    assert "same rules" in panel.problem.text()
    panel.form.settings.rules[1] = HouseRules(mhe_fixed_price=150)
    play(qtbot, panel, 2)
    for place in range(results.topics.count()):
        results.topics.setCurrentIndex(place)
        for measure in range(results.measure.count()):
            results.measure.setCurrentIndex(measure)
            assert results.measure.currentText() in results.chart.accessibleDescription()
    results.topics.setCurrentIndex(TABLE_TOPICS.index(Topic.RAILWAY))
    results.measure.setCurrentText("Last price, M")
    assert [bar.estimate.value for bar in results.chart.bars] == [120, 150]
    results.change.click()
    assert [bar.text for bar in results.chart.bars] == ["+30 ±0 *"]


def test_the_table_replaces_no_file_that_was_not_named(qtbot, dialog, monkeypatch, tmp_path):
    use_bot(monkeypatch, quitting_bot)
    play(qtbot, dialog.panel, 1)
    (old := tmp_path / "a.csv").write_text("old")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a"), ""))
    for answer, start in ((None, "old"), (0, "seed,")):
        monkeypatch.setattr(save_dialog, "ask", lambda *_, answer=answer: answer)
        dialog.panel.csv.click()
        assert old.read_text().startswith(start)


def test_a_failed_game_is_named(qtbot, dialog, monkeypatch):
    use_bot(monkeypatch, faulty_bot)
    play(qtbot, dialog.panel, 2)
    assert "seed 2 crashed" in dialog.panel.results.failures.text()


def test_what_cannot_be_played_says_why(window, dialog, late, tmp_path):
    panel, choices = dialog.panel, dialog.panel.form.settings
    choices.folder = tmp_path / "late.harz"
    panel.start.click()
    assert "cannot be saved" in panel.problem.text()
    choices.rules[0] = HouseRules(mhe_fixed_price=150)
    panel.start.click()
    assert "Under rules A" in panel.problem.text()
    window.session.play(EndGame())
    panel.start.click()
    assert "is over" in panel.problem.text()
    assert panel.run is None


@pytest.mark.parametrize("how", ["button", "escape", "main window"])
def test_stopping_ends_the_games_and_keeps_the_results(qtbot, window, dialog, monkeypatch, how):
    use_bot(monkeypatch, quitting_bot)
    panel = dialog.panel
    panel.form.games.setValue(1_000_000)
    panel.start.click()
    qtbot.waitUntil(lambda: panel.progress.value() > 0, timeout=PATIENCE)
    escape = partial(qtbot.keyClick, dialog, Qt.Key.Key_Escape)
    {"button": panel.start.click, "escape": escape, "main window": window.close}[how]()
    assert not panel.run.running
    assert all(job.cancelled for job in panel.run.batch._open)
    assert panel.status.text() == "Stopped"
    assert f"Games played: {panel.run.summary.played} of" in panel.results.heading.text()


def test_a_new_language_loses_nothing(qtbot, window, dialog, monkeypatch):
    use_bot(monkeypatch, quitting_bot)
    old = dialog.panel
    play(qtbot, old, 3)
    settings.LANGUAGE.set("Deutsch")
    window.follow_appearance()
    qtbot.waitUntil(lambda: dialog.panel is not old, timeout=PATIENCE)
    assert dialog.panel.run.summary.played == 3 and dialog.panel.results.table.rows
    assert dialog.panel.form.games.value() == 3


def test_enter_still_starts_the_games_after_a_refused_start(qtbot, window):
    dialog = open_simulation(window)
    qtbot.waitUntil(dialog.isActiveWindow)
    panel = dialog.panel
    panel.form.sweep.click()
    panel.start.setFocus()
    panel.start.click()
    panel.problem.clear()
    panel.form.sweep_values.setFocus()
    qtbot.keyClick(panel.form.sweep_values, Qt.Key.Key_Return)
    assert panel.problem.text().startswith("Choose a figure")
