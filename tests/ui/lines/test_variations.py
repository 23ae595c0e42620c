import pytest
from PySide6.QtCore import QPoint, Qt

from harz_desktop.engine import BidPremium, LayTile
from harz_desktop.records import Record, load
from harz_desktop.records.lines import round_starts
from harz_desktop.ui import settings
from harz_desktop.ui.lines.comparison import Comparison
from harz_desktop.ui.lines.timeline import Timeline
from harz_desktop.ui.session import Session
from harz_desktop.ui.tables.model import plain
from tests.support.dialog_driver import settle
from tests.support.games import opened
from tests.support.sessions import record_before
from tests.support.window_driver import LEFT, press

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def session(window):
    window.files.start(record_before("sim_17", lambda node: isinstance(node.move, LayTile), 30))
    settle()
    return window.session


@pytest.fixture
def panel(window, session):
    """With a variation of one tile in play."""
    record = session.record
    played = record.nodes[record.children[record.current][0]].move
    session.play(next(lay for lay in session.game.decision.choices if lay.hex != played.hex))
    window.game_screen.show_dock("lines")
    settle()
    return window.game_screen.docks["lines"].widget().content


def titles(panel):
    main = panel.tree.topLevelItem(0)
    return [main.text(0), *(main.child(n).text(0) for n in range(main.childCount()))]


def test_arrow_keys_step_by_move_and_by_round(qtbot, window, session):
    record = session.record
    start = record.current
    press(qtbot, window, Qt.Key.Key_Left)
    assert record.current == record.nodes[start].parent
    press(qtbot, window, Qt.Key.Key_Right)
    assert record.current == start
    starts = [each.node for each in round_starts(record, record.line_end)]
    press(qtbot, window, Qt.Key.Key_Right, CTRL)
    place = starts.index(record.current)
    press(qtbot, window, Qt.Key.Key_Left, CTRL)
    assert starts[place] > start >= record.current == starts[place - 1]


def test_a_click_on_the_timeline_goes_to_a_rounds_start(qtbot, window, session):
    timeline = window.findChild(Timeline)
    start = round_starts(session.record, session.record.line_end)[-3]
    qtbot.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.x_of(start.place)), 10))
    assert session.record.current == start.node


def test_a_line_is_named_annotated_promoted_and_saved(qtbot, window, panel, tmp_path):
    qtbot.keyClicks(panel.name, "<i>Idea")
    qtbot.keyClick(panel.name, Qt.Key.Key_Return)
    qtbot.keyClicks(panel.note, "Why not?")
    assert titles(panel) == ["Main line", "<i>Idea"]
    qtbot.mouseClick(panel.promote, LEFT)
    assert titles(panel)[0] == "<i>Idea"
    window.files.save_to(tmp_path / "game.harz")
    record = load(tmp_path / "game.harz")
    node = record.nodes[record.current]
    assert (node.name, node.note, record.children[node.parent][0]) == (
        "<i>Idea",
        "Why not?",
        node.id,
    )


def test_a_click_on_a_line_shows_its_end(qtbot, session, panel):
    spot = panel.tree.visualItemRect(panel.tree.topLevelItem(0)).center()
    qtbot.mouseClick(panel.tree.viewport(), LEFT, pos=spot)
    qtbot.waitUntil(lambda: session.game.finished)


def test_undo_brings_a_deleted_line_back(qtbot, window, session, panel):
    variation = session.record.current
    qtbot.mouseClick(panel.delete, LEFT)
    assert titles(panel) == ["Main line"]
    window.commands.actions["back"].trigger()
    window.commands.actions["undo"].trigger()
    assert (len(titles(panel)), session.record.current) == (2, variation)


def test_undo_takes_back_the_moves_made_since_a_deletion_and_then_the_deletion():
    session = Session(record := Record(["Ada", "Ben", "Cleo"]))
    for price in (10, 20):
        session.play(BidPremium(price))
        session.undo()
    session.delete_line(1)
    session.play(BidPremium(20))
    session.undo()
    assert (record.current, list(record.nodes), session.can_undo) == (0, [2], True)
    session.undo()
    assert (sorted(record.nodes), session.deleted, session.can_undo) == ([1, 2], [], False)


def test_a_note_stays_on_its_move_while_the_computer_plays_on(qtbot, window):
    settings.BOT_PAUSE.set(0)
    record = Record(["Ada", "Ben", "Cleo"])
    record.play(BidPremium(0))
    record.controllers = ["easy"] * 3
    window.files.start(record)
    window.game_screen.show_dock("lines")
    note = window.game_screen.docks["lines"].widget().content.note
    qtbot.mouseClick(note.viewport(), LEFT)
    window.autoplay.toggle()
    for word in ("Too ", "low, ", "surely"):
        with qtbot.waitSignal(window.session.played, timeout=60_000):
            pass
        qtbot.keyClicks(window.focusWidget(), word)
    assert note.caption.text() == "Note on move 1"
    window.session.go_to(2)
    qtbot.keyClicks(window.focusWidget(), "Yes")
    notes = {node.id: node.note for node in record.nodes.values() if node.note}
    assert notes == {1: "Too low, surely", 2: "Yes"}


def test_two_lines_are_compared_by_hex_and_worth(qtbot, session, panel):
    here, tiles = session.game.scores, session.game.state.tiles
    final = opened("sim_17").game.state.tiles
    with qtbot.waitSignal(panel.comparison_wanted):
        qtbot.mouseClick(panel.compare, LEFT)
    comparison = Comparison(session, panel)
    assert comparison.moment.currentText().startswith("After ")
    assert len({side.caption.text() for side in comparison.sides}) == 1
    qtbot.waitUntil(lambda: comparison.gaps[0].playouts > 0, timeout=60_000)
    assert "Player 1" in comparison.verdict.text()
    comparison.moment.setCurrentIndex(0)
    assert set(comparison.differing) >= {each for each in final if each not in tiles} != set()
    assert "A18" not in comparison.differing
    worth = here["Player 1"]
    texts = list(map(plain, comparison.table.rows[0].cells[:3]))
    assert texts == ["Player 1", "5515 M", f"{worth} M"]
