"""The words that the program may show in a language. Any other has escaped translation."""

import re
from functools import cache

from harz_desktop.engine import HouseRules
from harz_desktop.engine.house_rules.overriding import components_for
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.wording.language import TRANSLATIONS
from tools.translations import read

GERMAN = TRANSLATIONS / "harz_de.ts"


def words_in(*texts):
    """Without placeholders and mnemonics, and without single letters, units and codes."""
    joined = re.sub(r"\{\w+\}|&", "", " ".join(texts))
    return {word for word in re.findall(r"[^\W\d_]{3,}", joined) if not word.isupper()}


@cache
def texts_of(language):
    messages = read(GERMAN)
    return {(each.translation.text or "") if language == "de" else each.source for each in messages}


@cache
def names():
    """Of places, mines and companies, and of the players in recorded and guided games."""
    box = components_for(HouseRules())
    named = (*box.hexes.values(), *box.mines.values(), *box.charters.values())
    return words_in("Player Ada Ben Harzbahn Harz Desktop", *(each.name or "" for each in named))


@cache
def german_words():
    texts = texts_of("de")
    # A mnemonic is painted apart from the rest of its word.
    parts = [re.sub(r"&\w", " ", text) for text in texts]
    return words_in(*texts, *parts, (RESOURCES / "rules.de.md").read_text("utf-8")) | names()
