from harz_desktop.engine import (
    BuyShare,
    Consent,
    FormMiningCompany,
    FoundRailway,
    Pass,
    SellShares,
    events,
)
from harz_desktop.ui.theme import THEME
from harz_desktop.ui.turn.folds import Fold
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, make_move, prepare, settle
from tests.support.games import needs_shared
from tests.support.sessions import session_before
from tests.ui.turn.reading import by_title, cells, lines, session_at, text


def test_a_sale_shows_its_proceeds_the_new_price_and_a_new_president(qtbot, show):
    game = Setup("2").railway("HBE", 1, holdings=(3, 2), price=150).stock_round()
    panel = show(session_at(game))
    sale = prepare(qtbot, panel, SellShares("HBE", 2))
    assert (cells(sale), sale.details[0].text) == (["Sell 2 shares"], "+300 M, new price 130")
    assert "If you sell 2 shares or more: Ben becomes president of HBE." in text(panel)


def test_the_sales_stay_unfolded_for_the_rest_of_the_turn(qtbot, show):
    panel = show(session_at(Setup("2").railway("HBE", 1).stock_round()))
    make_move(qtbot, panel, SellShares("HBE", 1))
    assert button_for(panel, SellShares("HBE", 1))
    assert button_for(panel, BuyShare("HBE", "pool")).refusal.rule == "5.2"


def test_a_companys_row_holds_its_holders_money_equipment_and_outlook(show):
    setup = Setup("3").mining("HW", (4, 12), (1, 3), 5, president=1, price=150, cash=35)
    panel = show(session_at(setup.mine(4, 2).mine(12, 3, 2, connected=True).stock_round()))
    table = panel.dialog.table
    # 40 + 110 + 50 and the bonus of 50. In phase 4 the 2-machine costs 50, the switcher 20.
    assert by_title(table, "HW") == {
        "Company": "HW",
        "": "Harzer Werke",
        "Trains or machines": "2, 3",
        "Switchers": "2",
        "Cash": 35,
        "Maintenance in phase 4": 70,
        "Profit now a share": 50,
        "Profit now yield": "33%",
        "Price": 150,
        "Shares Ada": 1,
        "Shares Ben": 3,
        "Shares Cleo": "",
        "Shares Pool": "1 · Buy",
        "Shares Treasury": "",
        "Shares Sell": "Sell",
    }
    assert lines(table.rows)[-5:] == [
        "Cash 1000 1000 1000",
        "Selling could raise 150 450 0",
        "Income a round 50 150 0",
        "Net worth 1150 1450 1000",
        "Next player order 1. 2. 3.",
    ]


@needs_shared
def test_thirteen_companies_and_five_players_fit_a_small_screen(show):
    session = session_before("sim_10", BuyShare, -3)
    panel = show(session, width=1000, height=620)
    table, state = panel.dialog.table, session.game.state
    assert (len(state.companies), len(state.players), state.turn) == (13, 5, state.last_turn)
    assert not panel.scroller.verticalScrollBar().maximum()
    assert not table.horizontalScrollBar().maximum()
    titles = list(by_title(table, "HBE"))
    left_out = [title for place, title in enumerate(titles) if not table.columnWidth(place)]
    assert "Gain by the end" in titles and left_out == [""]


@needs_shared
def test_a_narrow_table_keeps_the_players_own_shares_and_the_buttons(show):
    table = show(session := session_before("sim_10", BuyShare, -3)).dialog.table
    shown = [title for n, title in enumerate(by_title(table, "HBE")) if table.columnWidth(n)]
    own = session.game.names[session.game.decision.player]
    assert shown == [
        "Company",
        "Price",
        *[f"Shares {x}" for x in (own, "Pool", "Treasury", "Sell")],
    ]


def test_a_railways_row_lights_up_its_markers(show):
    session = session_before("sim_17", BuyShare, -1)
    [row] = [row for row in show(session).dialog.table.rows if row.key == "KEZ"]
    assert set(row.hexes) == {each.stop.hex for each in session.game.markers_of("KEZ")}


def test_a_row_tells_what_the_company_paid_in_its_last_rounds(show):
    session = session_before("sim_17", BuyShare, -1)
    entries = session.record.entries(session.record.current)
    happened = [event for entry in entries for event in entry.events]
    paid = [e.paid for e in happened if isinstance(e, events.ProfitPaid) and e.operator == "HBE"]
    cells = by_title(show(session).dialog.table, "HBE")
    assert [cell for title, cell in cells.items() if title.startswith("Paid in")] == paid[-3:]


@needs_shared
def test_the_buttons_stay_in_their_columns_for_the_next_player(show):
    panel = show(session := session_before("sim_10", BuyShare, -3), width=1000)

    def places():
        table = panel.dialog.table
        return [table.columnWidth(place) for place in range(len(table.contents.columns))]

    before, seat = places(), session.game.decision.player
    session.play(Pass())
    settle()
    assert session.game.decision.player != seat and places() == before


def test_a_share_says_that_it_floats_the_railway(show):
    setup = Setup("2").railway("HBE", holdings=(2,), treasury_shares=3, floated=False, cash=240)
    panel = show(session_at(setup.stock_round()))
    assert button_for(panel, BuyShare("HBE", "treasury")).text() == "3 · Buy"
    assert "If you buy: HBE floats with 600 M." in text(panel)


def test_founding_tells_which_prices_the_player_can_float_alone(show):
    panel = show(session_at(Setup("2").player(0, concessions=("GHE",), cash=490).stock_round()))
    rows = [button_for(panel, FoundRailway("GHE", price)) for price in (120, 150, 190, 240, 300)]
    assert cells(rows[1]) == ["150 M", "450 M", "750 M", "350 M"]
    assert [bool(row.details) for row in rows] == [False, False, True, True, True]
    assert rows[2].details[0].text == "you lack 80 M to float it alone"
    assert cells(panel.findChild(Fold, "found GHE").button) == ["Found GHE, or lose its concession"]


def test_founding_one_railway_leaves_the_others_table_closed(qtbot, show):
    game = Setup("2").player(0, concessions=("GHE", "HBE"), cash=900).stock_round()
    panel = show(session_at(game))
    prepare(qtbot, panel, FoundRailway("HBE", 120))
    make_move(qtbot, panel, FoundRailway("GHE", 120))
    other = panel.dialog.findChild(Fold, "found HBE").button
    assert other.property("refused") and not other.isChecked()


def test_founding_tells_who_takes_the_last_cheap_card_and_both_results(show):
    setup = Setup("3").set(cards_gone=18).railway("NWE", price=300, cash=1500)
    panel = show(session_at(setup.player(0, concessions=("SHE",)).stock_round()))
    row = button_for(panel, FoundRailway("SHE", 190))
    assert cells(row) == ["190 M", "570 M", "950 M", "200 M", "−100 M"]
    assert [span[:2] for span in row.details] == [
        ("after NWE, the next card is a 4-train", THEME.loss)
    ]
    assert "The bank has 1 of size 3 left. Then a 4-train costs 750 M." in text(panel)
    assert "these can buy first: NWE (must)." in text(panel)


def test_a_founder_is_told_of_the_second_share(qtbot, show):
    panel = show(session_at(Setup("2").player(0, concessions=("GHE",)).stock_round()))
    assert "may buy a second in the same turn" in text(panel)
    make_move(qtbot, panel, FoundRailway("GHE", 150))
    assert "a second share of GHE in this turn, for 150 M." in text(panel.dialog.footer)
    make_move(qtbot, panel, BuyShare("GHE", "treasury"))
    assert "second share" not in text(panel)


def test_a_merger_shows_both_mines_and_who_presides_to_both_players(qtbot, show):
    game = Setup("2").mine(9, cash=30).mine(13, player=1, cash=50).stock_round()
    panel = show(session := session_at(game))
    button = prepare(qtbot, panel, FormMiningCompany("CO", 9, 13))
    assert "Ben has to agree." in text(panel)
    proposed = text(panel)
    click(qtbot, panel, button)
    assert "Ada proposes: Form CO from Mine 9 and Mine 13" in text(panel)
    assert "9 Wieda 1 60 M | Ad Ada Treasury 30 M" in text(panel)
    for shown in (proposed, text(panel)):
        assert "Ad Ada Treasury 80 M | 2 shares Ad ×1 Be ×1 | 9 Wieda 1 60 M" in shown
        assert "mines 130 130 M" in shown
        assert "Ada 0 M +30 M +35 M | Ben 0 M −40 M +30 M" in shown
    assert not panel.accept()
    make_move(qtbot, panel, Consent(True))
    assert session.game.state.companies["CO"].holdings == (1, 1, 0)
