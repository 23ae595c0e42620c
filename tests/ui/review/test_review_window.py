import re

import pytest
from PySide6.QtCore import QPointF, Qt

from harz_desktop.analysis.review.differences import DifferenceKind
from harz_desktop.bots.review.judging import Gap, Mistake
from harz_desktop.bots.review.review import Review
from harz_desktop.engine import BidPremium, EndGame, Pass, Step
from harz_desktop.engine import changes as c
from harz_desktop.records import Record
from harz_desktop.records.node import START
from harz_desktop.ui import settings
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.session import Mode
from harz_desktop.ui.tables.model import plain
from harz_desktop.ui.workers import Job
from tests.support.reviews import refuted, short_run_game, short_run_review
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
    assert [len(each.values) for each in review.chart.series] == [4, 4]
    window.session.play(Pass())
    review.work.take_present_line()
    assert review.work.running
    review.close()
    assert not review.work.running


def test_a_click_on_a_turning_point_goes_to_it_and_names_its_cause(qtbot, window):
    record = Record(["Ada", "Ben"])
    for move in (BidPremium(0), BidPremium(1500), Pass()):
        record.play(move)
    window.files.start(record)
    review = opened(window)
    review.cancel_button.click()
    (flag,), view = review.chart.flags, review.chart.view
    spot = review.chart.plot.vb.mapViewToScene(QPointF(flag.place, 50))
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.mapFromScene(spot))
    assert (record.current, review.tabs.currentWidget()) == (START, review.points)
    assert review.detail.title.text() == "Auction · Start auction"
    assert "Ben bids a premium of 1500" in review.detail.why.text()
    assert len(re.findall(r": \d+%", review.chart.accessibleDescription())) == 2


def test_a_decision_shows_the_number_of_its_first_move(review):
    number = review.session.record.number_of(review.chosen.turn.nodes[0].id)
    assert review.detail.title.text().endswith(f" · Move {number}")


def with_passes_as_mistakes(review, count):
    """Returns the places of one player's first passes in the Dutch auction."""
    found = review.work.review
    passes = [n for n, turn in enumerate(found.turns) if turn.game.state.step is Step.DUTCH_BUY]
    passes = [n for n in passes if found.turns[n].moves == (Pass(),)]
    places = [n for n in passes if found.turns[n].seat == found.turns[passes[0]].seat][:count]
    for place in places:
        turn = found.turns[place]
        better = (found.turns[places[-1]].game.decision.choices[0],)
        found.found[turn.key] = (
            Mistake(DifferenceKind.AUCTIONS, better, Gap(1000 - place, 100, 2)),
        )
    review.work.changed.emit()
    return places


def test_repeats_share_a_row_that_opens_when_it_is_chosen(review):
    places, table = with_passes_as_mistakes(review, 2), review.lapses.table
    assert [plain(cell) for cell in table.rows[0].cells[2:]] == [
        "Auctions 2 ×",
        f"{2000 - sum(places)} M",
    ]
    table.selectRow(0)
    assert [row.key.place for row in table.rows[:2]] == places
    table.selectRow(1)
    assert (review.chosen.place, len(table.rows)) == (places[1], 3)


def test_keys_step_through_the_mistakes_in_the_order_of_the_game(qtbot, window, review):
    turns, actions = review.work.review.turns, window.commands.actions
    places, seen = [*with_passes_as_mistakes(review, 2), len(turns) - 1], []
    for command in ("next_mistake",) * 3 + ("previous_mistake",):
        actions[command].trigger()
        assert window.session.record.current == review.chosen.turn.nodes[0].parent
        seen.append(review.chosen.place)
    assert seen == [*places, places[1]]
    with qtbot.waitActive(review):
        review.activateWindow()
    qtbot.keyClick(review, Qt.Key.Key_Down, Qt.KeyboardModifier.ControlModifier)
    assert review.chosen.place == places[2]


def test_try_again_seats_the_computer_until_the_player_returns(qtbot, window, review):
    settings.BOT_PAUSE.set(0)
    session, record, turn = window.session, window.session.record, review.chosen.turn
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
    assert review.chosen is None and not review.line_button.isVisible()


def test_further_playouts_take_a_false_mistake_off_the_list(qtbot, review, monkeypatch):
    monkeypatch.setattr("harz_desktop.ui.review.window.played_out", refuted)
    with_passes_as_mistakes(review, 1)
    review.lapses.table.selectRow(0)
    review.detail.playout_button.click()
    assert review.detail.playout_button.text() == "Stop playing it out"
    qtbot.waitUntil(lambda: len(review.lapses.table.rows) == 1, timeout=PATIENCE)
    assert review.detail.cost.text().startswith("No mistake after all")
    reopened = Review(review.session.record, review.session.record.current)
    assert reopened.is_complete and len(reopened.lapses()) == 1


def test_the_runs_are_listed_only_when_asked_for(qtbot, window, review):
    runs = review.runs
    assert runs.history.runs == []
    assert opened(window, "runs") is review
    qtbot.waitUntil(lambda: "of 2, by" in runs.summary.text(), timeout=PATIENCE)
    qtbot.waitUntil(lambda: runs.history.runs[1].best.final, timeout=PATIENCE)
    assert list(map(plain, runs.table.rows[1].cells[2:])) == [180, 230, "−50"]
    runs.table.selectRow(0)
    marked = review.work.review.turns[review.chart.marked]
    assert runs.history.runs[0].node in [node.id for node in marked.nodes]
    runs.table.selectRow(1)
    assert [len(view.picture.routes) for view in review.detail.views] == [1, 2]
    assert [view.picture.sizes for view in review.detail.views] == [(2,), (2,)]


def test_a_new_language_keeps_the_player_and_the_decision(window, review):
    turn = review.chosen.turn
    review.lapses.player.setCurrentIndex(turn.seat + 1)
    settings.LANGUAGE.set("Deutsch")
    window.follow_appearance()
    (new,) = window.game_screen.findChildren(ReviewWindow)
    assert (new.lapses.player.currentIndex(), new.chosen.turn.key) == (
        turn.seat + 1,
        turn.key,
    )
    assert new is not review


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
    assert f"bids 5000\N{NO-BREAK SPACE}M for {bid.company}" in tutor.reason.text()
    assert tutor.better.text().startswith("Better: ") and "playouts" in tutor.cost.text()
    qtbot.mouseClick(tutor.back_button, LEFT)
    assert record.current == before and not tutor.isVisible()
    assert window.focusWidget() is window.game_screen.turn.default
