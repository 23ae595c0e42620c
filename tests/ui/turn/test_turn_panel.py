import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    BuyMine,
    BuyShare,
    BuyUsed,
    Consent,
    EndGame,
    Pass,
)
from harz_desktop.records import Record
from harz_desktop.ui.session import Session
from harz_desktop.ui.turn.folds import Fold
from tests.support.dialog_driver import button_for, click, settle
from tests.support.sessions import session_before
from tests.ui.turn.reading import moves, text


def press(qtbot, *keys):
    for key in keys:
        qtbot.keyClick(QApplication.focusWidget(), key)
        settle()


def test_the_auctions_by_keyboard_alone(qtbot, show):
    show(session := Session(Record(["Ada", "Ben"])))
    key = Qt.Key
    press(qtbot, key.Key_3, key.Key_0, key.Key_Return)
    press(qtbot, *[key.Key_Tab] * 4, key.Key_Return)
    press(qtbot, *[key.Key_Tab] * 2, key.Key_Space)
    press(qtbot, key.Key_Return)
    assert moves(session) == [BidPremium(30), Pass(), BuyItem(2), Pass()]


def test_tab_goes_into_a_fold_that_was_just_opened(qtbot, show):
    panel = show(session_before("sim_17", BuyUsed))
    (fold := panel.findChild(Fold, "used")).button.setFocus()
    press(qtbot, Qt.Key.Key_Space, Qt.Key.Key_Tab)
    assert fold.content.isAncestorOf(QApplication.focusWidget())


def test_the_main_button_stays_in_view_and_tab_scrolls(qtbot, show):
    panel = show(session_before("sim_17", BuyItem, 1), height=300)
    button = button_for(panel, Pass())
    assert not button.visibleRegion().isEmpty()
    button.setFocus()
    press(qtbot, Qt.Key.Key_Backtab)
    assert QApplication.focusWidget().moves == (BuyItem("GHE"),)
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_old_dialogs_are_deleted(show):
    panel = show(session := session_before("sim_17", BuyShare))
    before = len(QApplication.allWidgets())
    session.redo()
    session.undo()
    settle()
    assert len(QApplication.allWidgets()) == before
    assert panel.dialog.isVisible()


@pytest.mark.parametrize("kind", [BidPremium, BidConcession, BuyShare, Consent, BuyMine, EndGame])
def test_odd_names_stay_text_and_every_control_has_a_name(qtbot, show, kind):
    session = session_before("sim_17", kind, -1)
    if kind is EndGame:
        session.redo()
    session.rename([f'<b>&"Ö{seat}' + "W" * 53 for seat in range(3)])
    panel = show(session)
    for fold in panel.dialog.findChildren(Fold):
        if not fold.button.isChecked():
            click(qtbot, panel, fold.button)
    assert kind is BuyMine or '<b>&"Ö' in text(panel)
    assert panel.width() == 340
    assert panel.dialog.width() <= panel.scroller.viewport().width()
    for widget in panel.findChildren(QWidget):
        if widget.focusPolicy() == Qt.FocusPolicy.StrongFocus and not widget.focusProxy():
            named = isinstance(widget, QAbstractButton) and widget.text()
            assert named or widget.accessibleName() or not widget.isVisible()
