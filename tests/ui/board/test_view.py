import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from harz_desktop.drawing import BoardScene
from harz_desktop.ui.board.view import LARGEST_ZOOM, BoardTool, BoardView
from tests.drawing.positions import COMPONENTS

LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Recorder(BoardTool):
    """Consumes everything."""

    def __init__(self, board):
        self.board, self.seen = board, []

    def _note(self, *what, point):
        self.seen.append((*what, self.board.hex_at(point)))
        return True

    def click(self, point):
        return self._note("click", point=point)

    def right_click(self, point):
        return self._note("right", point=point)

    def wheel(self, point, notches):
        return self._note("wheel", notches, point=point)

    def drag(self, point, data):
        return data.hasText()

    def drop(self, point, data):
        return self._note("drop", data.text(), point=point)

    def key(self, event):
        self.seen.append(("key", event.text()))
        return True


@pytest.fixture
def view(qtbot):
    view = BoardView(BoardScene(COMPONENTS))
    qtbot.addWidget(view)
    view.resize(860, 660)
    with qtbot.waitExposed(view):
        view.show()
    return view


@pytest.fixture
def tool(view):
    view.set_tool(Recorder(view.board))
    return view.tool


def at(view, hex_id):
    return view.mapFromScene(view.board.hex_centre(hex_id))


def turn_wheel(view, place, angle):
    point, no_button = QPointF(place), Qt.MouseButton.NoButton
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(point, point, QPoint(), QPoint(0, angle), no_button, PLAIN, phase, False)
    QApplication.sendEvent(view.viewport(), event)


def shows_whole_board(view):
    return view.viewport().rect().contains(view.mapFromScene(view.board.sceneRect()).boundingRect())


def test_it_stays_fitted_until_the_user_zooms(view):
    small = view.zoom
    assert shows_whole_board(view)
    assert view.board.text_size * small >= 9
    view.resize(1300, 1000)
    assert view.zoom > small * 1.4
    assert shows_whole_board(view)
    view.zoom_in()
    chosen = view.zoom
    view.resize(860, 660)
    assert view.zoom == chosen
    view.fit()
    assert view.zoom == small


def test_zoom_has_limits(view):
    fitted = view.zoom
    view.zoom_by(100)
    assert view.zoom == LARGEST_ZOOM
    for _ in range(20):
        view.zoom_out()
    assert (view.zoom, view.fitted) == (fitted, True)


@pytest.mark.parametrize("hex_id", ["A18", "H1", "E10"])
def test_the_wheel_zooms_about_the_pointer(view, hex_id):
    place, zoom = at(view, hex_id), view.zoom
    for _ in range(3):
        turn_wheel(view, place, 120)
    assert view.zoom > zoom * 1.9
    assert (at(view, hex_id) - place).manhattanLength() <= 4


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_a_drag_pans_and_is_no_click(view, tool, qtbot, button):
    view.zoom_by(2)
    start = at(view, "E10")
    end = start + QPoint(60, -40)
    qtbot.mousePress(view.viewport(), button, pos=start)
    qtbot.mouseMove(view.viewport(), end)
    qtbot.mouseRelease(view.viewport(), button, pos=end)
    assert (at(view, "E10"), tool.seen) == (end, [])


def test_the_tool_gets_input_first(view, tool, qtbot):
    place, zoom = at(view, "D15"), view.zoom
    with qtbot.assertNotEmitted(view.clicked):
        qtbot.mousePress(view.viewport(), LEFT, pos=place)
        qtbot.mouseMove(view.viewport(), place + QPoint(2, 1))
        qtbot.mouseRelease(view.viewport(), LEFT, pos=place + QPoint(2, 1))
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=place)
    turn_wheel(view, place, -60)
    turn_wheel(view, place, -60)
    qtbot.keyClick(view, "r")
    assert tool.seen == [
        ("click", "D15"),
        ("right", "D15"),
        ("wheel", 0, "D15"),
        ("wheel", -1, "D15"),
        ("key", "r"),
    ]
    assert view.zoom == zoom


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Old Qt needs a QPoint.
def test_the_tool_takes_a_drop(view, tool):
    data, place, copy = QMimeData(), QPointF(at(view, "G8")), Qt.DropAction.CopyAction
    data.setText("78")
    QApplication.sendEvent(
        view.viewport(), QDragEnterEvent(place.toPoint(), copy, data, LEFT, PLAIN)
    )
    QApplication.sendEvent(view.viewport(), QDropEvent(place, copy, data, LEFT, PLAIN))
    assert tool.seen == [("drop", "78", "G8")]


def test_it_reports_the_hovered_hex_and_unconsumed_clicks(view, qtbot):
    with qtbot.waitSignal(view.hovered, check_params_cb=lambda hex_id: hex_id == "G6"):
        qtbot.mouseMove(view.viewport(), at(view, "G6"))
    with qtbot.waitSignal(view.clicked) as click:
        qtbot.mouseClick(view.viewport(), LEFT, pos=at(view, "G6"))
    assert view.board.hex_at(click.args[0]) == "G6"
