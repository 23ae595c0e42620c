from PySide6.QtCore import Qt

from harz_desktop.engine import BidConcession, BidPremium, BuyItem, Pass
from harz_desktop.records import Record
from harz_desktop.ui.session import Session
from harz_desktop.ui.turn.fields import PriceBox
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, make_move, prepare, settle
from tests.ui.turn.reading import moves, session_at, text


def new_game(*opening):
    session = Session(Record(["Ada", "Ben", "Cleo"]))
    for move in opening:
        assert session.play(move)
    return session


def test_a_premium_bid_shows_what_it_would_cost(qtbot, show):
    panel = show(new_game(BidPremium(20), Pass()))
    assert "leads with 20 M" in text(panel)
    assert "take place 2" in text(panel)
    assert prepare(qtbot, panel, BidPremium(50)).text() == "Bid 50 M"
    assert "from 150 M to 350 M" in text(panel)


def test_a_wrong_price_can_be_typed_and_is_explained(qtbot, show):
    panel = show(session := new_game())
    button = prepare(qtbot, panel, BidPremium(25))
    assert session.words.refusal(button.refusal) in text(panel)
    with qtbot.waitSignal(session.noticed) as notice:
        click(qtbot, panel, button)
    assert notice.args[0].rule == "3.1"
    assert moves(session) == []


def test_the_arrows_keep_to_the_legal_prices(qtbot, show):
    panel = show(new_game(BidPremium(20)))
    box, prices = panel.findChild(PriceBox), []
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_PageUp):
        qtbot.keyClick(box, key)
        prices.append(box.value())
    assert prices == [30, 40, 140]


def test_the_dutch_auction_prices_each_item_and_marks_it(qtbot, show):
    panel = show(session := new_game(BidPremium(20), Pass(), Pass()))
    mine = button_for(panel, BuyItem(12))
    assert mine.accessibleName().startswith("12 Blankenburg 260 M 70–230 M Vor-Harz")
    with qtbot.waitSignal(session.hexes_pointed) as pointed:
        button_for(panel, BuyItem("HBE")).show_hint()
    assert set(pointed.args[0]) == {"B19", "B17", "C16", "D15"}


def test_the_first_buyer_is_told_why_passing_is_refused(show):
    panel = show(session := new_game(BidPremium(20), Pass(), Pass()))
    assert session.words.refusal(session.game.check(Pass())) in text(panel.dialog.footer)
    assert not panel.accept()


def test_bidding_for_an_option(qtbot, show):
    game = Setup("2").mining("U", (2, 3), holdings=()).concession_auction()
    panel = show(session := session_at(game))
    button = prepare(qtbot, panel, BidConcession("U", 130))
    assert "it leaves you 870 M" in text(panel)
    click(qtbot, panel, button)
    assert "Option on U" in text(panel)
    make_move(qtbot, panel, Pass())
    make_move(qtbot, panel, Pass())
    assert session.game.state.players[0].options == ("U",)


def test_the_end_of_the_dutch_auction_is_told_in_few_sentences():
    buys = map(BuyItem, range(1, 13))
    session = new_game(BidPremium(0), Pass(), Pass(), *buys, Pass(), Pass())
    hint = session.hint(Pass())
    assert hint.warnings == ["Mines 13, 14, 15 are unsold and close."]
    assert hint.lines == ["Ben passes."]


def test_a_concession_shows_what_route_train_and_floating_cost(qtbot, show):
    panel = show(session_at(Setup("2").players(590).concession_auction()))
    assert "Route 150 M + 2-train 250 M = 400 M." in text(panel)
    assert "To float it alone 360 450 570 720 900" in text(panel)
    assert "Left with a 2-train 200 350 550 800 1100" in text(panel)
    assert "Left with a 3-train 0 150 350 600 900" in text(panel)
    assert "At 120 M, these can buy first: HBE." in text(panel)
    prepare(qtbot, panel, BidConcession("GHE", 100))
    assert "it leaves you 490 M. That floats it alone at up to 150 M." in text(panel)
    prepare(qtbot, panel, BidConcession("GHE", 240))
    assert "too little to float it alone" in text(panel)


def test_an_option_shows_what_the_company_makes_and_costs(show):
    panel = show(session_at(Setup("3").mining("U", (2, 3), (), 10).concession_auction()))
    assert "Taking it over costs 240 M more, for 2 shares." in text(panel)
    assert "mines 80 − maintenance 100 −20 M" in text(panel)


def test_a_mines_card_tells_its_earnings_and_special_rights(show):
    panel = show(new_game(BidPremium(20), Pass(), Pass()), width=1050)
    panel.set_wide(True)
    settle()
    told = {mine: button_for(panel, BuyItem(mine)).accessibleName() for mine in (1, 9, 12)}
    assert told[1] == "1 Königshütte 130 M 40–140 M Vor-Harz 40 50 60 70 80 +30 +40 +50 +60"
    assert told[9].endswith("tile on G2: 150 M refunded, SHE comes a phase early")
    assert told[12].endswith("may form HW in turn 1, which earns 50 M more")
    assert "may form HW in turn 1" in text(show(new_game()))


def test_a_bought_card_leaves_its_place_to_its_owners_name(qtbot, show):
    panel = show(new_game(BidPremium(20), Pass(), Pass()), width=1050)
    panel.set_wide(True)
    settle()
    place = button_for(panel, BuyItem(9)).geometry()
    make_move(qtbot, panel, BuyItem(1))
    assert button_for(panel, BuyItem(9)).geometry() == place
    assert "1 Königshütte Ad Ada" in text(panel)


def test_the_bids_stand_at_the_players_places(show):
    shown = text(show(new_game(BidPremium(10), BidPremium(20), Pass())))
    assert "Ada 1400 M bid 10 M Ben 1400 M leads with 20 M Cleo 1400 M out" in shown


def test_a_new_lot_shows_no_bids_of_the_last_one(show):
    session = session_at(Setup("2").concession_auction())
    for move in (BidConcession("HBE", 100), BidConcession("HBE", 110), Pass(), Pass()):
        assert session.play(move)
    assert session.play(BidConcession("GHE", 100))
    shown = text(show(session))
    assert shown.count("still in") == 2 and "bid 1" not in shown
