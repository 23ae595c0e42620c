import numpy
import pytest

from harz_desktop.engine import BidPremium, Game, IllegalMove, Pass, Run
from harz_desktop.records import Record
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from tests.support.files import export_before, record_of
from tests.support.games import opened

NAMES = ["Ada", "Ben", "Cleo"]


def played(*prices):
    record = Record(NAMES)
    for price in prices:
        record.play(BidPremium(price))
    return record


def line(record):
    return [node.move.price for node in record.path(record.current)]


def test_a_record_plays_like_a_game():
    record, game = Record(NAMES), Game(NAMES)
    for move in (BidPremium(10), Pass(), Pass()):
        assert record.play(move) == game.play(move)
        assert record.game.state == game.state


def test_undo_and_redo_stop_at_the_ends():
    record = played(10, 20)
    end = record.game.state
    for expected in ([10], [], []):
        record.undo()
        assert line(record) == expected
    assert (record.can_undo, record.can_redo) == (False, True)
    assert record.game.state == Game(NAMES).state
    for expected in ([10], [10, 20], [10, 20]):
        record.redo()
        assert line(record) == expected
    assert (record.can_undo, record.can_redo) == (True, False)
    assert record.game.state == end


def test_a_new_move_after_undo_keeps_the_old_line():
    record = played(10, 20, 30)
    record.go_to(1)
    record.play(BidPremium(50))
    assert (record.current, record.children[1], record.can_redo) == (4, [2, 4], False)
    record.undo()
    record.redo()
    assert line(record) == [10, 50]
    record.go_to(2)
    record.redo()
    assert line(record) == [10, 20, 30]


def test_the_same_move_after_undo_is_a_redo():
    record = played(10, 20, 30)
    record.go_to(1)
    record.play(BidPremium(20))
    assert (record.current, record.line_end, len(record.nodes)) == (2, 3, 3)


def test_a_move_that_follows_goes_and_comes_with_the_last():
    record = played(10, 20)
    record.play(BidPremium(30), follows=True)
    record.play(BidPremium(40))
    record.undo()
    record.undo()
    assert line(record) == [10]
    record.redo()
    assert line(record) == [10, 20, 30]


def test_a_refused_move_and_a_move_on_the_copy_leave_no_trace():
    record = played(20)
    state = record.game.state
    with pytest.raises(IllegalMove):
        record.play(BidPremium(10))
    record.game.play(BidPremium(30))
    assert (record.game.state, list(record.nodes), record.next_id) == (state, [1], 2)


def test_a_run_stores_its_revenue():
    source = opened("sim_05")
    node = next(node for node in source.record.nodes.values() if isinstance(node.move, Run))
    record = record_of(export_before(source.record.number_of(node.id)))
    record.play(Run(node.move.routes))
    assert record.nodes[record.current].move.revenue == node.move.revenue > 0


def test_renaming_keeps_the_game():
    record = played(10)
    record.rename(["A", "B", "C"])
    assert (list(record.game.scores), line(record)) == (["A", "B", "C"], [10])
    for names in (["A", "B"], ["A", "A", "C"]):
        with pytest.raises(ValueError):
            record.rename(names)
    assert record.names == ("A", "B", "C")


@pytest.mark.parametrize("wrong", [["human"], ["human", "easy", "genius"], "abc"])
def test_each_seat_has_a_known_controller(wrong):
    record = Record(NAMES)
    assert record.controllers == ("human",) * 3
    record.controllers = ["strong", "human", "random"]
    with pytest.raises(ValueError, match="human, random, easy, medium, strong, veteran, expert"):
        record.controllers = wrong
    assert record.controllers == ("strong", "human", "random")


def test_a_numpy_integer_is_recorded_as_the_number():
    record = Record(["Ada", "Ben"])
    record.play(BidPremium(numpy.int64(20)))
    assert read_game(write_harz(record)).record.nodes[1].move == BidPremium(20)
