"""Whose a bundled file is, and where the texts of their licence lie."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from harz_desktop import __version__

_ROOT = Path(__file__).resolve().parents[2]
_OURS = [_ROOT / name for name in ("harz_desktop", "resources", "tiles", "packaging")]
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()

_TEXTS = Path(__file__).parent / "licence_texts"
_QT_TEXTS = ("Qt-NOTICE.txt", "LGPL-3.0.txt", "GPL-3.0.txt")
_TEXTS_THAT_WHEELS_LACK = {
    "pyside6-essentials": _QT_TEXTS,
    "shiboken6": _QT_TEXTS,
    "python-rapidjson": ("RapidJSON.txt",),
}
_UNCREDITED_LIBRARIES = {
    "ICU": r"libicu\w+\.so\.(\d+)",
    "OpenSSL": r"lib(?:ssl|crypto)[-.](\d+).*\.(?:dll|dylib)",
    "ncurses": r"lib(?:ncurses|panel)w?\.(\d+)\.dylib",
}
"""The names of libraries that come with Qt or Python, with the version as the group."""

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|legal code|^OFL", re.IGNORECASE)
# Python's licence on Windows includes the terms of Microsoft's runtime.
_PYTHONS_NAME = re.compile(r"libpython|base_library\.zip|vcruntime|msvcp", re.IGNORECASE)


class Owner(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]


def owner_of(source: Path) -> Owner | None:
    source = source.resolve()
    if _PYTHONS_NAME.match(source.name):
        return _python()
    for project, pattern in _UNCREDITED_LIBRARIES.items():
        if library := re.fullmatch(pattern, source.name):
            return Owner(project, library[1], (_TEXTS / f"{project}.txt",))
    if package := _installed_files().get(source):
        return package_named(package)
    if any(map(source.is_relative_to, _OURS)):
        return Owner("harz-desktop", __version__, (_ROOT / "LICENSE",))
    if _is_pythons(source):
        return _python()
    return _debian_package(source) or _rpm_package(source)


@cache
def package_named(name: str) -> Owner:
    package = metadata.distribution(name)
    name = re.sub(r"[-_.]+", "-", package.name).lower()
    texts = [
        Path(file.locate())
        for file in package.files or ()
        if _LICENCE_NAME.search(file.name) and file.suffix not in (".py", ".pyc")
    ]
    added = [_TEXTS / text for text in _TEXTS_THAT_WHEELS_LACK.get(name, ())]
    return Owner(name, package.version, (*added, *texts))


@cache
def _installed_files() -> dict[Path, str]:
    files = {}
    for package in metadata.distributions():
        paths = (Path(file.locate()).resolve() for file in package.files or ())
        files.update(dict.fromkeys(paths, package.name))
    return files


def _is_pythons(source: Path) -> bool:
    # On Linux, other libraries may lie beside Python.
    home = _STANDARD_LIBRARY if sys.platform == "linux" else Path(sys.base_prefix).resolve()
    return source.is_relative_to(home) and "site-packages" not in source.parts


@cache
def _python() -> Owner:
    places = (_STANDARD_LIBRARY / "LICENSE.txt", Path(sys.base_prefix, "LICENSE.txt"))
    return Owner("Python", platform.python_version(), tuple(filter(Path.is_file, places))[:1])


def _debian_package(source: Path) -> Owner | None:
    # /lib is a link to /usr/lib, and dpkg knows a file under only one of its two names.
    found = _ask("dpkg-query", "--search", source) or _ask(
        "dpkg-query", "--search", str(source).removeprefix("/usr")
    )
    if not found:
        return None
    package = found.splitlines()[-1].partition(": ")[0]
    name = package.partition(":")[0]
    version = _ask("dpkg-query", "--show", "--showformat=${Version}", package)
    notice = Path("/usr/share/doc", name, "copyright")
    if not notice.is_file():
        return Owner(name, version, ())
    # Debian's notices point to the common licences rather than quote them.
    cited = re.findall(
        r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8", "replace")
    )
    return Owner(name, version, (notice, *filter(Path.is_file, map(Path, sorted(set(cited))))))


def _rpm_package(source: Path) -> Owner | None:
    found = _ask("rpm", "--query", "--queryformat=%{NAME} %{VERSION}\n", "--file", source)
    if not found:
        return None
    name, version = found.split()[:2]
    listed = map(Path, _ask("rpm", "--query", "--list", name).splitlines())
    return Owner(name, version, tuple(p for p in listed if _LICENCE_NAME.search(p.name)))


def _ask(*command: str | Path) -> str:
    """Empty if the program is not installed or has no answer."""
    if not shutil.which(command[0]):
        return ""
    answer = subprocess.run(command, capture_output=True, text=True)
    return "" if answer.returncode else answer.stdout
