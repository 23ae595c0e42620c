"""How long printouts take. Run with `pytest tests/benchmarks/test_printing.py -s`."""

import subprocess
import sys
from pathlib import Path
from time import process_time

import pytest
from PySide6.QtWidgets import QApplication

from harz_desktop.printing.export import export
from harz_desktop.printing.options import PrintOptions, PrintoutKind
from harz_desktop.printing.pages import pages_of
from harz_desktop.printing.subject import subject_of
from tests.support.games import OWN_PATHS, opened

ROUNDS = 3


def figures(name, kind, path):
    """CPU time from the loaded game to the files, the first time and again; pages; bytes."""
    record, times = opened(name).record, []
    game = record.game
    for _ in range(2):
        start = process_time()
        subject = subject_of(game, record, record.current, name)
        pages = pages_of(subject, PrintOptions((PrintoutKind(kind),)))
        files = export(pages, Path(path))
        times.append(process_time() - start)
    return *times, len(pages), sum(file.stat().st_size for file in files)


def measure(name, kind, path, rounds=1):
    """The quickest of some new processes, which have laid out no hex and loaded no font."""
    command = [sys.executable, "-m", "tests.benchmarks.test_printing", name, kind, path]
    outputs = [subprocess.check_output(command) for _ in range(rounds)]
    first, again, pages, size = min(tuple(map(float, output.split())) for output in outputs)
    print(f"\n{name} {kind}{path.suffix}, {pages:.0f} pages: ", end="")
    print(f"first {first:.2f} s, again {again:.2f} s, {size / 1000:.0f} kB")
    return first, size


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_board_as_pdf(name, tmp_path):
    seconds, size = measure(name, "board", tmp_path / "board.pdf", ROUNDS)
    assert seconds < 0.3
    assert size < 500_000


@pytest.mark.parametrize(
    "file", ["board.svg", "board.png", "report.pdf", "poster.pdf", "tiles.pdf", "album.pdf"]
)
def test_other_printouts(file, tmp_path):
    seconds, _ = measure("sim_05", Path(file).stem, tmp_path / file)
    assert seconds < 5


if __name__ == "__main__":
    application = QApplication([])
    print(*figures(*sys.argv[1:]))
