"""A Mac has ⌘ where others have Ctrl, so no text may spell out a modifier."""

import re

import pytest

from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui.widgets import keys
from tests.support.vocabulary import texts_of

MODIFIER = re.compile(
    r"(?i:\b(ctrl|strg|cmd|shift|umschalt|steuerungstaste|befehlstaste|wahltaste))"
    r"|\b(Alt|Meta)\b|\b(Control|Command|Option)(\+|-| key| and)|[⌘⌥⌃⇧]"
)


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_text_of_the_program_spells_out_a_modifier(language):
    texts = [text.replace("&", "") for text in texts_of(language)]
    assert len(texts) > 1000
    assert list(filter(MODIFIER.search, texts)) == []


def test_no_lesson_and_no_rule_book_spells_out_a_modifier():
    files = [*RESOURCES.glob("lessons/*.toml"), *RESOURCES.glob("rules*.md")]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    assert len(files) >= 10
    assert list(filter(MODIFIER.search, lines)) == []


@pytest.mark.parametrize(
    "text", ["Ctrl and click", "mit gedrückter Strg-Taste", "Umschalttaste", "Alt+Left", "⌘Z"]
)
def test_a_modifier_is_found_however_it_is_written(text):
    assert MODIFIER.search(text)


@pytest.mark.parametrize(("written", "name"), [("Ctrl+A", "Ctrl"), ("Strg+A", "Strg"), ("⌘A", "⌘")])
def test_a_modifier_is_named_as_the_system_writes_it(monkeypatch, written, name):
    monkeypatch.setattr(keys, "native", lambda _: written)
    assert keys.held("Ctrl") == name
