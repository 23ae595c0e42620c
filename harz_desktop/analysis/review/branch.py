"""A line of play that can stop between decisions, so that two lines stand at the same point."""

from collections.abc import Callable

from ...engine import Event, Game, Move, flow
from ...engine.position import Position
from ...engine.state import OperatingRound
from ...engine.table import Table

Stop = Callable[[Position], bool]
_MOST_MOVES = 6000
"""A game takes about 1,300, but house rules can put off its end."""


class Branch:
    def __init__(self, game: Game) -> None:
        self._start = game
        self._table = Table(game)
        self.moves: list[Move] = []

    @property
    def game(self) -> Game:
        """Returns the game at the end of the line, perhaps at a step that offers no choice."""
        return self._start.at(self._table.state, near=self._table)

    @property
    def events(self) -> list[Event]:
        return self._table.events

    def copy(self) -> "Branch":
        other = Branch(self.game)
        other.moves += self.moves
        other.events.extend(self.events)
        return other

    def play(self, move: Move) -> None:
        """Makes a move without checking it. Nothing follows by itself until `waits` is asked."""
        flow.apply(self._table, move)
        self.moves.append(move)

    def waits(self, stop: Stop) -> bool:
        """Goes on to the next decision. Returns False if the stop or the game's end comes first."""
        flow.settle(self._table, hold=stop)
        return not (stop(self._table) or self.game.finished)

    def play_on(self, player: Callable[[Game], Move], stop: Stop) -> "Branch":
        while self.waits(stop) and len(self.moves) < _MOST_MOVES:
            self.play(player(self.game))
        return self


def is_past(operating_round: tuple[int, int], position: Position) -> bool:
    return (position.state.turn, getattr(position.state.round, "number", 0)) > operating_round


def next_operating_round(position: Position) -> tuple[int, int]:
    """Returns the turn and the number of the first operating round to begin after this position."""
    state, now = position.state, position.state.round
    if not isinstance(now, OperatingRound):
        return state.turn, 1
    return (state.turn, now.number + 1) if now.number < now.count else (state.turn + 1, 1)
