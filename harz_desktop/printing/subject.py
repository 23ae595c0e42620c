"""What is printed: a position with what led to it, taken out of a record that may play on."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..analysis.board_part import BoardPart
from ..analysis.recent import train_sizes
from ..drawing.text import letters_of
from ..engine.components import Components
from ..engine.equipment import Diesel, Piece, Train
from ..engine.events import RoundStarted, RoutesRun
from ..engine.game import DEFAULT_RULES, Game
from ..engine.house_rules.overriding import components_for
from ..engine.house_rules.rules import HouseRules
from ..engine.moves import Route, Run
from ..records.marks import Label, Marks
from ..records.node import START, Numbering
from ..records.record import Entry, Record
from .options import LONGEST_TITLE

if TYPE_CHECKING:
    from ..bots.review.review import Review

LONGEST_NAME = 80
_EMOJI = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0e\ufe0f]?")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class PrintedRun(NamedTuple):
    """A railway's latest run, as it is drawn on a page."""

    railway: str
    routes: tuple[Route, ...]
    revenue: int
    sizes: tuple[int, ...]
    """The sizes of all the trains that the railway had."""
    planned: bool = False
    """It has not been run, but is the best that a plan would allow."""

    @property
    def trains(self) -> dict[int | None, Piece]:
        """The trains that ran, by their index in the railway; None is the diesel."""
        used = {route.train for route in self.routes}
        pieces: dict[int | None, Piece] = {
            **dict(enumerate(map(Train, self.sizes))),
            None: Diesel(),
        }
        return {place: piece for place, piece in pieces.items() if place in used}


class EarlierPosition(NamedTuple):
    """An earlier position, to compare with."""

    move: int
    game: Game
    """The game just before that move."""


class Subject(NamedTuple):
    """A position to print, with all that the pages need to know of its history."""

    game: Game | None = None
    """The game to print, or None for the empty board."""
    title: str = ""
    names: tuple[str, ...] = ()
    last_run: PrintedRun | None = None
    turn_ends: tuple[Game, ...] = ()
    """The game as each turn left it, from turn 1 to the last that is over."""
    start: Game | None = None
    review: "Review | None" = None
    marks: Marks = ()
    part: BoardPart | None = None
    """The part of the board to print, or None for all of it."""
    since: EarlierPosition | None = None
    runs: tuple[PrintedRun, ...] = ()
    """The last of each railway, the latest first. Any may take the place of `last_run`."""
    earlier: Mapping[int, Callable[[], Game]] = {}
    """For the number of each move so far, in order, a function that gives the game before it."""
    round_start: int = 1
    """The number of the first move of the latest round that has any."""
    numbering: Numbering = Numbering()
    empty_rules: HouseRules = DEFAULT_RULES
    """The rules of the empty board. A game has its own."""
    rules_name: str = ""
    """The name of the file from which the rules came."""

    def titled(self, title: str) -> "Subject":
        return self._replace(title=printable(title, LONGEST_TITLE).strip())

    @property
    def rules(self) -> HouseRules:
        return self.game.house_rules if self.game else self.empty_rules

    @property
    def components(self) -> Components:
        return self.game.components if self.game else components_for(self.rules)

    def emptied(self) -> "Subject":
        """Returns the empty board under the same rules."""
        return Subject(empty_rules=self.rules, rules_name=self.rules_name)


def snapshot_of(game: Game, title: str = "") -> Subject:
    """Returns a subject that holds only a position, with none of its history."""
    return Subject(game, names=tuple(map(printable, game.names))).titled(title)


def subject_of(game: Game, record: Record, last_move: int, title: str = "") -> Subject:
    """Returns the subject for `game`, which is the position after the record's `last_move`."""
    entries = record.entries(last_move)
    ends: list[Game] = []
    earlier: dict[int, Callable[[], Game]] = {}
    round_start, round_is_new = 1, True
    for node, events in entries:
        # Of the moves that one action brought, the first has the position that goes by its number.
        earlier.setdefault(
            number := record.number_of(node.id), partial(record.game_before, node.id)
        )
        if round_is_new:
            round_start, round_is_new = number, False
        for event in events:
            if isinstance(event, RoundStarted):
                round_is_new = True
                if event.turn > len(ends) + 1:
                    ends.append(record.game_at(node.id))
    runs = _last_runs(record, entries)
    return snapshot_of(game, title)._replace(
        last_run=runs[0] if runs else None,
        turn_ends=tuple(ends),
        start=record.game_at(START),
        marks=tuple(
            Label(mark.hex, printable(mark.text)) if isinstance(mark, Label) else mark
            for mark in record.marks_at(last_move)
        ),
        runs=runs,
        earlier=earlier,
        numbering=record.numbering,
        round_start=round_start,
    )


def title_from(path: str) -> str:
    """Returns the name of a game's file without its endings."""
    return re.sub(r"(?i)(\.harz|\.json)?(\.gz)?$", "", Path(path).name)


def printable(text: str, longest: int = LONGEST_NAME) -> str:
    """Returns a text cut to `longest` letters, with spaces for its control characters."""
    letters = letters_of(_UNPRINTABLE.sub(" ", text))
    if len(letters) > longest:
        letters[longest - 1 :] = "…"
    # This asks for a lone emoji as a letter; in colour it would be a bitmap.
    return "".join(f"{each[0]}\ufe0e" if _EMOJI.fullmatch(each) else each for each in letters)


def _last_runs(record: Record, entries: list[Entry]) -> tuple[PrintedRun, ...]:
    runs: dict[object, PrintedRun] = {}
    for node, events in reversed(entries):
        if isinstance(node.move, Run) and node.move.routes and node.actor not in runs:
            ran = next(event for event in events if isinstance(event, RoutesRun))
            sizes = train_sizes(record.game_before(node.id), ran.company)
            runs[node.actor] = PrintedRun(ran.company, ran.routes, ran.amount, sizes)
    return tuple(runs.values())
