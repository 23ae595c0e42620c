"""Takes the pictures of the docs, from the example game.

python tools/pictures.py
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from harz_desktop.analysis.board_part import read_part
from harz_desktop.engine import Run
from harz_desktop.printing.board_page import board_pages
from harz_desktop.printing.devices import image_of
from harz_desktop.printing.options import Options
from harz_desktop.printing.subject import subject_of
from harz_desktop.records import Record, load
from harz_desktop.records.marks import Arrow, Label, Ring
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui import settings
from harz_desktop.ui.runs.run_tool import RunTool
from harz_desktop.ui.window.main_window import MainWindow

IMAGES = Path(__file__).parents[1] / "docs/images"
_RUNS_BEFORE_THE_END = 25
_SETTLING_MILLISECONDS = 500


def main() -> None:
    settings.LANGUAGE.set("English")
    settings.SCHEME.set("light")
    game = load(RESOURCES / "example.harz")
    runs = [node for node in game.path(game.line_end) if isinstance(node.move, Run)]
    run = runs[-_RUNS_BEFORE_THE_END]
    # Without the moves to come, and with nobody for the computer to play.
    record = Record(game.names, game.house_rules)
    for node in game.path(run.parent):
        record.attach(node)
    record.go_to(run.parent)
    window_picture(record, 1600, 900).save(str(IMAGES / "window.png"))
    subject = subject_of(game.game_at(run.id), game, run.id)
    (page,) = board_pages(subject, Options(routes=True))
    image_of(page, 120).save(str(IMAGES / "printed-board.png"))
    snapshot = subject.titled("Where should the next marker go?")._replace(
        part=read_part("D9:G16", subject.components),
        marks=(Ring("F11"), Label("G10", "Still room in Hasselfelde"), Arrow("G14", "F11")),
    )
    (page,) = board_pages(snapshot, Options(routes=True, trim=True))
    image_of(page, 90).save(str(IMAGES / "snapshot.png"))


def window_picture(record: Record, width: int, height: int) -> QImage:
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(width, height)
    window.show()
    window.files.start(record)
    tool = window.game_screen.director.tool
    QTest.qWait(_SETTLING_MILLISECONDS)
    while isinstance(tool, RunTool) and tool.editor.provisional:
        QTest.qWait(_SETTLING_MILLISECONDS)
    return window.grab().toImage()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data_folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", HARZ_DATA_DIR=data_folder)
        application = QApplication([])
        main()
