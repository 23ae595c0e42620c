import pytest
from PySide6.QtWidgets import QLabel

from harz_desktop.analysis.summaries import company_summary
from harz_desktop.engine import (
    BuyMachines,
    BuyMine,
    BuyTrain,
    BuyUsed,
    CloseMine,
    Grow,
    LayTile,
    Pass,
    PayOut,
    Step,
    SwapSwitchers,
    Train,
)
from harz_desktop.ui.runs.train_gain import TrainGainLabel
from harz_desktop.ui.tables.charter import CharterView
from harz_desktop.ui.theme import THEME
from harz_desktop.ui.turn.folds import Fold
from harz_desktop.ui.turn.machines import MachineForm
from harz_desktop.ui.turn.parts import TitledBox
from harz_desktop.ui.turn.rows import ButtonRows
from harz_desktop.ui.widgets.move_button import MoveButton
from harz_desktop.wording.summaries import still_to_do
from tests.engine.setups import Setup
from tests.support.dialog_driver import button_for, click, make_move, prepare, unfold
from tests.support.sessions import session_before
from tests.ui.turn.reading import cells, moves, session_at, text


def end_turn(panel):
    return panel.dialog.footer.findChild(MoveButton, "end turn")


def test_end_turn_passes_all_that_is_left_and_is_undone_as_one(qtbot, show):
    game = Setup("2").mine(1, cash=200).mine(2).turn_of(1)
    panel = show(session := session_at(game))
    assert "Mine 1 earns 40 M." in text(panel)
    click(qtbot, panel, end_turn(panel))
    assert (moves(session), session.game.operator) == ([Pass()] * 3, 2)
    session.undo()
    assert session.game.state == game.state


def test_a_later_steps_button_passes_the_steps_between(qtbot, show):
    panel = show(session := session_at(Setup("2").mine(1, cash=200).mine(2).turn_of(1)))
    close = button_for(panel, Pass(), Pass(), CloseMine())
    assert close.notes[0].startswith("You get its 220 M, and lose the mine, worth 110 M")
    click(qtbot, panel, close)
    assert session.game.state.mines[1].closed


def test_later_equipment_is_one_line_until_it_is_opened(qtbot, show):
    panel = show(session := session_at(Setup("2").mine(1, cash=200).mine(2).turn_of(1)))
    move = BuyMachines(2, (1,))
    assert not button_for(panel, Pass(), move)
    click(qtbot, panel, prepare(qtbot, panel, move, (Pass(),)))
    assert moves(session) == [Pass(), move]


def test_the_charter_stays_in_sight_while_the_equipment_scrolls(qtbot, show):
    setup = Setup("3").mining("U", (2, 3, 4, 5, 6), (10,), 10, cash=900)
    panel = show(session_at(setup.turn_of("U", Step.EQUIPMENT)), height=560)
    bar = panel.scroller.verticalScrollBar()
    bar.setValue(bar.maximum())
    charter = panel.findChild(CharterView)
    assert bar.value() > 0 and charter.visibleRegion().boundingRect() == charter.rect()


def test_the_board_tools_controls_stand_in_the_current_card(qtbot, show):
    game = Setup("2").railway("HBE", 1, cash=300).turn_of("HBE")
    panel = show(session := session_at(game), lambda: QLabel("From the board"))
    assert "From the board" in text(panel.dialog.findChild(TitledBox))
    make_move(qtbot, panel, Pass())
    assert moves(session) == [Pass()]


def test_a_turn_that_cannot_end_yet_offers_to_skip_but_not_by_enter(qtbot, show):
    panel = show(session := session_before("sim_17", LayTile, -1))
    panel.setFocus()
    with qtbot.waitSignal(session.noticed) as noticed:
        assert not panel.accept()
    assert "Enter makes no move here" in noticed.args[0].lines[0]
    assert end_turn(panel).text() == "Skip to: Run"
    click(qtbot, panel, end_turn(panel))
    assert session.game.state.step is Step.RUN
    assert end_turn(panel).refusal


def test_each_payout_shows_income_treasury_and_price(qtbot, show):
    setup = Setup("2").railway("HBE", 1, holdings=(3, 1), cash=10)
    panel = show(session_at(setup.turn_of("HBE", Step.PAYOUT, profit=250)))
    shown = [cells(button_for(panel, PayOut(kind)))[1:] for kind in ("all", "half", "nothing")]
    assert shown == [
        ["150 M", "10 M", "140 M"],
        ["75 M", "135 M", "130 M"],
        ["0 M", "260 M", "110 M"],
    ]
    make_move(qtbot, panel, PayOut("half"))
    assert "HBE rises from 120 M to 130 M." in text(panel)


def test_the_default_payout_stays_legible_while_it_is_disabled(show):
    setup = Setup("2").railway("HBE", 1, cash=10)
    panel = show(session_at(setup.turn_of("HBE", Step.PAYOUT, profit=250)))
    button = button_for(panel, PayOut("all"))
    assert {cell[-1].ink for cell in button.line()} == {THEME.on_accent}
    panel.setEnabled(False)
    assert {cell[-1].ink for cell in button.line()} == {THEME.muted}


def test_the_best_mines_are_ticked_for_a_machine(qtbot, show):
    setup = Setup("2").mining("U", (1, 7, 8), (5,), 5, cash=400)
    setup.mine(1, connected=True).mine(7, connected=True).mine(8, connected=True)
    panel = show(session := session_at(setup.turn_of("U", Step.EQUIPMENT)))
    form = panel.findChild(MachineForm)
    assert form.button.moves == (BuyMachines(2, (7, 8)),)
    assert "from 150 M to 200 M (+50 M). Leaves 250 M." in text(form)
    click(qtbot, panel, form.ticks.boxes[1])
    assert "to 180 M (+30 M)" in text(form)
    click(qtbot, panel, form.button)
    assert moves(session) == [BuyMachines(2, (8, 1))]


def test_a_train_shows_the_phase_it_starts_and_who_is_left_short(show):
    setup = Setup("2").set(cards_gone=12).mine(1).railway("HBE", 1, cash=500)
    panel = show(session_at(setup.turn_of("HBE", Step.EQUIPMENT)))
    assert cells(button_for(panel, BuyTrain(3))) == ["3-train (7 left)", "450 M", "50 M"]
    assert "Phase 3" in text(panel)
    assert "Unable to pay the next maintenance as things stand: Mine 1" in text(panel)
    assert panel.findChild(TrainGainLabel)


def test_enter_does_not_end_a_turn_in_insolvency(show):
    setup = Setup("3").railway("HBE", cash=100).railway("GHE", 1, 2)
    panel = show(session_at(setup.turn_of("HBE", Step.EQUIPMENT)))
    assert "insolvent" in text(panel.dialog.footer)
    assert not panel.accept()


def test_a_swap_shows_its_gain(show):
    setup = Setup("3").mining("U", (2, 14)).mine(2, 2, 2, connected=True)
    panel = show(session_at(setup.mine(14, 2, connected=True).turn_of("U")))
    swap = button_for(panel, SwapSwitchers(2, 14))
    assert cells(swap) == ["Move size 2 from mine 2 to 14", "+50 M"]


def test_the_seller_can_be_made_to_pay_the_maintenance(qtbot, show):
    setup = (
        Setup("3")
        .railway("HBE", 2, cash=100)
        .railway("GHE", 1, 2, holdings=(0, 3), president=1, cash=20)
    )
    panel = show(session := session_at(setup.turn_of("HBE", Step.EQUIPMENT)))
    assert prepare(qtbot, panel, BuyUsed(Train(1), "GHE", 90)).refusal
    move = BuyUsed(Train(1), "GHE", 90, seller_pays_maintenance=True)
    make_move(qtbot, panel, move)
    assert moves(session) == [move]
    assert "HBE 10 M" in text(panel) and "GHE 60 M" in text(panel)


def test_a_closed_mine_has_one_price(qtbot, show):
    setup = Setup("2").mining("U", (2, 3), (5,), 5, cash=300)
    panel = show(session_at(setup.turn_of("U", Step.BUY_MINE)))
    assert prepare(qtbot, panel, BuyMine(8, 170)).refusal
    assert not prepare(qtbot, panel, BuyMine(8, 180)).refusal
    assert "U then has 120 M." in text(panel)


def test_growing_is_a_button_or_says_why_not(show):
    setup = Setup("2").mining("U", (2, 3), cash=300)
    panel = show(session_at(setup.turn_of("U", Step.EQUIPMENT)))
    assert button_for(panel, Pass(), Grow()).text() == "Grow to 5 shares"
    setup = Setup("2").mining("U", (2, 3), (1,), cash=300)
    panel = show(session_at(setup.turn_of("U", Step.EQUIPMENT)))
    assert not button_for(panel, Pass(), Grow())
    assert "Rule 6.6" in text(panel)


def test_a_receivers_run_offers_no_move(show):
    panel = show(session_at(Setup("2").railway("HBE", 2, holdings=()).turn_of("HBE")))
    assert "The receiver runs this company." in text(panel)
    assert not panel.findChildren(MoveButton)


def test_a_mining_companys_earnings_add_up_with_its_bonus(show):
    setup = Setup("3").mining("HW", (4, 12), cash=300).mine(12, 3, 2, connected=True)
    shown = text(show(session_at(setup.turn_of("HW", Step.EQUIPMENT))))
    assert "4 Hüttenrode 1 40 M | 12 Blankenburg 3 2 160 M" in shown
    assert "mines 200 + bonus 50 − maintenance 50 200 M | maintenance in phase 4: 120 M" in shown


def test_qlb_without_equipment_shows_its_local_train(show):
    setup = Setup("4").railway("QLB", concession_pending=False, cash=300)
    assert "local train 60 60 M" in text(show(session_at(setup.turn_of("QLB", Step.EQUIPMENT))))


def test_a_new_railway_sees_what_route_and_train_leave_it(show):
    setup = Setup("2").railway("GHE", built=False, cash=600)
    shown = text(show(session_at(setup.turn_of("GHE"))))
    assert (
        "route −150 M | A 2-train from the bank −250 M | Left for track and markers 200 M" in shown
    )
    setup = Setup("2").railway("GHE", cash=450)
    assert "Left for" not in text(show(session_at(setup.turn_of("GHE", Step.EQUIPMENT))))


def test_the_payout_shows_what_the_bank_sells_next_and_which_choice_pays_for_it(show):
    setup = Setup("2").set(cards_gone=11).railway("HBE", 1, cash=10)
    panel = show(session_at(setup.turn_of("HBE", Step.PAYOUT, profit=250, number=2)))
    assert [button_for(panel, PayOut(k)).details[0].text for k in ("all", "half", "nothing")] == [
        "your shares +60 M · 2-train: 240 M short",
        "your shares +30 M · 2-train: 115 M short",
        "your shares −30 M · 2-train: affordable",
    ]
    assert "2-train 250 M" in text(panel)
    assert "One more card is sold before phase 3 starts. MHE takes one at the end" in text(panel)


def test_paying_out_and_ending_the_turn_is_one_click_and_one_undo(qtbot, show):
    game = Setup("2").railway("HBE", 1, cash=300).turn_of("HBE", Step.PAYOUT, profit=250)
    panel = show(session := session_at(game))
    click(qtbot, panel, button_for(panel, PayOut("all"), Pass()))
    assert session.game.state.round.number == 2
    session.undo()
    assert session.game.state == game.state


def test_used_pieces_that_cannot_be_had_are_folded_away(qtbot, show):
    """Of those that can, the larger train comes first, since it earns more at mine 12."""
    setup = Setup("3").railway("HBE", 2, cash=300).railway("GHE", 2).railway("NWE", 2, 3).mine(12)
    panel = show(session_at(setup.turn_of("HBE", Step.EQUIPMENT)))
    assert cells(panel.findChild(Fold, "used").button) == ["Buy used", "2"]
    rows = unfold(qtbot, panel, "used").findChild(ButtonRows).rows
    assert [cells(row)[0] for row in rows] == ["3-train", "2-train", "Not to be had"]
    assert rows[0].line()[0][1].text == "NWE" and rows[0].accessibleName().startswith(
        "NWE, 3-train"
    )


def test_growing_tells_what_it_raises_and_what_it_dilutes(show):
    shown = text(show(session_at(Setup("2").mining("U", (2, 3)).turn_of("U", Step.GROW))))
    assert "3 new shares, worth 360 M at 120 M each" in shown
    assert "falls from 100% to 40%. Room for mines: 0, then 2." in shown


def test_a_hints_last_sentence_counts_all_that_it_has_told():
    session = session_at(Setup("1").mine(3, cash=100).turn_of(3))
    lines = session.hint(session.game.decision.choices[0]).lines
    assert "for 100 M" in lines[0] and "keeps 20 M" in " ".join(lines)
    assert lines[-1] == "Mine 3 then has 20 M."


@pytest.mark.parametrize(
    ("railway", "built", "missing"),
    [("GHE", False, "route and train"), ("GHE", True, "a train"), ("QLB", True, "its first turn")],
)
def test_a_pending_concession_says_what_it_needs(railway, built, missing):
    game = Setup("4").railway(railway, built=built).stock_round()
    assert list(still_to_do(company_summary(game, railway))) == [f"concession needs {missing}"]
