from random import Random
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt

from harz_desktop.bots import choose
from harz_desktop.engine import BidPremium, Consent, Pass, Step
from harz_desktop.records import Record
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.system.background import shared_service
from harz_desktop.ui import settings
from harz_desktop.ui.autoplay.goals import later_goals
from harz_desktop.ui.help.coach import Coach
from harz_desktop.ui.session import Mode, Session
from tests.support.dialog_driver import settle
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import LEFT, press

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def at_once_and_seeded(monkeypatch):
    settings.BOT_PAUSE.set(0)
    monkeypatch.setattr("harz_desktop.ui.autoplay.driver.random", Random(1))


def start(window, *controllers):
    record = Record(["Ada", "Ben", "Cleo"])
    record.controllers = controllers
    window.files.start(record)
    return window.session


def wait_for_a_person(qtbot, session):
    qtbot.waitUntil(lambda: session.mode is Mode.PLAYING, timeout=PATIENCE)


def test_bots_answer_and_undo_goes_back_to_the_persons_decision(qtbot, window):
    session = start(window, "human", "easy", "random")
    session.play(BidPremium(0))
    assert not window.game_screen.turn.isEnabled()
    wait_for_a_person(qtbot, session)
    answered = session.record.current
    assert (answered > 2, session.game.decision.player) == (True, 0)
    assert window.game_screen.turn.isEnabled()
    session.undo()
    assert not session.record.can_undo
    session.redo()
    assert session.record.current == answered


def test_paused_bots_move_one_step_at_a_time_and_a_stale_answer_is_dropped(qtbot, window):
    session = start(window, "easy", "easy", "easy")
    window.commands.actions["bots_run"].trigger()
    wanted = choose(session.game, "easy", window.autoplay.seed)
    window.commands.actions["bots_step"].trigger()
    wait_for_a_person(qtbot, session)
    qtbot.wait(100)
    assert [node.move for node in session.record.nodes.values()] == [wanted]


def test_bots_wait_while_the_user_looks_back(qtbot, window):
    session = start(window, "easy", "easy", "easy")
    qtbot.waitUntil(lambda: len(session.record.nodes) > 5, timeout=PATIENCE)
    session.go_to(2)
    count = len(session.record.nodes)
    qtbot.wait(100)
    assert (session.record.current, len(session.record.nodes)) == (2, count)


def test_playing_until_the_next_round_stands_in_for_people_and_is_undone_at_once(qtbot, window):
    session = start(window, "human", "human", "human")
    window.autoplay.play_until(later_goals(session.game)[0])
    wait_for_a_person(qtbot, session)
    assert session.game.state.step is Step.DUTCH_BUY
    session.undo()
    assert not session.record.can_undo


def test_closing_the_game_ends_the_thinking(qtbot, window):
    session = start(window, "easy", "easy", "easy")
    qtbot.waitUntil(lambda: bool(session.record.nodes), timeout=PATIENCE)
    job = window.autoplay.job
    qtbot.waitUntil(lambda: job.busy, timeout=PATIENCE)
    window.files.close()
    assert not job.busy


def test_the_bots_pause_and_say_so_if_no_worker_starts(qtbot, window, monkeypatch):
    monkeypatch.setattr("harz_desktop.system.background.Worker", Mock(side_effect=OSError))
    shared_service().shut_down()
    session = start(window, "easy", "easy", "easy")
    wait_for_a_person(qtbot, session)
    assert "has paused" in window.game_screen.column.stopped.text.text()


def test_nobody_agrees_unseen_to_a_computers_offer(window):
    record = record_before("sim_17", lambda node: isinstance(node.move, Consent))
    asked, offer = record.game.decision.player, record.nodes[record.current].move
    record.undo()
    record.controllers = ["human" if seat == asked else "easy" for seat in range(3)]
    settings.AUTO_CONSENT.set(True)
    window.files.start(record)
    window.session.play(offer)
    assert window.session.game.state.step is Step.CONSENT


def test_the_hint_names_experts_move_with_figures_and_can_be_followed(qtbot, window):
    window.files.start(played_up_to(record_before("sim_17", lambda n: n.step is Step.STOCK)))
    session, adviser = window.session, window.game_screen.column.adviser
    wanted = choose(session.game, "expert", window.autoplay.seed)
    press(qtbot, window, Qt.Key.Key_F4)
    qtbot.waitUntil(adviser.follow.isVisible, timeout=PATIENCE)
    assert adviser.text.text() == f"Hint: {session.words.move(wanted)}"
    assert "Expected final lead" in adviser.figures.text() and "±" in adviser.figures.text()
    adviser._playouts = 1
    qtbot.mouseClick(adviser.play_out, LEFT)
    qtbot.waitUntil(lambda: "in 1 playouts" in adviser.figures.text(), timeout=PATIENCE)
    (wanted,) = adviser.follow.moves
    qtbot.mouseClick(adviser.follow, LEFT)
    assert session.record.nodes[session.record.current].move == wanted
    assert not adviser.isVisible()


def test_closing_the_hint_takes_its_move_from_the_line_under_the_board(qtbot, window):
    session = start(window, "human", "human", "human")
    adviser, shown = window.game_screen.column.adviser, []
    session.hinted.connect(shown.append)
    press(qtbot, window, Qt.Key.Key_F4)
    qtbot.waitUntil(adviser.follow.isVisible, timeout=PATIENCE)
    assert shown[-1].lines
    adviser.closed.emit()
    assert shown[-1] is None


def test_enter_follows_the_hint_and_gives_the_order_to_wait(qtbot, window):
    session = start(window, "human", "human", "human")
    column = window.game_screen.column
    session.play(BidPremium(50), Pass(), Pass())
    press(qtbot, window, Qt.Key.Key_F4)
    qtbot.waitUntil(column.adviser.follow.isVisible, timeout=PATIENCE)
    (advised,) = column.adviser.follow.moves
    press(qtbot, window, Qt.Key.Key_Return)
    assert session.record.nodes[session.record.current].move == advised
    column.strip.premium.setFocus()
    press(qtbot, window, Qt.Key.Key_Down)
    press(qtbot, window, Qt.Key.Key_Return)
    assert [order.premium for order in session.record.orders] == [30]


def test_the_news_tell_of_every_move_since_the_persons_last(qtbot, window):
    session, hints = start(window, "human", "easy", "easy"), window.game_screen.hints
    session.play(BidPremium(0))
    wait_for_a_person(qtbot, session)
    assert all(text in hints.accessibleDescription() for text in ("Ada bids", "Ben ", "Cleo "))
    session.play(Pass())
    assert "Ada bids" not in hints.accessibleDescription()


def test_standing_orders_wait_for_a_premium_and_say_why_they_stop(qtbot, window):
    session = start(window, "human", "human", "human")
    session.play(BidPremium(50), Pass(), Pass())
    session.play(session.game.decision.choices[0])
    column = window.game_screen.column
    for premium in (0, 20, 0):
        column.strip.premium.setValue(premium)
        qtbot.mouseClick(column.strip.order, LEFT)
        wait_for_a_person(qtbot, session)
    assert (session.game.state.round.premium, session.game.decision.player) == (20, 1)
    assert "The premium has been reached." in column.stopped.text.text()
    assert len(session.record.orders) == 2
    session.undo()
    assert session.record.orders == ()
    assert column.stopped.isVisible() and "another position" in column.stopped.text.text()
    session.undo()
    assert column.stopped.isVisible() and "another position" in column.stopped.text.text()
    session.play(session.game.decision.choices[0])
    assert not column.stopped.isVisible()


@pytest.mark.parametrize(
    ("step", "opening"),
    [
        (Step.STOCK, "In the stock round"),
        (Step.TRACK, "Click a lit"),
        (Step.STATION, "A railway earns"),
        (Step.EQUIPMENT, "A card"),
    ],
)
def test_the_guided_turn_has_words_for_steps_that_not_every_player_meets(qtbot, step, opening):
    coach = Coach(Session(record_before("sim_17", lambda node: node.step is step)))
    qtbot.addWidget(coach)
    assert coach.text.text().startswith(opening)


def test_the_guided_turn_has_words_for_each_decision_until_the_second_turn(qtbot, window):
    qtbot.mouseClick(window.content.buttons["guide"], LEFT)
    session, coach = window.session, window.findChild(Coach)
    lessons = {}
    while session.game.state.turn == 1:
        if session.game.decision.player is not None:
            lessons[session.game.state.step] = coach.text.text()
            session.play(choose(session.game, "easy"))
        wait_for_a_person(qtbot, session)
    assert lessons[Step.PREMIUM_BID].startswith("Welcome!")
    assert lessons[Step.DUTCH_BUY].startswith("Buy mines")
    assert coach.text.text().startswith("That was a whole turn.")


def order_to_wait(window):
    session = start(window, "human", "human", "human")
    session.play(BidPremium(50), Pass(), Pass())
    session.play(session.game.decision.choices[0])
    window.commands.actions["order"].trigger()
    return session


def test_an_order_is_saved_with_the_game_and_carried_out_when_that_is_opened(qtbot, window):
    record = read_game(write_harz(order_to_wait(window).record)).record
    (order,) = record.orders
    window.files.start(record)
    wait_for_a_person(qtbot, window.session)
    assert (record.nodes[5].actor, record.nodes[5].move) == (order.seat, Pass())


def test_an_order_ends_when_the_computer_takes_the_seat(window):
    session = order_to_wait(window)
    (order,) = session.record.orders
    session.record.controllers = ["easy" if seat == order.seat else "human" for seat in range(3)]
    session.refresh()
    assert session.record.orders == ()
    assert "The computer has taken the seat." in window.game_screen.column.stopped.text.text()


def test_orders_move_no_button_of_the_turn(qtbot, window):
    start(window, "human", "human", "human")
    settle()
    height = window.game_screen.column.strip.height()
    session = order_to_wait(window)
    wait_for_a_person(qtbot, session)
    settle()
    strip = window.game_screen.column.strip
    assert strip.in_force.isEnabled() and strip.premium.isVisible()
    assert strip.height() == height
