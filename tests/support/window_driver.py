"""Plays in the main window as a player does: with the mouse and the keys alone."""

from itertools import count

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from harz_desktop.engine import LayTile, PlaceMarker, Run
from tests.support import dialog_driver, run_driver

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_CLOCK = count(1)


def click(qtbot, view, point, button=LEFT):
    qtbot.mouseClick(view.viewport(), button, pos=view.mapFromScene(point))


def hover(view, point):
    at = QPointF(view.mapFromScene(point))
    none, plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QMouseEvent(QMouseEvent.Type.MouseMove, at, at, none, none, plain)
    QApplication.sendEvent(view.viewport(), event)


def press(qtbot, window, key, modifier=Qt.KeyboardModifier.NoModifier):
    """To whatever has the focus."""
    qtbot.keyClick(window.focusWidget() or window, key, modifier)
    dialog_driver.settle()


def click_on(widget, spot=None, *, twice=False):
    """Sends a click or a double click through the window, so it hits whatever lies at that place
    by then. Unlike QTest's clicks on a window, this lets no timer run."""
    window, kinds = widget.window(), QEvent.Type
    on_screen = QPointF(widget.mapToGlobal(spot or widget.rect().center()))

    def send(receiver, kind):
        down = Qt.MouseButton.NoButton if kind == kinds.MouseButtonRelease else LEFT
        at, plain = receiver.mapFromGlobal(on_screen), Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(receiver, QMouseEvent(kind, at, on_screen, LEFT, down, plain))

    send(window.windowHandle(), kinds.MouseButtonPress)
    send(window.windowHandle(), kinds.MouseButtonRelease)
    catch_up()
    if twice and (under := window.childAt(window.mapFromGlobal(on_screen))):
        send(window.windowHandle(), kinds.MouseButtonDblClick)
        # The window passes a release on only after a press of the system's own making.
        send(under, kinds.MouseButtonRelease)
        catch_up()


def hold(window, key, text="", *, flagged=True):
    """Holds a key down until it has been repeated three times. On X11, Qt may fail to flag that."""
    down, up = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, repeated in [(down, False), *[(up, True), (down, True)] * 3, (up, False)]:
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text, repeated and flagged)
        if not (repeated and kind == down):
            time = next(_CLOCK)
        event.setTimestamp(time)
        QApplication.sendEvent(window.windowHandle(), event)
        catch_up()


def text_in(field):
    return field.toPlainText() if hasattr(field, "toPlainText") else field.text()


def catch_up():
    """Lays out what has just been built and deletes what it replaces, but lets no timer run."""
    QApplication.sendPostedEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def lay_tile(qtbot, view, move):
    click(qtbot, view, view.board.hex_centre(move.hex))
    tile = next(each for each in view.tool.fan.tiles if each.offer.design.id == move.tile)
    hover(view, tile.pos())
    faces = tile.offer.design.faces
    for _ in faces:
        if faces[tile.tile_rotation].pattern == faces[move.rotation].pattern:
            break
        click(qtbot, view, tile.pos(), RIGHT)
    click(qtbot, view, tile.pos())


def place_marker(qtbot, view, move):
    circle = next(circle for circle, offered in view.tool.circles.items() if offered == move)
    click(qtbot, view, view.board.circle_centre(*circle))


def make_move(qtbot, screen, move):
    dialog_driver.settle()
    match move:
        case LayTile():
            lay_tile(qtbot, screen.view, move)
        case PlaceMarker():
            place_marker(qtbot, screen.view, move)
        case Run():
            run_driver.enter_run(qtbot, screen.view, screen.turn.dialog, move)
        case _:
            dialog_driver.make_move(qtbot, screen.turn, move)


def on_next_dialog(act):
    """Calls `act(dialog)` once a modal dialog is open. The dialog is closed whatever happens."""

    def attend():
        if (dialog := QApplication.activeModalWidget()) is None:
            return
        timer.stop()
        try:
            act(dialog)
        except BaseException:
            dialog.reject()
            raise

    timer = QTimer(QApplication.instance(), interval=5)
    timer.timeout.connect(attend)
    timer.start()


def answer_box(text=None):
    """Clicks this button of the next message box, or Esc. The list gets what the box said."""
    said = []

    def answer(box):
        assert isinstance(box, QMessageBox)
        said.append(box.text())
        buttons = {button.text(): button for button in box.buttons()}
        buttons[text].click() if text else box.reject()

    on_next_dialog(answer)
    return said
