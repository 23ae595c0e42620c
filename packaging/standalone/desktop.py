"""The icon, the file type on macOS, and the files that put the program into a Linux menu."""

import shutil
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from harz_desktop.system.data_files import RESOURCES

_ICON = RESOURCES / "icon.svg"
_LINUX = Path(__file__).parents[1] / "linux"
_SIZES = (32, 48, 256)
_GAME_TYPE = "org.harz-desktop.game"

MAC_FILE_TYPES = {
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_TYPE,
            "UTTypeDescription": "Harz Desktop game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {
                "public.filename-extension": ["harz"],
                "public.mime-type": ["application/x-harz"],
            },
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Harz Desktop game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_TYPE],
        },
        # Offered under Open With and taken by the Dock's icon, but never the default.
        {
            "CFBundleTypeName": "Exported or compressed game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.json", "org.gnu.gnu-zip-archive"],
        },
    ],
}
"""For the app's `Info.plist`."""


def draw_icon(size: int, path: Path) -> Path:
    reader = QImageReader(str(_ICON))
    reader.setScaledSize(QSize(size, size))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not reader.read().save(str(path)):
        raise SystemExit(f"{path} cannot be drawn: {reader.errorString()}")
    return path


def add_linux_files(folder: Path) -> None:
    """`install.sh`, and in `share/` what it installs."""
    shutil.copytree(_LINUX, folder, dirs_exist_ok=True)
    (folder / "install.sh").chmod(0o755)
    icons = folder / "share/icons/hicolor"
    for size in _SIZES:
        draw_icon(size, icons / f"{size}x{size}/apps/harz-desktop.png")
    (icons / "scalable/apps").mkdir(parents=True)
    shutil.copy(_ICON, icons / "scalable/apps/harz-desktop.svg")
