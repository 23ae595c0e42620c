#!/usr/bin/env python3
"""Builds the stand-alone program, as an archive in `dist/`. It needs nothing but Python.

python3 packaging/build.py
"""

import os
import platform
import shutil
import sys
import sysconfig
from pathlib import Path

import start

WORK = start.ROOT / "build"
DIST = start.ROOT / "dist"
# Not `.venv`: PyInstaller bundles every optional import that it finds installed.
VENV = start.place_for(WORK / "venv")
PYTHON = VENV / start.PYTHON.relative_to(start.VENV)
SPEC = Path(__file__).parent / "standalone" / "harz.spec"
LARGEST_MEGABYTES = 120


def main(arguments):
    if arguments:
        sys.exit(__doc__)
    if sys.version_info < start.OLDEST_PYTHON:
        sys.exit(f"The build needs Python 3.11 or later; this is {platform.python_version()}.")
    sys.path.insert(0, str(start.ROOT))
    if sys.platform == "linux":
        prepare_linux()
    install_tools()
    print(pack(freeze()))


def prepare_linux():
    from harz_desktop.system.libraries import how_to_install, missing_libraries

    start.install_libraries(testing=False)
    if missing := missing_libraries():
        sys.exit(how_to_install(missing))
    packages = [] if shutil.which("objdump") else ["binutils"]
    # Debian's own Python comes without the library that PyInstaller bundles.
    library = Path(*map(str, sysconfig.get_config_vars("LIBDIR", "INSTSONAME")))
    if sys.base_prefix == "/usr" and shutil.which("apt-get") and not library.exists():
        packages.append("libpython{}.{}".format(*sys.version_info))
    if packages and not start.install_as_root(["apt-get", "install", "-y", *packages]):
        sys.exit(f"PyInstaller needs system packages. Install {' and '.join(packages)}.")


def install_tools():
    start.tell(f"Installing the dependencies and PyInstaller in {VENV}.")
    if not start.succeeds([PYTHON, "-m", "pip", "--version"], quietly=True):
        start.make_venv(VENV)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not start.succeeds([*pip, "--editable", f"{start.ROOT}[build]"]):
        sys.exit(start.INSTALL_FAILED)


def freeze():
    """The folder that users get."""
    start.tell("Building. This takes a few minutes.")
    frozen = WORK / "frozen"
    shutil.rmtree(frozen, ignore_errors=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    start.lead_to_the_source()
    options = ["--clean", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={frozen}"]
    if not start.succeeds([PYTHON, "-m", "PyInstaller", *options, SPEC]):
        sys.exit("The build failed, as told above.")
    return frozen / "harz-desktop"


def pack(folder):
    from harz_desktop import __version__

    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = f"{folder.name}-{__version__}-{system}-{platform.machine().lower()}"
    # Only a tar file keeps links and the right to execute.
    kind = "zip" if system == "windows" else "gztar"
    archive = Path(shutil.make_archive(DIST / name, kind, folder.parent, folder.name, owner="root"))
    megabytes = archive.stat().st_size / 1e6
    if megabytes >= LARGEST_MEGABYTES:
        sys.exit(f"{archive} has {megabytes:.1f} MB, and must stay under {LARGEST_MEGABYTES}.")
    start.tell(f"Packed: {megabytes:.1f} MB.")
    return archive


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
