"""What `start.py` decides to run. CI runs it for real."""

import importlib.util
import os
import sys
from pathlib import Path

import pytest

from harz_desktop.system import libraries as system_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="pretends to be Debian")


class Machine:
    """A fresh Debian with a checkout, on which commands are only noted."""

    def __init__(self, root, monkeypatch):
        spec = importlib.util.spec_from_file_location(
            "start", Path(__file__).parents[2] / "packaging/start.py"
        )
        self.script = script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(script)
        script.ROOT, script.VENV, script.PYTHON = root, root / ".venv", root / ".venv/python"
        script.succeeds, script.become = self._run, lambda command: command
        (root / "pyproject.toml").write_text("one")
        self.commands, self.failing, self.lacks, self.user = [], [], set(), 0
        monkeypatch.chdir(root)
        monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
        monkeypatch.setenv("PYTHONPATH", "elsewhere")
        monkeypatch.setattr(sys, "path", sys.path[:])
        monkeypatch.setattr(os, "geteuid", lambda: self.user)
        monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
        monkeypatch.setattr(system_libraries, "_loads", lambda name: name not in self.lacks)

    def _run(self, command, quietly=False):
        line, python = " ".join(map(str, command)), self.script.PYTHON
        self.commands.append(line)
        if any(word in line for word in self.failing):
            return False
        if "-m venv" in line:
            python.parent.mkdir(exist_ok=True)
            python.touch()
        if "apt-get install" in line:
            self.lacks.clear()
        return command[0] != python or python.exists()

    def start(self, *arguments):
        self.commands.clear()
        return self.script.main(list(arguments))

    def ran(self, words):
        return any(words in line for line in self.commands)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_only_the_first_start_installs(machine):
    assert machine.start("my game.harz") == ["harz_desktop", "my game.harz"]
    assert machine.ran("-m venv") and machine.ran("pip install") and not machine.ran("[dev]")
    machine.start()
    assert machine.commands == []


def test_the_tools_come_with_the_first_test_run(machine):
    machine.start()
    command = machine.start("test", "-q")
    assert (command[:2], command[-1]) == (["pytest", "--numprocesses=auto"], "-q")
    assert machine.ran("[dev]") and not machine.ran("-m venv")
    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"
    assert machine.start("test", "pyproject.toml::x") == ["pytest", "pyproject.toml::x"]
    assert machine.commands == []


def test_a_failed_install_is_tried_again(machine):
    machine.failing = ["pip install"]
    with pytest.raises(SystemExit, match="installation failed") as failure:
        machine.start()
    assert "network" not in str(failure.value)
    machine.failing = []
    machine.start()
    assert machine.ran("pip install")


def test_the_program_is_found_whatever_the_install_has_noted(machine, tmp_path):
    machine.start()
    assert os.environ["PYTHONPATH"] == f"{tmp_path}:elsewhere"


def test_on_windows_a_deep_folder_is_set_up_in_the_home_folder(machine):
    place_for = machine.script.place_for
    near, deep, other = (Path("/", name, ".venv") for name in ("harz", "a" * 120, "b" * 120))
    assert place_for(deep) == deep
    machine.script.WINDOWS = True
    assert place_for(near) == near
    assert place_for(deep).parent == Path.home() / ".harz-venvs"
    assert place_for(deep) != place_for(other)


def test_an_update_without_network_still_starts(machine, tmp_path):
    machine.start()
    (tmp_path / "pyproject.toml").write_text("two")
    machine.failing = ["pip install"]
    assert machine.start() == ["harz_desktop"]
    assert machine.ran("pip install")


@pytest.mark.parametrize("user", [0, 1000])
def test_libraries_are_installed_if_that_takes_no_password(machine, user):
    machine.user, machine.lacks = user, {"libEGL.so.1", "libxcb-cursor.so.0"}
    machine.start("test")
    assert "libegl1 libxcb-cursor0" in machine.commands[-1]
    assert machine.commands[-1].startswith("sudo -n") == bool(user)


def test_otherwise_the_one_command_is_printed(machine):
    machine.user, machine.failing, machine.lacks = 1000, ["sudo"], {"libEGL.so.1"}
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libegl1$"):
        machine.start("test")
    assert not machine.ran("apt-get")
    assert machine.start("replay") == ["harz_desktop", "replay"]


def test_a_python_without_venv(machine):
    machine.user, machine.failing = 1000, ["sudo", "ensurepip"]
    with pytest.raises(SystemExit, match=r"sudo apt-get install -y python3\.\d+-venv"):
        machine.start()


@pytest.mark.parametrize(
    ("manager", "words"),
    [("dnf", "dnf install -y 'libEGL.so.1()(64bit)'"), ("pacman", "libglvnd"), ("", "libEGL.so.1")],
)
def test_other_systems_get_their_own_command(monkeypatch, manager, words):
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    assert words in system_libraries.how_to_install(["libEGL.so.1"])
