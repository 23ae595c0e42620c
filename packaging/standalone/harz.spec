# The recipe for PyInstaller, which provides the names that are not imported here.
# `packaging/build.py` runs it.

import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from harz_desktop import __version__
from standalone import contents, desktop, libraries, licences

analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    datas=contents.data_files(),
    hiddenimports=contents.hidden_imports(),
    excludes=contents.UNUSED_MODULES,
)
files = contents.without_unused(analysis.binaries + analysis.datas)
if sys.platform == "linux":
    files = libraries.without_unneeded(files)
files = contents.without_dead_links(files)
components = licences.components_of(files + analysis.pure + analysis.scripts)

modules = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else str(desktop.draw_icon(256, Path(workpath, "icon.png")))


def program(name, console):
    return EXE(
        modules, analysis.scripts, name=name, console=console, icon=icon, exclude_binaries=True
    )


programs = [program("harz", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # There a program either always has a console or never.
    programs.append(program("Harz Desktop", console=False))

folder = Path(DISTPATH, "harz-desktop")
if sys.platform == "darwin":
    folder.mkdir()
    bundle = BUNDLE(
        COLLECT(*programs, files, name="unbundled"),
        name="Harz Desktop.app",
        icon=icon,
        version=__version__,
        bundle_identifier="harz-desktop",
        info_plist={"CFBundleLocalizations": ["en", *contents.LANGUAGES], **desktop.MAC_FILE_TYPES},
    )
    Path(bundle.name).rename(folder / "Harz Desktop.app")
else:
    COLLECT(*programs, files, name=folder.name)

licences.write(components, folder / "licences")
if sys.platform == "linux":
    desktop.add_linux_files(folder)
