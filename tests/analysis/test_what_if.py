import pickle

import pytest

from harz_desktop.analysis.previews import preview
from harz_desktop.analysis.runs.what_if import building, purchase
from harz_desktop.engine import BuyTrain, LayTile, Train
from harz_desktop.engine.assets.finances import maintenance
from tests.support.games import OWN_PATHS, opened


def before_each(name, move_type):
    record = opened(name).record
    for node in record.nodes.values():
        if isinstance(node.move, move_type) and isinstance(node.actor, str):
            yield record.game_before(node.id), node.move


@pytest.mark.parametrize("name", OWN_PATHS)
def test_a_purchase_is_judged_by_the_trains_and_maintenance_that_it_brings(name):
    purchases = list(before_each(name, BuyTrain))
    assert purchases
    for game, move in purchases:
        change, railway = purchase(game, Train(move.size)), game.operator
        after = preview(game, move).after
        assert change.before.state == game.state
        assert change.after.state.companies[railway] is not game.state.companies[railway]
        assert change.after.railway_map().trains == tuple(
            train.size for train in after.railway(railway).trains
        )
        assert change.extra_maintenance == maintenance(after, railway) - maintenance(game, railway)
        assert pickle.loads(pickle.dumps(change.after)) == change.after


def test_a_railway_without_a_train_is_lent_the_next_one():
    game, move = next(
        (game, move)
        for game, move in before_each("sim_28", LayTile)
        if game.operator in game.components.railways and not game.railway(game.operator).trains
    )
    change = building(game, preview(game, move).after, game.operator)
    size = game.next_card.size
    assert change.assumed_train == Train(size)
    assert change.before.railway_map().trains == change.after.railway_map().trains == (size,)
