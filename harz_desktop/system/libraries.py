"""The libraries that Qt needs from a Linux system, and how to get them.

`packaging/start.py` reads this before anything is installed, so it needs nothing but Python.
"""

import shlex
import shutil
import sys

_INSTALL = {
    "apt-get": ("install", "-y", "--no-install-recommends"),
    "dnf": ("install", "-y"),
    "zypper": ("install", "-y"),
    "pacman": ("-S", "--needed", "--noconfirm"),
}

# Each library with its package on Debian and on Arch. The others install by a library's name.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
}
_ON_SCREEN = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_PACKAGES = _ALWAYS | _ON_SCREEN


def missing_libraries(on_screen: bool = True) -> list[str]:
    """Returns the libraries that Qt lacks here; without `on_screen`, only those for printing."""
    if sys.platform != "linux":
        return []
    return [name for name in (_PACKAGES if on_screen else _ALWAYS) if not _loads(name)]


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_command(libraries: list[str]) -> list[str] | None:
    """Returns the command that root must run, or None on an unknown system."""
    manager = next(filter(shutil.which, _INSTALL), None)
    if manager is None:
        return None
    if manager in ("apt-get", "pacman"):
        packages = [_PACKAGES[library][manager == "pacman"] for library in libraries]
    else:
        packages = [f"{library}()(64bit)" for library in libraries]
    return [manager, *_INSTALL[manager], *dict.fromkeys(packages)]


def how_to_install(libraries: list[str]) -> str:
    if command := install_command(libraries):
        return f"Qt needs system libraries. Install them with: sudo {shlex.join(command)}"
    return f"Qt needs system libraries. Install the packages with {', '.join(libraries)}."


def is_missing_library(error: ImportError) -> bool:
    return "cannot open shared object file" in str(error)


def advice(complaint: str) -> str:
    """Returns one line of advice for the user, after Qt has failed with this complaint."""
    missing = missing_libraries()
    return how_to_install(missing) if missing else f"Qt cannot start: {complaint}"
