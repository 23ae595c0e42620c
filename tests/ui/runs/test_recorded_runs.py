import pytest

from harz_desktop.engine import Run
from tests.support.games import needs_shared
from tests.support.run_driver import enter_run


@pytest.mark.parametrize("name", ["sim_28", pytest.param("real_4p", marks=needs_shared)])
def test_every_recorded_run_can_be_entered_with_the_mouse(qtbot, table_for, name):
    table = table_for(name)
    # Painting each step on the way would take most of the time.
    table.setUpdatesEnabled(False)
    runs = [node for node in table.record.nodes.values() if isinstance(node.move, Run)]
    assert len(runs) > 40
    for node in runs:
        run = table.start_run(node.id)
        enter_run(qtbot, table.view, table.controls, run)
        assert table.record.nodes[table.record.current].move.revenue == run.revenue
        assert table.session.game.state == table.record.game_at(node.id).state
