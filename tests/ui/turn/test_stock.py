from harz_desktop.engine import (
    BuyShare,
    Consent,
    EndGame,
    FormMiningCompany,
    FoundRailway,
    SellShares,
)
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, make_move, prepare
from tests.ui.turn.reading import cells, session_at, text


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


def test_a_share_shows_its_price_and_that_it_floats_the_railway(show):
    setup = Setup("2").railway("HBE", holdings=(2,), treasury_shares=3, floated=False, cash=240)
    panel = show(session_at(setup.stock_round()))
    row = button_for(panel, BuyShare("HBE", "treasury"))
    assert cells(row) == ["HBE treasury (3)", "2/5", "120 M", "880 M"]
    assert "With this share: HBE floats with 600 M." in text(panel)


def test_founding_shows_the_capital_and_passing_warns_of_the_loss(show):
    game = Setup("2").player(0, concessions=("GHE",), cash=200).stock_round()
    panel = show(session_at(game))
    assert cells(button_for(panel, FoundRailway("GHE", 190))) == ["190 M", "950 M", "10 M"]
    assert button_for(panel, FoundRailway("GHE", 240)).refusal
    assert "do not use in this round is lost" in text(panel)


def test_forming_with_another_players_mine_asks_them(qtbot, show):
    game = Setup("2").mine(9, cash=30).mine(13, player=1, cash=50).stock_round()
    panel = show(session := session_at(game))
    button = prepare(qtbot, panel, FormMiningCompany("CO", 9, 13))
    assert "Ben has to agree." in text(panel)
    assert "It starts with 80 M and makes 130 M per turn." in text(panel)
    click(qtbot, panel, button)
    assert "Ada proposes: Form CO from Mine 9 and Mine 13" in text(panel)
    assert "You then hold 1 of its 2 shares." in text(panel)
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
