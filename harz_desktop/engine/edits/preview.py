"""What an edit would do, found by making it on a copy."""

from typing import NamedTuple

from .. import flow
from ..events import Event
from ..game import Game
from ..refusals import IllegalMove
from ..table import Table
from .changes import Edit


class EditPreview(NamedTuple):
    events: list[Event]
    """The changes, and what the rules derive from them."""
    edited: Game
    play: list[Event]
    """What then happens by itself, because nobody has a choice."""
    settled: Game


def preview_edit(game: Game, edit: Edit) -> EditPreview:
    """Raises `IllegalMove` like `Game.play`."""
    if refusal := game.check(edit):
        raise IllegalMove(refusal)
    table = Table(game)
    flow.apply(table, edit)
    own, edited = len(table.events), game._at(table.state, near=table)
    flow.settle(table)
    events = table.events
    return EditPreview(events[:own], edited, events[own:], game._at(table.state, near=table))
