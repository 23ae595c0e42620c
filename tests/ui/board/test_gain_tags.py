from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from harz_desktop.analysis.gains import place_of
from harz_desktop.engine import LayTile, PlaceMarker
from harz_desktop.ui.building.gain_list import GainList
from tests.support.dialog_driver import settle
from tests.support.sessions import record_before
from tests.support.window_driver import click, hover

PATIENCE = 60_000


def show(window, kind, skip):
    window.files.start(record_before("sim_28", lambda node: isinstance(node.move, kind), skip))
    settle()
    return window.game_screen


def found(qtbot, screen):
    finder = screen.director.tool.gains
    qtbot.waitUntil(lambda: bool(finder.gains), timeout=PATIENCE)
    settle()
    return finder


def tags_on(screen):
    return screen.view.board._overlays["tags"]


def test_the_best_tiles_are_tagged_and_listed_without_moving_a_button(qtbot, window):
    screen = show(window, LayTile, 50)

    def buttons():
        return [each.mapTo(window, each.pos()) for each in screen.turn.findChildren(QPushButton)]

    places, finder = buttons(), found(qtbot, screen)
    best, board = screen.turn.findChild(GainList), screen.view.board
    assert buttons() == places
    paying = {place_of(gain.move) for gain in finder.gains if gain.pays}
    assert {board.hex_at(tag.pos()) for tag in tags_on(screen)} == paying != set()
    lay = best.gains[0].move
    click(qtbot, screen.view, board.hex_centre(lay.hex))
    chosen = screen.view.tool.chosen
    assert (chosen.offer.design.id, chosen.tile_rotation) == (lay.tile, lay.rotation)
    screen.view.tool.close()
    spot, here, tags = (
        best.areas(best.width())[1].center(),
        window.session.record.current,
        tags_on(screen),
    )
    qtbot.mouseClick(best, Qt.MouseButton.LeftButton, pos=spot)
    assert window.session.record.current == here
    qtbot.mouseMove(best, spot)
    assert f"tile {lay.tile}" in screen.hints.text()
    qtbot.mouseClick(best, Qt.MouseButton.LeftButton, pos=spot)
    assert window.session.record.nodes[window.session.record.current].move == lay
    assert not any(tag.scene() for tag in tags)


def test_the_setting_hides_the_gains_but_not_the_warning_of_an_inactive_marker(qtbot, window):
    screen = show(window, PlaceMarker, -3)
    found(qtbot, screen)
    assert tags_on(screen)
    window.commands.actions["gains"].trigger()
    finder = found(qtbot, screen)
    assert not tags_on(screen) and not screen.turn.findChild(GainList)
    warned = {}
    for circle, move in screen.director.tool.circles.items():
        hover(screen.view, screen.view.board.circle_centre(*circle))
        warned[move] = "turns inactive at once" in screen.hints.text()
    assert warned == {gain.move: gain.turns_inactive for gain in finder.gains}
    assert set(warned.values()) == {True, False}
