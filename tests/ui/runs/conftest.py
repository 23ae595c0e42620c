import pytest

from harz_desktop.ui.runs.searcher import searcher
from tests.support.run_table import RunTable


@pytest.fixture(autouse=True)
def patient_searcher(monkeypatch):
    """Answers in place however busy the machine is. Tests of the worker set this to 0."""
    monkeypatch.setattr(searcher(), "seconds_in_place", 60)
    searcher().proven.clear()
    return searcher()


@pytest.fixture
def table_for(qtbot):
    def table_for(game_name, run_id=None):
        table = RunTable(game_name)
        qtbot.addWidget(table)
        if run_id:
            table.start_run(run_id)
        with qtbot.waitExposed(table):
            table.show()
        return table

    return table_for
