"""`harz review`"""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click
import msgspec

from ..system.background import Died, NoProcess, Service, usable_cores
from .game_file import GameFile, file_argument
from .language import language_option, worded_in
from .output import Failure, json_option, say, say_json, say_table

if TYPE_CHECKING:
    from ..bots.review.review import Review
    from ..wording.language import Language

_SHOWN = 5
_PARTS_PER_PROCESS = 4
"""For less work, a process takes longer to start than it saves."""


@click.command("review")
@file_argument
@json_option
@language_option
def command(file: str, as_json: bool, language: "Language | None") -> None:
    """Show the turning points and each player's costliest decisions.

    Each decision has the better move and the reason.
    With --json, a line for each decision, with the chances to win before it and what it cost.
    """
    source = GameFile(file)
    source.warn()
    review = reviewed(source, source.record.current)
    if as_json:
        for line in _lines(source, review):
            say_json(**line)
    else:
        with worded_in(language):
            _say_review(source, review)


def reviewed(source: GameFile, end: int) -> "Review":
    """Returns the review up to this move of the record, worked out on all cores."""
    from ..bots.review.review import Review

    review = Review(source.record, end)
    parts, quiet = review.parts(), not sys.stderr.isatty()
    bar = click.progressbar(length=len(parts), label="Review", file=sys.stderr, hidden=quiet)
    processes = min(usable_cores(), len(parts) // _PARTS_PER_PROCESS)
    try:
        with bar, Service(processes) as service:
            for found in service.answers(parts) if processes > 1 else (part() for part in parts):
                review.found |= found
                bar.update(1)
    except (Died, NoProcess) as error:
        raise Failure(f"{source.path}: The review cannot go on: {error}.") from error
    review.keep()
    return review


def _lines(source: GameFile, review: "Review") -> Iterator[dict[str, Any]]:
    names = source.record.names
    for turn, chances in zip(review.turns, review.chances, strict=False):
        number = source.record.number_of(turn.nodes[0].id)
        # What a standing order of 18xx.games did after another's move has no number of its own.
        if source.game(number).state != turn.game.state:
            continue
        mistakes = [each for each in review.found[turn.key] if each.loss]
        costliest = mistakes[0] if mistakes else None
        yield {
            "before": number,
            "player": names[turn.seat],
            "chances": dict(zip(names, (round(each, 8) for each in chances), strict=True)),
            "loss": costliest.loss if costliest else 0,
            "error": costliest.gap.error if costliest else 0,
            "better": msgspec.to_builtins(costliest.better) if costliest else None,
            "kind": costliest.kind if costliest else None,
            "missed": sum(each.missed for each in mistakes),
        }


def _say_review(source: GameFile, review: "Review") -> None:
    from ..analysis.review.differences import DifferenceKind
    from ..wording import review as text
    from ..wording.words import Words

    def tell(account: text.Explanation) -> None:
        say(f"  {account.title}")
        for line in filter(None, (account.cost, *account.captions, *account.why.split("\n"))):
            say(f"    {line}")

    record, words = source.record, Words(source.record.names, review.games[-1].components)
    if points := review.turning_points():
        say(text.turning_points_title())
        for point in points:
            tell(text.explain_turning_point(words, review, point)._replace(captions=("", "")))
        say()
    rows: list[Sequence[object]] = [("M", *map(text.kind_name, DifferenceKind))]
    for seat, name in enumerate(record.names):
        say(name)
        for costliest, *repeats in (groups := review.costliest(seat)[:_SHOWN]):
            tell(text.explain_mistake(words, record, costliest.turn, costliest.mistake))
            if repeats:
                say(f"    {text.repeats(record, repeats)}")
        if not groups:
            say(f"  {text.nothing_found()}")
        say()
        losses = review.losses_by_kind(seat)
        rows.append((name, *(losses[kind] for kind in DifferenceKind)))
    say_table(rows, "<" + ">" * len(DifferenceKind))
    say()
    say(text.caveat())
