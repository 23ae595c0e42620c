from harz_desktop.analysis.building.plans import at_track_step, schedule
from harz_desktop.analysis.building.ways import connection, way_to
from harz_desktop.engine import LayTile, PlaceMarker
from harz_desktop.engine.state import StopId
from harz_desktop.engine.table import Table
from tests.support.building import position

BROCKEN = StopId("C4", 0)


def with_cash(game, builder, cash):
    table = Table(game)
    table.pay_treasury(builder, cash - game.cash(builder))
    return at_track_step(table, builder)


def test_a_way_leads_to_its_stop_so_that_a_marker_can_follow():
    start = with_cash(position("game_701", 507), "HBE", 2000)
    plan = way_to(start, BROCKEN)
    assert plan.cost == sum(
        start.components.hexes[hex_id].cost
        for hex_id in {piece.hex for piece in plan.pieces} - start.state.tiles.keys()
    )
    assert len(plan.turns) > 1
    assert schedule(start, [PlaceMarker(*BROCKEN)]) is None


def test_no_way_costs_more_than_the_treasury_holds():
    game = position("game_701", 507)
    cost = way_to(with_cash(game, "HBE", 2000), BROCKEN).cost
    assert way_to(with_cash(game, "HBE", cost), BROCKEN).cost == cost
    assert way_to(with_cash(game, "HBE", cost - 1), BROCKEN) is None


def test_a_stop_that_is_reached_takes_no_piece():
    assert way_to(position("game_701", 507), StopId("C16", 0)).pieces == ()


def test_a_mine_has_a_quickest_and_a_cheapest_connection():
    game = position("game_701", 256)
    found = {}
    for number, mine in game.state.mines.items():
        if mine.player is not None and not mine.connected:
            start = with_cash(game, number, 2000)
            quick, cheap = connection(start, quickest=True), connection(start, quickest=False)
            if quick:
                found[number] = quick
                assert len(quick.turns) <= len(cheap.turns)
                assert cheap.cost <= quick.cost
                assert all(isinstance(piece, LayTile) for piece in quick.pieces)
                assert len(quick.pieces) == len(quick.turns)
                assert schedule(start, quick.pieces)[1].state.mines[number].connected
    assert found
