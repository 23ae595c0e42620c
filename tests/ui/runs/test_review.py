import pytest
from PySide6.QtCore import Qt

from harz_desktop.engine import Run
from harz_desktop.ui.runs.review import RunReview
from harz_desktop.ui.session import Mode
from tests.support.run_driver import LEFT, press

RUNS = 30


@pytest.fixture
def table(table_for):
    return table_for("sim_17")


@pytest.fixture
def review(qtbot, table):
    review = RunReview(table.session, table.view)
    qtbot.addWidget(review)
    review.resize(300, 900)
    return review


def open_review(qtbot, review, runs=RUNS):
    review.show()
    listed = review.history
    qtbot.waitUntil(lambda: len(listed.runs) == runs and listed.runs[-1].best.final, timeout=30_000)


def test_nothing_is_worked_out_while_it_is_hidden(qtbot, table, review):
    table.session.undo()
    qtbot.wait(30)
    assert review.history.runs == []


def test_a_short_run_on_a_new_line_is_listed_with_its_shortfall(qtbot, table, review):
    open_review(qtbot, review)
    table.start_run(103)
    best = table.tool.editor.draft.revenue
    press(qtbot, table.controls.clear_button)
    played = table.tool.editor.draft.revenue
    table.tool.accept()
    open_review(qtbot, review, runs=2)
    assert review.table.topLevelItemCount() == 2
    cells = [review.table.topLevelItem(1).text(column) for column in (2, 3, 4)]
    assert cells == [str(played), str(best), f"−{best - played}"]


def test_a_click_borrows_the_board_and_leaves_the_record_alone(qtbot, table, review):
    open_review(qtbot, review)
    record, board = table.record, table.view.board
    end = record.current
    for place in (3, 0):
        spot = review.table.visualItemRect(review.table.topLevelItem(place)).center()
        qtbot.mouseClick(review.table.viewport(), LEFT, pos=spot)
    first = next(node for node in record.nodes.values() if isinstance(node.move, Run))
    faces = record.game_before(first.id).track.faces
    assert {hex_id: board.content(hex_id).face for hex_id in faces} == faces
    press(qtbot, review.best_button)
    assert (table.session.mode, record.current) == (Mode.REVIEWING, end)
    qtbot.keyClick(review.table, Qt.Key.Key_Escape)
    assert table.session.mode is Mode.PLAYING


@pytest.mark.parametrize("leave", [RunReview.hide, lambda review: review.session.undo()])
def test_the_board_is_given_back_when_the_player_turns_away(qtbot, review, leave):
    open_review(qtbot, review)
    review.table.setCurrentItem(review.table.topLevelItem(0))
    assert review.session.mode is Mode.REVIEWING
    leave(review)
    assert review.session.mode is Mode.PLAYING
    assert review.table.selectedItems() == []
