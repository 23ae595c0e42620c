"""Every kind of step is played with Tab, the arrows, Space and Enter, and R to turn a tile."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyMine,
    FormMiningCompany,
    FoundRailway,
    LayTile,
    Pass,
    PlaceMarker,
    Run,
    Step,
)
from harz_desktop.records.site.importing import import_game
from harz_desktop.ui.turn.fields import PriceBox, PriceForm
from harz_desktop.ui.turn.folds import Fold
from harz_desktop.ui.turn.forming import FormingForm
from tests.support.dialog_driver import button_for, settle
from tests.support.games import export
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import press

Key = Qt.Key
GAME = "sim_05"
MOST_PRESSES = 120


class Keys:
    """Sends keys to whatever has the focus, and never moves the focus by other means."""

    def __init__(self, qtbot, window, choose):
        self.qtbot, self.window, self.screen = qtbot, window, window.game_screen
        self.choose = choose
        settle()

    def press(self, key):
        press(self.qtbot, self.window, key)

    def repeat(self, key, until):
        for _ in range(MOST_PRESSES):
            if until():
                return
            self.press(key)
        pytest.fail(f"{key} does not get there")

    def tab_to(self, widget):
        assert widget, "The dialog has no such control"
        self.repeat(Key.Key_Tab, lambda: self.window.focusWidget() is widget)

    def unfold(self, name):
        fold = self.screen.turn.dialog.findChild(Fold, name)
        if fold and not fold.button.isChecked():
            self.press_on(fold.button)
        return fold and fold.content

    def press_on(self, widget):
        self.tab_to(widget)
        self.press(Key.Key_Space)

    def name_price(self, form, price):
        self.tab_to(box := form.findChild(PriceBox))
        self.qtbot.keyClicks(box, str(price))
        self.press(Key.Key_Return)

    def choose_on_board(self, point):
        view = self.screen.view
        assert self.window.focusWidget() is view
        self.repeat(Key.Key_Down, lambda: view.key_cursor.point == point)
        self.press(self.choose)

    def lay(self, move):
        view = self.screen.view
        self.choose_on_board(view.board.hex_centre(move.hex))
        picker = view.tool
        self.repeat(Key.Key_Down, lambda: picker.chosen.offer.design.id == move.tile)
        self.repeat(Key.Key_R, lambda: picker.chosen.tile_rotation == move.rotation)
        self.press(Key.Key_Return)

    def make(self, move):
        view, turn = self.screen.view, self.screen.turn
        match move:
            case LayTile():
                self.lay(move)
            case PlaceMarker():
                circle = next(at for at, offered in view.tool.circles.items() if offered == move)
                self.choose_on_board(view.board.circle_centre(*circle))
            case BidConcession():
                self.name_price(turn.dialog.findChild(PriceForm, f"bid {move.company}"), move.price)
            case BuyMine():
                self.unfold("mines")
                self.name_price(self.unfold(f"mine {move.mine}"), move.price)
            case BidPremium():
                self.name_price(turn.dialog, move.price)
            case _:
                if isinstance(move, FoundRailway):
                    self.unfold(f"found {move.railway}")
                elif isinstance(move, FormMiningCompany):
                    form = self.unfold("form").findChild(FormingForm)
                    self.press_on(form.findChild(QPushButton, move.company))
                    self.unfold("partners")
                    for mine in (*form.ticks.ticked, move.own_mine, move.second_mine):
                        self.press_on(form.ticks.boxes[mine])
                self.unfold("swaps")
                self.tab_to(button_for(turn, move))
                self.press(Key.Key_Return)


def last_move(session):
    return session.record.nodes[session.record.current].move


def test_the_first_stock_and_operating_rounds_are_played_by_keys_alone(qtbot, window):
    recorded = record_before(GAME, lambda node: node.step is Step.STOCK)
    window.files.start(played_up_to(recorded))
    keys, session = Keys(qtbot, window, Key.Key_Space), window.session
    for node in recorded.path(recorded.line_end)[len(recorded.path(recorded.current)) :]:
        if session.game.state.turn > 1:
            break
        keys.make(node.move)
        assert last_move(session) == node.move
    assert session.game.state.turn == 2


def test_every_kind_of_step_is_played_by_keys_alone(qtbot, window):
    record = import_game(export(GAME)).record
    firsts = {}
    for node in record.path(record.line_end):
        if node.move != Pass():
            firsts.setdefault(node.step, node)
    # A mine earns by itself, without a decision.
    assert set(firsts) == set(Step) - {Step.EARN, Step.GAME_OVER}
    window.files.start(record)
    keys, session = Keys(qtbot, window, Key.Key_Return), window.session
    for node in firsts.values():
        session.go_to(node.parent)
        settle()
        if node.step is Step.RUN:
            # Tab goes all the way round the window, and is not caught in the list of routes.
            keys.tab_to(keys.screen.turn)
            keys.tab_to(keys.screen.view)
            keys.press(Key.Key_Return)
            qtbot.waitUntil(lambda: isinstance(last_move(session), Run), timeout=30_000)
            assert last_move(session).routes
        else:
            if isinstance(node.move, LayTile | PlaceMarker):
                keys.tab_to(keys.screen.view)
            keys.make(node.move)
            assert last_move(session) == node.move
