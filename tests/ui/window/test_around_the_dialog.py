"""What lies around the turn dialog takes neither its Enter nor its clicks."""

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QPushButton

from harz_desktop.bots.hint import advise
from harz_desktop.engine import BidPremium, Pass
from harz_desktop.records import Record
from harz_desktop.ui.autoplay.goals import my_turn
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.widgets import move_button
from tests.support.dialog_driver import settle
from tests.support.reviews import short_run_game, short_run_review
from tests.support.window_driver import LEFT


def start(window):
    record = Record(["Ada", "Ben", "Cleo"])
    record.controllers = "human", "human", "easy"
    window.files.start(record)
    settle()
    return window.game_screen


def test_a_click_beside_the_dialog_leaves_enter_to_it(qtbot, window):
    screen = start(window)
    for widget in (screen.bots.until, screen.bots.speed, screen.column.strip.again):
        assert widget.focusPolicy() == widget.focusPolicy().TabFocus
    window.session.play(BidPremium(0))
    window.session.play(BidPremium(10))
    qtbot.mouseClick(screen.column.strip.again, LEFT)
    settle()
    assert screen.turn.default.moves == (BidPremium(10),)


def test_the_hints_move_is_filled_while_enter_makes_it(window):
    screen = start(window)
    adviser = screen.column.adviser
    adviser.job.ask = lambda question: None
    adviser.ask()
    adviser.job.answered.emit(advise(window.session.game, 1))
    assert [each for each in screen.findChildren(QPushButton) if each.isDefault()] == [
        adviser.follow
    ]


def test_a_button_that_the_tutor_has_moved_waits_to_be_seen(qtbot, window, monkeypatch):
    monkeypatch.setattr(move_button, "monotonic", lambda: now)
    now = 0
    screen = start(window)
    bid = screen.turn.default
    monkeypatch.setattr(QCursor, "pos", lambda: bid.mapToGlobal(bid.rect().center()))
    now = 5
    screen.column.tutor.say("That was costly.")
    settle()
    qtbot.mouseClick(bid, LEFT)
    assert not window.session.record.nodes
    now = 6
    qtbot.mouseClick(bid, LEFT)
    assert len(window.session.record.nodes) == 1


def test_playing_on_ends_a_pause(window):
    start(window)
    window.autoplay.toggle()
    window.session.play(BidPremium(0), Pass())
    window.autoplay.play_until(my_turn(window.session.record))
    window.session.play(BidPremium(10))
    assert (window.autoplay.goal, window.autoplay.running) == (None, True)


def test_three_lines_under_the_board_cover_none_of_it(window):
    hints = start(window).hints
    hints.setText("one<br>two<br>three")
    assert hints.heightForWidth(hints.width()) <= hints.room.height()


def test_trying_again_says_who_plays(window):
    window.files.start(short_run_game())
    window.session.work.review = short_run_review()
    window.commands.actions["review"].trigger()
    window.findChild(ReviewWindow).detail.retry_button.click()
    settle()
    assert "against the computer" in window.game_screen.hints.text()
    assert window.game_screen.bots.status.text() == "The computer goes on after your next move."
