from harz_desktop.bots.lines import compare_lines
from harz_desktop.engine import EndGame
from harz_desktop.engine import changes as c
from tests.bots.playing import easy_game


def with_and_without_a_gift():
    left = easy_game()[1][-30][0].copy()
    right = left.copy()
    right.play(c.Edit((c.SetCash(1, left.state.players[1].cash + 3000),)))
    return left, right


def test_a_gift_is_clearly_better_for_who_gets_it_and_worse_for_the_others():
    gaps = [each.gap for each in compare_lines(*with_and_without_a_gift(), playouts=2)]
    assert [(gap.marks > 0, gap.is_clear, gap.playouts) for gap in gaps] == [
        (seat == 1, True, 2) for seat in range(4)
    ]
    assert abs(gaps[1].marks - 3000) <= gaps[1].error


def test_finished_lines_are_compared_exactly():
    left, right = with_and_without_a_gift()
    for game in (left, right):
        game.play(EndGame())
    assert [each.gap for each in compare_lines(left, right, playouts=8)[:2]] == [
        (-1000, 0, 0),
        (3000, 0, 0),
    ]
