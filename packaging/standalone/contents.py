"""What PyInstaller cannot find by itself, and what it finds but we don't use."""

import posixpath
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path, PurePath
from pkgutil import iter_modules

import harz_desktop
from harz_desktop.system.data_files import RESOURCES, TILES

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source and its kind."""

PACKAGE = Path(harz_desktop.__file__).parent
LANGUAGES = ("de",)

UNUSED_MODULES = [
    # Other packages import these where they can, and do without.
    *("PIL", "pkg_resources", "setuptools", "pyqtgraph.examples", "pyqtgraph.opengl"),
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    # Of the standard library: a second toolkit for windows, and what needs an installed Python.
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib"),
    *("ensurepip", "venv", "distutils", "lib2to3"),
]

_PLUGINS = {
    "iconengines": "qsvgicon",
    "imageformats": "qsvg",
    "platforminputcontexts": "compose|ibus",
    "platforms": "qxcb|qwayland|qoffscreen|qwindows|qcocoa",
    "platformthemes": "qgtk3|qxdgdesktopportal",
    "printsupport": "",
    "styles": "",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}
"""The folders of Qt's plugins that we use, and a pattern for the names in each."""

# We draw nothing with OpenGL, and Windows has had its own C library since version 10.
_UNUSED_DLLS = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*)\.dll", re.IGNORECASE)


def hidden_imports() -> list[str]:
    """What we and pyqtgraph import by name, and the standard library, for users' bots."""
    paths = [path.relative_to(PACKAGE.parent) for path in sorted(PACKAGE.rglob("*.py"))]
    ours = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    return [*ours, "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets", *_standard_library()]


def _standard_library() -> Iterator[str]:
    """Yields each module that this system's Python has, without importing it."""
    for name in sorted(sys.stdlib_module_names.difference(UNUSED_MODULES)):
        if spec := find_spec(name):
            yield name
            yield from _submodules(name, spec.submodule_search_locations or ())


def _submodules(package: str, folders: Iterable[str]) -> Iterator[str]:
    for folder in folders:
        for _, name, _ in iter_modules([folder]):
            if name not in ("test", "tests", "__main__"):
                yield f"{package}.{name}"
                yield from _submodules(f"{package}.{name}", [str(Path(folder, name))])


def data_files() -> list[tuple[str, str]]:
    """Each source with its folder in the bundle. Our data lies in the package, as in a wheel."""
    import font_lato

    ours = [(str(folder), f"{PACKAGE.name}/{folder.name}") for folder in (RESOURCES, TILES)]
    return [*ours, (font_lato.font_directory, "font_lato/files")]


def without_unused(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_used(PurePath(entry[0]))]


def is_plugin(path: PurePath) -> bool:
    return path.parts[0] == "PySide6" and "plugins" in path.parts


def _is_used(path: PurePath) -> bool:
    if is_plugin(path):
        names = _PLUGINS.get(path.parent.name)
        return names is not None and bool(re.search(names, path.name))
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem.removeprefix("qtbase_") in LANGUAGES
    return not _UNUSED_DLLS.fullmatch(path.name)


def without_dead_links(entries: list[Entry]) -> list[Entry]:
    """Drops the links to libraries that were left out. Those within a macOS framework stay."""
    names = {name for name, _, _ in entries}

    def is_dead(name: str, target: str) -> bool:
        return ".framework" not in name + target and (
            posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) not in names
        )

    return [entry for entry in entries if entry[2] != "SYMLINK" or not is_dead(*entry[:2])]
