"""Fair play, the clock and the change of player, in the whole window."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QMenu

from harz_desktop.engine import BidPremium, EndGame, LayTile, Pass
from harz_desktop.records import Record, load
from harz_desktop.records.autosave import recoverable
from harz_desktop.ui.autoplay.bar import list_goals
from harz_desktop.ui.building.plan_list import PlanList
from harz_desktop.ui.runs.searcher import ChangeSearch
from harz_desktop.ui.theme import THEME
from harz_desktop.ui.window.clock import ClockFace
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import on_next_dialog

HELP = {"hint", "tutor", "review", "runs", "planning", "editor", "simulate", "gains", "bots_step"}
HELP |= {"next_mistake", "previous_mistake"}


def enabled(window):
    return {name for name, action in window.commands.actions.items() if action.isEnabled()}


def agree_on_fair_play(window):
    def tick(dialog):
        dialog.seats.fair_play.click()
        dialog.ok.click()

    on_next_dialog(tick)
    window.commands.actions["players"].trigger()


def test_fair_play_takes_all_help_away_until_the_game_is_over(window):
    window.files.start(Record(["Ada", "Ben"]))
    usual = enabled(window)
    window.commands.actions["planning"].trigger()
    agree_on_fair_play(window)
    assert usual - enabled(window) == HELP
    assert not window.game_screen.laboratory.open_windows().geometries
    list_goals(window.autoplay, menu := QMenu())
    assert not any(action.isEnabled() for action in menu.actions())
    agree_on_fair_play(window)
    assert window.session.record.fair_play
    window.session.play(EndGame())
    assert "review" in enabled(window)
    window.session.undo()
    assert "review" in enabled(window)
    window.session.play(BidPremium(0))
    assert not HELP & enabled(window)


@pytest.mark.parametrize("fair", [False, True])
def test_fair_play_shows_no_gain_of_a_tile(window, monkeypatch, fair):
    def is_upgrade(node):
        return isinstance(node.move, LayTile) and node.actor == "HBE"

    whole = record_before("sim_05", is_upgrade, -1)
    lay = whole.nodes[whole.children[whole.current][0]].move
    record = played_up_to(whole)
    record.fair_play = fair
    window.files.start(record)
    asked = []
    monkeypatch.setattr(ChangeSearch, "ask", lambda *question: asked.append(question))
    window.game_screen.director.tool.show_move(lay)
    assert bool(asked) != fair
    assert bool(window.game_screen.findChildren(PlanList)) != fair


@pytest.fixture
def think(window, monkeypatch):
    """Starts a game with a clock, and returns a function that lets so many seconds pass."""
    now = [0]
    monkeypatch.setattr("harz_desktop.ui.window.clock.monotonic", lambda: now[0])
    record = Record(["Maria", "Martin", "Markus"])
    record.set_clock(True)
    window.files.start(record)

    def think(seconds):
        now[0] += seconds
        window.files.document.clock.tick()

    return think


def test_the_clock_runs_for_whoever_decides_now(window, think):
    session = window.session
    think(3)
    face = window.game_screen.findChild(ClockFace)
    session.play(BidPremium(0))
    think(2)
    face.click()
    think(4)
    face.click()
    session.undo()
    think(4)
    session.redo()
    session.play(Pass())
    think(3600)  # The machine has slept.
    session.play(EndGame())
    think(4)
    assert session.record.seconds == [3, 2, 5]
    assert face.text() == "Mi 00:03 · Mt 00:02 · Mk 00:05"


def test_passing_time_writes_nothing_and_leaves_the_game_saved(window, think, tmp_path):
    document = window.files.document
    think(3)
    document.save_to(tmp_path / "game.harz")
    (slot,) = (folder := document._slot.path.parent).glob("*.harz")
    written = slot.read_bytes()
    think(2)
    document.catch_up()
    assert (document.unsaved, slot.read_bytes()) == (False, written)
    window.files.close()
    assert [found.saved for found in recoverable(folder)] == [True]
    assert (load(tmp_path / "game.harz").seconds[0], load(slot).seconds[0]) == (3, 5)


@pytest.mark.parametrize(("second", "has_band"), [("human", True), ("easy", False)])
def test_with_several_people_the_banner_takes_the_players_colour(window, second, has_band):
    record = Record(["Maria", "Martin"])
    record.controllers, record.colours = ("human", second), (4, 2)
    window.files.start(record)
    banner = window.game_screen.banner
    shown = banner.grab().toImage().pixelColor(200, 1)
    assert (shown == QColor(str(THEME.seats[4]))) == has_band
    if has_band:
        window.session.play(BidPremium(0))
        assert banner.grab().toImage().pixelColor(200, 1) == QColor(str(THEME.seats[2]))
