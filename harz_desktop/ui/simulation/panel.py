"""The form, the progress and the results, side by side."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QScrollArea, QWidget

from ...bots.simulation.batch import Batch
from ...bots.simulation.keeping import prepare_folder
from ...printing.options import PAPERS, local_paper
from ...records import Record
from ..keyboard import move_focus
from ..save_dialog import choose_target, may_replace
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, holding, row, scrolling
from ..widgets.text import label, set_text_or_hide
from .form import BatchForm
from .results import BatchResults
from .run import BatchRun
from .settings import BatchSettings, NoPlan

_REFRESH_MILLISECONDS = 400
_FORM_EMS = 19


class SimulationPanel(QWidget):
    def __init__(
        self, settings: BatchSettings, run: BatchRun | None, open_game: Callable[[], Record | None]
    ) -> None:
        super().__init__()
        self.run = run
        self._shown: int | None = None
        self.form = BatchForm(settings, open_game)
        self.problem = label(role="warning", wrap=True)
        self.start = push_button("", self._start_or_stop)
        self.progress = QProgressBar(format="%v / %m")
        self.progress.setAccessibleName(self.tr("Games played"))
        self.status = label(role="muted")
        self.csv = push_button(self.tr("Save CSV…"), self._choose_csv)
        self.report = push_button(self.tr("Save report…"), self._choose_report)
        self.results = BatchResults()
        self._lay_out()
        self._timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)
        self.results.view_changed.connect(self._show_results)
        set_text_or_hide(self.problem, "")
        self.refresh()

    def refresh(self) -> None:
        run = self.run
        running = bool(run and run.running)
        self._timer.start() if running else self._timer.stop()
        self.start.setText(self.tr("Stop") if running else self.tr("Play the games"))
        self.start.setDefault(not running)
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
            set_text_or_hide(self.problem, text.format(cause=error.strerror or error))

    def save_csv(self, path: Path) -> None:
        assert self.run
        with self._saving(path):
            self.run.save_csv(path)

    def save_report(self, path: Path) -> None:
        """Writes the report on the games so far, and asks before it replaces numbered pages."""
        from ...printing.export import existing_numbered_files, export
        from ...printing.simulation.pages import report_pages, report_title

        assert self.run
        with self.run.lock:
            pages = report_pages(self.run.summary, PAPERS[local_paper()])
        old = existing_numbered_files(path, len(pages))
        if not old or may_replace(self, old):
            with self._saving(path):
                export(pages, path, report_title(), replace=old)

    @contextmanager
    def _saving(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            text = self.tr("{file} cannot be saved: {cause}.")
            set_text_or_hide(
                self.problem, text.format(file=path.name, cause=error.strerror or error)
            )
        else:
            set_text_or_hide(self.problem, "")

    def _lay_out(self) -> None:
        scroll = scrolling(self.form)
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
        em = self.fontInfo().pixelSize()
        room_for_bar = scroll.verticalScrollBar().sizeHint().width()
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
        settings = self.form.settings
        try:
            plan = settings.plan(self.form.record())
            if settings.folder:
                prepare_folder(settings.folder)
            run = BatchRun(Batch(plan, processes=settings.processes), settings.folder)
        except NoPlan as error:
            set_text_or_hide(self.problem, str(error))
        except OSError as error:
            text = self.tr("The games cannot be saved: {cause}.")
            set_text_or_hide(self.problem, text.format(cause=error.strerror or error))
        else:
            if self.run:
                self.run.discard()
            self.run, self._shown = run, None
            set_text_or_hide(self.problem, "")
            move_focus(self.start)

    def _choose_csv(self) -> None:
        title, kind = self.tr("Save a row for each game"), self.tr("Tables (*.csv)")
        if path := choose_target(self, title, kind, Path(self.tr("simulation") + ".csv")):
            self.save_csv(path)

    def _choose_report(self) -> None:
        title, kind = self.tr("Save the report"), self.tr("Reports (*.pdf *.svg *.png)")
        if path := choose_target(self, title, kind, Path(self.tr("simulation") + ".pdf")):
            self.save_report(path)
