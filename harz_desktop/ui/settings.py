"""What the program remembers between starts, in a plain file in the data folder."""

import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import QSettings

from ..records.autosave import data_folder

_Value = TypeVar("_Value")
_RECENT_FILES = 10


class Setting(Generic[_Value]):
    """One setting, stored as JSON. A value that is missing or damaged reads as the default."""

    def __init__(self, key: str, kind: type[_Value], default: _Value) -> None:
        self.key, self._kind, self._default = key, kind, default

    def get(self) -> _Value:
        try:
            return msgspec.json.decode(str(_store().value(self.key, "")), type=self._kind)
        except msgspec.MsgspecError:
            return self._default

    def set(self, value: _Value) -> None:
        _store().setValue(self.key, msgspec.json.encode(value).decode())


AUTO_CONSENT = Setting("choices/auto_consent", bool, False)
BOT_PAUSE = Setting("choices/bot_pause_milliseconds", int, 1000)
MOTION = Setting("choices/motion", bool, True)
GAINS = Setting("choices/gains", bool, True)
LARGE_BOARD = Setting("choices/large_board", bool, False)
LANGUAGE = Setting("choices/language", str, "system")
SCHEME = Setting("choices/scheme", str, "system")
COLOUR_BLIND = Setting("choices/colour_blind", bool, False)
TEXT_PERCENT = Setting("choices/text_percent", int, 100)
GEOMETRY = Setting("choices/geometry", bytes, b"")
DOCKS = Setting("choices/docks", bytes, b"")
LAST_NAMES = Setting("history/names", list[str], [])
_RECENT = Setting("history/files", list[bytes], [])


def recent_files() -> list[Path]:
    return [Path(os.fsdecode(path)) for path in _RECENT.get()]


def note_recent(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    _RECENT.set([os.fsencode(each) for each in paths][:_RECENT_FILES])


def reset_choices() -> None:
    """Forgets the layout and all settings, but not the recent files and names."""
    _store().remove("choices")


def _store() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
