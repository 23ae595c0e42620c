"""Works the board of a plan or of the editor with the mouse."""

from PySide6.QtCore import QPoint

from tests.support.window_driver import LEFT, RIGHT, click, hover


def choose_mode(qtbot, modes, mode):
    button = modes.buttons.button(mode)
    qtbot.mouseClick(button, LEFT, pos=QPoint(6, button.height() // 2))


def lay_by_mouse(qtbot, view, lay):
    click(qtbot, view, view.board.hex_centre(lay.hex))
    tile = next(each for each in view.tool.picker.fan.tiles if each.offer.design.id == lay.tile)
    hover(view, tile.pos())
    faces = tile.offer.design.faces
    for _ in faces:
        if faces[tile.tile_rotation].pattern == faces[lay.rotation].pattern:
            break
        click(qtbot, view, tile.pos(), RIGHT)
    click(qtbot, view, tile.pos())
