from typing import get_args

from PySide6.QtCore import Qt

from harz_desktop.engine import EndGame, Move, moves
from tests.support.games import export, opened
from tests.support.window_driver import LEFT, answer_box, make_move

GAME = "sim_05"


def start_game(qtbot, window, names):
    form = window.content.form
    qtbot.mouseClick(form.counts.button(len(names)), LEFT)
    for field, name in zip(form.seats.fields, names, strict=False):
        qtbot.keyClicks(field, name)
    qtbot.keyClick(form.fixed, Qt.Key.Key_Space)
    qtbot.keyClick(form.second_edition, Qt.Key.Key_Space)
    qtbot.mouseClick(form.start, LEFT)


def test_a_whole_game_by_mouse_and_keys_reaches_the_recorded_scores(qtbot, window):
    recorded = opened(GAME).record
    start_game(qtbot, window, recorded.names)
    screen, session = window.game_screen, window.session
    for node in recorded.path(recorded.line_end):
        assert (session.game.state.step, session.game.state.actor) == (node.step, node.actor)
        make_move(qtbot, screen, node.move)
        assert screen.turn.dialog.width() <= screen.turn.scroller.viewport().width()
    game = export(GAME)
    scores = {player["name"]: game["result"][str(player["id"])] for player in game["players"]}
    assert session.game.finished
    assert session.game.scores == scores
    assert screen.banner.task.text() == f"{max(scores, key=scores.get)} wins"
    kinds = {type(node.move) for node in session.record.nodes.values()}
    assert kinds == {kind for kind in get_args(Move) if kind.__module__ == moves.__name__} - {
        EndGame
    }


def test_ending_early_asks_first_and_can_be_undone(qtbot, window):
    start_game(qtbot, window, ["Ada", "Ben"])
    answer_box()
    window.commands.actions["end"].trigger()
    assert not window.session.game.finished
    answer_box("End the game")
    window.commands.actions["end"].trigger()
    assert window.game_screen.banner.task.text() == "Ada, Ben share the win"
    with qtbot.waitActive(window):
        window.activateWindow()
    qtbot.keyClick(window, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert window.game_screen.banner.task.text() == "Ada: bid a premium"
