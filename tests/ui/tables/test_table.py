from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from harz_desktop.ui.tables.charter import CharterView
from harz_desktop.ui.tables.measures import Ruler
from harz_desktop.ui.tables.model import Column, Row, cells_of, filled_cells, padded
from harz_desktop.ui.tables.spans import Span, prose
from harz_desktop.ui.tables.table import TableView
from tests.engine.setups import Setup
from tests.ui.turn.reading import lines, session_at

COLUMNS = [
    Column("Name", lambda name: Span(name, stretch=1), align=0, grows=True),
    Column("Letters", len, optional=1),
    Column("Capitals", str.upper, optional=2),
]


def rows_of(*names):
    return [Row(cells_of(COLUMNS, name)) for name in names]


def test_columns_fill_their_room_and_go_whole_in_their_order():
    for room, shown in ((400, 3), (120, 2), (60, 1)):
        widths = Ruler(rows_of("Ada"), COLUMNS).at(room).widths
        assert sum(widths) == room
        assert [width > 0 for width in widths] == [place < shown for place in range(3)]


def test_a_short_row_runs_on_and_wraps():
    rows = padded([Row((prose("word " * 30), 5)), Row(("one line",))], 3)
    narrow, wide = (Ruler(rows, COLUMNS).at(room) for room in (200, 2000))
    assert [[cell[:2] for cell in filled_cells(row)] for row in rows] == [
        [(0, 2), (2, 3)],
        [(0, 3)],
    ]
    assert narrow.heights[0] > 3 * wide.heights[0] and wide.heights[0] == wide.heights[1]


def test_a_scroll_bar_takes_its_room_from_the_growing_column(qtbot):
    qtbot.addWidget(table := TableView("Names"))
    table.resize(300, 100)
    table.show()
    table.show_rows(rows_of(*"abcdefghijklmnop"), COLUMNS)
    QApplication.processEvents()
    assert table.verticalScrollBar().isVisible()
    assert table.horizontalHeader().length() == table.viewport().width() < 300


def test_names_stay_text_and_numbers_stay_numbers(qtbot):
    qtbot.addWidget(table := TableView("Names"))
    table.show_rows([Row(("=1+1", Span(-5)), ["<b>"])], ["Name", "Gain"])
    table.copy()
    assert QGuiApplication.clipboard().text().split() == ["Name", "Gain", "'=1+1", "-5"]
    assert "&lt;b&gt;" in table.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
    QGuiApplication.clipboard().clear()


def test_a_railways_charter_has_its_treasury_shares_trains_and_markers(qtbot):
    game = Setup("2").railway("HBE", 1, 2, holdings=(1, 3), president=1, cash=75).stock_round()
    qtbot.addWidget(charter := CharterView(session_at(game), game, "HBE"))
    assert lines(charter.rows)[:4] == [
        "HBE Halberstadt-Blankenburger Eisenbahn 120 M",
        "Be Ben Treasury 75 M",
        "5 shares Be ×3 Ad ×1 pool 1",
        "1-train 2-train markers left: 6",
    ]
