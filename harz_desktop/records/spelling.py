"""Reads JSON values as people type them: in any letter case, with stray spaces, numbers as text."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from .names import INVISIBLE, clean
from .problems import BadRecord, Cause, bad_record

_T = TypeVar("_T")
Speller = Callable[[Any], Any]
"""A function that gives a text or a number its one spelling."""

_LARGEST = 10**18
_FLAGS = {"TRUE": True, "YES": True, "FALSE": False, "NO": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0*)?")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}(?:[.,'’][0-9]{3}){1,5})(?:[.,]00?)?")
_ONE_OR_A_THOUSAND = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,]000")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?E[+-]?[0-9]+")


def _plain(value: str) -> str:
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", value)).replace("−", "-")


@lru_cache(maxsize=4096)
def identifier(value: str | float) -> int | str:
    """Reads a whole number, a truth value, or an id in capitals such as `HBE` or `2T-3`."""
    if not isinstance(value, str):
        if not abs(value) < _LARGEST or value % 1:
            raise bad_record(Cause.BAD_NUMBER, value=str(value))
        return int(value)
    name = "".join(_plain(value).split()).upper()
    if _ONE_OR_A_THOUSAND.fullmatch(name):
        raise bad_record(Cause.BAD_NUMBER, value=value)
    if match := _WHOLE.fullmatch(name) or _GROUPED.fullmatch(name):
        return int(re.sub("[.,'’]", "", match[1]))
    return identifier(float(name)) if _SCIENTIFIC.fullmatch(name) else _FLAGS.get(name, name)


@lru_cache(maxsize=4096)
def code(value: str | float) -> str:
    """Reads an id that is a text even if it looks like a number, as a tile's does."""
    return str(identifier(value))


def phase_id(value: str | float) -> str:
    """Spells a phase as the components do, such as `3`, `5a` or `D`."""
    name = code(value)
    return name[:1] + name[1:].lower()


@lru_cache(maxsize=4096)
def word(value: str | float) -> str:
    """Spells one of the format's own words, such as `buy_share`."""
    return "_".join(_plain(str(value)).replace("-", " ").lower().split())


def text(value: str | float) -> str:
    """Reads a name that a user gave."""
    return clean(str(value))


def as_it_is(value: Any) -> Any:
    """Marks a field that is left alone, with all that it holds."""
    return value


class Spelling:
    """How the values of a format are spelt, by the name of their field at whatever depth."""

    def __init__(self, fields: dict[str, Speller], *, only: bool = False) -> None:
        """Fields that are not listed hold identifiers. `only` ignores them, and nulls too."""
        self._fields = fields
        self._others = None if only else identifier

    def read(self, value: Any, kind: type[_T]) -> _T:
        """Tidies a value and converts it to a type. Raises `BadRecord` if it does not fit."""
        try:
            return msgspec.convert(self._value(value, identifier), kind, strict=False)
        except msgspec.ValidationError as error:
            raise bad_record(Cause.MALFORMED, detail=str(error)) from error

    def tidy(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Returns an object with its names and values in their one spelling."""
        tidied, known, others = {}, self._fields, self._others
        for written, value in fields.items():
            name = written if written in known else word(written)
            if name in tidied:
                raise bad_record(Cause.FIELD_TWICE, name=name)
            if not (spell := known.get(name, others)):
                continue
            # Texts and plain numbers are nearly all of a file, so they go the short way.
            if type(value) is str:
                tidied[name] = spell(value)
            elif type(value) is int and spell is identifier and 0 <= value < _LARGEST:
                tidied[name] = value
            elif value is not None or others:
                tidied[name] = self._value(value, spell)
        return tidied

    def _value(self, value: Any, spell: Speller) -> Any:
        if spell is as_it_is or value is None or type(value) is bool:
            return value
        if type(value) is list:
            return [spell(v) if type(v) is str else self._value(v, spell) for v in value]
        return self.tidy(value) if type(value) is dict else spell(value)


def id_of(move: Any) -> int | None:
    """Returns the id of a move that may be malformed otherwise, or None."""
    try:
        return Spelling({"id": identifier}, only=True).read(move, dict[str, int]).get("id")
    except BadRecord:
        return None
