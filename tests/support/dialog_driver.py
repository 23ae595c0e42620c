"""Makes moves in the turn panel as a player does: with the mouse and the keys alone."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QPushButton

from harz_desktop.analysis.turn_ahead import steps_ahead
from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyMachines,
    BuyMine,
    BuySwitcher,
    BuyUsed,
    FormMiningCompany,
    FoundRailway,
    Scrap,
    SellShares,
    SwapSwitchers,
)
from harz_desktop.ui.turn.fields import PriceBox, PriceForm
from harz_desktop.ui.turn.folds import Fold
from harz_desktop.ui.turn.forming import FormingForm
from harz_desktop.ui.turn.machines import MachineForm
from harz_desktop.ui.turn.used import UsedForm, fold_name
from harz_desktop.ui.widgets.move_button import MoveButton


def make_move(qtbot, panel, move):
    """Any move but `LayTile`, `PlaceMarker`, `Run` and `EndGame`, in a panel that is shown.

    A swap is made with its mines in the dialog's order, which comes to the same. A swap of two
    equal switchers changes nothing and has no button, so it is left out.
    """
    if isinstance(move, SwapSwitchers):
        mines = panel.session.game.state.mines
        if mines[move.first_mine].switcher == mines[move.second_mine].switcher:
            return
    click(qtbot, panel, prepare(qtbot, panel, move))


def prepare(qtbot, panel, move, passes=()):
    """Unfold, pick and type all that the move needs. Returns the button that makes it."""
    settle()
    open_later_step(qtbot, panel, passes)
    match move:
        case BidPremium():
            type_price(qtbot, panel, panel.dialog, move.price)
        case BidConcession():
            form = panel.dialog.findChild(PriceForm, f"bid {move.company}")
            type_price(qtbot, panel, form, move.price)
        case SellShares():
            unfold(qtbot, panel, f"sell {move.company}")
        case FoundRailway():
            unfold(qtbot, panel, f"found {move.railway}")
        case FormMiningCompany():
            form = unfold(qtbot, panel, "form").findChild(FormingForm)
            if form.company != move.company:
                click(qtbot, panel, form.findChild(QPushButton, move.company))
            if move.second_mine not in form.ticks.boxes:
                unfold(qtbot, panel, "partners")
            _tick(qtbot, panel, form.ticks, (move.own_mine, move.second_mine))
        case BuyMine():
            unfold(qtbot, panel, "mines")
            if not panel.dialog.findChild(Fold, f"mine {move.mine}"):
                unfold(qtbot, panel, "no mine")
            type_price(qtbot, panel, unfold(qtbot, panel, f"mine {move.mine}"), move.price)
        case BuyMachines():
            _tick(qtbot, panel, panel.dialog.findChild(MachineForm).ticks, move.mines)
        case BuyUsed():
            _fill_in_used(qtbot, panel, move)
        case SwapSwitchers():
            reverse = SwapSwitchers(move.second_mine, move.first_mine)
            if not (button_for(panel, *passes, move) or button_for(panel, *passes, reverse)):
                unfold(qtbot, panel, "swaps")
            move = reverse if button_for(panel, *passes, reverse) else move
        case BuySwitcher() if not button_for(panel, *passes, move):
            unfold(qtbot, panel, "switchers")
        case Scrap():
            unfold(qtbot, panel, "scrap")
    button = button_for(panel, *passes, move)
    assert button, f"The dialog has no button for {move}"
    return button


def open_later_step(qtbot, panel, passes):
    """Unfolds the step that these passes lead to."""
    for step, there in steps_ahead(panel.session.game)[0].items() if passes else ():
        if there.passes == tuple(passes):
            unfold(qtbot, panel, f"later {step}")


def button_for(panel, *moves):
    parts = panel.dialog, panel.dialog.footer
    buttons = [button for part in parts for button in part.findChildren(MoveButton)]
    return next((b for b in buttons if b.moves == moves and b.isVisible()), None)


def settle():
    """Lay out what has just been built, and delete what has been replaced."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()


def click(qtbot, panel, widget):
    """Fails unless the widget can be scrolled to and is what the pointer then hits."""
    spot = widget.rect().center()
    if isinstance(widget, QCheckBox):
        spot = QPoint(8, spot.y())
    if panel.dialog.isAncestorOf(widget):
        place = widget.mapTo(panel.dialog, spot)
        panel.scroller.ensureVisible(place.x(), place.y())
    hit = panel.childAt(widget.mapTo(panel, spot))
    assert hit is widget or widget.isAncestorOf(hit), f"{widget} is covered or out of view"
    qtbot.mouseClick(hit, Qt.MouseButton.LeftButton, pos=hit.mapFrom(widget, spot))
    settle()


def unfold(qtbot, panel, name):
    """Returns what the fold holds, or None if the dialog has no such fold."""
    fold = panel.dialog.findChild(Fold, name)
    if fold and not fold.button.isChecked():
        click(qtbot, panel, fold.button)
    return fold and fold.content


def type_price(qtbot, panel, form, price):
    """In the way that takes the fewest keys."""
    box = form.findChild(PriceBox)
    if price == box.value():
        return
    if not (box.hasFocus() and box.lineEdit().hasSelectedText()):
        click(qtbot, panel, box)
        qtbot.keyClick(box, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    steps = (price - box.value()) // box.prices.step
    if len(box.prices) > 1 and price == box.prices[-1]:
        click(qtbot, panel, box.parent().most)
    elif price in box.prices and box.value() in box.prices and 0 < steps < len(str(price)):
        for _ in range(steps):
            qtbot.keyClick(box, Qt.Key.Key_Up)
    else:
        qtbot.keyClicks(box, str(price))
    settle()


def _tick(qtbot, panel, ticks, mines):
    """In this order."""
    if tuple(ticks.ticked) != mines:
        for mine in (*ticks.ticked, *mines):
            click(qtbot, panel, ticks.boxes[mine])


def _fill_in_used(qtbot, panel, move):
    unfold(qtbot, panel, "used")
    form = unfold(qtbot, panel, fold_name(move)).findChild(UsedForm)
    if move.mine is not None:
        _tick(qtbot, panel, form.ticks, (move.mine,))
    if form.seller_pays.isChecked() != move.seller_pays_maintenance:
        click(qtbot, panel, form.seller_pays)
    type_price(qtbot, panel, form, move.price)
