import pytest

from harz_desktop.engine import BidPremium, Pass, events
from harz_desktop.records import Record
from harz_desktop.wording.log import RowKind, log_rows
from harz_desktop.wording.log_filter import RowFilter, filtered_log
from tests.support.games import opened


@pytest.fixture(scope="module")
def rows():
    record = opened("sim_28").record
    return log_rows(record, record.line_end)


def test_passes_in_a_row_share_a_line():
    record = Record(["Ada", "Ben", "Cleo", "Dan"])
    for move in (BidPremium(10), Pass(), Pass()):
        record.play(move)
    rows = log_rows(record, record.current)
    texts = [row.text for row in filtered_log(rows, RowFilter())[1:]]
    assert texts == ["Ada bids a premium of 10 M.", "Passed: Ben, Cleo."]
    assert filtered_log(rows, RowFilter(all_passes=True)) == rows


def test_folding_hides_nothing_but_passes(rows):
    def weighty(rows):
        return [
            r for r in rows if r.kind is not RowKind.QUIET and type(r.event) is not events.Passed
        ]

    folded = filtered_log(rows, RowFilter())
    assert weighty(folded) == weighty(rows)
    assert len(folded) < 0.85 * len(rows)


def test_a_company_keeps_its_turns_and_the_trade_in_its_shares(rows):
    shown = filtered_log(rows, RowFilter(operator="HBE"))
    own = [row for row in rows if row.operator == "HBE" and row.kind is not RowKind.QUIET]
    assert [row for row in shown if row.operator == "HBE"] == own
    bought = {row.event.company for row in shown if isinstance(row.event, events.SharesBought)}
    assert bought == {"HBE"}
    assert {row.event.operator for row in shown if isinstance(row.event, events.Earned)} == {"HBE"}


def test_a_player_keeps_their_own_purchases_and_their_companies_turns(rows):
    shown = filtered_log(rows, RowFilter(seat=1))
    purchases = [row for row in rows if isinstance(row.event, events.SharesBought)]
    assert [row for row in purchases if row in shown] == [
        r for r in purchases if r.event.player == 1
    ]
    assert {row.seat for row in shown if isinstance(row.event, events.TileLaid)} == {1}


def test_text_is_found_in_any_case_and_order_and_keeps_its_headings(rows):
    shown = filtered_log(rows, RowFilter(text=" TILE  hbe lays"))
    entries = [row for row in shown if row.kind is RowKind.EVENT]
    assert entries == [row for row in rows if row.text.startswith("HBE lays tile")] != []
    assert [row.kind for row in shown[:3]] == [RowKind.ROUND, RowKind.OPERATOR, RowKind.EVENT]
    assert filtered_log(rows, RowFilter(text="no such entry")) == []
