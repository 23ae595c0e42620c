import pytest

from harz_desktop.analysis.moments import moments
from harz_desktop.engine import events as e
from harz_desktop.engine.equipment import Switcher
from harz_desktop.wording.briefs import AmountKind, Brief, OperatorSign, PlayerSign, brief, briefs
from harz_desktop.wording.moments import describe_moment
from harz_desktop.wording.words import Words
from tests.support.games import OWN_PATHS, opened

WORDS = Words(["Ada {mine}", "Ben"])
HBE = OperatorSign("HBE")


@pytest.mark.parametrize(
    ("event", "row"),
    [
        (
            e.SharesSold(0, "HBE", 2, 300),
            Brief((PlayerSign(0), "sells 2", HBE), 300, AmountKind.CHANGE),
        ),
        (e.PriceMoved("HBE", 150, 140), Brief((HBE, "falls to"), 140, AmountKind.FALLEN_PRICE)),
        (
            e.ProfitPaid("HBE", "all", 200, 0, (0, 120)),
            Brief((HBE, "pays out", PlayerSign(1, 120)), 200),
        ),
        (
            e.EquipmentBought("U", Switcher(3), 56, "HBE", (7,)),
            Brief(
                (OperatorSign("U"), "buys 3-switcher for", OperatorSign(7), "from", HBE),
                -56,
                AmountKind.CHANGE,
            ),
        ),
        (e.CompanyGrew("HBE", 10), Brief((HBE, "grows to 10 shares"))),
    ],
)
def test_an_event_is_signs_a_few_words_and_an_amount(event, row):
    assert brief(WORDS, event) == row


def test_unsold_mines_share_a_row():
    [row] = briefs(WORDS, [e.MineClosed(1, None, 0), e.MineClosed(2, None, 0), e.TurnStarted(3, 0)])
    assert row.parts == ("Mines", OperatorSign(1), OperatorSign(2), "are unsold and close")


@pytest.mark.parametrize("name", OWN_PATHS)
def test_whatever_has_a_sentence_has_a_row_and_each_moment_a_card(name):
    record = opened(name).record
    words, titles = Words(record.names), []
    for node, events in record.entries(record.current):
        for event in events:
            assert bool(brief(words, event).parts) == bool(words.event(event))
        for moment in moments(record, node.id):
            title, rows = describe_moment(words, moment)
            assert rows
            titles.append(title)
    state = record.game.state
    assert titles.count("The last turn") == (state.turn == state.last_turn)
