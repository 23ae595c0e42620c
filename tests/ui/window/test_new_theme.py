"""A change of colours or text size only repaints."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QTabWidget, QTextBrowser, QWidget

from harz_desktop.analysis.step_survey import survey
from harz_desktop.bots.simulation.estimates import Estimate
from harz_desktop.engine import EndGame, HouseRules, Step
from harz_desktop.records.marks import Label, Ring
from harz_desktop.ui import settings
from harz_desktop.ui.building.building_tool import BuildingTool
from harz_desktop.ui.hints import Hint
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.lessons.chooser import LessonChooser
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.planning.window import PlanningWindow
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.simulation.chart import IntervalChart
from harz_desktop.ui.start.new_game import NewGameDialog
from harz_desktop.ui.theme import THEME
from harz_desktop.wording.simulation import Bar
from tests.support.reviews import short_run_game, short_run_review
from tests.support.sessions import played_up_to, record_before
from tests.support.window_tour import settle


def choose_other_theme(window):
    settings.SCHEME.set("dark")
    settings.COLOUR_BLIND.set(True)
    settings.TEXT_PERCENT.set(115)
    window.follow_appearance()


def pictures(window):
    """Returns a picture of each open window, and one for each of its tabs and docks."""
    found = {}

    def take(name, widget):
        if focus := QApplication.focusWidget():
            focus.clearFocus()
        for page in widget.findChildren(QTextBrowser):
            page.document().pageCount()  # Qt lays out a long text bit by bit, unless it is asked.
        settle()
        for area in widget.findChildren(QAbstractScrollArea):
            area.verticalScrollBar().setValue(0)
        found[name] = widget.grab().toImage()

    settle()
    for top in filter(QWidget.isVisible, QApplication.topLevelWidgets()):
        name = f"{type(top).__name__} of {type(top.parent()).__name__}"
        take(name, top)
        tabs = top if isinstance(top, QTabWidget) else top.findChild(QTabWidget)
        if tabs and top is not window:
            for place in reversed(range(tabs.count())):
                tabs.setCurrentIndex(place)
                take(f"{name}, tab {place}", top)
    if window.has_game() and "editor" in (docks := window.game_screen.docks):
        for name in ("market", "bank", "log", "lines", "companies", "editor"):
            window.game_screen.show_dock(name)
            take(name, docks[name])
        tabs = docks["editor"].panel.tabs
        for place in reversed(range(tabs.count())):
            tabs.setCurrentIndex(place)
            take(f"editor, tab {place}", docks["editor"])
    return found


def assert_only_repaints(window, finish=lambda: None):
    """`finish` waits for what new widgets have to work out."""
    finish()
    before = pictures(window)
    widgets = set(window.findChildren(QWidget))
    choose_other_theme(window)
    settle()
    assert set(window.findChildren(QWidget)) == widgets
    repainted = pictures(window)
    window._rebuild()
    settle()
    finish()
    made_anew = pictures(window)
    assert before and sorted(repainted) == sorted(made_anew)
    assert [name for name in before if repainted[name] == before[name]] == []
    assert [name for name in repainted if repainted[name] != made_anew[name]] == []


def start_at(window, step, skip):
    window.files.start(played_up_to(record_before("sim_17", lambda node: node.step is step, skip)))
    settle()


def test_the_start_screen_and_the_help(window):
    window.help.show_rule("7.4")
    window.help.rules.query.setText("8.2")
    assert_only_repaints(window)


@pytest.mark.parametrize(
    ("step", "skip"),
    [
        (Step.PREMIUM_BID, 1),
        (Step.STOCK, 40),
        (Step.TRACK, 30),
        (Step.RUN, 20),
        (Step.EQUIPMENT, 30),
    ],
)
def test_the_board_and_the_dialog_of_a_step(qtbot, window, step, skip):
    start_at(window, step, skip)
    window.session.set_marks(window.session.record.current, (Ring("F7"), Label("E4", "here")))

    def finish():
        tool = window.game_screen.director.tool
        if isinstance(tool, BuildingTool):
            tool.best_turns.finish(survey(tool.game))
        elif tool:
            qtbot.waitUntil(lambda: not tool.editor.searching, timeout=60_000)
        qtbot.wait(150)

    assert_only_repaints(window, finish)


def test_the_docks_and_the_windows_beside_the_game(qtbot, window, monkeypatch):
    monkeypatch.setattr("harz_desktop.ui.lines.comparison._FIRST_PLAYOUTS", 0)
    start_at(window, Step.STOCK, 40)
    session, here = window.session, window.session.record.current
    session.undo()
    session.play(EndGame())
    session.go_to(here)
    for name in ("editor", "planning", "upgrades", "statistics", "house_rules"):
        window.commands.actions[name].trigger()
    window.game_screen.laboratory.compare_lines()
    window.findChild(Comparison).resize(780, 600)

    def finish():
        best_runs = window.game_screen.findChild(PlanningWindow).best_runs
        qtbot.waitUntil(lambda: all(each.final for each in best_runs.searches), timeout=60_000)
        more = window.game_screen.findChild(Comparison).more_button
        qtbot.waitUntil(more.isEnabled, timeout=60_000)

    assert_only_repaints(window, finish)


def test_going_dark_and_back_leaves_all_as_it_was(window):
    start_at(window, Step.STOCK, 40)
    before = pictures(window)
    for scheme in ("dark", "light"):
        window.commands.actions[f"choices/scheme={scheme}"].trigger()
        settle()
    assert pictures(window) == before


def test_the_review(qtbot, window):
    window.files.start(short_run_game())
    window.session.work.review = short_run_review()
    window.commands.actions["review"].trigger()

    def finish():
        review = window.game_screen.findChild(ReviewWindow)
        review.show_runs()
        runs = review.runs.history
        qtbot.waitUntil(lambda: all(each.most is not None for each in runs.runs), timeout=60_000)
        review.tabs.setCurrentIndex(0)
        qtbot.waitUntil(lambda: review.detail.why.text() != "…", timeout=60_000)

    assert_only_repaints(window, finish)


def chart_of_a_simulation(window):
    chart = IntervalChart()
    bars = [Bar("Mine 3", "3", side, Estimate(side + 1, (0.5, 2.5), 9), "") for side in (0, 1)]
    chart.show_bars("Price", bars, 1)
    chart.resize(400, 300)
    return chart


@pytest.mark.parametrize(
    "make",
    [
        lambda window: HouseRulesDialog(HouseRules(mhe_fixed_price=150), window),
        NewGameDialog,
        LessonChooser,
        chart_of_a_simulation,
    ],
)
def test_the_system_may_turn_dark_while_a_dialog_is_open(qtbot, window, monkeypatch, make):
    def picture(dialog):
        dialog.show()
        settle()
        return dialog.grab().toImage()

    settings.SCHEME.set("system")
    qtbot.addWidget(dialog := make(window))
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    light = picture(dialog)
    hints = QApplication.styleHints()
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    repainted = picture(dialog)
    dialog.hide()
    qtbot.addWidget(new := make(window))
    new.resize(dialog.size())
    assert light != repainted == picture(new)


def test_a_warning_in_rich_text_takes_the_themes_colour(window):
    start_at(window, Step.PREMIUM_BID, 1)
    window.session.noticed.emit(Hint(warnings=["Warning"]))
    for scheme in ("dark", "light"):
        window.commands.actions[f"choices/scheme={scheme}"].trigger()
        picture = window.game_screen.hints.grab().toImage()
        colours = {picture.pixelColor(x, y).name() for x in range(60) for y in range(25)}
        assert str(THEME.loss) in colours
