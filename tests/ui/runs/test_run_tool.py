from collections import Counter

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from harz_desktop.analysis.runs.drafting import RunDraft
from harz_desktop.analysis.runs.sketching import RouteSketch
from harz_desktop.engine.state import StopId
from harz_desktop.ui.tables.signs import TableSign
from harz_desktop.ui.widgets.layouts import finish_layouts
from tests.support.run_driver import LEFT, cell_of, click_place, click_sign, press

EARLY, LATE, RECEIVERS = 306, 925, 798
"""Runs of sim_28: HBE with a 1-train and a 2-train, and WBE with two 5-trains and the diesel."""
BLANKENBURG, DERENBURG, ELBINGERODE = StopId("D15", 0), StopId("B13", 0), StopId("D9", 0)
HALBERSTADT, WEDDERSLEBEN, BROCKEN = StopId("B19", 0), StopId("E18", 0), StopId("C4", 0)


def last_run(table):
    return table.record.nodes[table.record.current].move


def route_to(table, stop):
    routes = table.tool.editor.draft.routes
    return next(route for route in routes if stop.hex in (route.hexes[0], route.hexes[-1]))


def test_the_best_run_is_offered_and_enter_makes_it(table_for):
    table = table_for("sim_28", EARLY)
    assert table.controls.run_button.text() == "Run for 460 M"
    assert table.controls.verdict.text() == "No run earns more."
    assert "Elbingerode (D9)" in table.controls.turning.text()
    assert table.tool.accept()
    assert last_run(table).revenue == 460


def test_a_route_is_removed_and_drawn_again_from_its_ends(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    click_place(qtbot, table.view, WEDDERSLEBEN, Qt.MouseButton.RightButton)
    assert table.controls.verdict.text() == "80 M below the best run of 460 M."
    click_place(qtbot, table.view, WEDDERSLEBEN)
    assert "From Weddersleben" in table.controls.instruction.text()
    click_place(qtbot, table.view, BLANKENBURG)
    assert table.controls.verdict.text() == "No run earns more."
    qtbot.keyClick(table.view, Qt.Key.Key_Backspace)
    assert table.tool.editor.draft.revenue == 380


def test_an_illegal_run_says_why_and_is_not_made(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    before = table.record.current
    click_sign(qtbot, table.controls, route_to(table, HALBERSTADT), TableSign.REMOVE)
    assert "concession route Halberstadt–Blankenburg" in table.controls.faults.text()
    assert 'href="8.4"' in table.controls.faults.text()
    press(qtbot, table.controls.run_button)
    assert (table.record.current, table.notices[-1].rule) == (before, "8.4")


def test_a_fault_says_which_of_two_like_trains_has_it(table_for):
    table = table_for("sim_28", LATE)
    draft = table.tool.editor.draft
    by_trains = [route for route in draft.routes if route.train is not None]
    all_on_the_second = tuple(replace(route, train=1) for route in by_trains)
    table.tool.editor.edit(RunDraft(draft.view, all_on_the_second))
    assert "5Tb: A 5-train cannot run so many routes." in table.controls.faults.text()
    apart = route_to(table, HALBERSTADT), route_to(table, StopId("I14", 0))
    table.tool.editor.edit(RunDraft(draft.view, tuple(replace(route, train=0) for route in apart)))
    assert "5Ta: The routes of the 5-train do not hang" in table.controls.faults.text()


def test_a_stop_that_fits_no_route_says_why(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    click_place(qtbot, table.view, BROCKEN)
    assert "Brocken" in table.notices[-1].warnings[0]
    click_place(qtbot, table.view, ELBINGERODE)
    click_place(qtbot, table.view, HALBERSTADT)
    assert "passes through the town of Blankenburg" in table.notices[-1].warnings[0]
    assert table.notices[-1].rule == "8.3"


def test_enter_does_not_run_while_a_route_is_begun(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    click_place(qtbot, table.view, ELBINGERODE)
    table.tool.accept()
    assert "Finish the route" in table.notices[-1].lines[0]
    qtbot.keyClick(table.view, Qt.Key.Key_Escape)
    table.tool.accept()
    assert last_run(table).revenue == 460


def test_several_ways_are_stepped_through_and_enter_takes_one(qtbot, table_for):
    table = table_for("sim_28", LATE)
    tool = table.tool
    press(qtbot, table.controls.clear_button)
    ways = RouteSketch.blank(RunDraft(tool.editor.railway_map), False).ways
    for end in Counter((way.stops[0], way.stops[-1]) for way in ways).most_common(1)[0][0]:
        click_place(qtbot, table.view, end)
    first, second = tool.sketch.ways[:2]
    qtbot.keyClick(table.view, Qt.Key.Key_R)
    tool.accept()
    assert tool.editor.draft.has(second.hexes, False)
    assert not tool.editor.draft.has(first.hexes, False)


def test_a_route_is_drawn_by_keyboard(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    press(qtbot, table.controls.clear_button)
    for stop in (ELBINGERODE, BLANKENBURG):
        for _ in table.tool.targets():
            if table.view.key_cursor.point != table.tool.point_of(stop):
                qtbot.keyClick(table.view, Qt.Key.Key_Down)
        qtbot.keyClick(table.view, Qt.Key.Key_Space)
    assert table.tool.editor.draft.revenue == 380


def test_the_rest_is_optimised_around_a_pinned_route(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    click_sign(qtbot, table.controls, route_to(table, ELBINGERODE), TableSign.SWAP)
    (pinned,) = table.tool.editor.draft.pinned
    click_sign(qtbot, table.controls, route_to(table, WEDDERSLEBEN), TableSign.REMOVE)
    press(qtbot, table.controls.optimise_button)
    draft = table.tool.editor.draft
    assert (pinned.train, len(draft.routes), draft.faults) == (0, 3, [])
    assert pinned in draft.routes
    assert "below the best run of 460 M" in table.controls.verdict.text()
    press(qtbot, table.controls.best_button)
    assert (table.tool.editor.draft.revenue, table.tool.editor.draft.pinned) == (460, frozenset())


def test_a_pinned_marker_is_kept_active_or_the_player_is_told(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    press(qtbot, table.controls.clear_button)
    press(qtbot, table.controls.keep_boxes[ELBINGERODE])
    assert "misses Elbingerode" in table.controls.faults.text()
    press(qtbot, table.controls.optimise_button)
    assert ELBINGERODE in table.tool.editor.draft.active_stops
    assert not table.controls.faults.isVisible()
    press(qtbot, table.controls.keep_boxes[DERENBURG])
    press(qtbot, table.controls.optimise_button)
    assert "No legal run" in table.notices[-1].warnings[0]


def test_enter_waits_for_a_running_search(qtbot, table_for, patient_searcher):
    patient_searcher.seconds_in_place = 0
    table = table_for("sim_28")
    table.start_run(LATE)
    before = table.record.current
    assert "Still searching" in table.controls.verdict.text()
    table.tool.accept()
    assert table.record.current == before
    qtbot.waitUntil(lambda: table.record.current != before, timeout=60_000)
    assert last_run(table).revenue == 2160


def test_a_stopped_search_proves_nothing(qtbot, table_for, patient_searcher):
    patient_searcher.seconds_in_place = 0
    table = table_for("sim_28")
    table.start_run(LATE)
    press(qtbot, table.controls.stop_button)
    assert table.controls.verdict.text() == "The best run is not known."
    assert not table.controls.stop_button.isVisible()


def test_a_receivers_run_can_be_accepted_but_not_changed(qtbot, table_for):
    table = table_for("sim_28", RECEIVERS)
    best = table.tool.editor.best.run
    click_place(qtbot, table.view, min(table.tool.editor.railway_map.own_stops))
    assert (table.tool.sketch, table.notices[-1].rule) == (None, "8.6")
    assert not table.controls.clear_button.isVisible()
    table.tool.accept()
    assert last_run(table) == best


def test_the_keys_pin_a_route_and_a_screen_reader_hears_what_they_would_do(qtbot, table_for):
    table = table_for("sim_28", EARLY)
    routes, route = table.controls.routes, route_to(table, WEDDERSLEBEN)
    routes.setCurrentIndex(cell_of(table.controls, route, TableSign.PIN))
    for key, pinned, verb in (
        (Qt.Key.Key_Space, {route}, "Unpin"),
        (Qt.Key.Key_Return, set(), "Pin"),
    ):
        qtbot.keyClick(routes, key)
        assert table.tool.editor.draft.pinned == pinned
        spoken = routes.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
        assert spoken.startswith(f"{verb} ") and "Weddersleben" in spoken


def test_a_double_click_on_a_cross_removes_one_route(qtbot, table_for):
    table = table_for("sim_28", LATE)
    finish_layouts()
    routes, before = table.controls.routes, table.tool.editor.draft.routes
    cross = cell_of(table.controls, routes.rows[1].key[0], TableSign.REMOVE)
    spot = routes.viewport().mapTo(table, routes.visualRect(cross).center())
    QTest.mouseDClick(table.windowHandle(), LEFT, pos=spot)
    assert len(table.tool.editor.draft.routes) == len(before) - 1
