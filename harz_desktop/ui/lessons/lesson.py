"""The lessons as their files hold them. `docs/lessons.md` has the format."""

from functools import cache

import msgspec
from msgspec import Struct
from PySide6.QtCore import QLocale

from ...engine import Move
from ...engine.changes import Change
from ...system.data_files import RESOURCES
from ..settings import Setting
from .facts import Condition

SOLVED = Setting("history/solved_lessons", frozenset[str], frozenset[str]())


class _Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class LessonText(_Data, frozen=True):
    en: str
    de: str

    def __str__(self) -> str:
        return self.de if QLocale().language() == QLocale.Language.German else self.en


class LessonMistake(_Data, frozen=True):
    text: LessonText
    example: tuple[Move, ...]
    when: tuple[Condition, ...] = ()
    at_once: bool = False
    """It ends the lesson before its rounds are over."""


class Lesson(_Data, frozen=True):
    id: str
    rule: str
    rounds: int
    hexes: tuple[str, ...]
    """The part of the board that it shows."""
    title: LessonText
    task: LessonText
    clue: LessonText
    praise: LessonText
    position: tuple[Change, ...]
    goal: tuple[Condition, ...]
    solution: tuple[Move, ...]
    mistakes: tuple[LessonMistake, ...]
    """The first that applies explains a missed goal. The last always applies."""


@cache
def lessons() -> tuple[Lesson, ...]:
    files = sorted((RESOURCES / "lessons").glob("*.toml"))
    return tuple(msgspec.toml.decode(file.read_bytes(), type=Lesson) for file in files)
