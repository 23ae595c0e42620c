"""What is printed: a position with what led to it, taken out of a record that may play on."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..drawing.text import letters_of
from ..engine.components import Components
from ..engine.equipment import Diesel, Piece
from ..engine.events import RoundStarted, RoutesRun
from ..engine.game import DEFAULT_RULES, Game
from ..engine.house_rules.overriding import components_for
from ..engine.moves import Route, Run
from ..records.node import START
from ..records.record import Entry, Record

if TYPE_CHECKING:
    from ..bots.review.review import Review

LONGEST_NAME = 80
_EMOJI = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0e\ufe0f]?")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class LastRun(NamedTuple):
    railway: str
    routes: tuple[Route, ...]
    revenue: int
    trains: dict[int | None, Piece]
    """Those that ran, by their place in the railway."""


class Subject(NamedTuple):
    game: Game | None = None
    """None for the empty board."""
    title: str = ""
    names: tuple[str, ...] = ()
    last_run: LastRun | None = None
    turn_ends: tuple[Game, ...] = ()
    """The game as each turn left it, from turn 1 to the last that is over."""
    start: Game | None = None
    review: "Review | None" = None

    @property
    def components(self) -> Components:
        return self.game.components if self.game else components_for(DEFAULT_RULES)


def snapshot_of(game: Game, title: str = "") -> Subject:
    """Enough for all but routes and the album. It replays nothing."""
    return Subject(game, printable(title), tuple(map(printable, game.names)))


def subject_of(game: Game, record: Record, last_move: int, title: str = "") -> Subject:
    """For the game as it is after this move of the record."""
    entries = record.entries(last_move)
    ends: list[Game] = []
    for node, events in entries:
        for event in events:
            if isinstance(event, RoundStarted) and event.turn > len(ends) + 1:
                ends.append(record.game_at(node.id))
    return snapshot_of(game, title)._replace(
        last_run=_last_run(record, entries), turn_ends=tuple(ends), start=record.game_at(START)
    )


def title_from(path: str) -> str:
    """The name of a game's file without its endings."""
    return re.sub(r"(?i)(\.harz|\.json)?(\.gz)?$", "", Path(path).name)


def printable(text: str) -> str:
    """Without what no font shows and XML forbids, and short enough for any page."""
    letters = letters_of(_UNPRINTABLE.sub(" ", text))
    if len(letters) > LONGEST_NAME:
        letters[LONGEST_NAME - 1 :] = "…"
    # This asks for a lone emoji as a letter; in colour it would be a bitmap.
    return "".join(f"{each[0]}\ufe0e" if _EMOJI.fullmatch(each) else each for each in letters)


def _last_run(record: Record, entries: list[Entry]) -> LastRun | None:
    for node, events in reversed(entries):
        if isinstance(node.move, Run) and node.move.routes:
            ran = next(event for event in events if isinstance(event, RoutesRun))
            owned = record.game_before(node.id).railway(ran.company).trains
            used = {route.train for route in ran.routes}
            pieces: dict[int | None, Piece] = {**dict(enumerate(owned)), None: Diesel()}
            trains = {place: piece for place, piece in pieces.items() if place in used}
            return LastRun(ran.company, ran.routes, ran.amount, trains)
    return None
