import pytest
from msgspec.structs import replace

from harz_desktop.engine import BidPremium, HouseRules, Pass, Step, events
from harz_desktop.engine.refusals import Reason, refuse
from harz_desktop.records import Record
from harz_desktop.records.node import START, Node
from harz_desktop.wording.log import Log, LogRow, RowKind, log_rows
from harz_desktop.wording.log_export import log_as_csv, log_as_text
from harz_desktop.wording.words import Words
from tests.support.games import OWN_PATHS, opened


def started():
    record = Record(["Ada", "Ben", "Cleo"])
    for move in (BidPremium(20), BidPremium(30), Pass(), Pass()):
        record.play(move)
    return record


def test_rows_name_their_turn_round_move_and_actor():
    rows = log_rows(started(), 4)
    assert rows[0] == LogRow(
        1, "Premium auction", START, "", "Turn 1 · Premium auction", RowKind.ROUND
    )
    assert rows[2][:5] == (1, "Premium auction", 2, "Ben", "Ben bids a premium of 30 M.")
    assert rows[-1][:3] == (1, "Dutch auction", 4)


@pytest.mark.parametrize("name", OWN_PATHS)
def test_every_event_of_a_game_is_there_once_and_in_order(name):
    record = opened(name).record
    words, rows = Words(record.names, record.game.components), log_rows(record, record.line_end)
    happened = [event for entry in record.entries(record.line_end) for event in entry.events]
    forced = [e for e in happened if isinstance(e, events.Passed) and e.forced]
    loud = [e for e in happened if not isinstance(e, events.TurnStarted) and e not in forced]
    shown = [row.text for row in rows[1:] if row.kind not in (RowKind.QUIET, RowKind.OPERATOR)]
    assert shown == [text for text in map(words.event, loud) if text]
    assert sum("no choice" in row.text and row.kind is RowKind.QUIET for row in rows) == len(forced)


def test_following_a_game_move_by_move_gives_the_same_rows_and_keeps_the_old_ones():
    record, log = opened("sim_05").record, Log()
    line = record.path(record.line_end)[:300]
    for node in line:
        before = list(log.rows)
        kept = log.follow(record, node.id)
        assert log.rows[:kept] == before[:kept]
        assert all(row.node >= node.parent for row in log.rows[kept:])
    assert log.rows == log_rows(record, line[-1].id)
    log.follow(record, line[100].id)
    assert log.rows == log_rows(record, line[100].id)


def test_a_variation_names_and_notes_show():
    record, log = started(), Log()
    log.follow(record, record.line_end)
    record.go_to(1)
    record.play(BidPremium(50))
    record.nodes[1] = replace(record.nodes[1], name="Bold", note="Too much?")
    record.rename(["Anna", "Ben", "Cleo"])
    log.follow(record, record.line_end)
    assert [(row.text, row.kind) for row in log.rows[1:]] == [
        ("Anna bids a premium of 20 M.", RowKind.EVENT),
        ("Bold", RowKind.NAME),
        ("Too much?", RowKind.NOTE),
        ("Ben bids a premium of 50 M.", RowKind.EVENT),
    ]


def test_a_waived_move_has_its_warning():
    record = started()
    refusal = record.game_at(1).check(BidPremium(10))
    record._outcomes[2] = record.outcome(2)._replace(waived=(refusal,))
    [warning] = [row for row in log_rows(record, 4) if row.kind is RowKind.WARNING]
    assert warning.node == 2
    assert Words(record.names).refusal(refusal) in warning.text


def test_a_warning_names_its_hex():
    record, refusal = started(), refuse(Reason.CIRCLE_KEPT, "8.1", company="SHE", hex="F7")
    record._outcomes[2] = record.outcome(2)._replace(waived=(refusal,))
    [warning] = [row for row in log_rows(record, 4) if row.kind is RowKind.WARNING]
    assert "This circle on Tanne (F7)" in warning.text


def test_a_line_ends_with_the_reason_where_a_move_is_impossible():
    record, log = started(), Log()
    record.attach(Node(9, 4, Step.PREMIUM_BID, 0, BidPremium(90)))
    for _ in range(2):
        log.follow(record, 9)
        assert log.rows[:-1] == log_rows(record, 4)
        assert (log.rows[-1].kind, log.rows[-1].node) == (RowKind.WARNING, 4)
    log.follow(record, 4)
    assert log.rows == log_rows(record, 4)


def test_the_log_and_its_exports_begin_with_the_house_rules():
    record, log = Record(["Ada", "Ben"], HouseRules(derenburg_bonus=30)), Log()
    rule = "House rule: Derenburg's factory is worth +30"
    log.follow(record, START)
    record.play(BidPremium(20))
    log.follow(record, 1)
    texts = [rule, "Turn 1 · Premium auction", "Ada bids a premium of 20 M."]
    assert [row.text for row in log.rows] == texts
    for export in (log_as_text, log_as_csv):
        assert export(record).decode().count(rule) == 1
