"""Enters a recorded run as a player would, with the mouse."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.analysis.runs.sketching import places_of
from harz_desktop.engine.network.revenue import revenue, stops_of
from harz_desktop.engine.network.single_routes import single_route
from harz_desktop.ui.runs.run_controls import RunControls
from harz_desktop.ui.tables.signs import TableSign

LEFT = Qt.MouseButton.LeftButton


def click_place(qtbot, view, place, button=LEFT):
    """Clicks a stop, or a hex given by its id."""
    point = view.tool.point_of(place)
    view.ensureVisible(point.x(), point.y(), 1, 1)
    qtbot.mouseClick(view.viewport(), button, pos=view.mapFromScene(point))


def press(qtbot, button):
    assert button.isVisibleTo(button.window())
    QApplication.sendPostedEvents()
    # A radio button or check box ignores clicks to the right of its text.
    spot = button.rect().center()
    spot.setX(min(spot.x(), 8))
    qtbot.mouseClick(button, LEFT, pos=spot)


def listed(controls, route):
    """The run's route with these hexes in either direction, whichever train runs it."""
    return next(
        each
        for each in controls.editor.draft.routes
        if each.hexes in (route.hexes, route.hexes[::-1])
        and (each.train is None) == (route.train is None)
    )


def cell_of(controls, route, sign):
    """The index of the sign in the route's row, or None if the row lacks it."""
    for place, row in enumerate(controls.routes.rows):
        for column in row.commands:
            if row.key == [route] and row.cells[column].sign is sign:
                return controls.routes.model().index(place, column)
    return None


def click_sign(qtbot, controls, route, sign):
    QApplication.sendPostedEvents()
    spot = controls.routes.visualRect(cell_of(controls, route, sign)).center()
    qtbot.mouseClick(controls.routes.viewport(), LEFT, pos=spot)


def draw_route(qtbot, view, controls, route):
    tool, diesel = controls.tool, route.train is None
    if tool.for_diesel != diesel:
        press(qtbot, controls.diesel_button if diesel else controls.trains_button)
    railway_map = controls.editor.railway_map
    stops = stops_of(railway_map, route)
    click_place(qtbot, view, stops[0])
    click_place(qtbot, view, stops[-1])
    for place in sorted(places_of(single_route(railway_map, route)), key=str):
        if tool.sketch and place in tool.sketch.open_places:
            click_place(qtbot, view, place)
    for _ in tool.sketch.ways if tool.sketch else ():
        if tool.sketch.way.hexes in (route.hexes, route.hexes[::-1]):
            click_place(qtbot, view, stops[-1])
            break
        press(qtbot, controls.next_button)
    assert controls.editor.draft.has(route.hexes, diesel), route


def enter_run(qtbot, view, controls, run):
    """Makes a run with the same routes and revenue. `controls` is or holds the run's card."""
    controls = controls if isinstance(controls, RunControls) else controls.findChild(RunControls)
    editor = controls.editor
    session, node = editor.session, editor.session.record.current
    if not editor.for_receiver:
        press(qtbot, controls.clear_button)
        for route in run.routes:
            if not editor.draft.has(route.hexes, route.train is None):
                draw_route(qtbot, view, controls, route)
        assert len(editor.draft.routes) == len(run.routes)
        wanted = revenue(editor.railway_map, run.routes)
        if editor.draft.revenue != wanted:
            choose_trains_and_order(qtbot, controls, run)
        assert (editor.draft.revenue, editor.draft.faults) == (wanted, [])
    press(qtbot, controls.run_button)
    if session.record.current == node:
        qtbot.waitUntil(lambda: session.record.current != node, timeout=30_000)


def choose_trains_and_order(qtbot, controls, run):
    """Where the players did not make the most of their routes."""
    for route in run.routes:
        while listed(controls, route).train != route.train:
            click_sign(qtbot, controls, listed(controls, route), TableSign.SWAP)
        if listed(controls, route) not in controls.editor.draft.pinned:
            click_sign(qtbot, controls, listed(controls, route), TableSign.PIN)
    for route in reversed(run.routes):
        if cell_of(controls, listed(controls, route), TableSign.FIRST):
            click_sign(qtbot, controls, listed(controls, route), TableSign.FIRST)
