import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from harz_desktop.drawing import LIGHT
from harz_desktop.engine import Pass
from harz_desktop.records import Record
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.printouts import LegendView

CTRL = Qt.KeyboardModifier.ControlModifier


def bring_up(qtbot, widget):
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()


def test_the_help_keys_work_inside_the_help_window(qtbot, window):
    pages = window.help
    bring_up(qtbot, pages)
    keys = Qt.Key.Key_F2, Qt.Key.Key_F3, Qt.Key.Key_F1
    for key, page in zip(keys, (pages.legend, pages.keys, pages.rules), strict=True):
        qtbot.keyClick(pages, key)
        assert pages.currentWidget() is page


def menu_bar_gets(key, modifiers=CTRL):
    """As Qt finds out on macOS."""
    event = QKeyEvent(QKeyEvent.Type.ShortcutOverride, key, modifiers)
    event.ignore()
    QApplication.sendEvent(QApplication.focusWidget() or QApplication.activeWindow(), event)
    return not event.isAccepted()


def open_beside(qtbot, window, command):
    window.files.start(Record(["Ada", "Ben"]))
    window.session.play(Pass())
    window.commands.actions[command].trigger()
    qtbot.waitUntil(lambda: QApplication.activeWindow() not in (window, None))
    return QApplication.activeWindow()


@pytest.mark.parametrize("command", ["planning", "upgrades", "house_rules", "simulate", "keys"])
def test_a_side_window_keeps_its_keys_from_the_menu_bar(qtbot, window, command):
    side = open_beside(qtbot, window, command)
    assert not menu_bar_gets(Qt.Key.Key_Z) and not menu_bar_gets(Qt.Key.Key_W)
    assert menu_bar_gets(Qt.Key.Key_Q)
    qtbot.keyClick(side.focusWidget() or side, Qt.Key.Key_W, CTRL)
    assert not side.isVisible()
    assert window.session.record.current == 1
    bring_up(qtbot, window)
    assert menu_bar_gets(Qt.Key.Key_W)


@pytest.mark.parametrize("modifiers", [CTRL, CTRL | Qt.KeyboardModifier.ShiftModifier])
def test_a_side_windows_own_shortcut_acts_once(qtbot, window, modifiers):
    side = open_beside(qtbot, window, "planning")
    (zoom,) = (each for each in side.findChildren(QShortcut) if each.key() == "Ctrl++")
    zoom.activated.connect(lambda: acts.append(True))
    acts = []
    assert not menu_bar_gets(Qt.Key.Key_Plus, modifiers)
    qtbot.keyClick(side.focusWidget() or side, Qt.Key.Key_Plus, modifiers)
    assert acts == [True]


def test_a_floating_dock_shares_the_keys_of_the_game(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    (dock := window.game_screen.docks["players"]).setFloating(True)
    bring_up(qtbot, dock)
    assert menu_bar_gets(Qt.Key.Key_W)


def test_escape_closes_the_comparison(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    comparison = Comparison(window.session, window.game_screen)
    bring_up(qtbot, comparison)
    qtbot.keyClick(comparison, Qt.Key.Key_Escape)
    assert not any(each.isVisible() for each in window.findChildren(Comparison))


def test_the_legends_track_is_seen_on_dark_paper(qtbot, window):
    window.commands.actions["choices/scheme=dark"].trigger()
    legend = LegendView()
    qtbot.addWidget(legend)
    picture = next(w for w in legend.findChildren(QWidget) if w.accessibleName() == "Narrow gauge")
    ground = picture.grab().toImage().pixelColor(0, 0)
    assert ground.lightness() - QColor(LIGHT.ink).lightness() > 100
