"""Try again in a game of three people."""

import shutil
from pathlib import Path

import pytest

from harz_desktop.analysis.review.differences import DifferenceKind
from harz_desktop.analysis.review.turns import turns_of
from harz_desktop.bots.review.judging import Gap, Mistake
from harz_desktop.bots.review.review import Lapse
from harz_desktop.engine import BidPremium, Pass
from harz_desktop.records import load
from harz_desktop.records.lines import end_of
from harz_desktop.records.node import START
from harz_desktop.ui import settings
from harz_desktop.ui.lines.panel import LinesPanel
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.session import Mode
from tests.support.dialog_driver import settle

PEOPLE, LAST_MOVE, PATIENCE = ("human",) * 3, 50, 60_000


@pytest.fixture
def path(tmp_path):
    return shutil.copyfile(Path(__file__).with_name("three-people.harz"), tmp_path / "game.harz")


@pytest.fixture
def turn(window, path):
    """Ben's first bid, which he tries again."""
    settings.BOT_PAUSE.set(0)
    window.files.open(path)
    record = window.session.record
    turn = turns_of(record, record.path(LAST_MOVE))[1]
    window.commands.actions["review"].trigger()
    review = window.findChild(ReviewWindow)
    review.choose(Lapse(1, turn, Mistake(DifferenceKind.AUCTIONS, (Pass(),), Gap(500, 100, 2))))
    review.detail.retry_button.click()
    return turn


def test_saving_at_once_changes_nothing_but_the_place(window, path, turn):
    assert window.session.record.controllers_here == ("expert", "human", "expert")
    assert not window.files.document.unsaved
    window.files.save()
    window.files.open(path)
    window.session.play(*turn.moves)
    assert (window.session.record.controllers_here, window.session.mode) == (PEOPLE, Mode.PLAYING)


def test_the_computer_answers_even_the_same_move_in_a_variation(qtbot, window, path, turn):
    session = window.session
    session.play(*turn.moves)
    assert session.mode is Mode.COMPUTER
    qtbot.waitUntil(lambda: session.mode is Mode.PLAYING, timeout=PATIENCE)
    assert [node.id for node in session.record.path(session.record.current)][:3] == [1, 51, 52]
    session.undo()
    assert (session.record.current, session.record.trial_seat) == (1, 1)
    session.redo()
    window.files.save()
    assert (load(path).controllers, end_of(load(path), START)) == (PEOPLE, LAST_MOVE)
    window.files.open(path)
    bar = window.game_screen.bots
    assert bar.trial.isVisible() and bar.trial.text() == "Trial as Ben"
    bar.leave_trial.click()
    assert (window.session.record.current, window.session.mode) == (LAST_MOVE, Mode.PLAYING)
    assert not bar.isVisible()


def test_the_new_move_gets_a_verdict_without_the_tutor(qtbot, window, turn):
    session, tutor = window.session, window.game_screen.column.tutor
    session.play(BidPremium(session.game.players[1].cash - 300))
    qtbot.waitUntil(tutor.isVisible, timeout=PATIENCE)
    assert tutor.text.text().startswith("That is worse than the move in the game: −")
    assert tutor.reason.text().startswith("As played: Ben bids a premium of")
    tutor.back_button.click()
    session.play(*turn.moves)
    qtbot.waitUntil(tutor.isVisible, timeout=PATIENCE)
    assert tutor.text.text() == "That is the same move as in the game."


def test_a_rematch_seats_the_people(window, turn):
    window.session.play(*turn.moves)
    window.files.save()
    window.commands.actions["rematch"].trigger()
    assert (window.session.record.nodes, window.session.record.controllers_here) == ({}, PEOPLE)


def test_promoting_the_trial_stops_the_computer(window, turn):
    window.game_screen.show_dock("lines")
    settle()
    window.session.play(*turn.moves)
    assert window.session.mode is Mode.COMPUTER
    window.findChild(LinesPanel).promote.click()
    assert (end_of(window.session.record, START), window.session.mode) == (51, Mode.PLAYING)
