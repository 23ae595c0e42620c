"""One game, as a program plays it."""

from collections.abc import Callable, Sequence
from typing import Any

from . import flow
from .assets.finances import net_worth
from .decisions import Decision
from .events import Event
from .house_rules.overriding import components_for
from .house_rules.rules import HouseRules
from .moves import Move
from .position import Position
from .refusals import IllegalMove, Refusal
from .rounds.sequence import starting_state
from .state import GameOver, State
from .table import Table

DEFAULT_RULES = HouseRules()


class Game(Position):
    """A position that moves on. It holds no history; see `harz_desktop.records` for that."""

    __slots__ = ("_decision", "house_rules", "names")

    def __init__(self, names: Sequence[str], house_rules: HouseRules = DEFAULT_RULES) -> None:
        """Start a game with these players, in the order of their seats."""
        components = components_for(house_rules)
        counts = components.economy.starting_cash
        if isinstance(names, str) or len(names) not in counts:
            raise ValueError(f"A game needs {min(counts)} to {max(counts)} players.")
        if not all(isinstance(name, str) for name in names):
            raise ValueError("A player's name must be a text.")
        if len(set(names)) < len(names):
            raise ValueError("Each player needs a name of their own.")
        super().__init__(components, starting_state(components, len(names)))
        self.names = tuple(names)
        self.house_rules = house_rules
        self._decision: Decision | None = None

    @property
    def finished(self) -> bool:
        return isinstance(self.state.round, GameOver)

    @property
    def decision(self) -> Decision | None:
        """What the game waits for, or None once it is over."""
        if self._decision is None and not self.finished:
            self._decision = Decision(Position(self.components, self.state, self.track))
        return self._decision

    @property
    def scores(self) -> dict[str, int]:
        """Each player's net worth, which is their score once the game is over."""
        return {name: net_worth(self, seat) for seat, name in enumerate(self.names)}

    def check(self, move: Move) -> Refusal | None:
        """Why the move would be refused, or None if it is legal."""
        return next(flow.check(self, move), None)

    def play(self, move: Move) -> list[Event]:
        """Make the move and play on to the next decision, or raise and change nothing."""
        if refusal := self.check(move):
            raise IllegalMove(refusal)
        table = Table(self)
        flow.apply(table, move)
        flow.settle(table)
        self.state, self._track, self._decision = table.state, table._track, None
        return table.events

    def copy(self) -> "Game":
        return self.at(self.state)

    def at(self, state: State, near: Position | None = None) -> "Game":
        """This game in another state. A position with the same map lends its index of the track."""
        game = object.__new__(Game)
        game.components, game.state, game._track = self.components, state, (near or self)._track
        game.names, game.house_rules = self.names, self.house_rules
        game._decision = self._decision if state is self.state else None
        return game

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[Any, ...]]:
        return _restore, (self.names, self.house_rules, self.state)


def _restore(names: tuple[str, ...], house_rules: HouseRules, state: State) -> Game:
    return Game(names, house_rules).at(state)
