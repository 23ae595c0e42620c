import re

import pytest
from PySide6.QtCore import QPointF, Qt

from harz_desktop.engine import BidPremium, EndGame, Pass
from harz_desktop.engine import changes as c
from harz_desktop.records import Record
from harz_desktop.ui import settings
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.session import Mode
from harz_desktop.ui.workers import Job
from tests.support.reviews import short_run_game, short_run_review
from tests.support.window_driver import on_next_dialog

LEFT, PATIENCE = Qt.MouseButton.LeftButton, 60_000


def opened(window, command="review"):
    window.commands.actions[command].trigger()
    (review,) = [each for each in window.findChildren(ReviewWindow) if each.isVisible()]
    return review


@pytest.fixture
def review(window):
    window.files.start(short_run_game())
    window.session.work.review = short_run_review()
    return opened(window)


def test_it_fills_in_stops_and_follows_the_game(qtbot, window):
    window.files.start(Record(["Ada", "Ben"]))
    window.session.play(BidPremium(0), Pass())
    review = opened(window)
    assert review.bar.isVisible() and not review.print_button.isEnabled()
    review.cancel_button.click()
    assert not review.work.running and review.status.text() == "Decisions judged: 0 of 2."
    review.go_on_button.click()
    assert window.session.mode is Mode.PLAYING
    window.session.play(window.session.game.decision.choices[0])
    qtbot.waitUntil(lambda: review.status.text() == "Decisions judged: 3 of 3.", timeout=PATIENCE)
    assert [None in each.values for each in review.chart.series] == [False, False]
    window.session.play(Pass())
    review.work.take_present_line()
    assert review.work.running
    review.close()
    assert not review.work.running


def test_a_click_on_a_turning_point_goes_to_its_move_and_explains_it(qtbot, window, review):
    lapse, flag = review.work.review.turning_points()[-1], review.chart.flags[-1]
    spot = review.chart.plot.vb.mapViewToScene(QPointF(flag.place, 50))
    view = review.chart.view
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(spot))
    assert window.session.record.current == lapse.turn.nodes[0].parent
    assert [view.picture.game for view in review.detail.views] == list(lapse.mistake.ends)
    qtbot.waitUntil(lambda: review.detail.why.text().endswith("."), timeout=PATIENCE)


def test_a_decision_shows_the_number_of_its_first_move(review):
    number = review.session.record.number_of(review.detail.lapse.turn.nodes[0].id)
    assert review.detail.title.text().endswith(f" · Move {number}")


def test_the_list_has_the_charts_numbers_and_the_legend_whole_percents(review):
    lapse, (flag,) = review.detail.lapse, review.chart.flags
    name = review.session.record.names[lapse.turn.seat]
    assert review.lapses.rows.currentItem().text(0) == f"{name} ({flag.text})"
    assert len(re.findall(r": \d+%", review.chart.accessibleDescription())) == 3


def test_try_again_seats_the_computer_until_the_player_returns(qtbot, window, review):
    settings.BOT_PAUSE.set(0)
    session, record, turn = window.session, window.session.record, review.detail.lapse.turn
    end = record.current
    window.autoplay.toggle()
    review.detail.retry_button.click()
    assert record.current == turn.nodes[0].parent and window.autoplay.paused is False
    assert (record.trial_seat, record.controllers) == (turn.seat, ("human",) * 3)
    session.play(c.Edit((c.SetCash(0, 777),)))
    assert record.current > end
    session.go_to(end)
    assert (record.controllers_here, session.mode) == (("human",) * 3, Mode.PLAYING)


def test_it_keeps_its_line_until_told_or_until_that_is_deleted(qtbot, window, review):
    session, end = window.session, window.session.record.current
    session.go_to(2)
    session.play(EndGame())
    qtbot.waitUntil(review.line_button.isVisible)
    assert review.work.review.end == end
    session.delete_line(end)
    assert review.work.review.end == session.record.current
    assert review.detail.lapse is None and not review.line_button.isVisible()


def test_play_it_out_gives_an_interval(qtbot, review, monkeypatch):
    monkeypatch.setattr("harz_desktop.ui.review.playout.PAIRS", 2)
    lapse, ended = review.detail.lapse, []
    for cash in (0, 90_000):
        ended.append(game := lapse.turn.game.copy())
        game.play(c.Edit((c.SetCash(lapse.turn.seat, cash),)))
        game.play(EndGame())
    review.detail._playouts.clear()
    review.detail.lapse = lapse._replace(mistake=lapse.mistake._replace(ends=tuple(ended)))
    review.detail.playout_button.click()
    qtbot.waitUntil(lambda: "2 times" in review.detail.result.text(), timeout=PATIENCE)
    assert "+90000" in review.detail.result.text() and "confirms" in review.detail.result.text()


def test_the_runs_are_listed_only_when_asked_for(qtbot, window, review):
    runs = review.runs
    assert runs.history.runs == []
    assert opened(window, "runs") is review
    qtbot.waitUntil(lambda: "of 2, by" in runs.summary.text(), timeout=PATIENCE)
    qtbot.waitUntil(lambda: runs.history.runs[1].best.final, timeout=PATIENCE)
    assert [runs.rows.topLevelItem(1).text(n) for n in (2, 3, 4)] == ["180", "230", "−50"]
    runs.rows.setCurrentItem(runs.rows.topLevelItem(0))
    marked = review.work.review.turns[review.chart.marked]
    assert runs.history.runs[0].node in [node.id for node in marked.nodes]
    runs.rows.setCurrentItem(runs.rows.topLevelItem(1))
    assert [len(view.picture.routes) for view in review.detail.views] == [1, 2]
    assert [view.picture.sizes for view in review.detail.views] == [(2,), (2,)]


def test_a_new_language_keeps_the_player_and_the_decision(window, review):
    turn = review.detail.lapse.turn
    review.lapses.player.setCurrentIndex(turn.seat + 1)
    review.session.work.playouts[turn.key].update({1: 100.0, 3: 300.0})
    settings.LANGUAGE.set("Deutsch")
    window.follow_appearance()
    (new,) = window.game_screen.findChildren(ReviewWindow)
    assert (new.lapses.player.currentIndex(), new.detail.lapse.turn.key) == (
        turn.seat + 1,
        turn.key,
    )
    assert new is not review and new.detail.playout.sample.count == 2


def test_its_printout_is_the_review(review):
    kinds = []
    on_next_dialog(lambda dialog: (kinds.extend(dialog.form.options.kinds), dialog.reject()))
    review.export_button.click()
    assert kinds == ["review"]


def test_the_tutor_is_silent_until_chosen_and_then_takes_a_costly_move_back(qtbot, window):
    record = Record(["Ada", "Ben", "Cleo", "Dan"])
    record.play(c.Edit((c.SetCash(0, 5000), c.SetRound(2, "concession_auction"))))
    window.files.start(record)
    session, tutor, before = window.session, window.game_screen.column.tutor, record.current
    bid = type(first := session.game.decision.choices[0])(first.company, 5000)
    session.play(bid)
    assert not any(job.wanted for job in tutor.findChildren(Job))
    session.undo()
    window.commands.actions["tutor"].trigger()
    session.play(bid)
    qtbot.waitUntil(tutor.isVisible, timeout=PATIENCE)
    assert f"{bid.company} for 5000" in tutor.reason.text()
    assert tutor.better.text().startswith("Better: ") and "estimated" in tutor.cost.text()
    qtbot.mouseClick(tutor.back_button, LEFT)
    assert record.current == before and not tutor.isVisible()
    assert window.focusWidget() is window.game_screen.turn.default
