from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag, QGuiApplication

from harz_desktop.analysis.solvency import shortfall
from harz_desktop.engine import BidPremium, LayTile, Pass, PayOut, Run, Step, Train, events
from harz_desktop.engine.assets.shares import by_price
from harz_desktop.engine.turn_order import operating_order
from harz_desktop.records import Record
from harz_desktop.ui.panels.bank import BankPanel
from harz_desktop.ui.panels.companies import CompaniesPanel
from harz_desktop.ui.panels.log import LogPanel
from harz_desktop.ui.panels.market import MarketPanel
from harz_desktop.ui.panels.players import PlayersPanel
from harz_desktop.ui.panels.tile_supply import TILE_MIME
from harz_desktop.ui.session import Session
from harz_desktop.ui.tables.model import plain
from tests.engine.setups import Setup
from tests.support.sessions import session_before
from tests.ui.turn.reading import by_title, lines, session_at

LEFT = Qt.MouseButton.LeftButton
ODD = '<b>&"Ö' + "x" * 54


@pytest.fixture
def show(qtbot):
    def show(kind, session, height=500):
        panel = kind(session)
        qtbot.addWidget(panel)
        panel.resize(300, height)
        panel.show()
        qtbot.waitExposed(panel)
        return panel

    return show


def spoken(panel):
    """What a screen reader says, once for each company, mine or player."""
    model, role = panel.table.model(), Qt.ItemDataRole.AccessibleTextRole
    return list(dict.fromkeys(model.index(row, 0).data(role) for row in range(model.rowCount())))


def centre_of(panel, key):
    table = panel.table
    table.scrollTo(index := table.model().index([row.key for row in table.rows].index(key), 0))
    return table.visualRect(index).center()


def with_state(session, **changes):
    session.game = session.game.at(replace(session.game.state, **changes))
    return session


def test_players_show_order_money_turn_and_level(show):
    session = Session(Record([ODD, "Ben", "Cleo"]))
    session.record.controllers = ["human", "strong", "human"]
    panel = show(PlayersPanel, session)
    session.play(BidPremium(20))
    assert spoken(panel) == [
        f"1. {ODD}: cash 1400 M, net worth 1400 M.",
        "2. Ben: cash 1400 M, net worth 1400 M. To act. Played by the computer: strong.",
        "3. Cleo: cash 1400 M, net worth 1400 M.",
    ]
    assert not panel.table.horizontalScrollBar().maximum()


def test_five_players_with_shares_of_everything_need_no_scrolling(show):
    late = session_before("sim_17", Run, -1).game.state
    companies = {
        id: replace(c, holdings=(2,) * 5, president=n % 5)
        for n, (id, c) in enumerate(late.companies.items())
    }
    session = with_state(
        Session(Record(["A", "B", "C", "D", "E"])), companies=companies, arrivals=late.arrivals
    )
    panel = show(PlayersPanel, session, 280)
    assert len(companies) > 10
    assert panel.table.verticalScrollBar().maximum() == 0
    assert all(f"{id} with 2 shares." in " ".join(spoken(panel)) for id in companies)


def test_companies_keep_the_order_of_the_round_and_mark_who_acts(show):
    session = session_before("sim_17", PayOut, 40)
    game, panel = session.game, show(CompaniesPanel, session)
    companies = [text.split(",")[0] for text in spoken(panel) if "share price" in text]
    order = [operator for operator in game.state.round.order if isinstance(operator, str)]
    assert companies[: len(order)] == order
    [acting] = [text for text in spoken(panel) if "To act." in text]
    assert acting.startswith(game.decision.operator)
    assert sum(text.startswith("Mine ") for text in spoken(panel)) == 15


def test_whoever_could_not_pay_maintenance_is_flagged(show, qtbot):
    session = session_before("sim_17", PayOut, 40)
    state = session.game.state
    broke = {id: replace(company, cash=0) for id, company in state.companies.items()}
    broke["HBE"] = replace(broke["HBE"], trains=(Train(1),) * 9)
    game = with_state(session, phase=6, companies=broke).game
    short = {id for id in operating_order(game) if isinstance(id, str) and shortfall(game, id)}
    assert short & set(game.components.railways) and short & set(game.components.mining_companies)
    panel = show(CompaniesPanel, session)
    qtbot.waitUntil(
        lambda: {text.split(",")[0] for text in spoken(panel) if "insolvency risk" in text} == short
    )


def test_pointing_at_a_mine_marks_its_hex_by_mouse_and_keyboard(show, qtbot):
    session = Session(Record(["Ada", "Ben"]))
    panel, pointed = show(CompaniesPanel, session), []
    session.hexes_pointed.connect(pointed.append)
    spot = centre_of(panel, 4)
    qtbot.mouseClick(panel.table.viewport(), LEFT, pos=spot)
    qtbot.mouseMove(panel.table.viewport(), spot + QPoint(1, 0))
    for _ in ("its earnings", "the next mine"):
        qtbot.keyClick(panel.table, Qt.Key.Key_Down)
    assert [tuple(hexes) for hexes in pointed[-2:]] == [("D11",), ("D13",)]


def test_the_market_stacks_markers_in_their_order_and_hides_none(show):
    session = session_before("sim_17", PayOut, 40)
    panel, ranked = show(MarketPanel, session), by_price(session.game)
    assert len({company.price for company in ranked}) < len(ranked)
    markers, spaces = dict(panel._markers()), dict(panel._spaces())
    assert all(spaces[company.price].contains(markers[company.id]) for company in ranked)
    for upper, lower in pairwise(ranked):
        if upper.price == lower.price:
            assert markers[upper.id].center().y() < markers[lower.id].top()
            assert f"{upper.id}, {lower.id}" in panel.accessibleDescription()


def test_the_bank_counts_cards_and_tiles(show):
    session = with_state(
        Session(Record(["Ada", "Ben"])), cards_gone=14, phase=2, reserved_tiles={"I8": "957"}
    )
    panel = show(BankPanel, session)
    cards = panel.cards.table.rows
    assert lines(cards)[1:4] == [
        "Size 2 0 250 150 50",
        "Size 3 5 450 300 100",
        "Size 4 3 750 500 150",
    ]
    assert [bool(row.ground) for row in cards] == [False, False, True, False, False, False]
    assert "3-switcher – – – – – – 30" in lines(panel.phases.rows)
    [tile] = panel.tiles.findItems("957 ×1+1", Qt.MatchFlag.MatchExactly)
    assert "Tile 957: 1 of 2 left.<br>Reserved for I8." in tile.toolTip()
    last = panel.tiles.visualItemRect(panel.tiles.item(panel.tiles.count() - 1))
    assert last.bottom() < panel.tiles.viewport().height()


def test_a_tile_can_be_dragged_from_the_supply(show, qtbot, monkeypatch):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda d, _: dragged.append(d.mimeData().data(TILE_MIME)))
    panel = show(BankPanel, session_before("sim_05", LayTile))
    tiles = panel.tiles
    spot = tiles.visualItemRect(tiles.findItems("78 ", Qt.MatchFlag.MatchStartsWith)[0]).center()
    qtbot.mousePress(tiles.viewport(), LEFT, pos=spot)
    for step in (2, 15, 30):
        qtbot.mouseMove(tiles.viewport(), spot - QPoint(step, 0))
    qtbot.mouseRelease(tiles.viewport(), LEFT, pos=spot)
    assert {bytes(data) for data in dragged} == {b"78"}


def test_a_click_or_enter_in_the_log_goes_there_and_keeps_the_rest(show, qtbot):
    session = Session(Record([ODD, "Ben", "Cleo"]))
    panel = show(LogPanel, session)
    view = panel.view
    for price in (10, 20, 30):
        session.play(BidPremium(price))
    text = "\n".join(entry.text for entry in view.entries)
    assert [plain(cell) for cell in view.rows[1].cells] == [f"{ODD} bids a premium", "10 M"]
    spot = view.visualRect(view.model().index(2, 0)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=spot)
    assert (session.record.current, view.current, len(view.rows)) == (2, range(2, 3), 4)
    qtbot.keyClick(view, Qt.Key.Key_Down)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert session.record.current == 3
    view.selectAll()
    qtbot.keyClick(view, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().text() == text


def test_the_log_greys_later_moves_and_follows_a_new_line(show):
    session = Session(Record(["Ada", "Ben", "Cleo"]))
    panel = show(LogPanel, session)
    view = panel.view
    session.play(BidPremium(10))
    session.play(BidPremium(20))

    def darkest():
        area = view.visualRect(view.model().index(2, 0)).adjusted(4, 2, 0, -2)
        image = view.viewport().grab(area).toImage()
        spots = [(x, y) for x in range(image.width()) for y in range(image.height())]
        return min(image.pixelColor(*spot).lightness() for spot in spots)

    before = darkest()
    session.undo()
    assert darkest() > before + 60
    session.record.nodes[1] = replace(session.record.nodes[1], note="one\r\ntwo\u2029three")
    session.play(Pass())
    assert [plain(view.rows[place].cells[0]) for place in (2, 3)] == ["one two three", "Ben passes"]
    assert view.rowHeight(2) > 2 * view.rowHeight(3) and len(view.rows) == 4


def test_a_hidden_panel_waits_until_it_is_shown(show):
    session = Session(Record(["Ada", "Ben"]))
    panel = show(PlayersPanel, session)
    panel.hide()
    session.rename(["Anna", "Ben"])
    assert "Ada" in spoken(panel)[0]
    panel.show()
    assert "Anna" in spoken(panel)[0]


@pytest.mark.parametrize("kind", [PlayersPanel, CompaniesPanel])
def test_after_any_jump_a_panel_is_as_a_new_one_would_be(show, kind):
    session = session_before("sim_28", Pass)
    record, panel = session.record, show(kind, session)
    entries = record.entries(record.line_end)
    grave = [n.id for n, happened in entries if events.Insolvent in map(type, happened)]
    for node in [record.line_end, 0, *grave[:2], *[entry.node.id for entry in entries[::-300]]]:
        session.go_to(node)
        panel.grab()
        panel._catch_up()
        fresh = show(kind, session)
        assert panel.table.rows == fresh.table.rows
        assert not panel.table.horizontalScrollBar().maximum()
        fresh.close()


def test_a_companys_profit_adds_up_on_its_card(show):
    setup = Setup("3").mining("HW", (4, 12)).mine(12, 3, 2, connected=True)
    game = setup.railway("QLB", concession_pending=False).railway("HBE", 2).stock_round()
    shown = " | ".join(lines(show(CompaniesPanel, session_at(game)).table.rows))
    assert "mines 200 + bonus 50 − maintenance 50 200 M" in shown
    assert "local train 60 60 M" in shown
    best = setup.turn_of("HBE", Step.RUN).decision.choices[0]
    assert f"best run {best.revenue} {best.revenue} M" in shown


def test_a_click_or_space_shows_a_mines_table_of_earnings(show, qtbot):
    panel = show(CompaniesPanel, session_at(Setup("2").mining("HW", (4, 12)).stock_round()))
    table = "12 70 90 110 130 150 50 60 70 80"
    assert table not in lines(panel.table.rows)
    qtbot.mouseClick(panel.table.viewport(), LEFT, pos=centre_of(panel, 12))
    assert table in lines(panel.table.rows)
    with qtbot.waitActive(panel):
        panel.activateWindow()
    qtbot.keyClick(panel.table, Qt.Key.Key_Space)
    assert table not in lines(panel.table.rows)


def test_players_show_their_income_and_what_they_could_raise(show):
    game = Setup("2").mine(9).mining("HW", (4, 12), (2, 1), 5).stock_round()
    panel = show(PlayersPanel, session_at(game))
    assert by_title(panel.table, "Ad Ada")["Income a round"] == "94 M"
    assert "Selling could raise 240 M." in spoken(panel)[0]


def test_figures_that_take_a_search_catch_up_after_a_jump(show, qtbot):
    session = session_before("sim_17", PayOut, 10)
    panels = [show(kind, session) for kind in (PlayersPanel, CompaniesPanel)]
    session.go_to(session.record.line_end - 30)
    for panel in panels:
        fresh = show(type(panel), session)
        qtbot.waitUntil(lambda one=panel, other=fresh: one.table.rows == other.table.rows)
