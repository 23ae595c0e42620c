"""Everywhere in the window all text is whole and translated, and each control has a name."""

from functools import partial

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetricsF, QScreen
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton

from harz_desktop.bots.simulation.batch import Batch
from harz_desktop.engine import CloseMine, HouseRules, Scrap, SellShares
from harz_desktop.ui import settings
from harz_desktop.ui.appearance import LANGUAGES
from harz_desktop.ui.simulation import panel as simulation_panel
from harz_desktop.ui.simulation.window import open_simulation
from harz_desktop.ui.widgets.layouts import holding, row
from tests.support.sessions import record_before
from tests.support.simulation import quitting_bot
from tests.support.vocabulary import german_words, names, texts_of, words_in
from tests.support.widget_checks import clipped, nameless, painted_texts, unpainted_texts
from tests.support.window_tour import pages, settle, tour

# What Qt says of a dock's buttons and of keys, the name of the test program, and units.
OTHER_WORDS = words_in(
    "Löst Dock Widget verankert wieder Schließt Strg Umschalt pytest qapp Letter dpi"
)


class Inspector:
    def __init__(self, language):
        self.language = language
        self.faults = {}
        self.places = []

    def visit(self, place, widget):
        self.places.append(place)
        painted = painted_texts(widget)
        faults = [*clipped(widget), *nameless(widget)]
        faults += [f"“{text}” is cut short" for text in painted if self.is_cut_short(text)]
        if self.language == "de":
            whole = [text for text in painted | unpainted_texts(widget) if "…" not in text]
            # A key of the house rules is the same in every language.
            prose = [text for text in whole if " " in text or not {".", "_"} & set(text)]
            strays = words_in(*prose) - german_words() - OTHER_WORDS
            faults += [f"“{word}” is not translated" for word in strays]
        for fault in faults:
            self.faults.setdefault(fault, place)

    def is_cut_short(self, text):
        """Only a name may be, since no room is enough for all of them."""
        if "…" not in text or any(each.endswith(text) for each in texts_of(self.language)):
            return False
        return not all(any(name.startswith(word) for name in names()) for word in words_in(text))


@pytest.fixture
def look_with(window, monkeypatch):
    """The window has been English before, so text that is kept across the change shows up."""
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: QSize(1366, 768))
    elide = QFontMetricsF.elidedText

    def choose(language, percent):
        settings.LANGUAGE.set(language)
        settings.TEXT_PERCENT.set(percent)
        window.follow_appearance()
        inspector = Inspector(LANGUAGES[language])

        def elide_on_card(metrics, text, *arguments):
            short = elide(metrics, text, *arguments)
            if short != text and words_in(text) - names():
                inspector.faults[f"“{text}” is cut short"] = "a card"
            return short

        monkeypatch.setattr(QFontMetricsF, "elidedText", elide_on_card)
        return inspector

    return choose


@pytest.mark.parametrize(("game", "percent"), [("sim_05", 100), ("sim_28", 130)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_dialog_dock_and_window(window, look_with, language, game, percent):
    inspector = look_with(language, percent)
    tour(window, game, inspector.visit)
    assert inspector.faults == {}
    assert {"late run", "late editor dock, page 5", "rules, page 2"} <= set(inspector.places)


def test_the_results_of_a_simulation(qtbot, window, look_with, monkeypatch):
    monkeypatch.setattr(simulation_panel, "Batch", partial(Batch, processes=1, bot=quitting_bot))
    dialog = open_simulation(window)
    form = dialog.panel.form
    form.compare.click()
    form.settings.rules[1] = HouseRules(mhe_fixed_price=150)
    form.games.setValue(2)
    dialog.panel.start.click()
    try:
        qtbot.waitUntil(lambda: dialog.panel.status.text() == "Finished", timeout=90_000)
        for language in LANGUAGES:
            inspector = look_with(language, 130)
            pages("simulation", dialog, lambda *at, i=inspector: (settle(), i.visit(*at)))
            assert inspector.faults == {}
            assert len(inspector.places) == dialog.panel.results.topics.count()
    finally:
        dialog.panel.run.discard()


@pytest.mark.parametrize("kind", [CloseMine, Scrap, SellShares])
def test_a_dialog_that_was_built_during_the_computers_turn(window, kind):
    """The panel is disabled until the person's turn has begun, and so has another look."""
    window.files.start(record_before("sim_28", lambda node: isinstance(node.move, kind)))
    panel = window.game_screen.turn
    panel.setEnabled(False)
    window.session.changed.emit()
    panel.setEnabled(True)
    settle()
    assert list(clipped(panel)) == []


def test_the_checks_find_faults(qtbot):
    page = holding(row(QPushButton("Konzessionsversteigerung"), QLabel("Stock rou…"), QComboBox()))
    page.layout().addWidget(QLabel("Receivership"))
    page.findChild(QPushButton).setFixedWidth(40)
    qtbot.addWidget(page)
    page.show()
    inspector = Inspector("de")
    inspector.visit("page", page)
    found = " ".join(inspector.faults)
    assert len(inspector.faults) == 4
    assert all(sign in found for sign in ("lacks", "cut short", "accessible name", "translated"))
