from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject

from harz_desktop.analysis.runs.what_if import run_now
from harz_desktop.engine import BuyTrain, LayTile, Train
from harz_desktop.engine.network.search import best_run
from harz_desktop.system.background import shared_service
from harz_desktop.ui.building.track_tool import TrackTool
from harz_desktop.ui.runs.train_gain import TrainGainLabel
from tests.support.games import opened
from tests.support.sessions import session_before


class Listener(QObject):
    def __init__(self):
        super().__init__()
        self.heard = []

    def hear(self, answer):
        self.heard.append(answer)


def question_at(node_id):
    return run_now(opened("sim_28").record.game_before(node_id))


@pytest.fixture
def searcher(patient_searcher):
    patient_searcher.seconds_in_place = 0
    return patient_searcher


def test_the_worker_answers_all_who_still_listen(qtbot, searcher):
    cancelled, early, late = Listener(), Listener(), Listener()
    for listener, node_id in ((cancelled, 935), (late, 925), (early, 306)):
        searcher.search(question_at(node_id), listener.hear)
    searcher.cancel(cancelled.hear)
    qtbot.waitUntil(lambda: not searcher.busy, timeout=60_000)
    assert [answer.run for answer in cancelled.heard] == [None]
    assert early.heard[-1] == (best_run(question_at(306).railway_map()).run, True, True)
    assert (late.heard[-1].run.revenue, late.heard[-1].proven) == (2160, True)


def test_an_answer_comes_even_if_no_worker_starts(qtbot, searcher, monkeypatch):
    monkeypatch.setattr("harz_desktop.system.background.Worker", Mock(side_effect=OSError))
    shared_service().shut_down()
    listener = Listener()
    searcher.search(question_at(306), listener.hear)
    qtbot.waitUntil(lambda: listener.heard[-1].final)
    assert (listener.heard[-1].run.revenue, listener.heard[-1].proven) == (460, True)


def best_revenue(game, railway):
    return best_run(run_now(game)._replace(railway=railway).railway_map()).run.revenue


def test_a_first_train_gains_its_best_run(qtbot):
    session = session_before("sim_28", BuyTrain)
    game, move = (
        session.game,
        session.record.nodes[session.record.children[session.record.current][0]].move,
    )
    label = TrainGainLabel(session, game, Train(move.size))
    qtbot.addWidget(label)
    after = game.copy()
    after.play(move)
    assert label.gain == best_revenue(after, game.operator) > 0
    assert label.text().startswith(f"+{label.gain} M a round")


def test_a_tile_says_how_the_best_run_changes(table_for):
    table, gains = table_for("sim_28"), []
    record, hints = table.record, []
    table.session.hinted.connect(hints.append)
    for node in record.path(600):
        if isinstance(node.move, LayTile) and node.actor == "HBE":
            game = record.game_before(node.id)
            if game.railway("HBE").trains:
                table.session.go_to(node.parent)
                (tool := TrackTool(table.session, table.view)).show_move(node.move)
                tool.close()
                (after := game.copy()).play(node.move)
                old, new = best_revenue(game, "HBE"), best_revenue(after, "HBE")
                gains.append(new - old)
                expected = f"goes from {old} M to {new} M (+{new - old} M)"
                expected = expected if new != old else f"stays at {old} M"
                assert f"The best run {expected}." in [each for each in hints if each][-1].lines
    assert any(gains)
