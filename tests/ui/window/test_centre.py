"""What has the centre of the window, and when that changes."""

import pytest
from PySide6.QtCore import Qt

from harz_desktop.engine import BidPremium, BuyShare, EndGame, Pass, Step
from harz_desktop.records import Record
from harz_desktop.ui import settings
from harz_desktop.ui.statistics.charts_tab import ChartsTab
from harz_desktop.ui.turn.auction_cards import Deck
from harz_desktop.ui.turn.fields import PriceBox
from tests.support.games import needs_shared
from tests.support.sessions import played_up_to, record_before
from tests.support.window_driver import press
from tests.support.window_tour import settle


def start(window, record):
    window.files.may_leave = lambda: True
    window.files.start(record)
    settle()
    return window.game_screen


def dialog_is_wide(screen):
    settle()
    assert screen.view.isVisible() and screen.turn.isVisible()
    return screen.turn.width() > screen.view.width()


@pytest.fixture
def last_pass():
    """A game just before the pass that ends a stock round."""
    record = record_before("sim_17", lambda node: node.step is Step.TRACK)
    while record.game.state.step is not Step.STOCK:
        record.go_to(record.nodes[record.current].parent)
    return played_up_to(record)


def test_beside_the_large_board_the_banner_keeps_its_height_and_the_charter_stands_once(
    window, last_pass
):
    window.resize(1366, 768)
    screen = start(window, last_pass)
    height = screen.banner.height()
    screen.session.play(Pass())
    settle()
    assert screen.banner.height() == height
    rows = screen.docks["companies"].content.table.rows
    assert [row.key for row in rows].count(screen.session.game.operator) == 1


def test_the_move_that_ends_a_stock_round_gives_the_board_the_centre(window, last_pass):
    screen = start(window, last_pass)
    assert dialog_is_wide(screen) and screen.docks["market"].content.isVisible()
    screen.session.play(Pass())
    assert not dialog_is_wide(screen)
    assert all(screen.docks[name].content.isVisible() for name in ("players", "companies"))


def test_stepping_swaps_only_when_the_position_rests(qtbot, window, last_pass):
    screen = start(window, last_pass)
    screen.session.play(Pass())
    with qtbot.assertNotEmitted(screen.centre.swapped):
        for step in (screen.session.undo, screen.session.redo, screen.session.undo):
            step()
    qtbot.waitUntil(lambda: dialog_is_wide(screen))


def test_a_swap_by_hand_lasts_for_the_round_and_keeps_the_typed_bid(qtbot, window):
    screen = start(window, Record(["Ada", "Ben"]))
    qtbot.keyClicks(window.focusWidget(), "30")
    press(qtbot, window, Qt.Key.Key_F9)
    assert not dialog_is_wide(screen)
    assert isinstance(window.focusWidget(), PriceBox) and window.focusWidget().value() == 30
    screen.session.play(BidPremium(30))
    assert not dialog_is_wide(screen)
    screen.session.play(Pass())
    assert dialog_is_wide(screen)


def test_the_setting_keeps_the_board_large(window, last_pass):
    screen = start(window, last_pass)
    window.commands.actions["large_board"].trigger()
    assert not dialog_is_wide(screen)
    assert not dialog_is_wide(start(window, Record(["Ada", "Ben"])))


def test_the_editor_has_the_large_board_until_it_is_closed(qtbot, window, last_pass):
    screen = start(window, last_pass)
    window.commands.actions["editor"].trigger()
    settle()
    assert not screen.centre.has_dialog and screen.docks["editor"].panel.isVisible()
    screen.docks["editor"].close()
    qtbot.waitUntil(lambda: dialog_is_wide(screen))


def test_typing_a_mark_takes_the_large_board(window, last_pass):
    screen = start(window, last_pass)
    window.commands.actions["label"].trigger()
    assert not dialog_is_wide(screen)
    assert screen.marking.bar.isAncestorOf(window.focusWidget())


def test_docks_and_zoom_come_back_as_they_were(window, last_pass):
    window.resize(1920, 1050)
    settings.LARGE_BOARD.set(True)
    screen = start(window, last_pass)
    screen.resizeDocks([screen.docks["turn"]], [470], Qt.Orientation.Horizontal)
    settle()
    screen.view.zoom_by(2)

    def layout():
        settle()
        docks = window.game_screen.docks
        return [docks[name].geometry() for name in ("turn", "players", "companies")]

    before, zoom = layout(), screen.view.zoom
    screen.centre.swap()
    assert dialog_is_wide(screen) and screen.view.fitted
    screen.centre.swap()
    assert (layout(), screen.view.zoom) == (before, zoom)
    screen.centre.swap()
    start(window, Record(["Ada", "Ben"]))
    assert layout() == before


@needs_shared
def test_thirteen_companies_and_five_players_need_no_scrolling(window):
    record = record_before("sim_10", lambda node: isinstance(node.move, BuyShare), -3)
    turn = start(window, played_up_to(record)).turn
    assert turn.dialog.table.visibleRegion().boundingRect() == turn.dialog.table.rect()


def test_the_banner_links_to_the_rule(window):
    link = start(window, Record(["Ada", "Ben"])).banner.rule
    assert link.text() == "Rule 3.1"
    link.click()
    assert window.help.isVisible()


def test_the_scores_and_the_race_fit_beside_the_large_board(qtbot, window):
    record = Record(["Wildemann", "Brockenhexe", "Hübich", "Vera", "Ada"])
    record.play(EndGame())
    screen = start(window, record)
    screen.centre.swap()
    dialog = screen.turn.dialog
    qtbot.waitUntil(lambda: bool(dialog.race.findChildren(ChartsTab)))
    settle()
    assert sum(dialog.table.ruler.at(dialog.table.width()).widths) <= dialog.table.width()
    assert dialog.findChild(ChartsTab).chart.plot.vb.width() > dialog.width() / 2


def test_the_auctions_cards_make_room_for_a_long_notice_and_take_it_back(window):
    screen = start(window, Record(["Ada", "Ben"]))
    screen.session.play(BidPremium(20), Pass())
    settle()
    deck = max(screen.turn.dialog.findChildren(Deck), key=lambda deck: len(deck.cards))
    height, view = deck.height(), screen.turn.scroller.viewport()
    screen.column.stopped.say("\n".join("1234567"))
    settle()
    assert deck.mapTo(view, deck.rect().bottomLeft()).y() < view.height()
    screen.column.stopped.say("")
    settle()
    assert deck.height() == height
