import pytest
from PySide6.QtCore import Qt

from harz_desktop.engine import BidPremium, LayTile, Run
from harz_desktop.engine.edits.upgrade_tree import later_tiles
from harz_desktop.records import Record
from harz_desktop.records.harz_format import write_harz
from harz_desktop.ui.planning.map_tool import MapMode
from harz_desktop.ui.planning.upgrades import UpgradesWindow
from harz_desktop.ui.planning.window import PlanningWindow
from harz_desktop.ui.runs.searcher import searcher
from harz_desktop.ui.statistics.window import StatisticsWindow
from harz_desktop.wording.terms import money
from tests.support.map_driver import choose_mode, lay_by_mouse
from tests.support.sessions import record_before
from tests.support.window_driver import LEFT, RIGHT, click, hover, press

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def answers_in_place(monkeypatch):
    monkeypatch.setattr(searcher(), "seconds_in_place", 60)


def open_planning(qtbot, window, record=None):
    window.files.start(record or Record(["Ada", "Ben"]))
    press(qtbot, window, Qt.Key.Key_L, CONTROL)
    planning = window.findChild(PlanningWindow)
    qtbot.waitUntil(planning.isActiveWindow)
    return planning


def revenues(planning):
    return [
        row.cells[1][0].text.replace("\N{NO-BREAK SPACE}", " ")
        for row in planning.best_runs.table.rows
    ]


def test_a_planned_tile_earns_what_it_then_does_in_the_game_and_leaves_no_trace(qtbot, window):
    record = record_before("sim_17", lambda node: node.id == 358)
    lay = record.nodes[record.current]
    then = record.game.decision.choices[0].revenue
    assert isinstance(lay.move, LayTile) and lay.actor == record.game.operator
    record.go_to(lay.parent)
    saved = write_harz(record)
    planning = open_planning(qtbot, window, record)
    now = revenues(planning)[0]
    lay_by_mouse(qtbot, planning.view, lay.move)
    assert revenues(planning) == [now, now, money(then)]
    assert now != money(then) and any(
        "Blankenburg (D15)" in row.sentences[0] for row in planning.routes.rows
    )
    press(qtbot, planning, Qt.Key.Key_Escape)
    assert planning.isVisible()
    press(qtbot, planning, Qt.Key.Key_Z, CONTROL)
    assert revenues(planning) == [now] * 3
    planning.close()
    assert write_harz(window.session.record) == saved


def test_any_railway_with_any_trains_before_the_game_has_begun(qtbot, window):
    planning = open_planning(qtbot, window)
    form, view = planning.form, planning.view
    qtbot.keyClicks(form.railway, "GHE")
    assert revenues(planning)[0] == "–" and "GHE" in planning.assumed.text()
    before = planning.best_runs.planned.revenue
    qtbot.keyClick(form.diesel, Qt.Key.Key_Space)
    assert planning.best_runs.planned.revenue == before + 30
    choose_mode(qtbot, planning.modes, MapMode.MARKERS)
    hover(view, view.board.circle_centre(planning.position.track.stops_on("H17")[0], 0))
    assert "(+20 M)" in planning.hints.text()
    click(qtbot, view, view.board.hex_centre("H17"))
    assert planning.best_runs.gain.text() == "The plan brings +20 M a round."
    choose_mode(qtbot, planning.modes, MapMode.TAKE_AWAY)
    click(qtbot, view, view.board.hex_centre("H19"))
    assert "has to run through" in planning.hints.text()
    qtbot.mouseClick(planning.clear, LEFT)
    assert planning.plan.changes == ()


def test_trains_that_have_no_legal_run_are_said_to(qtbot, window):
    planning = open_planning(qtbot, window)
    qtbot.keyClicks(planning.form.railway, "NWE")
    assert planning.form.trains.sizes == (2,) and planning.best_runs.planned.revenue
    planning.form.trains.put((1,))
    qtbot.keyClick(planning.form.diesel, Qt.Key.Key_Space)
    assert planning.best_runs.gain.text() == "These trains cannot run the concession routes."


def test_tiles_are_laid_and_taken_back_by_keys_whatever_the_phase(qtbot, window):
    planning = open_planning(qtbot, window)
    view = planning.view
    press(qtbot, planning, Qt.Key.Key_B, CONTROL)
    while view.hovered_hex != "G12":
        press(qtbot, planning, Qt.Key.Key_Down)
    for _ in range(4):
        press(qtbot, planning, Qt.Key.Key_Space)
    assert planning.position.track.faces["G12"].colour == "green"
    window.session.play(BidPremium(0))
    press(qtbot, planning, Qt.Key.Key_Delete)
    assert planning.position.track.faces["G12"].colour == "yellow"
    assert window.session.game.state.tiles == {}


def test_a_right_click_shows_all_that_a_hex_may_become(qtbot, window):
    window.files.start(record_before("sim_17", lambda node: isinstance(node.move, Run), 14))
    window.session.record.go_to(0)
    window.session.refresh()
    view, game = window.game_screen.view, window.session.game
    qtbot.waitUntil(view.isVisible)
    click(qtbot, view, view.board.hex_centre("G12"), RIGHT)
    upgrades = window.findChild(UpgradesWindow)
    levels = later_tiles(game, "G12")
    assert [level[0][0].design.face.colour for level in levels][:3] == ["yellow", "green", "brown"]
    assert list(upgrades.cards) == [each.design.id for level in levels for each, _ in level]
    green, left = levels[1][0]
    assert f"{left} left, after " in upgrades.cards[green.design.id].accessibleName()
    window.session.go_to(window.session.record.line_end)
    assert levels[0][0][0].design.id not in upgrades.cards
    hover(view, view.board.hex_centre("B13"))
    window.commands.actions["upgrades"].trigger()
    assert window.findChildren(UpgradesWindow) == [upgrades]
    assert (upgrades.hex.value, upgrades.cards) == ("B13", {})


def test_the_statistics_open_once(window):
    window.files.start(Record(["Ada", "Ben"]))
    for _ in range(2):
        window.commands.actions["statistics"].trigger()
    assert [each.isVisible() for each in window.findChildren(StatisticsWindow)] == [True]
