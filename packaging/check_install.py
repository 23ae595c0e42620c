"""Checks an installed `harz` away from the checkout: `python check_install.py GAME`.

GAME is a finished game. It is replayed, and then opened in the window, offscreen.
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import harz_desktop
from harz_desktop.cli.group import run
from harz_desktop.system.data_files import RESOURCES, TILES


def check(condition, fault):
    if not condition:
        sys.exit(f"The installed program is faulty: {fault}")


def check_data():
    package = Path(harz_desktop.__file__).parent
    check(package.is_relative_to(sysconfig.get_path("purelib")), f"it runs from {package}")
    for folder in (RESOURCES, TILES):
        check(folder.parent == package and folder.is_dir(), f"it lacks {folder.name}/")


def check_replay(game):
    harz = Path(sysconfig.get_path("scripts")) / "harz"
    line = subprocess.check_output([harz, "replay", game, "--json"])
    check(json.loads(line)["finished"], "the game does not replay to its end")


def check_window(game):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QGraphicsView

    boards, event_loop = [], QApplication.exec

    def look_and_leave():
        views = [w for w in QApplication.allWidgets() if isinstance(w, QGraphicsView)]
        boards.extend(len(view.items()) for view in views if view.isVisible())
        QApplication.exit()

    def short_event_loop(*_):
        QTimer.singleShot(1000, look_and_leave)
        return event_loop()

    QApplication.exec = short_event_loop
    check(run([game]) == 0, "the window does not open")
    check(any(boards), "the window shows no board")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_folder:
        os.environ.update(QT_QPA_PLATFORM="offscreen", HARZ_DATA_DIR=data_folder)
        check_data()
        check_replay(sys.argv[1])
        check_window(sys.argv[1])
    print("The installed program works.")
