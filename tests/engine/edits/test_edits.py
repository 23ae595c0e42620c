from pathlib import Path
from typing import get_args

import pytest

from harz_desktop.analysis.previews import preview_edit
from harz_desktop.engine import (
    BidConcession,
    BidPremium,
    BuyItem,
    Consent,
    EndGame,
    FormMiningCompany,
    Game,
    IllegalMove,
    Pass,
    Step,
    Train,
    events,
)
from harz_desktop.engine import changes as c
from harz_desktop.engine.edits.company_sheet import changes_to, changes_to_all, sheet_of
from harz_desktop.engine.refusals import Reason
from harz_desktop.records import Record
from harz_desktop.records.files import read_game
from harz_desktop.records.harz_format import write_harz
from harz_desktop.records.site.exporting import export_game
from harz_desktop.records.site.limits import NotExportable
from harz_desktop.wording.log import log_rows
from tests.support.edits import MID_GAME, NAMES, edited, mid_game

SAMPLE = Path(__file__).with_name("every_change.harz")
GHE = (c.StartCompany("GHE", 120), c.SetShares("GHE", (3, 0, 0), treasury=2))
OPERATING = c.SetRound(4, "operating")


def test_one_edit_leads_from_a_fresh_game_to_the_middle_of_one():
    game = mid_game()
    state, hbe = game.state, game.railway("HBE")
    assert (state.turn, state.step, state.actor, game.phase.id) == (4, Step.STOCK, 0, "3")
    assert (hbe.president, hbe.cash, hbe.trains) == (1, 600, (Train(2), Train(3)))
    assert hbe.floated and hbe.operated and hbe.route_complete and not hbe.concession_pending
    assert [m.stop.hex for m in game.markers_of("HBE")] == ["B19", "D15", "C16"]
    assert {hex_id: laid.tile for hex_id, laid in state.tiles.items()} == {"B17": "78"}
    assert [mine.id for mine in state.mines.values() if not mine.closed] == [1, 2, 3, 4]
    assert state.mines[12].connected and not state.mines[4].connected
    assert game.components.economy.card(state.cards_gone)[1] == 4
    assert not any(isinstance(choice, c.Edit) for choice in game.decision.choices)


@pytest.mark.parametrize(
    ("reason", "changes"),
    [
        (Reason.EMPTY_EDIT, []),
        (Reason.UNKNOWN, [c.SetCash(3, 10)]),
        (Reason.UNKNOWN, [c.SetCash(-1, 10)]),
        (Reason.UNKNOWN, [c.SetPrice("HBE", 125)]),
        (Reason.UNKNOWN, [c.SetMineOwner(1, "HBE")]),
        (Reason.UNKNOWN, [c.SetTile("B15", "78", 6)]),
        (Reason.UNKNOWN, [c.SetRound(0, "stock")]),
        (Reason.NOT_FOUNDED, [c.SetTreasury("GHE", 10)]),
        (Reason.ALREADY_FOUNDED, [c.StartCompany("U", 120)]),
        (Reason.CASH_OUT_OF_RANGE, [c.SetCash(0, -1)]),
        (Reason.NO_TREASURY, [c.SetTreasury(2, 10)]),
        (Reason.NO_TREASURY, [c.SetTreasury("MHE", 10)]),
        (Reason.SHARES_DO_NOT_ADD_UP, [c.SetShares("HBE", (3, 3, 0))]),
        (Reason.SHARES_DO_NOT_ADD_UP, [c.SetShares("HBE", (3, 3, 0), pool=-1)]),
        (Reason.TOO_MANY_IN_TREASURY, [c.SetShares("HBE", (4, 0, 0), treasury=1)]),
        (Reason.NEEDS_PRESIDENT, [GHE[0]]),
        (Reason.PRESIDENT_HOLDS_TOO_FEW, [c.SetShares("HBE", (2, 3, 0), president=0)]),
        (Reason.PRESIDENT_HOLDS_TOO_FEW, [c.SetShares("HBE", (0, 1, 0), pool=9)]),
        (Reason.STATE_RAILWAY_FIXED, [c.RemoveCompany("MHE")]),
        (Reason.STATE_RAILWAY_FIXED, [c.SetTrains("MHE", (1, 2))]),
        (Reason.CONCESSION_TO_COME, [c.StartCompany("QLB", 120), c.SetShares("QLB", (5, 0, 0))]),
        (Reason.NOT_FLOATED, [c.SetMarker("GHE", "F11")]),
        (Reason.EQUIPPED_TOO_EARLY, [c.SetOperated("HBE", False)]),
        (Reason.MUST_KEEP_TRAIN, [c.SetTrains("HBE", ())]),
        (Reason.CANNOT_BUILD_ROUTE, [*GHE, c.SetTreasury("GHE", 0)]),
        (Reason.TOO_FEW_MINES, [c.SetMineOwner(2, 0)]),
        (Reason.TOO_MANY_MINES, [c.SetMineOwner(5, "U")]),
        (Reason.PIECE_TO_COME, [c.SetPhase("2")]),
        (Reason.PIECE_TO_COME, [c.SetTrains("HBE", (3,), diesel=True)]),
        (Reason.PIECE_TO_COME, [c.SetMineEquipment(1, 1, 4)]),
        (Reason.BANKS_MINE_IS_BARE, [c.SetMineEquipment(9, 2)]),
        (Reason.TOO_MANY_CARDS, [c.SetTrains("HBE", (1, 1))]),
        (Reason.CARDS_LEFT, [c.SetPhase("4", 3)]),
        (Reason.NOT_A_LAST_TURN, [c.SetLastTurn(5)]),
        (Reason.NOT_A_LAST_TURN, [c.SetPhase("5"), c.SetLastTurn(7)]),
        (Reason.NOTHING_TO_HOLD, [c.SetConcession("HBE", 0)]),
        (Reason.FIXED_HEX, [c.SetTile("B13", "78")]),
        (Reason.TILE_NEVER_FITS, [c.SetTile("F11", "78")]),
        (Reason.NO_TILE_THERE, [c.SetTile("B15", None)]),
        (Reason.BREAKS_CONCESSION, [c.SetTile("B17", None)]),
        (Reason.NO_MARKER_THERE, [c.RemoveMarker("HBE", "F11")]),
        (Reason.NO_EMPTY_CIRCLE, [c.SetMarker("HBE", "G20")]),
        (Reason.CIRCLE_KEPT, [c.SetMarker("HBE", "H17")]),
        (Reason.HOME_MARKER_STAYS, [c.RemoveMarker("HBE", "B19")]),
        (Reason.ALWAYS_ACTIVE, [c.SetMarker("HBE", "C16", active=False)]),
        (
            Reason.NO_MARKER_LEFT,
            [c.SetMarker("HBE", id) for id in ("B13", "C4", "D9", "E18", "F11", "F15")],
        ),
        (Reason.NOT_AN_ORDER, [c.SetPlayerOrder((0, 0, 1))]),
        (Reason.NO_SUCH_ROUND, [c.SetRound(4, "operating", 3)]),
        (Reason.NO_CONCESSION_AUCTION, [c.SetRound(1, "concession_auction")]),
        (Reason.OPERATORS_ACT, [OPERATING, c.SetPlayerToAct(1)]),
        (Reason.PLAYERS_ACT, [c.SetOperatorToAct("HBE")]),
        (Reason.DOES_NOT_OPERATE, [OPERATING, c.SetOperatorToAct(2)]),
        (Reason.NOT_ITS_STEP, [OPERATING, c.SetOperatorToAct("HBE", "payout")]),
        (Reason.NOT_ITS_STEP, [*GHE, OPERATING, c.SetOperatorToAct("GHE", "equipment")]),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(reason, changes):
    game = mid_game()
    before = game.state
    with pytest.raises(IllegalMove) as error:
        game.play(c.Edit(tuple(changes)))
    assert error.value.refusal.reason is reason
    assert game.state is before


def test_the_presidency_follows_the_shares():
    assert mid_game(c.SetShares("HBE", (2, 2, 1))).controller("HBE") == 1
    assert mid_game(c.SetShares("HBE", (2, 1, 2))).controller("HBE") == 2
    assert mid_game(c.SetShares("HBE", (2, 2, 1), president=0)).controller("HBE") == 0
    assert mid_game(c.SetShares("HBE", (0, 0, 0), pool=5)).railway("HBE").receivership


def test_a_railway_floats_as_it_would_in_play():
    game = mid_game(*GHE)
    ghe = game.railway("GHE")
    assert (ghe.floated, ghe.cash, ghe.pool_shares, ghe.concession_pending) == (True, 240, 2, True)
    assert [marker.stop.hex for marker in game.markers_of("GHE")] == ["G20", "I18"]


def test_a_tile_on_a_concession_hex_reserves_and_is_undone_with_all_that_it_did():
    game = mid_game()
    lays = [c.SetTile("H7", tile, turn) for tile in ("77", "78", "79") for turn in range(6)]
    legal = [edited(game, lay) for lay in lays if game.check(c.Edit((lay,))) is None]
    laid = next(each for each in legal if each.state.reserved_tiles)
    assert (laid.state.refunds, laid.state.early_concessions) == ({"NWE": 100}, {"NWE"})
    back = edited(laid, c.SetTile("H7", None)).state
    assert (back.reserved_tiles, back.refunds["NWE"], back.early_concessions) == ({}, 0, set())


def test_taking_track_away_cuts_a_mine_off():
    game = mid_game(c.RemoveCompany("HBE"))
    assert events.MineCutOff(12) in game.play(c.Edit((c.SetTile("B17", None),)))
    assert not game.state.mines[12].connected


def test_equipment_comes_from_the_bank_and_the_largest_card_fixes_the_end():
    game = mid_game(c.SetTrains("HBE", (3,) * 5))
    assert game.components.economy.card(game.state.cards_gone)[1] == 2
    game = edited(game, c.SetPhase("D"), c.SetTrains("HBE", (3,), diesel=True))
    assert (game.state.last_turn, game.state.diesels_gone, game.next_card.size) == (6, 1, 5)
    game = edited(game, c.SetPhase("4"), c.SetTrains("HBE", (3,)))
    assert (game.state.last_turn, game.state.diesels_gone, game.next_card.size) == (None, 0, 4)


def test_the_operating_order_takes_in_newcomers_and_drops_those_who_are_gone():
    game = mid_game(OPERATING, c.SetOperatorToAct(4))
    assert game.state.round.order == (1, 4, "HBE", "U", "MHE")
    game = edited(game, c.SetMineOwner(6, 0), c.SetPrice("U", 200), *GHE)
    assert (game.state.round.order, game.operator) == ((1, 4, 6, "U", "HBE", "GHE", "MHE"), 4)
    game = edited(game, c.SetMineOwner(4, None))
    assert (game.state.round.order[:2], game.operator) == ((1, 6), 6)


def test_the_auctions_offer_only_what_nobody_has():
    game = edited(Game(NAMES), c.SetMineOwner(1, 2), c.SetConcession("HBE", 1))
    for move in (BidPremium(0), Pass(), Pass()):
        game.play(move)
    assert game.state.round.items == (*range(2, 16), "GHE")
    game.play(BuyItem(2))
    assert 2 in edited(game, c.SetMineOwner(2, None)).state.round.items
    shares = c.SetShares("U", (0, 0, 0), pool=2)
    mines = c.SetMineOwner(3, "U"), c.SetMineOwner(4, "U")
    assert "U" not in edited(game, c.StartCompany("U", 120), shares, *mines).state.round.items


def test_a_bid_stays_covered():
    game = mid_game(c.SetRound(5, "concession_auction"))
    game.play(BidConcession("GHE", 200))
    assert game.check(c.Edit((c.SetCash(0, 190),))).reason is Reason.BID_UNCOVERED
    assert edited(game, *GHE).state.round.lot is None


def test_a_proposal_stands_until_an_edit_overtakes_it():
    game, proposal = mid_game(), FormMiningCompany("CO", 1, 4)
    game.play(proposal)
    kept = edited(game, c.SetCash(2, 5))
    kept.play(Consent(True))
    assert kept.mines_of("CO") == (1, 4)
    assert events.ProposalWithdrawn(proposal) in game.play(c.Edit((c.SetMineOwner(4, 2),)))
    assert (game.state.step, game.state.actor) == (Step.STOCK, 0)


def test_a_finished_game_is_not_edited():
    game = mid_game()
    game.play(EndGame())
    assert game.check(c.Edit((c.SetCash(0, 1),))).reason is Reason.GAME_OVER


def test_the_preview_tells_the_edit_from_the_play_that_follows():
    game, edit = mid_game(), c.Edit((OPERATING, c.SetOperatorToAct("U")))
    result = preview_edit(game, edit)
    assert result.edited.state.step is Step.SWITCHERS
    assert isinstance(result.play[0], events.Earned)
    assert result.events + result.play == game.play(edit)
    assert result.settled.state == game.state


def test_a_sheet_that_is_not_altered_changes_nothing_and_a_moved_mine_keeps_its_machine():
    game = mid_game(c.SetMineEquipment(2, 3))
    for name in game.components.charters:
        assert changes_to(game, name, sheet_of(game, name)) == []
    sheets = {
        "U": sheet_of(game, "U")._replace(mines=(3, 5)),
        "CO": sheet_of(game, "CO")._replace(exists=True, mines=(1, 2)),
    }
    mine = edited(game, *changes_to_all(game, sheets)).state.mines[2]
    assert (mine.company, mine.machine.size) == ("CO", 3)


def test_an_edit_is_logged_and_undone_and_the_site_refuses_it():
    record = Record(NAMES)
    record.play(MID_GAME)
    log = [row.text for row in log_rows(record, record.current)]
    assert "Edit: The shares of HBE are: Ada 1, Ben 3, pool 1." in log
    assert "Tile 78 lies on B17." in log
    with pytest.raises(NotExportable):
        export_game(record)
    record.undo()
    assert record.game.state == Game(NAMES).state


def test_a_saved_file_with_every_kind_of_change_opens_for_ever():
    opened = read_game(SAMPLE.read_bytes())
    changes = [change for node in opened.record.nodes.values() for change in node.move.changes]
    assert {type(change) for change in changes} == set(get_args(c.Change))
    assert not opened.warnings
    assert (
        write_harz(opened.record).split()
        == SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 3').split()
    )
    assert opened.game.scores == {"Ada": 500 + 190 + 110, "Ben": 1400 + 3 * 190 + 140, "Cleo": 1400}
    assert read_game(SAMPLE.read_bytes().replace(b'"5a"', b'" 5A"')).game.state == opened.game.state


def test_the_manual_lists_every_kind_of_change():
    manual = (Path(__file__).parents[3] / "docs/file-format.md").read_text(encoding="utf-8")
    rows = manual.split("`kind` of change")[1].splitlines()
    for kind in get_args(c.Change):
        row = next(row for row in rows if row.startswith(f"| `{kind.__struct_config__.tag}` |"))
        assert all(f"`{field}`" in row.split(" | ")[1] for field in kind.__struct_fields__)
