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
    """Show each player's costliest decisions.

    Each has the better move and the reason.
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
    """Up to this move of the record, on all cores."""
    from ..bots.review.review import Review

    review = Review(source.record, end)
    parts, quiet = review.parts(), not sys.stderr.isatty()
    bar = click.progressbar(length=len(parts), label="Review", file=sys.stderr, hidden=quiet)
    processes = min(usable_cores(), len(parts) // _PARTS_PER_PROCESS)
    try:
        with bar, Service(processes) as service:
            for found in service.answers(parts) if processes > 1 else (part() for part in parts):
                review.take(found)
                bar.update(1)
    except (Died, NoProcess) as error:
        raise Failure(f"{source.path}: The review cannot go on: {error}.") from error
    return review


def _lines(source: GameFile, review: "Review") -> Iterator[dict[str, Any]]:
    names, opened = source.record.names, source.opened
    for turn in review.turns:
        number = opened.number_of(turn.nodes[0].id)
        # What a standing order of 18xx.games did after another's move has no number of its own.
        if source.game(number).state != turn.game.state:
            continue
        chances, mistake = review.found.chances[turn.key], review.found.mistakes[turn.key]
        yield {
            "before": number,
            "player": names[turn.seat],
            "chances": dict(zip(names, (round(each, 8) for each in chances), strict=True)),
            "loss": mistake.loss if mistake else 0,
            "better": msgspec.to_builtins(mistake.better) if mistake else None,
            "kind": mistake.kind if mistake else None,
            "missed": mistake.missed if mistake else 0,
        }


def _say_review(source: GameFile, review: "Review") -> None:
    from ..bots.review.judging import Kind
    from ..bots.review.review import losses_by_kind
    from ..wording import review as text
    from ..wording.words import Words

    names = source.record.names
    for seat, name in enumerate(names):
        say(name)
        lapses = review.costliest(seat)[:_SHOWN]
        for lapse in lapses:
            _, turn, mistake = lapse
            number = source.opened.number_of(turn.nodes[0].id)
            verdict = text.verdict(Words(names), turn, mistake, review.reasons(lapse))
            say(f"  {text.move_number(number)} · {verdict.when}")
            for line in verdict[1:]:
                say(f"    {line}")
        if not lapses:
            say(f"  {text.nothing_found()}")
        say()
    rows: list[Sequence[object]] = [("M", *map(text.kind_name, Kind))]
    for seat, name in enumerate(names):
        losses = losses_by_kind(review.costliest(seat))
        rows.append((name, *(losses[kind] for kind in Kind)))
    say_table(rows, "<" + ">" * len(Kind))
    say()
    say(text.caveat())
