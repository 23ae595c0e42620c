from harz_desktop.analysis.turn_ahead import concession_build
from harz_desktop.bots import orders
from harz_desktop.bots.orders import HaltCause, on_offer
from harz_desktop.engine import (
    BuyShare,
    BuyTrain,
    Game,
    LayTile,
    Pass,
    PayOut,
    Run,
    SellShares,
    Step,
    events,
)
from harz_desktop.engine.changes import Edit, SetTreasury
from harz_desktop.records.seats import Operate, PassRound
from harz_desktop.wording.orders import describe_halt
from harz_desktop.wording.words import Words
from tests.support.games import opened

RECORD = opened("sim_28").record


def positions(move_type):
    """Each such move of the game, with the game before it."""
    nodes = [node for node in RECORD.nodes.values() if isinstance(node.move, move_type)]
    return [(RECORD.game_before(node.id), node.move) for node in nodes]


def test_a_sale_stops_the_passing_and_says_so():
    game, sale = positions(SellShares)[0]
    order = PassRound(game.seats_after(game.decision.player)[0])
    halt = orders.halt(order, game, game.play(sale))
    assert isinstance(halt.event, events.SharesSold)
    assert f"of {sale.company}" in describe_halt(Words(game.names), order, halt)


def test_a_purchase_stops_only_a_president_with_whom_it_draws_level():
    stops = goes_on = 0
    for game, purchase in positions(BuyShare):
        buyer = game.decision.player
        bought = [each for each in game.play(purchase) if isinstance(each, events.SharesBought)]
        company = game.state.companies[purchase.company]
        if company.president not in (None, buyer):
            level = company.holdings[buyer] == company.holdings[company.president]
            halt = orders.halt(PassRound(company.president), game, bought)
            assert bool(halt and halt.cause is HaltCause.EVENT) == level
            stops, goes_on = stops + level, goes_on + (not level)
    assert stops and goes_on


def test_an_operating_order_runs_the_best_pays_all_and_passes_the_rest():
    game, _ = positions(Run)[20]
    order, best, made = on_offer(game), game.decision.choices[0], []
    while orders.applies(order, game):
        assert orders.halt(order, game, ()) is None
        made.append(orders.move(order, game))
        game.play(made[-1])
    assert made[:2] == [best, PayOut("all")]
    assert set(made[2:]) <= {Pass()}


def test_an_operating_order_stops_for_a_new_phase_and_for_a_route_to_build():
    game = next(game for game, _ in positions(LayTile) if concession_build(game))
    order = on_offer(game)
    assert orders.halt(order, game, ()).refusal.rule == "7.4"
    assert orders.halt(order, game, [events.PhaseStarted("3")]).cause is HaltCause.EVENT


def test_a_mines_order_does_not_take_the_seat_of_the_same_number_for_it():
    game = Game(["Ada", "Ben", "Cleo"])
    game.play(Pass())
    assert (game.state.step, game.state.actor) == (Step.PREMIUM_BID, 1)
    assert not orders.applies(Operate(1, 1), game)


def test_an_operating_order_never_passes_a_new_railway_into_insolvency():
    games = [game for game, _ in positions(BuyTrain)]
    game = [game for game in games if game.state.companies[game.operator].concession_pending][-1]
    game.play(Edit((SetTreasury(game.operator, 10),)))
    assert game.decision.choices
    assert any(isinstance(event, events.Insolvent) for event in game.copy().play(Pass()))
    order = on_offer(game)
    halt = orders.halt(order, game, ())
    assert "insolvent" in describe_halt(Words(game.names), order, halt)
