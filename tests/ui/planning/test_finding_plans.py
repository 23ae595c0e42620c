from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from harz_desktop.engine import LayTile
from harz_desktop.engine.state import StopId
from harz_desktop.records.marks import Label
from harz_desktop.ui.keyboard import move_focus
from harz_desktop.wording.terms import money
from tests.analysis.building.test_search import record
from tests.support.dialog_driver import settle
from tests.support.map_driver import lay_by_mouse
from tests.support.sessions import played_up_to
from tests.support.window_driver import LEFT, click, press
from tests.ui.planning.test_planning_window import CONTROL, open_planning

PATIENCE = 30_000


def planning_for_she(qtbot, window):
    whole = record("game_711")
    end = whole.current
    whole.go_to(whole.path(whole.line_end)[558].id)
    fresh = played_up_to(whole)
    whole.go_to(end)
    planning = open_planning(qtbot, window, fresh)
    planning.resize(1350, 710)
    settle()
    return planning


def listed(qtbot, planning):
    qtbot.waitUntil(lambda: not planning.finder.job.busy, timeout=PATIENCE)
    return planning.finder.plans.plans


def appraised(qtbot, planning):
    qtbot.waitUntil(lambda: planning.summary.found is not None, timeout=PATIENCE)
    return planning.summary.found


def choose_first(qtbot, plans):
    move_focus(plans, Qt.FocusReason.TabFocusReason)
    qtbot.keyClick(plans, Qt.Key.Key_Space)


def test_a_found_plan_goes_on_the_board_numbered_and_can_be_kept_and_copied(qtbot, window):
    planning = planning_for_she(qtbot, window)
    finder, board, session = planning.finder, planning.view.board, window.session
    assert finder.budget.value() == session.game.cash("SHE")
    qtbot.mouseClick(finder.find_button, LEFT)
    best = listed(qtbot, planning)[0]
    assert len(best.plan.turns) == 3 and "Not proven" in finder.note.text()
    choose_first(qtbot, finder.plans)
    assert appraised(qtbot, planning).plan == best.plan
    assert {board.hex_at(tag.pos()) for tag in board._overlays["tags"]} == {"E6", "D7", "D9"}
    qtbot.waitUntil(lambda: planning.best_runs.planned.revenue == best.plan.revenue)
    _, copy, keep = planning.summary.buttons
    QGuiApplication.clipboard().clear()
    qtbot.mouseClick(copy, LEFT)
    qtbot.mouseClick(keep, LEFT)
    assert not QGuiApplication.clipboard().image().isNull()
    assert Label("D9", "3: tile 972 + SHE") in session.record.marks_at(session.record.current)
    finder.budget.setValue(50)
    assert {each.plan.cost for each in listed(qtbot, planning)} == {50}
    appraised(qtbot, planning)
    assert f"{money(100)} over the budget" in planning.summary.text.text().replace("\xa0", " ")
    press(qtbot, planning, Qt.Key.Key_Z, CONTROL)
    assert not planning.plan.changes and not keep.isEnabled()


def test_a_way_to_a_stop_and_a_mines_connection(qtbot, window):
    planning = planning_for_she(qtbot, window)
    finder, view = planning.finder, planning.view
    qtbot.mouseClick(finder.reach, LEFT)
    press(qtbot, planning, Qt.Key.Key_Escape)
    assert planning.isVisible() and view.tool is planning.tool
    qtbot.mouseClick(finder.reach, LEFT)
    click(qtbot, view, view.board.stop_centre(StopId("C4", 0)))
    assert list(appraised(qtbot, planning).plan.turns_by_hex)[-1] == "D5"
    assert view.tool is planning.tool
    finder.mines.menu().aboutToShow.emit()
    finder.mines.menu().actions()[0].trigger()
    listed(qtbot, planning)
    choose_first(qtbot, finder.plans)
    found = appraised(qtbot, planning)
    assert found.builder == 1 and found.mines == (1,)
    assert planning.summary.title.text() == "The plan for Mine 1: 2 turns"


def test_a_plan_by_hand_that_the_railway_cannot_build_says_why(qtbot, window):
    planning = planning_for_she(qtbot, window)
    lay_by_mouse(qtbot, planning.view, LayTile("G14", "75", 0))
    text = planning.summary.text.text
    qtbot.waitUntil(lambda: "SHE could not build tile 75 on G14" in text(), timeout=PATIENCE)
    assert "7.3" in text() and planning.summary.found is None
