from typing import get_args

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from harz_desktop.engine import Step, Train
from harz_desktop.engine import changes as c
from harz_desktop.engine.state import StopId
from harz_desktop.records import Record
from harz_desktop.ui.planning.map_tool import MapMode
from harz_desktop.ui.session import Mode
from harz_desktop.ui.statistics.window import StatisticsWindow
from tests.engine.edits.test_random_edits import edited_record
from tests.support.dialog_driver import settle
from tests.support.edits import MID_GAME, NAMES
from tests.support.map_driver import choose_mode, lay_by_mouse
from tests.support.window_driver import LEFT, click, hover


class Editor:
    """Works the editor with the mouse, and types its numbers."""

    def __init__(self, qtbot, window, record):
        window.files.start(record)
        settle()
        window.commands.actions["editor"].trigger()
        settle()
        self.qtbot, self.session, self.screen = qtbot, window.session, window.game_screen
        self.panel = self.screen.docks["editor"].panel

    def open(self, page):
        bar = self.panel.tabs.tabBar()
        place = bar.tabRect(list(self.panel.pages).index(page))
        self.qtbot.mouseClick(bar, LEFT, pos=place.center())
        settle()
        return page

    def choose(self, choice, value):
        assert choice.isVisible() and choice.isEnabled()
        choice.showPopup()
        view = choice.view()
        index = view.model().index(choice.values.index(value), 0)
        view.scrollTo(index)
        place = view.visualRect(index).intersected(view.viewport().rect())
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=place.center())
        assert choice.value == value

    def type(self, field, number):
        assert field.isVisible() and field.isEnabled()
        field.selectAll()
        self.qtbot.keyClicks(field, str(number))

    def tick(self, box):
        assert box.isVisible()
        self.qtbot.mouseClick(box, LEFT, pos=QPoint(6, box.height() // 2))

    def apply(self):
        before, said = self.session.record.current, self.panel.preview.text()
        self.qtbot.mouseClick(self.panel.apply, LEFT)
        assert self.session.record.current != before, said
        assert self.panel.edit.changes == ()


def mid_game_record():
    record = Record(NAMES)
    record.play(MID_GAME)
    return record


def test_every_kind_of_change_leads_by_mouse_from_a_fresh_game_to_a_late_one(qtbot, window):
    editor = Editor(qtbot, window, Record(NAMES))
    panel, session, view = editor.panel, editor.session, editor.screen.view
    editor.choose(panel.round.phase, 4)
    editor.choose(panel.round.actor, 2)
    editor.apply()

    players = editor.open(panel.players)
    editor.type(players.cash[1], 777)
    editor.choose(players.places[2], 0)
    editor.choose(players.holders["KEZ"], 1)
    mine = editor.open(panel.mines).mines[4]
    editor.choose(mine.owner, 1)
    editor.choose(mine.machine, 3)
    editor.type(mine.cash, 300)
    assert "Ben has 777 M." in panel.preview.text()
    editor.apply()

    page = editor.open(panel.company)
    editor.choose(page.company, "HBE")
    editor.tick(page.exists)
    editor.type(page.trains.fields[3], 2)
    editor.choose(page.company, "U")
    editor.tick(page.exists)
    for box in (page.mines[2], page.mines[3], page.operated):
        editor.tick(box)
    editor.apply()
    editor.tick(page.exists)
    editor.choose(page.company, "HBE")
    editor.choose(page.price, 200)
    editor.apply()

    modes = editor.open(panel.map).modes
    lay_by_mouse(qtbot, view, c.SetTile("E12", "79", 0))
    choose_mode(qtbot, modes, MapMode.MARKERS)
    for hex_id in ("F11", "F11", "C16"):
        click(qtbot, view, view.board.circle_centre(StopId(hex_id, 0), 0))
    choose_mode(qtbot, modes, MapMode.TAKE_AWAY)
    click(qtbot, view, view.board.circle_centre(StopId("C16", 0), 0))

    page = editor.open(panel.round)
    editor.choose(page.last_turn, 2)
    editor.type(page.turn, 2)
    editor.choose(page.round, ("operating", 2))
    editor.choose(page.actor, "HBE")
    editor.choose(page.step, Step.RUN)
    qtbot.mouseClick(panel.finish, LEFT)
    settle()

    game, nodes = session.game, session.record.nodes.values()
    assert {type(each) for node in nodes for each in node.move.changes} == set(get_args(c.Change))
    hbe, state = game.railway("HBE"), game.state
    assert (hbe.trains, hbe.price, hbe.cash, hbe.president) == ((Train(3),) * 2, 200, 600, 2)
    assert (state.order, state.last_turn, state.mines[4].cash) == ((2, 1, 0), 2, 300)
    assert [(m.stop.hex, m.active) for m in state.markers[2:]] == [("F11", False)]
    assert state.tiles.keys() == {"B17", "E12"} and "U" not in state.companies
    assert editor.screen.turn.isEnabled() and editor.screen.director.tool
    assert editor.screen.banner.task.text() == "Cleo for HBE: run routes"


def test_a_refusal_says_why_and_costs_no_entry(qtbot, window):
    editor = Editor(qtbot, window, mid_game_record())
    panel, view, hints = editor.panel, editor.screen.view, editor.screen.hints
    editor.choose(panel.round.phase, 1)
    assert "cannot have a 3-switcher before phase 3" in panel.preview.text()
    qtbot.mouseClick(panel.finish, LEFT)
    assert panel.isVisible() and "Rule" in hints.text() and editor.session.record.current == 1
    choose_mode(qtbot, editor.open(panel.map).modes, MapMode.TAKE_AWAY)
    hover(view, view.board.hex_centre("B17"))
    assert "concession route of HBE" in hints.text()
    click(qtbot, view, view.board.circle_centre(StopId("C16", 0), 0))
    assert editor.session.record.current == 2
    assert panel.edit.changes == (c.SetPhase("2", 9),)
    qtbot.mouseClick(panel.reset, LEFT)
    assert panel.edit.changes == ()


def test_the_preview_warns_when_play_would_go_on_by_itself(qtbot, window):
    editor = Editor(qtbot, window, mid_game_record())
    editor.choose(editor.panel.round.round, ("operating", 1))
    editor.choose(editor.panel.round.actor, "MHE")
    assert "goes on by itself to Turn 4 · Operating round 2 of 2" in editor.panel.preview.text()


def test_the_computer_waits_and_undo_takes_back_one_edit(qtbot, window):
    record = mid_game_record()
    record.controllers = ("human", "easy", "easy")
    editor = Editor(qtbot, window, record)
    editor.choose(editor.panel.round.actor, 1)
    editor.apply()
    editor.type(editor.open(editor.panel.players).cash[0], 5)
    qtbot.keyClick(editor.panel.players.cash[0], Qt.Key.Key_Return)
    assert record.current == 3 and editor.session.mode is Mode.EDITING
    window.commands.actions["undo"].trigger()
    assert (record.current, editor.panel.players.cash[0].value()) == (2, 500)
    window.commands.actions["redo"].trigger()
    editor.screen.show_dock("turn")
    qtbot.waitUntil(lambda: editor.session.mode is Mode.COMPUTER)


def test_the_dialogs_and_docks_show_edited_positions(qtbot, window):
    record = edited_record(1)
    editor = Editor(qtbot, window, record)
    screen, edits = editor.screen, [n for n in record.nodes.values() if isinstance(n.move, c.Edit)]
    window.commands.actions["statistics"].trigger()
    tabs, docks = screen.findChild(StatisticsWindow).tabs, [*screen.docks]
    for count, node in enumerate(edits[::4]):
        editor.session.go_to(node.id)
        screen.show_dock(docks[count % len(docks)])
        screen.show_dock("turn")
        tabs.setCurrentIndex(count % tabs.count())
        QApplication.processEvents()
        assert screen.banner.task.text() == editor.session.words.decision(record.game.decision)
        assert editor.panel.edit.changes == ()
