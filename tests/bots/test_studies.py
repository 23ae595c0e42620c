"""The API for studies."""

import pytest

from harz_desktop.bots import chances, choose, simulate
from harz_desktop.engine import BidPremium, Game
from harz_desktop.records import Record, load, purchases
from tests.support.games import OWN_PATHS


def passer(game, seed):
    return "pass"


def test_a_batch_seats_a_function_and_tells_its_failure():
    (result,) = simulate([passer, "random"], games=1, seed=7, processes=1)
    assert (result.seed, result.seats, result.scores) == (7, ("passer@0", "random"), ())
    assert "passer@0" in result.error and not result.record.game.finished


@pytest.mark.parametrize("seats", ["easy", ["easy"], ["easy", "best"]])
def test_bad_seats_are_refused_at_once(seats):
    with pytest.raises(ValueError):
        simulate(seats)


def test_the_chances_are_exact_at_the_end():
    assert chances(load(OWN_PATHS["sim_05"]).game) == (0, 1, 0)


def test_purchases_account_for_the_money_spent_in_the_start_auction():
    record = Record(["Ada", "Ben"])
    start = record.game.players[0].cash
    record.play(BidPremium(30))
    while record.game.current_round.kind != "stock":
        record.play(choose(record.game, "easy"))
    first, *_ = bought = purchases(record)
    assert record.moves()[first.move][1].item == first.item
    for player in record.game.players:
        assert start - player.cash == sum(p.price for p in bought if p.player == player.seat) > 0


def test_a_whole_game_shows_each_kind_of_round_and_of_purchase():
    record = load(OWN_PATHS["sim_05"])
    rounds = {game.current_round.kind for game, _ in record.moves()}
    assert rounds == {
        "premium_auction",
        "dutch_auction",
        "concession_auction",
        "stock",
        "operating",
    }
    assert record.game.current_round.kind == "game_over"
    assert {each.kind for each in purchases(record)} >= {
        *(
            "mine",
            "concession",
            "shares",
            "train",
            "machine",
            "switcher",
            "diesel",
            "tile",
            "marker",
        )
    }


def test_the_map_and_the_market_follow_the_game():
    start, end = Game(["Ada", "Ben", "Cleo"]), load(OWN_PATHS["sim_05"]).game
    built = next(id for id in end.tiles if start.hexes[id].cost)
    assert (start.hexes[built].colour, end.hexes[built].cost) == ("white", 0)
    assert end.hexes[built].colour != "white"
    prices = {id: price for price, ids in end.market.items() for id in ids}
    assert prices == {id: each.price for id, each in end.companies.items() if each.price}
