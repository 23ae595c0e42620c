"""Reads JSON values as people type them: in any letter case, with stray spaces, numbers as text."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from .problems import BadRecord, Cause, bad_record

_T = TypeVar("_T")
Speller = Callable[[Any], Any]
"""Gives a text or a float its one spelling."""

_LARGEST = 10**18
_AT_ONCE = 200
_USUAL_FIELDS = 32
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_NO_LETTER = re.compile(r"\x1b\[[0-9;]*m|[\0-\x1f\x7f-\xa0\u200b\u2028\u2029\u202f\ufeff]")
"""A terminal's colour code, a control character, or an odd kind of space."""
_FLAGS = {"TRUE": True, "YES": True, "FALSE": False, "NO": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0*)?")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}(?:[.,'’][0-9]{3}){1,5})(?:[.,]00?)?")
_ONE_OR_A_THOUSAND = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,]000")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?E[+-]?[0-9]+")


def _whole(number: float) -> int:
    if not abs(number) < _LARGEST or number % 1:
        raise bad_record(Cause.BAD_NUMBER, value=str(number))
    return int(number)


def _plain(value: str) -> str:
    return unicodedata.normalize("NFKC", valid(value)).translate(_INVISIBLE).replace("−", "-")


@lru_cache(maxsize=4096)
def identifier(value: str | float) -> int | str:
    """A whole number, a truth value, or an id in capitals such as `HBE` or `2T-3`."""
    if not isinstance(value, str):
        return _whole(value)
    name = "".join(_plain(value).split()).upper()
    if _ONE_OR_A_THOUSAND.fullmatch(name):
        raise bad_record(Cause.BAD_NUMBER, value=value)
    if match := _WHOLE.fullmatch(name) or _GROUPED.fullmatch(name):
        return int(re.sub("[.,'’]", "", match[1]))
    if _SCIENTIFIC.fullmatch(name):
        return _whole(float(name))
    return _FLAGS.get(name, name)


@lru_cache(maxsize=4096)
def code(value: str | float) -> str:
    """An id that is a text even if it looks like a number, as a tile's does."""
    return str(identifier(value))


def phase_id(value: str | float) -> str:
    """Such as `3`, `5a` or `D`."""
    name = code(value)
    return name[:1] + name[1:].lower()


@lru_cache(maxsize=4096)
def word(value: str | float) -> str:
    """One of the format's own words, such as `buy_share`."""
    return "_".join(_plain(str(value)).replace("-", " ").lower().split())


def valid(value: str) -> str:
    """Without halves of surrogate pairs, which can be neither saved nor shown."""
    return value.encode(errors="replace").decode()


def prose(value: str | float) -> str:
    """What a user wrote, with all its spaces."""
    return valid(str(value))


def text(value: str | float) -> str:
    """A name that a user gave, on one line. It keeps its case and its inner spaces."""
    return _NO_LETTER.sub(" ", unicodedata.normalize("NFC", prose(value))).strip()


def as_it_is(value: Any) -> Any:
    """Marks a field that is left alone, with all that it holds."""
    return value


class Spelling:
    """How the values of a format are spelt, by the name of their field at whatever depth."""

    def __init__(self, fields: dict[str, Speller], *, only: bool = False) -> None:
        """Other fields hold identifiers. With `only` they are ignored, and so are nulls."""
        self._fields = fields
        self._only = only
        # A file has few sets of fields, each many times.
        self._usual_plan = lru_cache(maxsize=128)(lambda written: tuple(self._plan(written)))

    def read(self, value: Any, kind: type[_T]) -> _T:
        """Raises `BadRecord` if the value is not of this kind, however it is spelt."""
        try:
            return msgspec.convert(self._value(value, identifier), kind, strict=False)
        except msgspec.ValidationError as error:
            raise bad_record(Cause.MALFORMED, detail=str(error)) from error

    def read_all(self, values: list[Any], kind: type[_T]) -> tuple[list[_T], BadRecord | None]:
        """The values up to the first that is not of this kind, and what is wrong with that."""
        good: list[_T] = []
        try:
            for start in range(0, len(values), _AT_ONCE):
                part = values[start : start + _AT_ONCE]
                try:
                    good += self.read(part, list[kind])  # type: ignore[valid-type]
                except BadRecord:
                    # One by one is much slower, but tells which it is.
                    for value in part:
                        good.append(self.read(value, kind))
        except BadRecord as error:
            return good, error
        return good, None

    def tidy(self, fields: dict[str, Any]) -> dict[str, Any]:
        tidied = {}
        usual = len(fields) <= _USUAL_FIELDS
        for written, name, spell in (
            self._usual_plan(tuple(fields)) if usual else self._plan(fields)
        ):
            if name in tidied:
                raise bad_record(Cause.FIELD_TWICE, name=name)
            value = fields[written]
            # Texts and plain numbers are nearly all of a file, so they go the short way.
            if type(value) is str:
                tidied[name] = spell(value)
            elif type(value) is int and spell is identifier and 0 <= value < _LARGEST:
                tidied[name] = value
            elif value is not None or not self._only:
                tidied[name] = self._value(value, spell)
        return tidied

    def _plan(self, written: Iterable[str]) -> Iterator[tuple[str, str, Speller]]:
        """Each field that counts, as written and as spelt, with its speller."""
        known = self._fields
        for each in written:
            name = each if each in known else word(each)
            if name in known or not self._only:
                yield each, name, known.get(name, identifier)

    def _value(self, value: Any, spell: Speller) -> Any:
        if spell is as_it_is:
            return value
        if type(value) is dict:
            return self.tidy(value)
        if type(value) is list:
            return [spell(v) if type(v) is str else self._value(v, spell) for v in value]
        return value if value is None or type(value) is bool else spell(value)


_ID = Spelling({"id": identifier}, only=True)


def id_of(move: Any) -> int | None:
    """The number of a move that may be malformed otherwise."""
    try:
        return _ID.read(move, dict[str, int]).get("id")
    except BadRecord:
        return None
