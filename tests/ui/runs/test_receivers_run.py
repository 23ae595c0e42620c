from harz_desktop.engine import Run
from harz_desktop.ui.autoplay.driver import Autoplay
from harz_desktop.ui.session import Session, awaits_receiver
from tests.support.sessions import played_up_to, record_before

RECEIVERS_RUN = 798


def at_receivers_run():
    """Just after the move that leads to a receiver's run."""
    record = record_before("sim_28", lambda node: node.id == RECEIVERS_RUN)
    move = record.nodes[record.current].move
    record.go_to(record.nodes[record.current].parent)
    session = Session(record)
    Autoplay(session, session)
    assert session.play(move)
    assert awaits_receiver(session.game)
    return session


def test_the_best_run_follows_the_move_and_is_undone_with_it(qtbot):
    session = at_receivers_run()
    record = session.record
    waiting = record.current
    del record.children[waiting][:]
    qtbot.waitUntil(lambda: record.current != waiting)
    node = record.nodes[record.current]
    assert isinstance(node.move, Run)
    assert node.move.revenue == record.nodes[RECEIVERS_RUN].move.revenue
    assert node.follows
    session.undo()
    assert record.current == record.nodes[waiting].parent


def test_a_jump_rests_at_a_receivers_run(qtbot):
    session = at_receivers_run()
    waiting = session.record.current
    session.undo()
    session.go_to(waiting)
    qtbot.wait(30)
    assert session.record.current == waiting


def test_an_answer_that_comes_after_an_undo_is_dropped(qtbot, patient_searcher):
    patient_searcher.seconds_in_place = 0
    session = at_receivers_run()
    assert patient_searcher.busy
    notices = []
    session.noticed.connect(notices.append)
    session.undo()
    undone = session.record.current
    qtbot.waitUntil(lambda: not patient_searcher.busy, timeout=60_000)
    assert (session.record.current, notices) == (undone, [])


def test_the_run_waits_for_the_end_of_the_editing(qtbot):
    session = at_receivers_run()
    waiting = session.record.current
    session.edit(True)
    qtbot.wait(200)
    assert session.record.current == waiting
    session.edit(False)
    qtbot.waitUntil(lambda: session.record.current != waiting, timeout=60_000)


def test_a_new_window_takes_up_the_run_that_the_game_stopped_at(qtbot):
    session = Session(played_up_to(record_before("sim_28", lambda n: n.id == RECEIVERS_RUN)))
    Autoplay(session, session)
    qtbot.waitUntil(lambda: not awaits_receiver(session.game), timeout=20_000)
