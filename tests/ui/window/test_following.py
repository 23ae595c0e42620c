"""The summary, its replay, motion, pointing, a turn begun again, and the end of a game."""

from functools import cache

import pytest
from PySide6.QtCore import QPoint, Qt

from harz_desktop.analysis.places import built_on
from harz_desktop.drawing.items import Layer
from harz_desktop.engine import BuyShare, EndGame, LayTile, PayOut, PlaceMarker, Run, Step, events
from harz_desktop.records import load
from harz_desktop.system.data_files import RESOURCES
from harz_desktop.ui import settings
from harz_desktop.ui.session import Mode, Session
from harz_desktop.ui.tables.model import plain
from harz_desktop.ui.tables.signs import TableSign
from tests.support.dialog_driver import settle
from tests.support.games import opened
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import press
from tests.ui.turn.reading import spans

LEFT = Qt.MouseButton.LeftButton
GAME = "sim_28"


def start(window, wanted, skip=0):
    """At the end of the line. Returns the move that was made there."""
    record = record_before(GAME, wanted, skip)
    window.files.start(played_up_to(record))
    settle()
    return record.nodes[record.children[record.current][0]].move


@cache
def eventful():
    """A track step after others have built, run and moved prices."""
    record = record_before(GAME, lambda node: True)
    for node in record.nodes.values():
        if node.step is Step.TRACK and isinstance(node.move, LayTile):
            record.place(node.parent, node.parent)
            news = Session(record).news
            kinds = {type(event) for event in news.events} if news else set()
            if news and news.end == node.parent and {events.TileLaid, events.RoutesRun} <= kinds:
                return node.id
    raise AssertionError


@pytest.fixture
def screen(window):
    start(window, lambda node: node.id == eventful())
    return window.game_screen


def overlay(screen, kind):
    return [item for item in screen.view.board._overlays.get(kind, []) if item.isVisible()]


def outlined(screen, kind):
    return {screen.view.board.hex_at(item.pos()) for item in overlay(screen, kind)}


def train_signs(screen, kind):
    return {item._drawing.args[1] for item in overlay(screen, kind) if item.zValue() == Layer.TAGS}


def test_the_summary_names_and_outlines_what_was_built_and_marks_the_prices(screen):
    news, summary = screen.session.news, screen.column.summary
    built = built_on(news.events)
    assert summary.isVisible() and set(built) <= outlined(screen, "changed")
    assert all(hex_id in summary.sheet.accessibleName() for hex_id in built)
    assert screen.hints.accessibleDescription().split(". ")[0] in summary.sheet.accessibleName()
    assert screen.session.words.player(news.seat) in summary.title.text()
    heads = [row for row in screen.docks["companies"].widget().table.rows if row.ruled]
    marks = {
        row.key: row.cells[1].sign
        for row in heads
        if row.cells[1].sign in (TableSign.UP, TableSign.DOWN)
    }
    old, new = news.before.companies, news.after.companies
    moved = [id for id in old if old[id].price != new[id].price]
    assert marks == {
        id: TableSign.UP if new[id].price > old[id].price else TableSign.DOWN for id in moved
    }
    assert marks


def test_the_summary_lasts_the_turn_but_not_a_look_back(screen):
    session, news = screen.session, screen.session.news
    session.play(session.game.decision.choices[0])
    session.undo()
    assert session.news == news and screen.column.summary.isVisible()
    session.go_to(news.start)
    assert session.news is None and not screen.column.summary.isVisible()
    assert not overlay(screen, "changed")


@pytest.fixture
def late_stock_round(window):
    record = load(RESOURCES / "example.harz")
    last = [node for node in record.path(record.line_end) if isinstance(node.move, BuyShare)][-6]
    record.go_to(last.parent)
    window.files.start(played_up_to(record))
    settle()
    return window.game_screen


def in_view(screen, widget):
    view = screen.turn.scroller.viewport()
    return widget.isVisible() and view.rect().contains(
        widget.rect().translated(widget.mapTo(view, QPoint()))
    )


def test_the_summarys_head_stays_in_view_and_leads_to_the_rest(qtbot, late_stock_round):
    screen, summary = late_stock_round, late_stock_round.column.summary
    assert in_view(screen, summary.head) and not in_view(screen, summary.sheet)
    qtbot.mouseClick(summary.reveal, LEFT)
    assert in_view(screen, summary.sheet) and not summary.reveal.isVisible()
    assert summary.head.y() == summary.mapTo(summary.head.parentWidget(), QPoint()).y()
    screen.turn.scroller.verticalScrollBar().setValue(0)
    assert in_view(screen, summary.reveal)
    screen.window().resize(1366, 1040)
    settle()
    assert in_view(screen, summary.sheet) and summary.head.width() == screen.turn.width()
    screen.session.go_to(screen.session.news.start)
    assert not summary.head.isVisible()


def test_changed_holdings_are_marked_in_the_players_panel(window):
    def follows_a_purchase(node):
        return node.step is Step.STOCK and node.parent in purchases

    nodes = record_before(GAME, lambda node: True).nodes.values()
    purchases = {node.id: node for node in nodes if isinstance(node.move, BuyShare)}
    start(window, follows_a_purchase, 10)
    bought = purchases[window.session.record.current]
    table = window.game_screen.turn.dialog.table
    [row] = [row for row in table.rows if row.key == bought.move.company]
    names = [plain(column.title) for column in table.contents.columns]
    assert row.cells[names.index(window.session.game.names[bought.actor])].moved
    assert not any(span.moved for row in table.rows if row.key == "MHE" for span in spans([row]))


def test_the_replay_builds_the_board_up_again_and_changes_nothing(qtbot, window, screen):
    session, board = screen.session, screen.view.board
    here, built = session.record.current, built_on(session.news.events)
    final = [board.content(hex_id) for hex_id in built]
    press(qtbot, window, Qt.Key.Key_F8)
    assert screen.banner.task.text().startswith("Replay 1 of")
    boards, ran = [], False
    while session.mode is Mode.REPLAYING:
        boards.append([board.content(hex_id) for hex_id in built])
        ran |= bool(overlay(screen, "routes"))
        press(qtbot, window, Qt.Key.Key_Space)
    assert boards[0] != final == boards[-1] and ran
    assert session.record.current == session.record.line_end == here
    assert screen.director.tool and "Replay" not in screen.banner.task.text()


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_F8, None])
def test_a_key_or_a_click_ends_the_replay_and_makes_no_move(qtbot, window, screen, key):
    here = screen.session.record.current
    qtbot.mouseClick(screen.column.summary.replay, LEFT)
    assert screen.replay.running
    if key:
        press(qtbot, window, key)
    else:
        qtbot.mouseClick(screen.view.viewport(), LEFT)
    assert not screen.replay.running and screen.session.mode is Mode.PLAYING
    assert screen.session.record.current == here


@pytest.mark.parametrize("wanted", [True, False])
def test_a_marker_drops_onto_a_board_that_is_up_to_date(qtbot, window, wanted):
    move = start(window, lambda node: isinstance(node.move, PlaceMarker))
    if not wanted:
        window.commands.actions["motion"].trigger()
    screen = window.game_screen
    before, motion = screen.view.board.content(move.hex), screen.director.motion
    window.session.play(move)
    assert screen.view.board.content(move.hex) != before
    assert bool(motion.fading) == bool(motion.dropping) == bool(overlay(screen, "flash")) == wanted
    qtbot.waitUntil(lambda: not motion.fading and not motion.dropping)


@pytest.mark.parametrize(("dock", "wanted"), [("companies", 1), ("market", 1), ("market", 0)])
def test_a_price_moves_in_its_panel(qtbot, window, dock, wanted):
    settings.MOTION.set(bool(wanted))
    outcome = opened(GAME).record.outcome

    def moves_a_price(node):
        moves = any(isinstance(each, events.PriceMoved) for each in outcome(node.id).events)
        return moves and isinstance(node.move, PayOut)

    move = start(window, moves_a_price, 20)
    window.game_screen.show_dock(dock)
    settle()
    holder = window.game_screen.docks[dock].widget()
    panel = getattr(holder, "content", holder)
    window.session.play(move)
    assert bool(panel.motion.old_prices) == wanted
    qtbot.waitUntil(lambda: not wanted or panel.motion.way_left < 0.9)
    on_the_way = panel.grab().toImage()
    qtbot.waitUntil(lambda: not panel.motion.old_prices)
    assert (panel.grab().toImage() != on_the_way) == wanted


def test_pointing_at_a_railway_shows_its_last_run_in_the_place_of_the_present_one(qtbot, window):
    start(window, lambda node: isinstance(node.move, Run), 25)
    screen, game = window.game_screen, window.session.game
    qtbot.waitUntil(lambda: bool(overlay(screen, "routes")))
    cards = screen.docks["companies"].widget().table
    place = [row.key for row in cards.rows].index(game.operator)
    cards.entered.emit(cards.model().index(place, 0))
    assert outlined(screen, "selected") == {m.stop.hex for m in game.markers_of(game.operator)}
    assert overlay(screen, "past run") and not overlay(screen, "routes")
    cards.viewportEntered.emit()
    assert overlay(screen, "routes") and not overlay(screen, "past run")


def test_a_run_keeps_its_trains_signs_once_made_and_after_the_trains_have_gone(window):
    run = start(window, lambda node: isinstance(node.move, Run) and node.move.routes)
    screen, session, railway = window.game_screen, window.session, window.session.game.operator
    signs = {f"{train.size}T" for train in session.game.railway(railway).trains}
    session.play(run)
    assert train_signs(screen, "routes") == signs
    made = session.record.current
    whole = Session(record_before(GAME, lambda node: True, -1))
    assert not signs & {f"{train.size}T" for train in whole.game.railway(railway).trains}
    window.files.may_leave = lambda: True
    window.files.start(whole.record)
    window.session.point_at((), railway, made)
    assert train_signs(window.game_screen, "past run") == signs


def test_the_log_filters_and_its_entries_light_up_the_board(qtbot, window, screen):
    screen.show_dock("log")
    settle()
    panel, here = screen.docks["log"].widget().content, screen.session.record.current
    view = panel.view

    def point_at_the_last(text):
        panel.filter.text.clear()
        qtbot.keyClicks(panel.filter.text, text)
        view.scrollToBottom()
        last = view.visualRect(view.model().index(len(view.rows) - 1, 0))
        qtbot.mouseMove(view.viewport(), last.topLeft() + QPoint(20 + len(text), 4))
        return view.entries[-1]

    laid = point_at_the_last("lays tile")
    assert outlined(screen, "selected") == {laid.event.hex}
    point_at_the_last("runs its routes")
    assert overlay(screen, "past run")
    qtbot.keyClick(panel.filter.text, Qt.Key.Key_Return)
    qtbot.keyClicks(panel.filter.text, " nothing")
    qtbot.mouseClick(view.viewport(), LEFT)
    assert (view.entries, screen.session.record.current) == ([], here)
    qtbot.keyClick(panel.filter.text, Qt.Key.Key_Escape)
    folded = len(view.rows)
    panel.filter.passes.click()
    assert 0 < folded < len(view.rows) == view.model().rowCount()


def test_a_turn_starts_again_in_one_step_and_then_the_one_before(qtbot, window):
    start(window, lambda node: isinstance(node.move, LayTile) and node.actor == "HBE", -1)
    session = window.session
    while session.game.state.step is not Step.PAYOUT:
        session.play(session.game.decision.choices[0])
    end = session.record.current
    window.game_screen.view.setFocus()
    press(qtbot, window, Qt.Key.Key_Backspace, Qt.KeyboardModifier.ControlModifier)
    began = session.record.outcome(session.record.current).events
    assert events.TurnStarted("HBE", session.game.decision.player) in began
    assert session.record.line_end == end > session.record.current + 1
    session.start_turn_again()
    assert session.game.state.actor != "HBE"


def test_the_computers_turns_are_passed_over_on_the_way_back():
    record = played_up_to(record_before(GAME, lambda node: node.id == eventful()))
    session, seat = Session(record), record.game.decision.player
    record.controllers = ["human" if n == seat else "easy" for n in range(len(record.names))]
    last_own = session.news.start
    session.start_turn_again()
    assert session.game.decision.player == seat and record.current < last_own


def test_the_end_leads_on_to_saving_and_a_rematch(qtbot, window, screen, tmp_path):
    old, ending = screen.session.record, screen.column.ending
    old.controllers = ["human"] * (len(old.names) - 1) + ["easy"]
    window.files.save_to(tmp_path / "game.harz")
    assert not ending.isVisible()
    screen.session.play(EndGame())
    settle()
    assert ending.isVisible()
    qtbot.mouseClick(ending.buttons["save"], LEFT)
    assert load(tmp_path / "game.harz").game.finished
    qtbot.mouseClick(ending.buttons["rematch"], LEFT)
    new = window.session.record
    assert (new.names, new.controllers, new.nodes) == (old.names, old.controllers, {})
    assert new.house_rules == old.house_rules
