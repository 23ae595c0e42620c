"""Which shared libraries the Linux build carries, and which it takes from the user's system."""

import re
import subprocess
from collections.abc import Callable
from pathlib import PurePath

from .contents import Entry, is_plugin

# Every desktop has these, and they must match its drivers, fonts, themes, printers and services.
# A copy of ours would hide the system's, and break newer libraries that depend on it.
_FROM_THE_SYSTEM = re.compile(
    r"ld-linux.*|lib("
    r"c|m|dl|rt|util|pthread|crypt|gcc_s|stdc\+\+|z"
    r"|GL|EGL|GLX|OpenGL|X11|X11-xcb|xcb|wayland-\w+"
    r"|fontconfig|freetype|harfbuzz|cups|dbus-1"
    r"|(glib|gthread|gio|gobject|gdk_pixbuf)-2\.0|g[dt]k-3|(atk|pango|pangocairo)-1\.0|cairo.*"
    # Only users' bots need these, through Python's standard library.
    r"|ssl|crypto|sqlite3|ncursesw?|panelw?|tinfo|readline|edit|gdbm(_compat)?|db-[\d.]+|nsl|tirpc"
    r")\.so.*"
)


def needed_by(source: str) -> list[str]:
    """Only the libraries that the file names itself, not those that they need in turn."""
    headers = subprocess.check_output(["objdump", "--private-headers", source], text=True)
    return re.findall(r"^\s*NEEDED\s+(\S+)", headers, re.MULTILINE)


def without_unneeded(
    entries: list[Entry], needed_by: Callable[[str], list[str]] = needed_by
) -> list[Entry]:
    """Keeps the libraries that Python, its extensions and Qt's remaining plugins lead to."""
    libraries = {PurePath(entry[0]).name: entry for entry in entries if entry[2] == "BINARY"}
    waiting = list(filter(_is_loaded_by_name, entries))
    kept = set(waiting)
    while waiting:
        user, source, _ = waiting.pop()
        for name in needed_by(source):
            if _FROM_THE_SYSTEM.fullmatch(name):
                continue
            if name not in libraries:
                raise SystemExit(f"{user} needs {name}. Install its package and build again.")
            if libraries[name] not in kept:
                kept.add(libraries[name])
                waiting.append(libraries[name])
    return [entry for entry in entries if entry[2] != "BINARY" or entry in kept]


def _is_loaded_by_name(entry: Entry) -> bool:
    path, kind = PurePath(entry[0]), entry[2]
    if kind != "BINARY":
        return kind == "EXTENSION"
    return is_plugin(path) or bool(re.search(r"^libpython|\.(abi3|cpython-.*)\.so$", path.name))
