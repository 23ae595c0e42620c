import pytest

from harz_desktop.analysis.news import news, turn_start
from harz_desktop.analysis.places import changed_hexes, operator_hexes, player_hexes
from harz_desktop.analysis.recent import last_run
from harz_desktop.engine import BidPremium, BuyItem, LayTile, Pass, Run, Step, events
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.engine.state import OperatingRound
from harz_desktop.records import Record
from harz_desktop.wording.briefs import Brief, PlayerSign
from harz_desktop.wording.news import news_by_operator
from harz_desktop.wording.words import Words
from tests.support.sessions import record_before


def rows_of(record):
    return [
        row for topic in news_by_operator(Words(record.names), news(record)) for row in topic.rows
    ]


def bid(seat, price):
    return Brief((PlayerSign(seat), "bids a premium"), price)


def auction():
    record = Record(["Ada", "Ben", "Cleo"])
    for move in (BidPremium(10), BidPremium(20), Pass()):
        record.play(move)
    return record


def test_the_news_are_the_moves_of_the_others():
    record = auction()
    found = news(record)
    assert (found.seat, found.events) == (0, [events.PremiumBid(1, 20), events.Passed(2)])
    assert rows_of(record) == [bid(1, 20), Brief(("Passed: Cleo",))]


def test_each_bid_of_an_auction_is_told():
    record = Record(["Ada", "Ben", "Cleo"])
    for price in (10, 20, 30):
        record.play(BidPremium(price))
    assert rows_of(record) == [bid(1, 20), bid(2, 30)]


def test_there_are_none_at_the_start_or_right_after_an_edit():
    assert news(Record(["Ada", "Ben"])) is None
    record = auction()
    record.play(Edit((SetCash(0, 999),)))
    assert news(record) is None


def test_a_move_that_the_player_did_not_choose_is_news_too():
    record = auction()
    record.play(BidPremium(30), follows=True)
    record.play(BidPremium(40))
    bids = [event.price for event in news(record).events if isinstance(event, events.PremiumBid)]
    assert bids == [20, 30, 40]


@pytest.mark.parametrize("name", ["sim_17", "sim_28"])
def test_all_through_a_game_the_news_hold_what_has_changed(name):
    record = record_before(name, lambda node: True)
    words, tiles, prices = Words(record.names), 0, 0
    for node in list(record.nodes):
        record.go_to(node)
        if not (found := news(record)) or found.end != node:
            continue
        before, after = found.before, found.after
        laid = {id for id, tile in after.tiles.items() if before.tiles.get(id) != tile}
        assert laid == {each.hex for each in found.events if isinstance(each, events.TileLaid)}
        assert laid <= set(changed_hexes(record.game, found.events))
        builders = {each.operator for each in found.events if isinstance(each, events.TileLaid)}
        assert builders <= {topic.operator for topic in news_by_operator(words, found)}
        tiles += len(laid)
        prices += sum(bool(found.old_price(company)) for company in after.companies)
    assert tiles > 20 and prices > 20


def test_each_position_of_a_turn_has_the_same_start():
    record = record_before("sim_28", lambda node: True)
    steps = set()
    for node in record.nodes:
        state, start = record.outcome(node).state, turn_start(record, node)
        first = record.outcome(start).state
        assert (first.turn, first.round.actor) == (state.turn, state.round.actor)
        if isinstance(first.round, OperatingRound):
            assert not first.round.tiles_laid
        elif first.step is Step.STOCK:
            assert not first.round.acted
        steps |= {state.step} if start != node else set()
    assert {Step.TRACK, Step.RUN, Step.EQUIPMENT, Step.STOCK, Step.CONSENT} <= steps


def test_the_last_run_is_that_of_the_latest_turn():
    record = record_before("sim_28", lambda node: isinstance(node.move, Run) and node.move.routes)
    first = record.nodes[record.children[record.current][0]]
    assert last_run(record, first.actor, first.parent).routes == ()
    assert last_run(record, first.actor, first.id).routes == first.move.routes
    assert last_run(record, first.actor, first.id + 3).routes == first.move.routes


def test_a_player_has_the_hexes_of_mines_and_companies():
    game = record_before("sim_28", lambda node: isinstance(node.move, LayTile), 50).game
    seat, railway = game.decision.player, game.operator
    markers = {marker.stop.hex for marker in game.markers_of(railway)}
    assert set(operator_hexes(game, railway)) == markers <= set(player_hexes(game, seat))
    for mine in game.state.mines.values():
        if mine.company and game.controller(mine.company) == seat:
            assert game.components.mines[mine.id].hex in player_hexes(game, seat)


def test_bids_are_told_in_the_order_in_which_they_were_made():
    record = Record(["Ada", "Ben", "Cleo", "Dan"])
    for move in (
        Pass(),
        *map(BidPremium, (10, 20, 30, 40)),
        Pass(),
        Pass(),
        BuyItem(1),
        Pass(),
        Pass(),
    ):
        record.play(move)
    assert record.game.decision.player == 0
    bids = [row for row in rows_of(record) if "bids a premium" in row.parts]
    assert bids == [bid(2, 20), bid(3, 30), bid(1, 40)]


def test_a_company_pays_out_before_it_buys():
    record = record_before("sim_28", lambda node: True)
    words, orders = Words(record.names), set()
    for node in list(record.nodes):
        record.go_to(node)
        if not (found := news(record)) or found.end != node:
            continue
        for topic in news_by_operator(words, found):
            verbs = [str(row.parts[-1]).split()[0] for row in topic.rows]
            if "pays" in verbs and "buys" in verbs:
                orders.add(verbs.index("pays") < verbs.index("buys"))
    assert orders == {True}
