from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from harz_desktop.drawing import LIGHT
from harz_desktop.records import Record
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.printouts import LegendView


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


def test_escape_closes_the_comparison(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    comparison = Comparison(window.session, window.game_screen)
    bring_up(qtbot, comparison)
    qtbot.keyClick(comparison, Qt.Key.Key_Escape)
    assert not any(each.isVisible() for each in window.findChildren(Comparison))


def test_the_legends_track_is_seen_on_dark_paper(qtbot):
    legend = LegendView(replace(LIGHT, paper="#101010"))
    qtbot.addWidget(legend)
    picture = next(w for w in legend.findChildren(QWidget) if w.accessibleName() == "Narrow gauge")
    ground = picture.grab().toImage().pixelColor(0, 0)
    assert ground.lightness() - QColor(LIGHT.ink).lightness() > 100
