"""Gathers the licence of every file in the bundle, and stops the build if one is missing."""

import os
import re
import shutil
from pathlib import Path, PurePath, PureWindowsPath

from .contents import Entry
from .owners import Owner, owner_of, package_named

Components = dict[Owner, list[str]]
"""Each owner with the names of their shared libraries."""

_PREFACE = """\
Harz Desktop is under the MIT licence. This program also contains the software below. The folder
of the same name holds the licence of each. The indented lines are its shared libraries: separate
files, which you may replace with versions of your own.
"""


def components_of(entries: list[Entry]) -> Components:
    # The program file itself is PyInstaller's.
    components: Components = {package_named("pyinstaller"): []}
    faults = []
    for name, source, kind in entries:
        # A namespace package has no source.
        if kind == "SYMLINK" or source in (None, "-"):
            continue
        owner = owner_of(Path(source))
        if owner is None:
            faults.append(f"{source} belongs to no known package")
            continue
        libraries, path = components.setdefault(owner, []), PurePath(name)
        if kind == "BINARY":
            libraries.append(path.name)
        if _is_anothers(path) and owner.name != "Python" and not _covers(owner, path.name):
            faults.append(f"the licences of {owner.name} do not name {path.name}")
    faults += [f"{owner.name} has no licence text" for owner in components if not _has_texts(owner)]
    if faults:
        raise SystemExit("\n  ".join(["Licences are missing:", *faults]))
    return components


def _is_anothers(path: PurePath) -> bool:
    """A wheel keeps the libraries of other projects, such as GEOS, in a folder of their own."""
    return path.parent.name.endswith((".libs", ".dylibs")) and not path.name.startswith(".")


def _covers(owner: Owner, library: str) -> bool:
    """Whether a licence of the wheel lists the library, as in `Files: numpy.libs/libgcc*.so`.

    Only the start of the name counts, since its end and its "lib" vary with system and version.
    """
    texts = [text.read_text("utf-8", "replace") for text in owner.texts if text.is_file()]
    lists = re.findall(r"^Files:(.*)", "\n".join(texts), re.MULTILINE)
    names = [PureWindowsPath(path).name for path in " ".join(lists).split()]
    starts = [re.split(r"[-.*,]", name.removeprefix("lib"))[0] for name in names]
    return library.removeprefix("lib").startswith(tuple(filter(None, starts)))


def _has_texts(owner: Owner) -> bool:
    return bool(owner.texts) and all(text.is_file() and text.stat().st_size for text in owner.texts)


def write(components: Components, folder: Path) -> None:
    lines = [_PREFACE]
    for owner in sorted(components, key=lambda owner: owner.name.lower()):
        lines += [f"{owner.name} {owner.version}", *(f"    {n}" for n in sorted(components[owner]))]
        (folder / owner.name).mkdir(parents=True, exist_ok=True)
        for text in owner.texts:
            shutil.copyfile(text, folder / owner.name / _distinct_name(text, owner.texts))
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _distinct_name(text: Path, texts: tuple[Path, ...]) -> str:
    """numpy has many files called LICENSE, which keep their folders as a part of their names."""
    namesakes = [each.parent for each in texts if each.name.lower() == text.name.lower()]
    return "-".join(text.relative_to(os.path.commonpath(namesakes)).parts)
