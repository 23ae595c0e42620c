"""Results go to standard output; warnings and errors to standard error, a line each."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import click

from ..records.names import printable

FAILURE = 2

json_option = click.option("--json", "as_json", is_flag=True, help="Write lines of JSON.")


class Failure(click.ClickException):
    """Ends the program with this line and exit status 2."""


def warn(line: str) -> None:
    click.echo(f"harz: {printable(line)}", err=True)


def say(line: str = "") -> None:
    click.echo(printable(line))


def say_json(**fields: Any) -> None:
    click.echo(json.dumps(fields))


def say_table(rows: Iterable[Sequence[object]], align: str, indent: str = "") -> None:
    """Prints rows in aligned columns. `align` has `<` or `>` for each column."""
    from wcwidth import ljust, rjust, width

    pads = [ljust if side == "<" else rjust for side in align]
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        columns = zip(row, pads, widths, strict=True)
        say(indent + "  ".join(pad(cell, room) for cell, pad, room in columns).rstrip())
