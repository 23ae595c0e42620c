"""The window of statistics, which stays open beside the game and follows it."""

from PySide6.QtWidgets import QTabWidget, QWidget

from ...wording.terms import round_title
from ..panels.panel import Panel
from ..panels.share_table import ShareTable
from ..session import Session
from ..tables.table import TableView
from ..widgets.layouts import column, row
from ..widgets.text import label
from ..widgets.windows import SideWindow
from .charts_tab import ChartsTab
from .forecast_tab import ForecastTab


class StatisticsWindow(SideWindow):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent, 88, 46)
        self.setWindowTitle(self.tr("Statistics"))
        self.sheet = SheetTab(session)
        self.charts = ChartsTab(session)
        self.forecast = ForecastTab(session)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.tr("Statistics"))
        self.tabs.setDocumentMode(True)
        self.tabs.addTab(self.sheet, self.tr("Spreadsheet"))
        self.tabs.addTab(self.charts, self.tr("Charts"))
        self.tabs.addTab(self.forecast, self.tr("Forecast"))
        self.setLayout(column(self.tabs))


class SheetTab(Panel):
    """The stock round's table at any time, with each company's profit round by round."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(self.tr("Players against companies"), session)
        self.moment = label(role="heading")
        note = self.tr(
            "Money is in Marks, and a crown marks the president. A round’s profit is grey unless "
            "all of it was paid out."
        )
        top = row(self.moment, None, self.table.copy_button())
        self.setLayout(column(top, self.table, label(note, "muted", wrap=True), margin=10))

    def refresh(self) -> None:
        state, shares = self.session.game.state, ShareTable(self.session)
        self.moment.setText(round_title(state.turn, state.round))
        # It scrolls sideways, and so leaves nothing out.
        columns = [
            each._replace(optional=0)
            for each in (*shares.facts(), *shares.holders(), *shares.profits())
            if each.title
        ]
        rows = [shares.company_row(columns, company) for company in shares.companies]
        self.table.show_rows([*rows, *shares.player_rows(columns, whole=True)], columns)
