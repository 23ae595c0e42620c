from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QPushButton

from harz_desktop.engine import LayTile, PlaceMarker, Step
from harz_desktop.records.marks import Label, Ring
from harz_desktop.ui.building.plan_list import PlanList
from harz_desktop.ui.building.plan_snapshot import output_menu
from harz_desktop.ui.keyboard import move_focus
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before
from tests.support.window_driver import LEFT, click, hover

PATIENCE = 30_000


def show(window, kind, skip):
    window.files.start(record_before("sim_28", lambda node: isinstance(node.move, kind), skip))
    settle()
    return window.game_screen


def surveyed(qtbot, screen):
    best_turns = screen.director.tool.best_turns
    qtbot.waitUntil(lambda: bool(best_turns.survey.openings), timeout=PATIENCE)
    settle()
    return best_turns.survey


def tags_on(screen):
    return screen.view.board._overlays["tags"]


def row_centre(plans, row):
    return plans.visualRect(plans.model().index(2 * row + 1, 0)).center()


def point_at(plans, row):
    """Leaves the real pointer alone, which would hover over the windows of later tests."""
    at, none = QPointF(row_centre(plans, row)), Qt.MouseButton.NoButton
    event = QMouseEvent(QMouseEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier(0))
    QGuiApplication.sendEvent(plans.viewport(), event)


def test_the_best_turns_are_tagged_and_listed_without_moving_a_button(qtbot, window):
    screen = show(window, LayTile, 27)

    def buttons():
        return [each.mapTo(window, each.pos()) for each in screen.turn.findChildren(QPushButton)]

    places, survey, board = buttons(), surveyed(qtbot, screen), screen.view.board
    assert buttons() == places
    assert screen.turn.findChild(PlanList).plans == survey.turns != ()
    tiles = [piece for piece in survey.openings if isinstance(piece, LayTile)]
    assert {board.hex_at(tag.pos()) for tag in tags_on(screen)} >= {tile.hex for tile in tiles}
    click(qtbot, screen.view, board.hex_centre(tiles[0].hex))
    chosen = screen.view.tool.chosen
    assert (chosen.offer.design.id, chosen.tile_rotation) == (tiles[0].tile, tiles[0].rotation)


def test_a_turn_shows_in_place_is_built_by_one_click_and_undone_as_one(qtbot, window):
    screen, session = show(window, LayTile, 27), window.session
    best, board = surveyed(qtbot, screen).turns[0], screen.view.board
    plans, here = screen.turn.findChild(PlanList), session.record.current
    hexes = list(best.plan.turns_by_hex)
    before = [board.content(each) for each in hexes]
    assert len(best.plan.moves) > 1
    qtbot.mouseClick(plans.viewport(), LEFT, pos=row_centre(plans, 0))
    assert session.record.current == here, "The pointer has not moved onto the row."
    point_at(plans, 0)
    previewed = [board.content(each) for each in hexes]
    assert all(new != old for new, old in zip(previewed, before, strict=True))
    assert board._overlays["routes"] and f"+{best.gain} M" in screen.hints.text()
    point_at(plans, -1)
    assert [board.content(each) for each in hexes] == before
    assert tags_on(screen) and not board._overlays["routes"]
    point_at(plans, 0)
    qtbot.mouseClick(plans.viewport(), LEFT, pos=row_centre(plans, 0))
    assert session.game.state.step not in (Step.TRACK, Step.STATION)
    assert session.game.best_run(best.builder).revenue == best.plan.revenue
    assert [board.content(each) for each in hexes] == previewed
    session.undo()
    assert session.record.current == here


def test_the_keys_choose_a_turn_and_it_can_be_copied_and_kept(qtbot, window):
    screen, session = show(window, LayTile, 27), window.session
    turns, here = surveyed(qtbot, screen).turns, session.record.current
    first = turns[0].plan.pieces[0]
    session.set_marks(here, (Label(first.hex, "mine"),))
    _, copy, keep = output_menu(session, turns[0], window).actions()
    copy.trigger()
    keep.trigger()
    assert not QGuiApplication.clipboard().image().isNull()
    assert session.record.marks_at(here)[:2] == (Label(first.hex, "mine"), Ring(first.hex))
    plans = screen.turn.findChild(PlanList)
    move_focus(plans, Qt.FocusReason.TabFocusReason)
    assert len(turns) == 4 and plans.rows[-1].cells[0].text == "Show 1 more"
    for key in (
        Qt.Key.Key_Up,
        Qt.Key.Key_Return,
        Qt.Key.Key_Down,
        Qt.Key.Key_Up,
        Qt.Key.Key_Return,
    ):
        assert session.record.current == here
        qtbot.keyClick(plans, key)
    assert session.game.state.tiles == turns[3].built.tiles


def test_the_setting_hides_the_gains_but_not_the_warning_of_an_inactive_marker(qtbot, window):
    screen = show(window, PlaceMarker, -3)
    surveyed(qtbot, screen)
    assert tags_on(screen)
    window.commands.actions["gains"].trigger()
    survey = surveyed(qtbot, screen)
    assert not tags_on(screen) and not screen.turn.findChild(PlanList)
    warned = {}
    for circle, move in screen.director.tool.circles.items():
        hover(screen.view, screen.view.board.circle_centre(*circle))
        warned[move] = "turns inactive at once" in screen.hints.text()
    assert {move for move in warned if warned[move]} == survey.idle_markers
    assert set(warned.values()) == {True, False}
