"""Stepping through the present line."""

from ...records.lines import line_ids, round_starts
from ...records.node import START
from ..session import Session


def step(session: Session, by: int) -> None:
    record = session.record
    ids = line_ids(record, record.line_end)
    session.go_to(ids[max(0, min(ids.index(record.current) + by, len(ids) - 1))])


def previous_round(session: Session) -> None:
    record = session.record
    starts = [each.node for each in round_starts(record, record.current)]
    session.go_to(max((node for node in starts if node < record.current), default=START))


def next_round(session: Session) -> None:
    record = session.record
    starts = [each.node for each in round_starts(record, record.line_end)]
    session.go_to(min((node for node in starts if node > record.current), default=record.line_end))


def to_start(session: Session) -> None:
    session.go_to(START)


def to_end(session: Session) -> None:
    session.go_to(session.record.line_end)
