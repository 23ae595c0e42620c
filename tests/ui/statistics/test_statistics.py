import subprocess
import sys
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from harz_desktop.analysis.history import history
from harz_desktop.analysis.solvency import first_train_shortfall
from harz_desktop.engine import PayOut
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.state import Railway
from harz_desktop.records import Record
from harz_desktop.ui.session import Session
from harz_desktop.ui.statistics.chart import Chart, Flag, Point, Series
from harz_desktop.ui.statistics.charts_tab import EARNINGS
from harz_desktop.ui.statistics.window import StatisticsWindow
from harz_desktop.ui.tables.model import plain
from tests.support.sessions import session_before


@pytest.fixture
def show(qtbot):
    def show(session, tab):
        window = StatisticsWindow(session, None)
        qtbot.addWidget(window)
        window.tabs.setCurrentWidget(getattr(window, tab))
        window.show()
        qtbot.waitExposed(window)
        return window

    return show


def test_the_sheet_follows_the_game_and_is_copied_with_names_as_text(show, qtbot):
    session = session_before("sim_05", PayOut, 20)
    window = show(session, "sheet")
    session.rename(["=1+1", "<b>", "Cleo"])
    qtbot.mouseClick(window.sheet.findChild(QPushButton), Qt.MouseButton.LeftButton)
    copied = QGuiApplication.clipboard().mimeData()
    head, *rows = [line.split("\t") for line in copied.text().splitlines()]
    rows, game = {row[0]: row for row in rows}, session.game
    for seat, name in enumerate(["Shares =1+1", "Shares <b>", "Shares Cleo"]):
        assert int(rows["Net worth"][head.index(name)]) == game.scores[game.names[seat]]
        for id, company in game.state.companies.items():
            assert int(rows[id][head.index(name)] or 0) == company.holdings[seat]
    earned = [
        each.earnings["MHE"]
        for each in history(session.record, session.record.current)
        if "MHE" in each.earnings
    ]
    cells = [rows["MHE"][n] for n, title in enumerate(head) if title.startswith("Profit in round")]
    assert [int(cell) for cell in reversed(cells) if cell] == earned
    assert "&lt;b&gt;" in copied.html() and "<b>" not in copied.html()
    assert not window.isModal()
    QGuiApplication.clipboard().clear()


def test_a_click_or_a_key_in_a_chart_goes_to_that_moment(show, qtbot):
    session = session_before("sim_05", PayOut, 20)
    session.rename(["<i>x", "Ben", "Cleo"])
    rounds = history(session.record, session.record.line_end)
    tab = (window := show(session, "charts")).charts
    chart = tab.chart
    window.grab()
    assert chart.legend.items[0][1].item.toPlainText().startswith("<i>x")
    spot = chart.view.mapFromScene(chart.plot.vb.mapViewToScene(QPointF(7, 1000)))
    qtbot.mouseClick(chart.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert (session.record.current, chart.marked) == (rounds[7].node, 7)
    tab.kinds.button(EARNINGS).click()
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Right, Qt.Key.Key_Return):
        qtbot.keyClick(chart, key)
    assert session.record.current == [each for each in rounds if each.operating][1].node


def test_every_tab_and_chart_opens_before_the_first_move(show):
    window = show(Session(Record(["Ada", "Ben"])), "charts")
    assert [series.values for series in window.charts.chart.series] == [[2100], [2100]]
    for button in window.charts.kinds.buttons():
        button.click()
        window.grab()
    assert window.charts.chart.caption.text() == "There is nothing to show yet."
    window.tabs.setCurrentWidget(window.forecast)
    assert window.forecast.summary.text() == "All could pay their maintenance in phase 2."


def test_the_forecast_flags_a_mine_that_would_close(show):
    session = Session(Record(["Ada", "Ben"]))
    state = session.game.state
    mines = state.mines | {
        1: replace(state.mines[1], player=0, cash=9),
        2: replace(state.mines[2], player=1, cash=10),
        3: replace(state.mines[3], player=1, machine=Machine(2)),
    }
    session.game = session.game.at(replace(state, mines=mines, phase=1))
    tab = (window := show(session, "forecast")).forecast
    assert [tuple(map(plain, row.cells)) for row in tab.table.rows] == [
        ("Mine 1", "Ada", 9, 40, 0, 50, "would close: 1 M short"),
        ("Mine 2", "Ben", 10, 40, 0, 50, "can pay"),
        ("Mine 3", "Ben", 0, 40, 0, 0, ""),
    ]
    assert tab.summary.text() == "Unable to pay in phase 3: Mine 1."
    assert window.charts.chart is None


@pytest.mark.parametrize(("railway", "missing"), [("HBE", 40), ("QLB", 0)])
def test_a_pending_concession_needs_the_price_of_a_train(railway, missing):
    company = Railway(id=railway, price=120, share_count=5, holdings=(3, 0), cash=60, floated=True)
    assert first_train_shortfall(Record(["Ada", "Ben"]).game, company) == missing


def test_the_window_does_not_import_pyqtgraph():
    code = "import sys, harz_desktop.ui.statistics.window; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_flags_on_neighbouring_points_do_not_cover_each_other(qtbot):
    qtbot.addWidget(chart := Chart("", "", percent=True))
    chart.show_series([Point("")] * 200, [Series("Ada", "#336699", [95] * 200)])
    chart.show_flags([Flag(0, 100 + 3 * number, str(number)) for number in range(4)])
    chart.show()
    for width in (1500, 500):
        chart.resize(width, 300)
        chart.grab()
        areas = [
            item.textItem.sceneBoundingRect().adjusted(1, 1, -1, -1) for item in chart._flag_items
        ]
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
        assert all(map(chart.plot.sceneBoundingRect().contains, areas))
