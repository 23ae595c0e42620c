"""The form, the progress and the results, side by side."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QPushButton, QScrollArea, QWidget

from ...bots.simulation.batch import Batch
from ...bots.simulation.keeping import prepare_folder
from ...printing.options import PAPERS, local_paper
from ...records import Record
from ..keyboard import move_focus
from ..save_dialog import choose_target, may_replace
from ..theme import follow_theme
from ..widgets.layouts import column, holding, row
from ..widgets.text import label, set_role
from .choices import Choices, NoPlan
from .form import Form
from .results import Results
from .run import BatchRun

_REFRESH_MILLISECONDS = 400
_FORM_EMS = 19


class Panel(QWidget):
    def __init__(
        self, choices: Choices, run: BatchRun | None, open_game: Callable[[], Record | None]
    ) -> None:
        super().__init__()
        self.run = run
        self._shown: int | None = None
        self.form = Form(choices, open_game)
        self.problem = label(role="warning", wrap=True)
        self.start = QPushButton(default=True)
        self.progress = QProgressBar(format="%v / %m")
        self.progress.setAccessibleName(self.tr("Games played"))
        self.status = label(role="muted")
        self.csv = QPushButton(self.tr("Save CSV…"), autoDefault=False)
        self.report = QPushButton(self.tr("Save report…"), autoDefault=False)
        self.results = Results()
        self._lay_out()
        self._timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)
        self.start.clicked.connect(self._start_or_stop)
        self.csv.clicked.connect(self._choose_csv)
        self.report.clicked.connect(self._choose_report)
        self.results.view_changed.connect(self._show_results)
        self._say("")
        self.refresh()

    def refresh(self) -> None:
        run = self.run
        running = bool(run and run.running)
        self._timer.start() if running else self._timer.stop()
        self.start.setText(self.tr("Stop") if running else self.tr("Play the games"))
        set_role(self.start, "" if running else "primary")
        self.form.setEnabled(not running)
        self._outcome.setVisible(run is not None)
        self._welcome.setVisible(run is None)
        if not run:
            return
        self.progress.setMaximum(run.batch.plan.size)
        self.progress.setValue(run.summary.played)
        self.report.setEnabled(run.summary.seeds_counted > 0)
        self.status.setText(self._status(run, running))
        if run.summary.played != self._shown:
            self._show_results()
        if error := run.error:
            text = self.tr("The games cannot go on: {cause}.")
            self._say(text.format(cause=error.strerror or error))

    def save_csv(self, path: Path) -> None:
        assert self.run
        with self._saving(path):
            self.run.save_csv(path)

    def save_report(self, path: Path) -> None:
        """Writes the report on the games so far, and asks before it replaces numbered pages."""
        from ...printing.export import export, in_the_way
        from ...printing.simulation.pages import report_pages, report_title

        assert self.run
        with self.run.lock:
            pages = report_pages(self.run.summary, PAPERS[local_paper()])
        old = in_the_way(path, len(pages))
        if not old or may_replace(self, old):
            with self._saving(path):
                export(pages, path, report_title(), replace=old)

    @contextmanager
    def _saving(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            text = self.tr("{file} cannot be saved: {cause}.")
            self._say(text.format(file=path.name, cause=error.strerror or error))
        else:
            self._say("")

    def _lay_out(self) -> None:
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(self.form)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        left = holding(column(scroll, self.problem, self.start))
        bar = row(self.progress, self.status, self.report, self.csv, spacing=10)
        self._outcome = holding(column(bar, self.results))
        text = self.tr(
            "Computer players play many games, on all cores. The results appear here as they come: "
            "who wins, how long the game lasts, and how each mine and company does."
        )
        self._welcome = label(text, "muted", wrap=True)
        self._welcome.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(row(left, self._welcome, self._outcome, spacing=16, margin=12))
        follow_theme(self, lambda: self._fit_to_text(left, scroll))

    def _fit_to_text(self, left: QWidget, scroll: QScrollArea) -> None:
        em, room_for_bar = (
            self.fontInfo().pixelSize(),
            scroll.verticalScrollBar().sizeHint().width(),
        )
        left.setFixedWidth(max(_FORM_EMS * em, self.form.minimumSizeHint().width() + room_for_bar))
        self._welcome.setMargin(6 * em)

    def _status(self, run: BatchRun, running: bool) -> str:
        if not running:
            whole = run.summary.played == run.batch.plan.size
            return self.tr("Finished") if whole else self.tr("Stopped")
        if (seconds := run.seconds_left()) is None:
            return self.tr("Playing the first games")
        if seconds < 60:
            return self.tr("Less than a minute left")
        return self.tr("About {minutes} min left").format(minutes=round(seconds / 60))

    def _show_results(self) -> None:
        if self.run:
            with self.run.lock:
                self._shown = self.run.summary.played
                self.results.show_summary(self.run.summary)

    def _start_or_stop(self) -> None:
        # The button does what it says, even if the batch has ended since.
        if self.run and self._timer.isActive():
            self.run.end()
        else:
            self._begin()
        self.refresh()

    def _begin(self) -> None:
        choices = self.form.choices
        try:
            plan = choices.plan(self.form.record())
            if choices.folder:
                prepare_folder(choices.folder)
            run = BatchRun(Batch(plan, processes=choices.processes), choices.folder)
        except NoPlan as error:
            self._say(str(error))
        except OSError as error:
            text = self.tr("The games cannot be saved: {cause}.")
            self._say(text.format(cause=error.strerror or error))
        else:
            if self.run:
                self.run.discard()
            self.run, self._shown = run, None
            self._say("")
            move_focus(self.start)

    def _choose_csv(self) -> None:
        title, kind = self.tr("Save a row for each game"), self.tr("Tables (*.csv)")
        if path := choose_target(self, title, kind, Path(self.tr("simulation") + ".csv")):
            self.save_csv(path)

    def _choose_report(self) -> None:
        title, kind = self.tr("Save the report"), self.tr("Reports (*.pdf *.svg *.png)")
        if path := choose_target(self, title, kind, Path(self.tr("simulation") + ".pdf")):
            self.save_report(path)

    def _say(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
