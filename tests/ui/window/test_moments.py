"""The cards of a game's moments, and its end."""

import pytest
from PySide6.QtCore import QPoint, Qt

from harz_desktop.engine import BuyMachines, EndGame, Pass, PayOut
from harz_desktop.engine.house_rules.rules import HouseRules
from harz_desktop.records import Record, load
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui.following import moments
from harz_desktop.ui.lessons.attempt import Attempt
from harz_desktop.ui.lessons.lesson import lessons
from harz_desktop.ui.statistics.chart import Chart
from harz_desktop.ui.tables.model import plain
from tests.support.dialog_driver import settle
from tests.support.sessions import played_up_to, record_before

FLOAT, TAKEOVER, THREE_AT_ONCE, LAST_TURN = 62, 273, 581, 878
"""Moves of sim_05."""


def play(window, node):
    record = record_before("sim_05", lambda each: each.id == node)
    window.files.start(played_up_to(record))
    settle()
    window.session.play(record.nodes[node].move)
    settle()
    return window.game_screen.director.moments


def told(card):
    return [card.title.text(), *(row.sentences[0] for row in card.table.rows)]


def in_sight(stack):
    return [card.title.text() for card in stack.cards if card.isVisible()]


@pytest.mark.parametrize(
    ("node", "lines"),
    [
        (FLOAT, ["GHE floats", "GHE has in its treasury 600 M"]),
        (TAKEOVER, ["Player 3 takes over HW", "Player 2 no longer runs HW"]),
        (THREE_AT_ONCE, ["MO is insolvent", "Player 3 loses 2 shares −300 M"]),
        (LAST_TURN, ["The last turn", "Operating rounds left: 3. Treasuries will not count."]),
    ],
)
def test_a_card_says_what_changes_and_lies_within_the_board(window, node, lines):
    card = play(window, node).cards[0]
    assert told(card)[:2] == lines
    assert card.isVisible() and window.game_screen.view.rect().contains(card.geometry())
    assert not card.isAncestorOf(window.focusWidget())


@pytest.mark.parametrize(("cost", "total"), [(100, "−150 M"), (170, "−220 M")])
def test_a_new_phase_has_the_figures_of_the_house_rules(window, cost, total):
    record = Record(["Ada", "Ben"], HouseRules(figures={"train.2.maintenance.phase_4": cost}))
    record.play(next(iter(Attempt(lessons()[5]).nodes.values())).move)
    window.files.start(record)
    while window.session.game.check(purchase := BuyMachines(4, (13, 15))):
        window.session.play(Pass() if window.session.game.decision.may_pass else PayOut("all"))
    window.session.play(purchase)
    [card] = window.game_screen.director.moments.cards
    assert told(card)[0] == "Phase 4 begins" and "New concessions: WBE QLB" in told(card)
    assert f"Ada GHE {total}" in told(card)


def test_cards_without_room_wait_and_all_go_in_time(qtbot, window):
    stack = play(window, THREE_AT_ONCE)
    assert in_sight(stack) == ["MO is insolvent", "Phase 5 begins"]
    assert [card.clock.isActive() for card in stack.cards] == [True, True, False]
    stack.cards[0].clock.start(0)
    qtbot.waitUntil(lambda: in_sight(stack) == ["Phase 5 begins", "The end is in sight"])


def test_old_cards_give_way_to_new_ones(window, monkeypatch):
    monkeypatch.setattr(moments, "_MOST_CARDS", 1)
    assert in_sight(play(window, THREE_AT_ONCE)) == ["The end is in sight"]


def test_a_card_gives_way_to_the_pointer_and_lets_the_click_through(qtbot, window):
    stack, view, clicks = play(window, FLOAT), window.game_screen.view, []
    view.clicked.connect(clicks.append)
    spot = view.mapTo(window, stack.cards[0].geometry().center())
    assert window.childAt(spot) is view.viewport()
    qtbot.mouseMove(view.viewport(), stack.cards[0].geometry().center() + QPoint(1, 1))
    assert stack.cards and not in_sight(stack)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.mapFrom(window, spot))
    assert clicks and not stack.cards


def test_a_card_outlasts_the_next_move_but_not_undo_and_a_jump_brings_none(window):
    stack, session = play(window, FLOAT), window.session
    session.play(Pass())
    session.refresh()
    assert in_sight(stack) == ["GHE floats"]
    session.undo()
    assert not stack.cards
    session.undo()
    session.redo()
    assert not stack.cards


def test_the_end_takes_the_cards_away(window):
    stack = play(window, FLOAT)
    window.session.play(EndGame())
    assert not stack.cards


def test_the_end_shows_the_winner_the_race_and_sources_that_add_up(qtbot, window):
    record = load(RESOURCES / "example.harz")
    record.go_to(record.line_end)
    window.files.start(record)
    dialog = window.game_screen.turn.dialog
    (name, best), (_, second), *_ = sorted(record.game.scores.items(), key=lambda each: -each[1])
    said = dialog.winner.text().replace("\xa0", " ")
    assert said == f"{name} wins with {best} M, {best - second} M ahead"
    qtbot.waitUntil(lambda: dialog.findChild(Chart) is not None)
    leads = sorted(series.values[-1] for series in dialog.findChild(Chart).series)
    assert leads[-1] - leads[-2] == best - second
    titles = [plain(row.cells[0]) for row in dialog.table.rows]
    sources = dialog.table.rows[titles.index("Starting cash") : titles.index("Dividends") + 1]
    assert sum(plain(row.cells[1]) for row in sources) == best
    held = dialog.table.rows[titles.index("Held at the end") + 1 :]
    assert sum(plain(row.cells[1]) or 0 for row in held) == best
