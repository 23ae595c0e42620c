import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import Pass, Run, Step
from harz_desktop.records.autosave import data_folder
from harz_desktop.records.problems import Cause, Problem
from harz_desktop.records.site.importing import import_game
from harz_desktop.ui import settings
from harz_desktop.ui.window.main_window import MainWindow
from tests.support.games import export
from tests.support.sessions import record_before
from tests.support.window_tour import settle


@pytest.fixture
def screen(window):
    window.files.start(record_before("sim_17", lambda node: isinstance(node.move, Run), 3))
    QApplication.processEvents()
    return window.game_screen


def test_the_first_window_leaves_room_for_its_frame_or_is_maximised(qtbot):
    qtbot.addWidget(window := MainWindow())
    assert window.isMaximized()
    assert window.height() < window.screen().availableSize().height()


@pytest.mark.parametrize("step", [Step.STOCK, Step.TRACK])
def test_the_settings_and_the_layout_of_the_first_release_are_kept(window, step):
    """That release saved the sample, with the log moved, the bank closed and the lines afloat."""
    shutil.copy(Path(__file__).with_name("settings-0.1.0.ini"), data_folder() / "settings.ini")
    window.follow_appearance()
    assert (window.appearance.language, window.appearance.dark) == ("de", True)
    assert settings.LAST_NAMES.get() == ["Ada", "Ben", "Cleo"] and settings.BOT_PAUSE.get() == 250
    window.files.start(record_before("sim_17", lambda node: node.step is step, 25))
    settle()
    screen, docks = window.game_screen, window.game_screen.docks
    assert window.session.auto_consent and screen.view.isVisible() and screen.turn.isVisible()
    assert screen.dockWidgetArea(docks["log"]) is Qt.DockWidgetArea.BottomDockWidgetArea
    assert docks["log"].content.content.view.viewport().height() > 0
    assert docks["bank"].isHidden() and docks["lines"].isFloating()
    assert docks["players"].windowTitle() == ("Spielplan" if step is Step.STOCK else "Spieler")


@pytest.mark.parametrize("name", ["market", "lines"])
def test_a_tab_fits_its_dock_when_its_key_first_opens_it(screen, name):
    screen.show_dock(name)
    QApplication.processEvents()
    dock = screen.docks[name]
    assert dock.rect().contains(dock.widget().geometry())
    assert dock.widget().content.size() == dock.widget().size()


def test_the_notice_holds_every_warning_that_the_log_lacks(window, monkeypatch):
    opened = import_game(export("sim_17"))
    waived = [Problem(Cause.WAIVED, move, opened.game.check(Pass())) for move in (3, 4)]
    opened = opened._replace(warnings=[*waived, Problem(Cause.POSITION_DIFFERS, 9)])
    monkeypatch.setattr("harz_desktop.ui.window.files.read_game", lambda _: opened)
    window.files.paste()
    said = window.notices.notices["file"].text.text()
    assert "differ from the game as it was saved" in said
    assert "the first of 2 warnings" in said
