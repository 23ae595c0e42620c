"""The real window under random commands, with what must hold after each of them.

The user itself asserts that each move of a person's seat goes back to one deliberate act, and that
each typed letter lands in its field. HARZ_SEEDS=100 tries so many seeds.
"""

import os
from itertools import chain
from random import Random

import pytest
from PySide6.QtWidgets import QMessageBox

from harz_desktop.records import Record, load
from harz_desktop.records.autosave import data_folder
from harz_desktop.ui import settings
from harz_desktop.ui.review.tutor import TUTOR
from harz_desktop.ui.session import Mode, Session, awaits_receiver
from tests.support.sessions import played_up_to, record_before
from tests.ui.window.random_user import User

SEEDS = int(os.environ.get("HARZ_SEEDS", 3))
USUAL = ("play", "double_click", "type_text") * 3 + (
    "click",
    "hold_key",
    "wait",
    "undo",
    "try_again",
)
"""Every seed gives these."""
SHARES = (
    ("answer_tutor", "order", "step", "hint", "change_theme", "rematch", "turn_again", "pause"),
    ("review", "mark", "jump", "delete_line", "hand_over", "replay", "save", "switch"),
    ("lesson", "toggle_editor", "edit", "redo", "filter_log", "change_language", "open"),
)
"""The seeds take turns at these, and each adds a few of the other shares by lot."""
OPENING_WAYS = ("play", "play", "play", "undo", "toggle_editor", "pause", "hand_over")
"""These put other commands on offer."""
MOST_TRIES = 300
STARTS = (
    lambda: Record(["Ada", "Ben", "Cleo", "Dan"]),
    lambda: played_up_to(record_before("sim_17", lambda node: node.id >= 140)),
    lambda: played_up_to(record_before("sim_05", lambda node: node.id >= 40)),
)


def check_controls(user):
    session, screen, actions = user.session, user.screen, user.window.commands.actions
    mode, game, record = session.mode, session.game, session.record
    assert (mode is Mode.REPLAYING) == screen.replay.running
    assert mode is Mode.REPLAYING or (mode is Mode.EDITING) == user.editing
    assert screen.turn.isEnabled() == (mode is Mode.PLAYING)
    may_move = mode is Mode.PLAYING and not game.finished
    assert actions["hint"].isEnabled() == screen.column.strip.hint.isEnabled() == may_move
    assert actions["replay"].isEnabled() == may_move
    assert not (mode in (Mode.COMPUTER, Mode.EDITING) and screen.column.summary.isVisible())
    assert screen.column.ending.isVisibleTo(screen.column) == game.finished
    assert actions["order"].isEnabled() == (not screen.column.strip.order.isHidden())
    for name in ("bots_run", "bots_step"):
        assert actions[name].isEnabled() == (mode is not Mode.EDITING and not game.finished)
    if not may_move:
        assert not (screen.director.tool or actions["order"].isEnabled())
        assert screen.column.adviser.isHidden()
    elif user.window.autoplay.running:
        assert not awaits_receiver(game)
        assert record.controllers_here[game.decision.player] == "human"
    assert all(record.controllers_here[order.seat] == "human" for order in record.orders)
    assert game.state == record.game.state
    assert record.controllers == user.seats


def check_autosave(user):
    """But for the place in the game, which follows after a pause."""
    latest = max(data_folder().rglob("*.harz"), key=lambda path: path.stat().st_mtime_ns)
    kept, record = load(latest), user.session.record
    assert (kept.nodes, kept.controllers) == (record.nodes, record.controllers)
    assert kept.orders == record.orders


def commands(rng, share, missing):
    """Yields a seed's commands, shuffled, and then more until none of the `missing` is left."""
    names = [*USUAL, *share, *rng.sample(list(chain(*SHARES)), 5)]
    yield from ["play", *rng.sample(names, len(names))]
    for _ in range(MOST_TRIES):
        if missing:
            yield from [rng.choice(OPENING_WAYS), *sorted(missing)]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_move_is_unchosen_no_letter_lost_and_controls_and_files_fit_the_game(
    qtbot, window, monkeypatch, tmp_path, seed
):
    monkeypatch.setattr("harz_desktop.ui.autoplay.driver.random", Random(seed))
    monkeypatch.setattr(QMessageBox, "exec", lambda box: pytest.fail(f"It asks: {box.text()}"))
    settings.BOT_PAUSE.set(0)
    TUTOR.set(True)
    window.files.start(STARTS[seed % len(STARTS)]())
    user, play = User(qtbot, window, Random(seed), tmp_path / "game.harz"), Session.play
    monkeypatch.setattr(
        Session, "play", lambda *given, **named: user.witness(play, *given, **named)
    )
    share = SHARES[seed % len(SHARES)]
    missing = {*USUAL, *share} - {"wait"}
    for name in commands(user.rng, share, missing):
        if user.give(name):
            missing.discard(name)
        check_controls(user)
        check_autosave(user)
    user.open()
    assert missing == set()
