"""The application as a process of its own."""

import subprocess
import sys

from harz_desktop.records import Record, save

SCRIPT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from harz_desktop.ui import app
from harz_desktop.ui.tables.model import Row
from harz_desktop.ui.tables.table import TableView
from harz_desktop.ui.window.main_window import MainWindow

def copy_and_quit(window):
    table = TableView("")
    table.show_rows([Row([name]) for name in window.session.record.names], ["Player"])
    table.copy()
    data = qApp.clipboard().mimeData()
    print(*data.text().split(), *data.formats())
    window.commands.actions["quit"].trigger()

def start(window, path, start=MainWindow.start):
    start(window, path)
    window.files.replaced.connect(lambda: QTimer.singleShot(0, lambda: copy_and_quit(window)))
    qApp.sendEvent(qApp, QFileOpenEvent(sys.argv[1]))

MainWindow.start = start
sys.exit(app.run(None))
"""


def test_a_file_from_the_finder_opens_and_quitting_with_a_copied_table_is_no_crash(tmp_path):
    save(Record(["Ada", "Ben"]), path := tmp_path / "game.harz")
    command = [sys.executable, "-c", SCRIPT, path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["Player", "Ada", "Ben", "text/plain", "text/html"]
    assert done.returncode == 0, done.stderr
