"""`harz` and `harz FILE`"""

from pathlib import Path

import click

from .display import require_display
from .output import Failure


@click.command("window", options_metavar="")
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@click.pass_context
def command(context: click.Context, file: Path | None) -> None:
    """Open the window, with this game if one is given."""
    # All other faults of a file are for the window, which can offer what is left of the game.
    if file and not file.exists():
        raise Failure(f"{file}: There is no such file.")
    require_display()

    from ..ui.app import run

    context.exit(run(file))
