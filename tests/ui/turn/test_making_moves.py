"""Recorded moves, made again with the mouse and the keys."""

import pytest

from harz_desktop.engine import (
    BuyDiesel,
    BuyMachines,
    BuyUsed,
    Consent,
    Scrap,
    SellShares,
    SwapSwitchers,
)
from harz_desktop.ui.session import Session
from tests.support.dialog_driver import make_move
from tests.support.games import opened
from tests.support.sessions import record_before, session_before


def made_alone(qtbot, panel, move):
    """Makes the move, and checks that just this one was made."""
    record = panel.session.record
    before = record.current
    make_move(qtbot, panel, move)
    node = record.nodes[record.current]
    assert node.parent == before
    if isinstance(move, SwapSwitchers):
        assert node.move in (move, SwapSwitchers(move.second_mine, move.first_mine))
    else:
        assert node.move == move


RARE = {
    "a diesel": lambda move: isinstance(move, BuyDiesel),
    "several shares sold": lambda move: isinstance(move, SellShares) and move.count > 1,
    "machines for several mines": lambda m: isinstance(m, BuyMachines) and len(m.mines) > 1,
    "a used switcher for a mine": lambda move: isinstance(move, BuyUsed) and move.mine,
    "a used piece for a railway": lambda move: isinstance(move, BuyUsed) and not move.mine,
    "a mine's switcher scrapped": lambda move: isinstance(move, Scrap) and move.mine,
    "a swap": lambda move: isinstance(move, SwapSwitchers),
}


@pytest.mark.parametrize("kind", RARE)
def test_rarer_moves_late_in_a_game(qtbot, show, kind):
    moves = [node.move for node in opened("sim_05").record.nodes.values() if RARE[kind](node.move)]
    session = Session(record_before("sim_05", lambda node: RARE[kind](node.move), -1))
    made_alone(qtbot, show(session), moves[-1])


def test_declining(qtbot, show):
    made_alone(qtbot, show(session_before("sim_17", Consent)), Consent(False))
