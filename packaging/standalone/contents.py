"""What PyInstaller cannot find by itself, and what it finds but we don't use."""

import posixpath
import re
from pathlib import Path, PurePath

import harz_desktop
from harz_desktop.system.data_files import RESOURCES, TILES

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source and its kind."""

PACKAGE = Path(harz_desktop.__file__).parent
LANGUAGES = ("de",)

# Other packages import these where they can, and do without. `hashlib` works without OpenSSL.
UNUSED_MODULES = [
    *("PIL", "pkg_resources", "setuptools", "pyqtgraph.examples", "pyqtgraph.opengl"),
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "tkinter"),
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
    """All of our modules, since some are imported by name, and what pyqtgraph imports by name."""
    paths = [path.relative_to(PACKAGE.parent) for path in sorted(PACKAGE.rglob("*.py"))]
    ours = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    return [*ours, "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"]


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
