"""No key and no click does what the player did not mean."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QCursor, QEnterEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton

from harz_desktop.analysis.previews import preview
from harz_desktop.engine import (
    BidPremium,
    BuyItem,
    BuyMachines,
    BuyMine,
    BuySwitcher,
    BuyUsed,
    CloseMine,
    FormMiningCompany,
    Pass,
    Scrap,
    Step,
    Switcher,
    events,
)
from harz_desktop.records import Record
from harz_desktop.ui.session import Session
from harz_desktop.ui.theme import THEME
from harz_desktop.ui.turn.folds import Fold
from harz_desktop.ui.turn.forming import FormingForm
from harz_desktop.ui.turn.machines import MachineForm
from harz_desktop.ui.turn.used import fold_name
from harz_desktop.ui.widgets import move_button
from harz_desktop.ui.widgets.messages import ask
from harz_desktop.ui.widgets.move_button import MoveButton
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, prepare, settle, unfold
from tests.support.sessions import record_before
from tests.support.window_driver import on_next_dialog
from tests.ui.turn.reading import cells, moves, session_at, text

LEFT = Qt.MouseButton.LeftButton


def enter(qtbot):
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    settle()


def buttons(panel, kind=QPushButton):
    return [button for button in panel.findChildren(kind) if button.isVisible()]


def filled(panel):
    """The buttons that are painted as the default."""
    fills = {QColor(str(each)).rgb() for each in (THEME.accent, THEME.accent_hover, THEME.loss)}
    return [b for b in buttons(panel) if b.grab().toImage().pixel(b.width() - 4, 5) in fills]


def at_every_step(show, name="sim_05"):
    """The panel before the last move of each kind at each step."""
    record = record_before(name, lambda node: True)
    panel, places = show(Session(record)), {}
    for node in record.nodes.values():
        places[node.step, type(node.move)] = node.parent
    for parent in places.values():
        panel.session.go_to(parent)
        settle()
        yield panel


def open_all(panel):
    while folds := [f.button for f in panel.findChildren(Fold) if not f.button.isChecked()]:
        for fold in folds:
            fold.click()
        settle()


def check_the_default(panel):
    """What Enter presses looks like the default, and nothing else does."""
    assert filled(panel) == [panel.default] * bool(panel.default and not panel.default.refusal)
    step = panel.session.game.state.step
    if step in (Step.CONSENT, Step.PREMIUM_BID, Step.PAYOUT, Step.SWITCHERS, Step.CLOSE):
        assert (panel.default is None) == (step is Step.CONSENT)


def check_what_lies_at(panel, spot):
    if isinstance(button := panel.childAt(spot), MoveButton):
        assert set(button.moves) == {Pass()}
        assert "Skip" not in button.text()
        assert button.refusal or not panel.session.hint(*button.moves).warnings


def check_what_destroys(panel):
    """Returns the kinds of move that do."""
    open_all(panel)
    kinds = set()
    for button in buttons(panel.dialog, MoveButton):
        if button.moves and not button.refusal and button.moves[-1] != Pass():
            happened = preview(panel.session.game, *button.moves).events
            lost = {events.EquipmentScrapped, events.MineClosed} & set(map(type, happened))
            assert bool(button.property("destroys")) == bool(lost), button.moves
            kinds |= {type(button.moves[-1])} if lost else set()
    return kinds


def test_every_dialog_has_one_default_a_safe_last_line_and_marks_what_destroys(show):
    where_pass_was, kinds = None, set()
    for panel in at_every_step(show):
        if where_pass_was is None:
            button = button_for(panel, Pass())
            where_pass_was = button.mapTo(panel, button.rect().center()) - QPoint(20, 0)
        check_the_default(panel)
        check_what_lies_at(panel, where_pass_was)
        if panel.session.game.state.step in (Step.EQUIPMENT, Step.CLOSE):
            kinds |= check_what_destroys(panel)
    assert kinds == {BuyMachines, BuySwitcher, CloseMine, Scrap}


def test_a_used_switcher_goes_to_the_empty_mine_and_looks_grave_for_another(qtbot, show):
    setup = Setup("3").mining("U", (2, 14), cash=200).mine(14, 2, 2, connected=True).mine(5, 1, 3)
    panel = show(session_at(setup.turn_of("U", Step.EQUIPMENT)))
    unfold(qtbot, panel, "used")
    unfold(qtbot, panel, fold_name(move := BuyUsed(Switcher(3), 5, 100, 2)))
    assert (panel.default.moves, bool(panel.default.property("destroys"))) == ((move,), False)
    assert prepare(qtbot, panel, BuyUsed(Switcher(3), 5, 100, 14)).property("destroys")


FORMS = {
    "form": (lambda s: s.mine(4).mine(12).stock_round(), FormMiningCompany("HW", 4, 12)),
    "mine 8": (
        lambda s: s.mining("U", (2, 3), (5,), 5, cash=300).turn_of("U", Step.BUY_MINE),
        BuyMine(8, 180),
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_enter_sends_off_the_open_form_wherever_the_focus_rests(qtbot, show, name):
    position, move = FORMS[name]
    panel = show(session := session_at(position(Setup("2"))))
    passing = panel.default
    unfold(qtbot, panel, "mines")
    unfold(qtbot, panel, name)
    panel.setFocus()
    assert [button.moves for button in filled(panel)] == [(move,)]
    click(qtbot, panel, panel.findChild(Fold, name).button)
    assert filled(panel) == [passing]
    unfold(qtbot, panel, name)
    enter(qtbot)
    assert moves(session) == [move]


def test_the_default_follows_tab_and_gives_way_to_the_board(qtbot, show):
    panel = show(Session(Record(["Ada", "Ben"])))
    assert [button.text() for button in filled(panel)] == ["Bid 0 M"]
    button_for(panel, Pass()).setFocus()
    assert [button.text() for button in filled(panel)] == ["Pass"]
    QApplication.focusWidget().clearFocus()
    panel.leave_enter_to_board(True)
    assert filled(panel) == []


def test_a_button_that_appears_under_the_pointer_waits_to_be_seen(qtbot, show, monkeypatch):
    monkeypatch.setattr(move_button, "monotonic", lambda: now)
    now, session = 0, Session(Record(["Ada", "Ben", "Cleo"]))
    session.play(BidPremium(0), Pass(), Pass())
    panel = show(session)

    def click_twice(button):
        spot = button.mapTo(panel, button.rect().center())
        monkeypatch.setattr(QCursor, "pos", lambda: panel.mapToGlobal(spot))
        for _ in range(2):
            qtbot.mouseClick(panel.childAt(spot), LEFT)
            settle()
        return spot

    spot = click_twice(button_for(panel, BuyItem(1)))
    assert moves(session)[3:] == [BuyItem(1)]
    now = 1
    qtbot.mouseClick(panel.childAt(spot), LEFT)
    settle()
    click_twice(button_for(panel, Pass()))
    assert moves(session)[3:] == [BuyItem(1), BuyItem(2), Pass(), Pass()]


def test_forming_starts_with_the_players_own_mines_and_offers_only_what_fits(qtbot, show):
    game = Setup("2").mine(9).mine(12).mine(4, player=1).mine(13, player=1).stock_round()
    panel = show(session_at(game))
    form = unfold(qtbot, panel, "form").findChild(FormingForm)
    assert form.button.moves == (FormMiningCompany("U", 9, 12),)
    unfold(qtbot, panel, "partners")
    click(qtbot, panel, form.findChild(QPushButton, "HW"))
    assert [mine for mine, box in form.ticks.boxes.items() if box.isVisible()] == [12, 4]
    assert form.button.moves == ()
    click(qtbot, panel, form.ticks.boxes[4])
    assert form.button.moves == (FormMiningCompany("HW", 12, 4),)


def test_another_partner_replaces_the_last_and_not_the_players_own_mine(qtbot, show):
    panel = show(session_at(Setup("2").mine(9).mine(2, player=1).mine(3, player=2).stock_round()))
    form = unfold(qtbot, panel, "form").findChild(FormingForm)
    assert form.ticks.ticked == [9]
    for mine in (2, 3):
        click(qtbot, panel, form.ticks.boxes[mine])
    assert form.button.moves == (FormMiningCompany("U", 9, 3),)


def test_the_switcher_on_offer_goes_to_the_empty_mine(qtbot, show):
    """It earns nothing there, but 10 M more than the old one once the two have changed places."""
    setup = Setup("3").mining("U", (2, 14), cash=200).mine(2, 2)
    panel = show(session_at(setup.mine(14, 2, 2, connected=True).turn_of("U", Step.EQUIPMENT)))
    offered = button_for(panel, BuySwitcher(3, 2))
    assert cells(offered)[:2] == ["2 Wurmberg", "+10 M"]
    assert "0 M here, the rest by moving switchers" in offered.accessibleName()
    assert not button_for(panel, BuySwitcher(3, 14))
    assert "scraps its 2-switcher" in prepare(qtbot, panel, BuySwitcher(3, 14)).accessibleName()
    assert cells(prepare(qtbot, panel, Scrap(Switcher(2), 14))) == ["Scrap the 2-switcher", "−70 M"]


def test_a_machines_gain_once_connected_counts_the_phase_that_its_card_starts(show):
    gains = []
    for connected in (True, False):
        setup = Setup("3").set(cards_gone=19).mining("U", (2, 14), cash=600)
        panel = show(session_at(setup.mine(2, connected=connected).turn_of("U", Step.EQUIPMENT)))
        gains.append((row := panel.findChild(MachineForm).ticks.boxes[2]).cells[1].text)
    assert "Phase 4 starts" in text(panel) and gains[0] != gains[1]
    assert row.details[0].text == f"not connected; if it were, {gains[0]}"


def test_a_pass_that_loses_a_concession_says_so_and_is_not_the_default(show):
    game = Setup("2").player(0, concessions=("GHE",)).stock_round(actor=1)
    panel = show(session := session_at(game))
    session.play(Pass(), Pass())
    assert button_for(panel, Pass()).property("destroys")
    assert "GHE" in text(panel.dialog.footer)
    assert not panel.accept()


def test_a_rivals_lost_concession_leaves_the_last_pass_routine(show):
    game = Setup("2").player(1, concessions=("GHE",)).stock_round(actor=1)
    panel = show(session := session_at(game))
    place = button_for(panel, Pass()).mapTo(panel, QPoint())
    session.play(Pass(), Pass())
    settle()
    assert "GHE" in " ".join(session.hint(Pass()).lines) and "GHE" not in text(panel.dialog.footer)
    assert button_for(panel, Pass()).mapTo(panel, QPoint()) == place
    assert panel.default is button_for(panel, Pass())


@pytest.mark.parametrize(("answers", "by_enter"), [(["Discard"], None), (["Save", "Discard"], 0)])
def test_enter_never_gives_the_answer_that_destroys(qtbot, answers, by_enter):
    def press_enter(box):
        assert [b.text() for b in box.buttons() if b.property("destroys")] == ["Discard"]
        qtbot.keyClick(box, Qt.Key.Key_Return)

    on_next_dialog(press_enter)
    assert ask(None, "Sure?", "", answers, last_destroys=True) == by_enter


def test_a_refusal_waits_until_the_pointer_moves_on_the_button_that_turned_up_under_it(qtbot):
    session, hints = Session(Record(["Ada", "Ben"])), []
    session.hinted.connect(hints.append)
    qtbot.addWidget(button := MoveButton(session).offer(BuyItem(1)))
    rest, none = QPointF(QCursor.pos()), Qt.MouseButton.NoButton
    QApplication.sendEvent(button, QEnterEvent(QPointF(), QPointF(), rest))
    assert not hints
    moved, plain = rest + QPointF(20, 0), Qt.KeyboardModifier.NoModifier
    for _ in range(2):
        event = QMouseEvent(QEvent.Type.MouseMove, QPointF(), moved, none, none, plain)
        QApplication.sendEvent(button, event)
    assert [bool(hint.warnings) for hint in hints] == [True]
