#!/usr/bin/env python3
"""Sets Harz Desktop up in `.venv` and starts it. It needs nothing but Python.

python3 packaging/start.py [ARGUMENTS OF harz]
python3 packaging/start.py test [ARGUMENTS OF pytest]
"""

import hashlib
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WINDOWS = os.name == "nt"
OLDEST_PYTHON = (3, 11)
# Windows allows a path 259 letters, and Qt 6.12's deepest file takes 137. The rest is to spare.
LONGEST_VENV = 90
INSTALL_FAILED = "The installation failed. The lines above say why."


def place_for(venv):
    """The folder itself, or one in the user's home if it lies too deep for Windows."""
    if not WINDOWS or len(str(venv)) <= LONGEST_VENV:
        return venv
    return Path.home() / ".harz-venvs" / hashlib.sha256(os.fsencode(venv)).hexdigest()[:8]


VENV = place_for(ROOT / ".venv")
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Harz Desktop needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install_package(testing)
    install_libraries(testing)
    lead_to_the_source()
    if testing:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        return become(["pytest", *pytest_arguments(arguments[1:])])
    return become(["harz_desktop", *arguments])


def tell(line):
    print(line, file=sys.stderr, flush=True)


def succeeds(command, quietly=False):
    """Standard output is kept for the program's results."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        status = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    except OSError:
        return False
    return status == 0


def install_package(testing):
    """Only if the last install was for other dependencies, another folder or another Python."""
    stamps = [VENV / "installed-for-play", VENV / "installed-for-tests"][: 1 + testing]
    stamp = stamps[-1]
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    tell(f"Setting up Harz Desktop in {VENV}. This takes a minute and the network, but only once.")
    if not succeeds([PYTHON, "-m", "pip", "--version"], quietly=True):
        make_venv(VENV)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if succeeds([*pip, "--editable", f"{ROOT}[dev]" if testing else str(ROOT)]):
        for each in stamps:
            each.write_text(fingerprint())
    elif stamp.exists():
        tell("The update failed. Starting with what was installed before.")
    else:
        sys.exit(INSTALL_FAILED)


def fingerprint():
    places = os.fsencode(f"{ROOT}\n{PYTHON.resolve()}\n")
    return hashlib.sha256(places + (ROOT / "pyproject.toml").read_bytes()).hexdigest()


def make_venv(folder):
    # Whoever has activated the broken `.venv` runs this script with the Python in it.
    python = getattr(sys, "_base_executable", sys.executable)
    if not succeeds([python, "-c", "import ensurepip"], quietly=True) and shutil.which("apt-get"):
        # Debian and Ubuntu ship this part of Python separately.
        command = ["apt-get", "install", "-y", "python{}.{}-venv".format(*sys.version_info)]
        if not install_as_root(command):
            sys.exit(f"Python's venv is missing. Install it with: sudo {shlex.join(command)}")
    if not succeeds([python, "-m", "venv", "--clear", folder]):
        sys.exit(f"{folder} cannot be made, as told above.")


def install_libraries(testing):
    sys.path.insert(0, str(ROOT))
    from harz_desktop.system.libraries import how_to_install, install_command, missing_libraries

    missing = missing_libraries()
    if missing and (command := install_command(missing)):
        install_as_root(command)
    # `harz` itself names the command, and only where it needs the libraries.
    if testing and missing and missing_libraries(on_screen=False):
        sys.exit(how_to_install(missing))


def lead_to_the_source():
    """Windows' Python 3.11 misreads the install's link to a folder with an umlaut in its path."""
    folders = [str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


def install_as_root(command):
    """Only if that takes no password."""
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if prefix and not succeeds([*prefix, "true"], quietly=True):
        return False
    tell(f"Installing system packages: {shlex.join(command)}")
    if command[0] == "apt-get":
        prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
        succeeds([*prefix, "apt-get", "update", "-qq"])
        command = [*command, "-qq"]
    return succeeds(prefix + command)


def pytest_arguments(arguments):
    """The whole suite runs on all cores; chosen files and the benchmarks on one."""
    paths = [each.partition("::")[0] for each in arguments]
    if not any(map(os.path.exists, paths)):
        os.chdir(ROOT)
    if any(map(os.path.exists, paths)):
        return arguments
    return ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal", *arguments]


def become(module_and_arguments):
    command = [str(PYTHON), "-m", *module_and_arguments]
    if not WINDOWS:
        return os.execv(command[0], command)
    # Ctrl-C reaches the program too, which must have the time to finish its files.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
