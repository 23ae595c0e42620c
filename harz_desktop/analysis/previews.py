"""What would this move do? It is made on a copy."""

from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from ..engine import flow
from ..engine.changes import Edit
from ..engine.components import Components
from ..engine.events import Beginning, ConsentAnswered, ConsentAsked, Event, Passed
from ..engine.game import Game
from ..engine.moves import Consent, Move, Operator, Pass
from ..engine.position import Position
from ..engine.refusals import IllegalMove
from ..engine.rounds.sequence import starting_state
from ..engine.state import OperatingRound, Step
from ..engine.table import Table


class Preview(NamedTuple):
    events: list[Event]
    """What the moves bring about, and what then follows by itself within this turn."""
    after: Position
    """The position right after the last move, before anything follows."""
    asks: int | None
    """The seat whose consent is needed. The preview takes it as given."""
    settled: Position
    """The position that all the events lead to."""


def after(position: Position, *moves: Move) -> Table:
    """Returns where legal moves of the present step lead, with consent taken as given.

    Play does not go on, and a pass changes nothing, so alternatives stand at the same point.
    """
    table, stage = Table(position), flow.STAGES[position.state.round.step]
    table.set(proposal=None)
    for move in moves:
        if not isinstance(move, Pass):
            stage.apply(table, move)
    return table


def as_set_up(components: Components) -> Position:
    """Returns the position before the first move of a game with the fewest players."""
    return Position(components, starting_state(components, min(components.economy.starting_cash)))


def supposing(position: Position, company: str, **changes: object) -> Position:
    """Returns the position as it would be if the company had other trains, cash or the like."""
    table = Table(position)
    table.set_company(company, **changes)
    return table


def at_step(position: Position, operator: Operator, step: Step, profit: int = 0) -> Position:
    """Returns the position as it would be at this step of this operator's turn."""
    turn = position.state.round
    if not isinstance(turn, OperatingRound):
        turn = OperatingRound(1, position.phase.operating_rounds, (operator,), operator, step)
    table = Table(position)
    table.set(round=replace(turn, actor=operator, step=step, profit=profit), proposal=None)
    return table


def preview(game: Game, *moves: Move) -> Preview:
    """Makes the moves on a copy, to the end of the turn. Raises `IllegalMove` like `Game.play`."""
    table, made, asks = Table(game), game.state, None

    def turn_is_over(_: Position) -> bool:
        return any(isinstance(event, Beginning) for event in table.events)

    for count, move in enumerate(moves, start=1):
        if refusal := next(flow.check(table, move), None):
            raise IllegalMove(refusal)
        flow.apply(table, move)
        if proposal := table.state.proposal:
            asks = proposal.asked
            flow.apply(table, Consent(True))
        made = table.state
        flow.settle(table, hold=turn_is_over if count == len(moves) else None)
    this_turn = takewhile(lambda event: not isinstance(event, Beginning), table.events)
    events = [
        event
        for event in this_turn
        if not isinstance(event, ConsentAsked | ConsentAnswered)
        and not (isinstance(event, Passed) and event.forced)
    ]
    return Preview(events, game.at(made, near=table), asks, table)


def outcome(game: Game, move: Move) -> Game | None:
    """Returns the game right after the move, with consent taken as given, or None if illegal."""
    return None if game.check(move) else game.at(preview(game, move).after.state)


class EditPreview(NamedTuple):
    events: list[Event]
    """The changes, and what the rules derive from them."""
    edited: Game
    play: list[Event]
    """What then happens by itself, because nobody has a choice."""
    settled: Game


def preview_edit(game: Game, edit: Edit) -> EditPreview:
    """Makes the edit on a copy. Raises `IllegalMove` like `Game.play`."""
    if refusal := game.check(edit):
        raise IllegalMove(refusal)
    table = Table(game)
    flow.apply(table, edit)
    own, edited = len(table.events), game.at(table.state, near=table)
    flow.settle(table)
    events = table.events
    return EditPreview(events[:own], edited, events[own:], game.at(table.state, near=table))
