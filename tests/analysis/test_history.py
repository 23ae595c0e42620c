import pytest

from harz_desktop.analysis.history import history
from harz_desktop.engine import events
from tests.support.games import OWN_PATHS, opened


@pytest.mark.parametrize("name", OWN_PATHS)
def test_history_has_every_round_and_each_ends_with_its_own_money(name):
    record = opened(name).record
    rounds = history(record, record.line_end)
    happened = [event for entry in record.entries(record.line_end) for event in entry.events]
    assert len(rounds) == 1 + sum(isinstance(event, events.RoundStarted) for event in happened)
    assert tuple(rounds[-1].worth) == happened[-1].scores
    assert all(each.worth for each in rounds)
    # The first mine's payout comes with the last move of the stock round, but is not part of it.
    first = next(each for each in rounds if each.operating)
    stock = rounds[rounds.index(first) - 1]
    after = record.game_at(stock.node)
    paid = [e for e in record.outcome(stock.node).events if isinstance(e, events.ProfitPaid)]
    assert sum(after.scores.values()) - sum(stock.worth) == sum(sum(e.received) for e in paid)
    assert first.earnings["MHE"] == 100
