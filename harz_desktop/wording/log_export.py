"""The log as a file: plain text, or CSV for a spreadsheet."""

import os
from textwrap import indent

from ..records.node import START
from ..records.record import Record
from .log import RowKind, log_rows
from .tables import Cell, as_delimited
from .terms import translate

_STEP = "  "


def log_as_text(record: Record) -> bytes:
    """Returns the log up to the current move in UTF-8, with rounds and turns as headings.

    A move's number stands in the margin of its first entry.
    """
    numbered, width = START, len(str(record.number_of(record.current)))
    lines, depth = ["Harzbahn 1873", ", ".join(record.names)], 1
    for row in log_rows(record, record.current):
        if row.kind is RowKind.ROUND:
            lines += ["", row.text]
            depth = 1
        elif row.kind is RowKind.OPERATOR:
            lines.append(" " * width + _STEP + row.text)
            depth = 2
        else:
            text = indent(row.text, " " * width + _STEP * depth)
            if (number := record.number_of(row.node)) != numbered:
                text, numbered = f"{number:>{width}}{text[width:]}", number
            lines += text.splitlines()
    return os.linesep.join([*lines, ""]).encode(errors="replace")


def log_as_csv(record: Record) -> bytes:
    """Returns the log up to the current move, with the byte order mark that Excel needs."""
    head = [
        translate("LogExport", "Move"),
        translate("LogExport", "Turn"),
        translate("LogExport", "Round"),
        translate("LogExport", "Who"),
        translate("LogExport", "Entry"),
    ]
    rows: list[list[Cell]] = [
        [record.number_of(row.node), row.turn, row.round, row.actor, row.text]
        for row in log_rows(record, record.current)
    ]
    return as_delimited([head, *rows], ",").encode("utf-8-sig", errors="replace")
