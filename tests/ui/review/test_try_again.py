"""Try again in a game of three people."""

import shutil
from pathlib import Path

import pytest

from harz_desktop.analysis.review.turns import turns_of
from harz_desktop.bots.review.review import Lapse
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
    window.findChild(ReviewWindow).detail.retry_requested.emit(Lapse(1, turn, None))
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
