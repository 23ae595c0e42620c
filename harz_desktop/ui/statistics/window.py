"""The window of statistics, which stays open beside the game and follows it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from ..session import Session
from ..widgets.layouts import column
from .charts_tab import ChartsTab
from .forecast_tab import ForecastTab
from .sheet_tab import SheetTab


class StatisticsWindow(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Statistics"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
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
        wanted = QSize(88, 46) * self.fontInfo().pixelSize()
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.92))
