"""Keys as people type them, and the nearest right one to a wrong one."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import cache

from ..components.printed import printed
from .catalogue import catalogue

_LONGEST_KEY = 80
_SAME_MEANING = {
    word: words[0]
    for words in (
        ("revenue", "income", "earning", "earn", "value"),
        ("count", "number", "amount", "supply", "quantity"),
        ("price", "cost"),
        ("cash", "money", "capital"),
        ("starting", "start", "initial"),
        ("fixed", "fix"),
        ("marker", "token", "station"),
        ("grey", "gray"),
    )
    for word in words
}


def plain(key: str) -> str:
    """Equal for the spellings of one key: in any case, and with any signs between its words."""
    return " ".join(re.findall(r"\w+", key.replace("_", " ").casefold()))


@cache
def figure_keys() -> dict[str, str]:
    """Each figure's key by its plain spelling."""
    return {plain(key): key for key in catalogue()}


def nearest_key(wrong: str, keys: Collection[str]) -> str:
    """The key that shares most words with the wrong one, be they misspelt or in another order."""
    typed = _words(wrong[:_LONGEST_KEY])
    likeness = cache(lambda a, b: 1.0 if a == b else SequenceMatcher(None, a, b).ratio() ** 2)

    def score(key: str) -> float:
        words, names = _words(key), _names_in(key)
        found = sum(max(likeness(word, other) for other in words + names) for word in typed)
        met = sum(max((likeness(other, word) for other in typed), default=0) for word in words)
        return found + met / len(words) + likeness("".join(typed), "".join(words))

    return max(keys, key=score)


def _words(key: str) -> list[str]:
    singular = [word.removesuffix("s") or word for word in plain(key).split()]
    return [_SAME_MEANING.get(word, word) for word in singular]


def _names_in(key: str) -> list[str]:
    """People know Tanne better than F7."""
    figure, box = catalogue().get(key), printed(False)
    of = figure.of if figure else {}
    names = [hex.name or "" for hex in box.board.hexes if hex.id == of.get("hex")]
    names += [mine.name for mine in box.charters.mines if mine.id == of.get("mine")]
    return _words(" ".join(names))
