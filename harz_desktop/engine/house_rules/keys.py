"""Keys as people type them, and the nearest right one to a wrong one."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache

from ..components.printed import printed
from .catalogue import Kind, catalogue

_LONGEST_KEY = 80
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
    """Of the keys that share most words with the wrong one, misspelt or not, the most alike."""
    wrong, known_by = wrong[:_LONGEST_KEY], {key: _known_by(key) for key in keys}
    every = set().union(*known_by.values())
    meant = {match for word in _words(wrong) for match in get_close_matches(word, every, 1, 0.75)}
    shared = {key: len(meant & words) for key, words in known_by.items()}
    most = max(shared.values())
    return get_close_matches(wrong, [key for key in keys if shared[key] == most], 1, 0)[0]


def _words(key: str) -> set[str]:
    singular = [word.removesuffix("s") or word for word in plain(key).split()]
    return {_SAME_MEANING.get(word, word) for word in singular}


def _known_by(key: str) -> set[str]:
    """A key's words, and others that people use for it: Tanne rather than F7."""
    if (figure := catalogue().get(key)) is None:
        return _words(key)
    box = printed(False)
    names = [hex.name or "" for hex in box.board.hexes if hex.id == figure.of.get("hex")]
    names += [mine.name for mine in box.charters.mines if mine.id == figure.of.get("mine")]
    return _words(" ".join([key, _ALSO.get(figure.kind, ""), *names]))
