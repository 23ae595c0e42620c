"""A batch that goes on beside the window."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock, Thread
from time import monotonic

from ...bots.simulation.batch import Batch
from ...bots.simulation.keeping import keep_game
from ...bots.simulation.summary import BatchSummary
from ...records.atomic import write_atomically
from ...system.background import shared_service
from ...wording.simulation_csv import GameRows


class BatchRun:
    """Collects a batch's results in a thread, which only waits for the workers and the disk."""

    def __init__(self, batch: Batch, folder: Path | None) -> None:
        """Starts the batch. Raises `OSError` if no temporary file can be made for the CSV rows."""
        self.batch, self.folder = batch, folder
        self.summary = BatchSummary(batch.plan)
        self.lock = Lock()
        """Whoever reads `summary` must hold this lock."""
        self.error: OSError | None = None
        self._began = self._last_result = monotonic()
        self._csv = TemporaryFile()  # noqa: SIM115 (it lives as long as the results)
        self._rows = GameRows(batch.plan, self._csv)
        self._thread = Thread(target=self._collect, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def seconds_left(self) -> float | None:
        if not (played := self.summary.played):
            return None
        whole = (self._last_result - self._began) * self.batch.plan.size / played
        return max(self._began + whole - monotonic(), 0)

    def end(self) -> None:
        """Cancels the games that are left, and returns when the finished ones are counted."""
        self.batch.stop()
        self._thread.join()

    def discard(self) -> None:
        self.end()
        self._csv.close()

    def save_csv(self, path: Path) -> None:
        """Writes a row for each game so far. Raises `OSError`."""
        with self.lock:
            self._csv.seek(0)
            rows = self._csv.read()
        write_atomically(path, rows)

    def _collect(self) -> None:
        try:
            with closing(self.batch.results(shared_service())) as results:
                for result in results:
                    with self.lock:
                        self.summary.add(result)
                        self._rows.add(result)
                    self._last_result = monotonic()
                    if self.folder:
                        keep_game(self.folder, self.batch.plan, result)
        except OSError as error:
            self.error = error
