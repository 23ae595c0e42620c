"""The tables and the chart of a batch."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSplitter, QTabBar, QWidget

from ...bots.simulation.measures import MEASURES, RATES, TABLE_TOPICS, Topic
from ...bots.simulation.summary import BatchSummary
from ...wording.simulation import bars, change_title, describe_failure, heading, table
from ...wording.simulation_terms import measure_title, topic_title
from ..tables.model import Column, Row
from ..tables.spans import Span
from ..tables.table import TableView
from ..theme import THEME
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_text_or_hide
from .chart import IntervalChart

_FAILURES_SHOWN = 3


class BatchResults(QWidget):
    view_changed = Signal()
    """Another table or chart is wanted."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="muted", wrap=True)
        self.failures = label(role="warning", wrap=True)
        self.failures.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.topics = QTabBar(expanding=False, drawBase=False)
        self.topics.setAccessibleName(self.tr("Topic"))
        for topic in TABLE_TOPICS:
            self.topics.addTab(topic_title(topic))
        self.table = TableView(self.tr("Results"))
        self.measure = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.measure.setAccessibleName(self.tr("What the chart shows"))
        self.change = QCheckBox(self.tr("Show the difference"))
        self.key = label(role="muted", wrap=True)
        self.chart = IntervalChart()
        choice = row(self.measure, self.change, None, self.table.copy_button(), spacing=12)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        halves.addWidget(self.table)
        halves.addWidget(holding(column(choice, self.key, self.chart)))
        halves.setSizes([1000, 1000])
        tabs = row(self.topics, None)
        self.setLayout(column(self.heading, self.failures, tabs, halves, grow=halves))
        self._list_measures()
        self.topics.currentChanged.connect(self._list_measures)
        self.measure.currentIndexChanged.connect(self.view_changed)
        self.change.toggled.connect(self.view_changed)
        THEME.changed.connect(self.view_changed)

    @property
    def topic(self) -> Topic:
        return TABLE_TOPICS[self.topics.currentIndex()]

    def show_summary(self, summary: BatchSummary) -> None:
        plan, topic = summary.plan, self.topic
        self.heading.setText(" ".join(heading(summary)))
        failures = summary.first_failures[:_FAILURES_SHOWN]
        set_text_or_hide(
            self.failures, "\n".join(describe_failure(plan, each) for each in failures)
        )
        head, *lines = table(summary, topic)
        # Only the first of a subject's rows, one for each set of rules, has its name.
        rows = [
            Row([Span(cell, bold=cell.endswith("*")) for cell in line], ruled=bool(line[0]))
            for line in lines
        ]
        self.table.show_rows(rows, [Column(title, align=0) for title in head])
        change = plan.compares and self.change.isChecked()
        sides = [change_title(plan, n) for n in range(1, len(plan.sides))] if change else plan.sides
        self.change.setVisible(plan.compares)
        self.key.setVisible(plan.compares)
        self.key.setText(self.tr("Bars from the left: {sides}").format(sides=" · ".join(sides)))
        measure = MEASURES[topic][self.measure.currentIndex()]
        title, scale = measure_title(measure), 1
        if measure in RATES:
            title, scale = f"{title}, %", 100
        self.chart.show_bars(title, bars(summary, topic, measure, change=change), scale)

    def _list_measures(self) -> None:
        with QSignalBlocker(self.measure):
            self.measure.clear()
            self.measure.addItems([measure_title(measure) for measure in MEASURES[self.topic]])
        self.view_changed.emit()
