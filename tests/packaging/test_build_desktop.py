"""The menu entry, the file type and the icons of the Linux build, installed in a scratch home."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


class Desktop:
    def __init__(self, home):
        self.home, self.folder = home, home / 'Spiele ö & "$5" \\'
        self.data = home / "my data"
        self.entry = self.data / "applications/harz-desktop.desktop"
        import_module("standalone.desktop").add_linux_files(self.folder)

    def run(self, *command):
        variables = {"PATH": os.environ["PATH"], "HOME": self.home, "XDG_DATA_HOME": self.data}
        return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=60)

    def install(self, *arguments):
        return self.run(self.folder / "install.sh", *arguments).returncode


@pytest.fixture
def desktop(tmp_path, monkeypatch, qapp):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    return Desktop(tmp_path)


@needs("desktop-file-validate")
def test_the_entry_is_valid(desktop):
    assert desktop.install() == 0
    verdict = desktop.run("desktop-file-validate", desktop.entry)
    assert (verdict.returncode, verdict.stdout) == (0, "")


@needs("gio")
def test_the_entry_starts_the_program_with_the_file(desktop):
    program, game = desktop.folder / "harz", desktop.home / "our game.harz"
    program.write_text('#!/bin/sh\necho "$# $1"\n')
    program.chmod(0o755)
    desktop.install()
    assert desktop.run("gio", "launch", desktop.entry, game).stdout == f"1 {game}\n"


@needs("update-mime-database")
def test_the_file_type_comes_and_goes(desktop):
    desktop.install()
    assert "application/x-harz:*.harz" in (desktop.data / "mime/globs2").read_text()
    desktop.install("--remove")
    assert "harz" not in (desktop.data / "mime/globs2").read_text()


def test_the_icon_is_drawn(desktop):
    desktop.install()
    icon = QImage(str(desktop.data / "icons/hicolor/48x48/apps/harz-desktop.png"))
    assert (icon.width(), icon.pixelColor(0, 0).alpha()) == (48, 0)
    assert icon.pixelColor(24, 30).name() == "#d5262b"


def test_removing_leaves_only_the_games(desktop):
    autosave = desktop.data / "harz-desktop/game.harz"
    autosave.parent.mkdir(parents=True)
    autosave.touch()
    assert [desktop.install("--remove"), desktop.install(), desktop.install("--remove")] == [0] * 3
    assert [path for path in desktop.data.rglob("*harz*") if path.is_file()] == [autosave]


def test_an_unknown_argument_installs_nothing(desktop):
    assert (desktop.install("--uninstall"), desktop.data.exists()) == (2, False)
