"""`harz replay`"""

from time import perf_counter

import click

from ..engine.assets.finances import place_of
from ..engine.game import DEFAULT_RULES
from ..engine.house_rules.overriding import components_for
from .game_file import GameFile, before_option
from .output import FAILURE, Failure, json_option, say, say_json, say_table, warn


@click.command("replay")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False)
)
@before_option
@json_option
@click.pass_context
def command(
    context: click.Context, files: tuple[str, ...], before: int | None, as_json: bool
) -> None:
    """Check every move of the games, and print the standings."""
    components_for(DEFAULT_RULES)  # Part of the start-up, and not of the first file's time.
    status = 0
    for path in files:
        try:
            _replay(path, before, as_json)
        except Failure as failure:
            warn(failure.message)
            status = FAILURE
    context.exit(status)


def _replay(path: str, before: int | None, as_json: bool) -> None:
    start = perf_counter()
    file = GameFile(path)
    game = file.game(before)
    scores = game.scores
    seconds = round(perf_counter() - start, 6)
    warnings = file.warn(before)
    if as_json:
        say_json(
            file=path, finished=game.finished, scores=scores, warnings=warnings, seconds=seconds
        )
        return
    say(f"{path}: {'finished' if game.finished else 'in progress'}")
    rows = [
        (f"{place_of(score, scores.values())}.", name, f"{score} M")
        for name, score in sorted(scores.items(), key=lambda each: -each[1])
    ]
    say_table(rows, "><>", indent="  ")
