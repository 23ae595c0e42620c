from harz_desktop.engine import (
    BuyShare,
    Consent,
    EndGame,
    FormMiningCompany,
    FoundRailway,
    Pass,
    SellShares,
    events,
)
from harz_desktop.ui.panels.card import Sign
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, make_move, prepare, settle
from tests.support.sessions import session_before
from tests.ui.turn.reading import cells, lines, session_at, text


def test_a_sale_shows_its_proceeds_the_new_price_and_a_new_president(qtbot, show):
    game = Setup("2").railway("HBE", 1, holdings=(3, 2), price=150).stock_round()
    panel = show(session_at(game))
    sale = prepare(qtbot, panel, SellShares("HBE", 2))
    assert cells(sale) == ["2 shares", "300 M", "1300 M", "130 M"]
    assert "If you sell 2 shares or more: Ben becomes president of HBE." in text(panel)


def test_the_sales_stay_unfolded_for_the_rest_of_the_turn(qtbot, show):
    panel = show(session_at(Setup("2").railway("HBE", 1).stock_round()))
    make_move(qtbot, panel, SellShares("HBE", 1))
    assert button_for(panel, SellShares("HBE", 1))
    assert button_for(panel, BuyShare("HBE", "pool")).refusal.rule == "5.2"


def test_a_companys_row_holds_its_holders_money_equipment_and_outlook(show):
    setup = Setup("3").mining("HW", (4, 12), (1, 3), 5, president=1, price=150, cash=35)
    panel = show(session_at(setup.mine(4, 2).mine(12, 3, 2, connected=True).stock_round()))
    row = panel.dialog.table.rows["HW"]
    # 40 + 110 + 50 and the bonus of 50. In phase 4 the 2-machine costs 50, the switcher 20.
    assert lines(row.cards) == [
        "HW 1 3 · 5 150 50 33% 70",
        "treasury 35, makes 250",
        "machines 2/3, 2-switcher",
    ]
    assert [button.text() for button in row.buttons] == ["Buy\npool: 1", "Sell"]
    assert "Ada 1000 M 150 M 50 M | Be Ben 1000 M 450 M 150 M" in text(panel)


def test_a_long_table_has_two_lines_for_each_company_and_the_signs_of_the_board(show):
    setup = Setup("3").mining("HW", (4, 12), (1, 3), 5, president=1, price=150, cash=35)
    for railway in ("HBE", "GHE", "NWE", "SHE", "KEZ", "WBE"):
        setup.railway(railway, 2, 3)
    panel = show(session_at(setup.mine(4, 2).mine(12, 3, 2, connected=True).stock_round()))
    rows = panel.dialog.table.rows
    assert lines(rows["HW"].cards) == ["HW 1 3 · 5 150 50 33% 70", "treasury 35, 2/3 2"]
    assert [span.sign for span in rows["HW"].cards[1].lines[0][1:]] == [Sign.MACHINE, Sign.SWITCHER]
    assert lines(rows["HBE"].cards)[1].endswith(", 2T + 3T")
    assert [button.text() for button in rows["HW"].buttons] == ["Buy pool", "Sell"]


def test_a_railways_row_lights_up_its_markers_once_it_operates(show):
    session = session_before("sim_17", BuyShare, -1)
    rows, game = show(session).dialog.table.rows, session.game
    assert set(rows["KEZ"].cards[0].hexes) == {each.stop.hex for each in game.markers_of("KEZ")}


def test_a_row_tells_what_the_company_paid_last(show):
    session = session_before("sim_17", BuyShare, -1)
    entries = session.record.entries(session.record.current)
    happened = [event for entry in entries for event in entry.events]
    last = [e for e in happened if isinstance(e, events.ProfitPaid) and e.operator == "HBE"][-1]
    assert f"paid {last.paid}," in lines(show(session).dialog.table.rows["HBE"].cards)[1]


def test_the_titles_stay_in_view_and_the_table_stays_put_for_the_next_player(show):
    panel = show(session := session_before("sim_17", BuyShare, -2), height=400)
    assert not panel.dialog.table.pinned.isVisible()
    panel.scroller.verticalScrollBar().setValue(300)
    seat = session.game.decision.player
    session.play(button_for(panel, Pass()).moves[0])
    settle()
    pinned = panel.dialog.table.pinned
    assert session.game.decision.player != seat
    assert panel.scroller.verticalScrollBar().value() == 300
    assert pinned.isVisible() and pinned.mapTo(panel.scroller, pinned.rect().topLeft()).y() == 0


def test_a_share_says_that_it_floats_the_railway(show):
    setup = Setup("2").railway("HBE", holdings=(2,), treasury_shares=3, floated=False, cash=240)
    panel = show(session_at(setup.stock_round()))
    assert button_for(panel, BuyShare("HBE", "treasury")).text() == "Buy\ntreasury: 3"
    assert "With this share: HBE floats with 600 M." in text(panel)


def test_founding_tells_which_prices_the_player_can_float_alone(show):
    panel = show(session_at(Setup("2").player(0, concessions=("GHE",), cash=490).stock_round()))
    rows = [button_for(panel, FoundRailway("GHE", price)) for price in (120, 150, 190, 240, 300)]
    assert cells(rows[1]) == ["150 M", "450 M", "750 M", "350 M"]
    assert [bool(row.details) for row in rows] == [False, False, True, True, True]
    assert rows[2].details[0].text == "you lack 80 M to float it alone"
    assert "do not use in this round is lost" in text(panel)


def test_founding_tells_who_takes_the_last_cheap_card_and_both_results(show):
    setup = Setup("3").set(cards_gone=18).railway("NWE", price=300, cash=1500)
    panel = show(session_at(setup.player(0, concessions=("SHE",)).stock_round()))
    row = button_for(panel, FoundRailway("SHE", 190))
    assert cells(row) == ["190 M", "570 M", "950 M", "200 M", "−100 M"]
    assert row.details == [("after NWE, the next card is a 4-train", "loss")]
    assert "Cards left of size 3: 1. Then a 4-train costs 750 M." in text(panel)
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
    assert "9 Wieda (Ada): face value 190 M, treasury 30 M" in text(panel)
    for shown in (proposed, text(panel)):
        assert "Ada (1), Ben (1). Ada presides. It starts with 80 M" in shown
        assert "9 60 90 120 150 180 30 40 50 60 60 M" in shown
        assert "Profit per turn 130 M" in shown
        assert "Ada 0 M +30 M +35 M | Ben 0 M −40 M +30 M" in shown
    assert not panel.accept()
    make_move(qtbot, panel, Consent(True))
    assert session.game.state.companies["CO"].holdings == (1, 1, 0)


def test_the_standings_break_down_each_score(show):
    setup = Setup("2").railway("HBE", 1, holdings=(0, 3)).mine(1, player=1)
    panel = show(session := session_at(setup.player(1, concessions=("GHE",)).stock_round()))
    session.play(EndGame())
    ben = "1. Ben 1570 M Cash 1000 M Shares HBE 3 × 120 360 M Mines 1 110 M Concessions GHE 100 M"
    shown = " ".join(text(panel).split())
    assert f"{ben} 2. Ada 1000 M Cash 1000 M 2. Cleo" in shown
    assert "Ben wins." in shown
