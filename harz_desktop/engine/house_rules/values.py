"""Checks a typed number, and quotes a typed value in a refusal."""

from numbers import Integral

from .faults import Fault, bad_rule

_LONGEST_VALUE = 10**18


def shown(value: object) -> int | str:
    """Returns a value as a refusal quotes it, without huge numbers, which Python cannot print."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return value if abs(value) < _LONGEST_VALUE else "…"
    return "[…]" if isinstance(value, list) else repr(value) if type(value) is str else str(value)


def check_number(key: str, value: object, least: int, most: int, why_least: Fault) -> int:
    if isinstance(value, float) and least <= value <= most:
        raise bad_rule(Fault.NOT_A_WHOLE_NUMBER, key, value=str(value), nearest=round(value))
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise bad_rule(Fault.NOT_A_WHOLE_NUMBER, key, value=shown(value))
    number = int(value)
    if number < least:
        raise bad_rule(why_least, key, value=shown(number), nearest=least)
    if number > most:
        raise bad_rule(Fault.ABOVE_THE_MOST, key, value=shown(number), nearest=most)
    return number
