"""The folder in which a batch keeps its games."""

import re
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from ...records.atomic import write_atomically
from .plan import BatchPlan
from .playing import GameResult


def prepare_folder(folder: Path) -> None:
    """Makes the folder, and raises `OSError` now if it cannot be written to."""
    folder.mkdir(parents=True, exist_ok=True)
    TemporaryFile(dir=folder).close()


def keep_game(folder: Path, plan: BatchPlan, result: GameResult) -> None:
    """Saves a game under a free name, and never over another. Raises `OSError`."""
    if result.file is None:
        return
    side = re.sub(r"\W", "_", plan.sides[result.job.side])
    stem = f"seed-{result.job.seed:04}" + f"-{side}" * plan.compares
    for number in count(1):
        path = folder / (f"{stem}_{number}.harz" if number > 1 else f"{stem}.harz")
        try:
            # Claims the name, also against another batch that keeps its games here.
            path.touch(exist_ok=False)
        except FileExistsError:
            if path.is_file() and path.read_bytes() == result.file:
                return
            continue
        try:
            write_atomically(path, result.file, hurry=True)
        except OSError:
            path.unlink()
            raise
        return
