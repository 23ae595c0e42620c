"""Keys as people type them, and the nearest right one to a wrong one."""

import re
from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from heapq import nlargest

from ..components.printed import printed
from .catalogue import catalogue
from .kinds import Kind

_LONGEST_KEY, _MOST_WORDS, _SHORT_LIST = 80, 8, 10
_ALSO = {Kind.FACE_VALUE: "price", Kind.CARD_COUNT: "train machine"}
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
    typed = _words(wrong[:_LONGEST_KEY])[:_MOST_WORDS]

    def shared(key: str) -> float:
        words, also = _vocabulary(key)
        found = sum(max(_likeness(word, other) for other in words + also) for word in typed)
        met = sum(max((_likeness(other, word) for other in typed), default=0) for word in words)
        return found + met / len(words)

    def score(key: str) -> float:
        """Also finds a key whose words were run together."""
        return shared(key) + 2 * _likeness("".join(typed), "".join(_vocabulary(key)[0])) ** 2

    alike = get_close_matches(wrong[:_LONGEST_KEY], keys, cutoff=0.75)
    return max([*nlargest(_SHORT_LIST, keys, key=shared), *alike], key=score)


@lru_cache(maxsize=4096)
def _likeness(first: str, second: str) -> float:
    """Mine 12 is nothing like mine 2."""
    if first.isdigit() or second.isdigit():
        return first == second
    return SequenceMatcher(None, first, second).ratio() ** 2


def _words(key: str) -> list[str]:
    singular = [word.removesuffix("s") or word for word in plain(key).split()]
    return [_SAME_MEANING.get(word, word) for word in singular]


@cache
def _vocabulary(key: str) -> tuple[list[str], list[str]]:
    """A key's words, and others that people know it by: Tanne rather than F7."""
    figure, box = catalogue().get(key), printed(False)
    of = figure.of if figure else {}
    also = [hex.name or "" for hex in box.board.hexes if hex.id == of.get("hex")]
    also += [mine.name for mine in box.charters.mines if mine.id == of.get("mine")]
    also += [_ALSO.get(figure.kind, "")] if figure else []
    return _words(key), _words(" ".join(also))
