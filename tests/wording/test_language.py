"""The German catalogue and rule book are complete, and reach logs, refusals and printouts."""

import ast
import json
import re
import shutil
from collections import Counter
from pathlib import Path
from string import Formatter
from types import SimpleNamespace
from unittest.mock import MagicMock

import pypdfium2 as pdfium
import pytest
from PySide6.QtCore import QCoreApplication, QLocale

import harz_desktop
from harz_desktop.engine import BidPremium, Game, Run
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui.commands import Menu
from harz_desktop.ui.window.menus import command_table
from harz_desktop.wording.language import rules_path, system_language, use_language
from harz_desktop.wording.words import Words
from tests.cli.conftest import harz  # noqa: F401 (a fixture)
from tests.cli.test_start_up import start
from tests.printing.reading import text_of
from tests.support.files import export_before
from tests.support.games import OWN_PATHS, export, opened
from tests.support.vocabulary import GERMAN, german_words, names, words_in
from tools import translations

MEND = "Run: python tools/translations.py --ask"
MESSAGES = translations.read(GERMAN)
GAME = OWN_PATHS["sim_05"]
GERMAN_SYSTEM = {"LANGUAGE": "de", "LANG": "de_DE.UTF-8", "LC_ALL": "de_DE.UTF-8"}


@pytest.fixture
def german(qapp):
    use_language("de")
    yield
    use_language("en")


def keys(messages):
    return {(message.context, message.source) for message in messages}


@pytest.fixture(scope="module")
def in_the_source(tmp_path_factory):
    copy = Path(shutil.copy(GERMAN, tmp_path_factory.mktemp("translations")))
    translations.update(copy)
    return keys(translations.read(copy))


def test_no_translation_is_missing_unfinished_or_obsolete(in_the_source):
    missing = in_the_source - keys(message for message in MESSAGES if message.is_finished)
    obsolete = keys(MESSAGES) - in_the_source
    assert not missing, MEND
    assert not obsolete, MEND


def test_the_compiled_catalogue_is_in_step(tmp_path):
    fresh = Path(shutil.copy(GERMAN, tmp_path))
    translations.release(fresh)
    assert fresh.with_suffix(".qm").read_bytes() == GERMAN.with_suffix(".qm").read_bytes(), MEND


def test_lupdate_finds_each_text_in_the_context_that_asks_for_it(in_the_source):
    asked = set()
    for path in Path(harz_desktop.__file__).parent.rglob("*.py"):
        for owner in ast.parse(path.read_text("utf-8")).body:
            for call in (node for node in ast.walk(owner) if isinstance(node, ast.Call)):
                name = ast.unparse(call.func).rpartition(".")[2]
                texts = [getattr(argument, "value", None) for argument in call.args]
                if name == "tr":
                    asked.add((owner.name, texts[0]))
                elif name in ("translate", "QT_TRANSLATE_NOOP") and len(texts) > 1:
                    asked.add(tuple(texts[:2]))
    literal = {key for key in asked if all(isinstance(part, str) for part in key)}
    assert literal ^ in_the_source == set()
    # A text that is looked up by a variable must have been marked in that context.
    assert {context for context, _ in asked - literal if isinstance(context, str)} <= {"Refusal"}


def marks(text):
    """What a translation must keep: placeholders, rules, file patterns, mnemonic and ending."""
    fields = Counter(part[1:] for part in Formatter().parse(text) if part[1] is not None)
    kept = re.findall(r"\d+\.\d+|\*\.\w+|;;|&(?=\w)", text)
    return fields, sorted(kept), text.endswith("…")


def test_a_translation_keeps_placeholders_and_other_marks():
    finished = [(each.source, each.translation.text) for each in MESSAGES if each.is_finished]
    assert [pair for pair in finished if marks(pair[0]) != marks(pair[1])] == []


def menus_in(menu):
    yield menu
    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from menus_in(entry)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_mnemonics_of_a_menu_differ(german, language):
    use_language(language)
    for menu in menus_in(Menu("menu bar", command_table(MagicMock()))):
        texts = [
            each.title if isinstance(each, Menu) else each.text for each in menu.entries if each
        ]
        letters = Counter(re.findall(r"&(\w)", " ".join(texts).lower()))
        assert [letter for letter, count in letters.items() if count > 1] == [], menu.title


def outline(name):
    """For each paragraph, item and row of a table: its kind, figures, codes and errata marks."""
    text = (RESOURCES / name).read_text(encoding="utf-8")
    for block in re.split(r"\n\n|\n(?=- |\d\. |\|)", text):
        kind = re.match(r"#+ \d*|- |\d\. |\||\*\*[\d.]+|", block)[0]
        figures = re.findall(r"[A-Z]?\d+(?:\.\d+)?|\b[A-Z]{2,3}\b", block)
        stresses = block.count("**"), block.lower().count("[errata]")
        yield kind, sorted(figures), block.count("|"), stresses


def test_the_rule_books_have_the_same_layout_and_numbers():
    assert list(outline("rules.de.md")) == list(outline("rules.md"))


def test_the_language_can_be_changed_and_changed_back(german):
    game = Game(["Ada", "Ben"])
    words, refusal = Words(game.names), game.check(BidPremium(15))
    assert words.refusal(refusal) == "Ein Gebot muss ein Vielfaches von 10 M sein."
    assert words.decision(game.decision) == "Ada: einen Aufpreis bieten"
    assert rules_path() == RESOURCES / "rules.de.md"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    use_language("en")
    assert words.refusal(refusal) == "A bid must be a multiple of 10 M."
    assert rules_path() == RESOURCES / "rules.md"


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [(["de-AT"], "de"), (["fr-FR", "de-CH", "en"], "de"), (["en-GB", "de"], "en"), (["C"], "en")],
)
def test_the_first_language_of_the_system_that_we_have(monkeypatch, wanted, chosen):
    monkeypatch.setattr(QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: wanted))
    assert system_language() == chosen


def test_the_log_follows_the_system_unless_told_otherwise(tmp_path):
    start("convert", GAME, tmp_path / "de.txt", **GERMAN_SYSTEM)
    log = (tmp_path / "de.txt").read_text(encoding="utf-8")
    heading, first_move = log.splitlines()[3:5]
    assert heading == "Durchgang 1 · Aufpreisversteigerung"
    assert first_move.strip() == "1  Player 1 bietet einen Aufpreis von 0 M."
    assert words_in(log) - german_words() == set()
    start("convert", GAME, tmp_path / "en.txt", "--language", "en", **GERMAN_SYSTEM)
    assert "Player 1 bids a premium of 0 M." in (tmp_path / "en.txt").read_text(encoding="utf-8")


def test_a_german_printout_has_whole_german_words(harz, qapp, tmp_path):  # noqa: F811
    source, out = opened("sim_05"), tmp_path / "game.pdf"
    nodes = source.record.nodes.values()
    last_run = [node for node in nodes if isinstance(node.move, Run)][-1]
    after = source.record.number_of(last_run.id) + 1
    options = "--before", after, "--routes", "--what", "board,report,poster,tiles"
    assert harz("print", GAME, "-o", out, "--language", "de", *options).status == 0
    text = text_of(*pdfium.PdfDocument(out))
    assert "Letzte Fahrt: KEZ" in text and "Aktiver Bahnhofsmarker" in text and "…" not in text
    # The board breaks and shortens the names of places.
    strays = words_in(text) - german_words() - {"sim"}
    assert {word for word in strays if not any(word in name for name in names())} == set()
    assert QCoreApplication.translate("Terms", "Stock round") == "Stock round"


def test_json_and_its_warnings_are_never_translated(tmp_path):
    run = next(
        each
        for each in export("sim_05")["actions"]
        if each["type"] == "run_routes" and each["routes"]
    )
    fields = export_before(run["id"] + 1, "sim_05")
    fields["actions"][-1]["routes"][0]["revenue"] += 10
    (tmp_path / "game.json").write_text(json.dumps(fields))
    results = [
        start("replay", tmp_path / "game.json", "--json", **each) for each in ({}, GERMAN_SYSTEM)
    ]
    english, german = (json.loads(result.stdout) | {"seconds": 0} for result in results)
    assert german == english
    assert "stands as recorded" in german["warnings"][0]
