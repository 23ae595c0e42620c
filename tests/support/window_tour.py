"""Opens every dialog, dock and window of the program, for checks that hold everywhere."""

from functools import cache

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTabBar

from harz_desktop.analysis.step_survey import survey
from harz_desktop.engine import EndGame, Step
from harz_desktop.ui.house_rules.dialog import HouseRulesDialog
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.review.window import ReviewWindow
from harz_desktop.ui.turn.folds import Fold
from tests.support.reviews import short_run_game, short_run_review
from tests.support.sessions import played_up_to, record_before
from tests.support.widget_checks import SMALL_SCREEN
from tests.support.window_driver import on_next_dialog

_MODAL = "new", "players", "end", "print", "png"
_MODELESS = "planning", "upgrades", "statistics", "house_rules", "simulate", "rules"
_ALSO_EARLY = Step.STOCK, Step.TRACK, Step.EQUIPMENT


def settle():
    """Each layout asks the next for room, one event at a time."""
    for _ in range(5):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def tour(window, game, visit):
    """Calls `visit(place, widget)` for all that there is to see of a recorded game."""

    def look(place, widget):
        settle()
        visit(place, widget)

    window.showNormal()
    window.resize(*SMALL_SCREEN)
    look("start screen", window)
    window.files.start(record_before(game, lambda node: True))
    screen = window.game_screen
    for place, node in _positions(game).items():
        window.session.go_to(node)
        for fold in screen.turn.dialog.findChildren(Fold):
            fold.button.setChecked(True)
        look(place, screen.column)
        visit(f"{place}, banner", screen.banner)
    for place in ("early equipment", "late equipment"):
        window.session.go_to(_positions(game)[place])
        _docks(window, place.split()[0], look)
    _windows(window, look)
    _review(window, look)
    _marks(window, look)
    _following(window, game, look)
    window.files.start_guided()
    look("guided turn", window)
    window.autoplay.toggle()
    look("paused computer players", window)


@cache
def _positions(game):
    """Before the last move at each step, before the first at some, and at the end."""
    nodes = list(record_before(game, lambda node: True).nodes.values())
    places = {}
    for step in Step:
        if found := [node.parent for node in nodes if node.step is step]:
            if step in _ALSO_EARLY:
                places[f"early {step.name.lower()}"] = found[0]
            places[f"late {step.name.lower()}"] = found[-1]
    return places | {"game over": nodes[-1].id}


def _docks(window, time, look):
    screen = window.game_screen
    look(f"{time} window", window)
    window.commands.actions["editor"].trigger()
    for name, dock in screen.docks.items():
        if name != "turn":
            screen.show_dock(name)
            pages(f"{time} {name} dock", dock, look)
    look(f"{time} window with all docks", window)
    screen.docks["editor"].close()
    screen.show_dock("companies")


def _following(window, game, look):
    """At the end of a line, as in play: the summary, the gains, and the replay."""
    window.files.may_leave = lambda: True
    for place in ("late stock", "late track", "late station"):
        record = record_before(game, lambda node: True)
        record.go_to(_positions(game)[place])
        window.files.start(played_up_to(record))
        screen = window.game_screen
        if tool := screen.director.tool:
            tool.best_turns.finish(survey(window.session.game))
        look(f"{place} with its summary", window)
        window.commands.actions["replay"].trigger()
        look(f"replay before {place}", screen.banner)


def _windows(window, look):
    for name in _MODAL:
        on_next_dialog(lambda dialog, name=name: (look(name, dialog), dialog.reject()))
        window.commands.actions[name].trigger()
    session, here = window.session, window.session.record.current
    # A second line, to compare with the first.
    session.play(EndGame())
    session.go_to(here)
    openers = {name: window.commands.actions[name].trigger for name in _MODELESS} | {
        "comparison": lambda: Comparison(session, window).show(),
        "new house rules": lambda: HouseRulesDialog(session.game.house_rules, window).show(),
    }
    for name, opener in openers.items():
        before = _shown()
        opener()
        (opened,) = _shown() - before
        pages(name, opened, look)
        opened.close()


def _review(window, look):
    window.files.start(short_run_game())
    window.session.work.review = short_run_review()
    window.commands.actions["review"].trigger()
    (review,) = window.findChildren(ReviewWindow)
    pages("review", review, look)
    review.close()


def _marks(window, look):
    for name in ("ring", "arrow", "label"):
        window.commands.actions[name].trigger()
        look(f"bar for a {name}", window.game_screen.marking.bar)


def _shown():
    return {widget for widget in QApplication.topLevelWidgets() if widget.isVisible()}


def pages(place, widget, look):
    """Each of its tabs."""
    settle()
    bars = [bar for bar in widget.findChildren(QTabBar) if bar.isVisible()]
    if not bars:
        look(place, widget)
    for bar in bars:
        for index in range(bar.count()):
            bar.setCurrentIndex(index)
            look(f"{place}, page {index + 1}", widget)
