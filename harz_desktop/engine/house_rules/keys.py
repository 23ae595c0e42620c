"""Keys as people type them, and the nearest right one to a wrong one."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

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


def plain_key(key: str) -> str:
    """Returns a key in lower case with spaces between its words, so that spellings compare."""
    return " ".join(re.findall(r"\w+", key.replace("_", " ").casefold()))


def nearest_key(wrong: str, keys: Mapping[str, str]) -> str:
    """Returns the key most like the wrong one, of those that share most words with it.

    Each key comes with other words that people use for it, such as Tanne for F7.
    """
    wrong = wrong[:_LONGEST_KEY]
    known_by = {key: _words(f"{key} {others}") for key, others in keys.items()}
    every = set().union(*known_by.values())
    meant = {match for word in _words(wrong) for match in get_close_matches(word, every, 1, 0.75)}
    shared = {key: len(meant & words) for key, words in known_by.items()}
    most = max(shared.values())
    return get_close_matches(wrong, [key for key in keys if shared[key] == most], 1, 0)[0]


def _words(key: str) -> set[str]:
    singular = [word.removesuffix("s") or word for word in plain_key(key).split()]
    return {_SAME_MEANING.get(word, word) for word in singular}
