"""The parts of the stand-alone build. `packaging/check_build.py` checks a whole one."""

import ast
import json
import os
import plistlib
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

from harz_desktop.cli.group import SUBCOMMANDS

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return lambda name: import_module(f"standalone.{name}")


def names(entries):
    return [entry[0] for entry in entries]


def installed(package, pattern):
    """An entry for a real file of a package."""
    site = Path(import_module(package).__file__).parents[1]
    source = next(site.glob(pattern))
    return str(source.relative_to(site)), str(source), "BINARY" if ".so" in source.name else "DATA"


def test_macos_gives_the_app_the_file_type_that_it_declares(part):
    info = plistlib.loads(plistlib.dumps(part("desktop").MAC_FILE_TYPES))
    (declared,) = info["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["harz"]
    owned = [kind for kind in info["CFBundleDocumentTypes"] if kind["LSHandlerRank"] == "Owner"]
    assert [kind["LSItemContentTypes"] for kind in owned] == [[declared["UTTypeIdentifier"]]]


def test_modules_that_are_imported_by_name_are_bundled(part):
    wanted = {f"harz_desktop.cli.{name}" for name in (*SUBCOMMANDS, "window")}
    assert {*wanted, "harz_desktop.printing"} <= set(part("contents").hidden_imports())


def test_the_standard_library_is_bundled_for_users_bots(part):
    bundled = set(part("contents").hidden_imports())
    assert {"sqlite3.dump", "ssl", "statistics", "xml.dom.minidom", "encodings.cp850"} <= bundled
    assert not {"tkinter", "idlelib.run", "unittest.test", "unittest.__main__"} & bundled


def test_we_import_nothing_that_the_build_leaves_out(part):
    imported = set()
    for path in (ROOT / "harz_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(f"{each.name}." for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.update(f"{node.module}.{each.name}." for each in node.names)
    unused = tuple(f"{name}." for name in part("contents").UNUSED_MODULES)
    assert "pyqtgraph." in imported
    assert [name for name in imported if name.startswith(unused)] == []


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("PySide6/Qt/plugins/iconengines/libqsvgicon.so", True),
        ("PySide6/Qt/translations/qtbase_de.qm", True),
        ("harz_desktop/resources/translations/harz_de.qm", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/Qt/translations/qtbase_fr.qm", False),
        ("PySide6/opengl32sw.dll", False),
    ],
)
def test_only_what_we_use_of_qt_stays(part, name, used):
    assert bool(part("contents").without_unused([(name, "", "BINARY")])) == used


def test_links_go_with_their_libraries(part):
    entries = [("a/kept", "", "BINARY"), ("kept", "a/kept", "SYMLINK"), ("b", "a/b", "SYMLINK")]
    assert names(part("contents").without_dead_links(entries)) == ["a/kept", "kept"]


def test_a_library_stays_only_if_something_leads_to_it(part):
    needs = {
        "PySide6/QtGui.abi3.so": ["libQt6Gui.so.6", "libstdc++.so.6"],
        "PySide6/Qt/lib/libQt6Gui.so.6": ["libfontconfig.so.1", "libzstd.so.1"],
        "PySide6/Qt/plugins/platforms/libqxcb.so": ["libxcb-cursor.so.0", "libxcb.so.1"],
        "libpython3.11.so.1.0": [],
        "libzstd.so.1": [],
        "libxcb-cursor.so.0": [],
        "libstdc++.so.6": [],
        "libfontconfig.so.1": ["libexpat.so.1"],
        "libexpat.so.1": [],
        "PySide6/Qt/lib/libQt6Quick.so.6": ["libQt6Gui.so.6"],
    }
    entries = [(name, name, "BINARY") for name in needs]
    prune = part("libraries").without_unneeded
    assert prune(entries, needs.get) == entries[:6]
    del entries[5]
    with pytest.raises(SystemExit, match=r"libqxcb\.so needs libxcb-cursor\.so\.0"):
        prune(entries, needs.get)


@pytest.fixture
def licences(part, monkeypatch):
    """Without PyInstaller, which the tests don't install."""
    module = part("licences")
    bootloader = part("owners").Owner("pyinstaller", "6", (ROOT / "LICENSE",))
    monkeypatch.setattr(module, "package_named", lambda name: bootloader)
    return module


@linux_only
def test_the_licences_follow_the_files(licences, tmp_path):
    entries = [
        installed("PySide6", "PySide6/Qt/lib/libQt6Core.so.6"),
        installed("shapely", "shapely.libs/libgeos_c*"),
        installed("numpy", "numpy.libs/libscipy_openblas*"),
        installed("font_lato", "font_lato/files/Lato-Bold.ttf"),
        ("rapidjson", import_module("rapidjson").__file__, "EXTENSION"),
        ("json", json.__file__, "PYMODULE"),
        ("icon.svg", str(ROOT / "resources/icon.svg"), "DATA"),
    ]
    components = licences.components_of(entries)
    licences.write(components, tmp_path)
    for owner, words in {
        "pyside6-essentials": "GNU LESSER GENERAL PUBLIC LICENSE",
        "shapely": "GEOS",
        "numpy": "OpenBLAS",
        "python-rapidjson": "THL A29 Limited, a Tencent company, and Milo Yip",
        "font-lato": "SIL OPEN FONT LICENSE",
        "Python": "PYTHON SOFTWARE FOUNDATION",
        "harz-desktop": "Permission is hereby granted",
    }.items():
        assert any(words in text.read_text("utf-8") for text in (tmp_path / owner).iterdir())
    for owner in components:
        assert len(list((tmp_path / owner.name).iterdir())) == len(owner.texts)
    assert "    libQt6Core.so.6\n" in (tmp_path / "README.txt").read_text()
    assert not (tmp_path / "click").exists()


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="asks Debian's package manager")
@pytest.mark.parametrize("library", ["libz.so.1", "libzstd.so.1"])
def test_a_system_library_brings_its_packages_licence(part, library):
    source = next(Path("/usr/lib").glob(f"*/{library}"))
    assert part("owners").owner_of(source).name in ("zlib1g", "libzstd1")


def test_a_file_of_unknown_origin_stops_the_build(licences, tmp_path):
    (stray := tmp_path / "libstray.so").touch()
    with pytest.raises(SystemExit, match=r"libstray\.so belongs to no known package"):
        licences.components_of([(stray.name, str(stray), "BINARY")])


def test_a_library_that_its_wheel_does_not_credit_stops_the_build(licences):
    _, source, _ = installed("shapely", "shapely/__init__.py")
    with pytest.raises(SystemExit, match=r"shapely do not name libstray-1f\.so"):
        licences.components_of([("shapely.libs/libstray-1f.so", source, "BINARY")])


@pytest.mark.parametrize(
    ("library", "listed"),
    [
        ("numpy.libs/scipy_openblas_64-741ecb88.dll", r"numpy.libs\libscipy_openblas*.dll"),
        ("numpy.libs/scipy_openblas-334e4e73.dll", r"numpy.libs\libscipy_openblas*.dll"),
        ("numpy.libs/libscipy_openblas64_-63c857e7.dll", r"numpy.libs\libscipy_openblas*.dll"),
        ("numpy.libs/libopenblas64__v0.3.23-293.dll", r"numpy.libs\libopenblas*.dll"),
        ("numpy/.dylibs/libscipy_openblas64_.dylib", "numpy/.dylibs/libscipy_openblas*.so"),
        ("numpy/.dylibs/libgcc_s.1.1.dylib", "numpy/.dylibs/libgfortran*, numpy/.dylibs/libgcc*"),
        ("shapely/.dylibs/libgeos_c.1.20.5.dylib", "libgeos.dylib, libgeos_c.dylib"),
        ("shapely.libs/geos-bf067cd6.dll", "geos-*.dll, geos_c-*.dll"),
    ],
)
def test_libraries_of_windows_and_macos_are_found_in_their_wheels_licence(
    licences, part, monkeypatch, tmp_path, library, listed
):
    """The names are those in wheels of numpy 1.26 to 2.6 and shapely 2.2."""
    owner = part("owners").Owner("wheel", "1", (tmp_path / "LICENSE",))
    monkeypatch.setattr(licences, "owner_of", lambda _: owner)
    entries = [(library, library, "BINARY")]
    owner.texts[0].write_text(f"Name: A library\nFiles: {listed}\n")
    assert licences.components_of(entries)[owner] == [Path(library).name]
    owner.texts[0].write_text("Name: Another\nFiles: numpy.libs/libquadmath*.so, *.c\n")
    with pytest.raises(SystemExit, match="wheel do not name"):
        licences.components_of(entries)


@pytest.mark.parametrize(
    ("library", "project"),
    [
        ("libicudata.so.73", "ICU"),
        ("libcrypto-3.dll", "OpenSSL"),
        ("libssl.3.dylib", "OpenSSL"),
        ("libncurses.6.dylib", "ncurses"),
    ],
)
def test_a_library_that_comes_with_qt_or_python_has_its_own_licence(part, library, project):
    owner = part("owners").owner_of(Path(library))
    assert owner.name == project and owner.texts[0].stat().st_size > 1000


@pytest.mark.parametrize("texts", [(), (Path(os.devnull),), (ROOT / "LICENSE", ROOT / "gone")])
def test_a_package_without_its_licence_stops_the_build(licences, part, monkeypatch, texts):
    monkeypatch.setattr(licences, "owner_of", lambda _: part("owners").Owner("bare", "1", texts))
    with pytest.raises(SystemExit, match="bare has no licence text"):
        licences.components_of([("bare", "bare.py", "PYMODULE")])
