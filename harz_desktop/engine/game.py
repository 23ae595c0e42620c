"""One game, as a program plays it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from . import flow
from .assets.finances import net_worth
from .components.frozen import FrozenDict
from .decisions import Decision
from .events import Event
from .house_rules.overriding import components_for
from .house_rules.rules import HouseRules
from .moves import Move, Run, without_numpy
from .network.railway_map import RailwayMap
from .network.search import best_run
from .position import Position
from .refusals import IllegalMove, Refusal
from .rounds.sequence import starting_state
from .state import DutchAuction, GameOver, LaidTile, State
from .table import Table
from .view import (
    CompanyView,
    HexView,
    MarkerView,
    MineView,
    PlayerView,
    RoundView,
    company_view,
    hex_view,
    mine_view,
    player_view,
    round_view,
)

DEFAULT_RULES = HouseRules()


class Game(Position):
    """A position that moves on. It holds no history; see `harz_desktop.records` for that."""

    __slots__ = ("_decision", "colours", "house_rules", "names")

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
        self.colours = tuple(range(len(names)))
        """Internal: the number of each seat's colour. Like the names, it is only for show."""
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

    @property
    def players(self) -> tuple[PlayerView, ...]:
        return tuple(player_view(self, seat, name) for seat, name in enumerate(self.names))

    @property
    def companies(self) -> Mapping[str, CompanyView]:
        """Every company by its letters. One that has not started has no price."""
        return FrozenDict({id: company_view(self, id) for id in self.components.charters})

    @property
    def mines(self) -> Mapping[int, MineView]:
        return FrozenDict({id: mine_view(self, id) for id in self.components.mines})

    @property
    def hexes(self) -> Mapping[str, HexView]:
        """The map, with the tiles that lie on it."""
        return FrozenDict({id: hex_view(self, id) for id in self.components.hexes})

    @property
    def market(self) -> Mapping[int, tuple[str, ...]]:
        """Each price from the lowest, with its companies in the order in which they came."""
        companies, prices = self.state.companies, self.components.economy.market
        return FrozenDict(
            {
                price: tuple(id for id in self.state.arrivals if companies[id].price == price)
                for price in prices
            }
        )

    @property
    def current_round(self) -> RoundView:
        return round_view(self)

    @property
    def tiles(self) -> Mapping[str, LaidTile]:
        return FrozenDict(self.state.tiles)

    @property
    def markers(self) -> tuple[MarkerView, ...]:
        return tuple(MarkerView(m.railway, *m.stop, m.active) for m in self.state.markers)

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def last_turn(self) -> int | None:
        return self.state.last_turn

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in player order."""
        return self.state.order

    @property
    def premium(self) -> int | None:
        """What the Dutch auction now asks on top of a face value, or None in any other round."""
        current = self.state.round
        return current.premium if isinstance(current, DutchAuction) else None

    def best_run(self, railway: str) -> Run:
        """What this railway would earn most with if it ran now, whoever is to move."""
        if railway not in (railways := self.components.railways):
            raise ValueError(f"{railway!r} runs no routes. These do: {', '.join(railways)}.")
        if railway not in self.state.companies:
            return Run((), 0)
        return best_run(RailwayMap(self, railway)).run

    def check(self, move: Move) -> Refusal | None:
        """Why the move would be refused, or None if it is legal."""
        return next(flow.check(self, without_numpy(move)), None)

    def play(self, move: Move) -> list[Event]:
        """Make the move and play on to the next decision, or raise and change nothing."""
        return self.play_on(Table(self), move)

    def play_on(self, table: Table, move: Move) -> list[Event]:
        """Plays like `play`, on a table that is set to this game and may note more than usual."""
        move = without_numpy(move)
        if refusal := next(flow.check(self, move), None):
            raise IllegalMove(refusal)
        flow.apply(table, move)
        flow.settle(table)
        self.state, self._track, self._decision = table.state, table._track, None
        return table.events

    def copy(self) -> "Game":
        return self.at(self.state)

    def detached(self) -> "Game":
        """Returns a copy for a user's bot, which shares no dict of the state and no decision."""
        dicts = {
            name: dict(part) for name, part in asdict(self.state).items() if type(part) is dict
        }
        return self.at(replace(self.state, **dicts))

    def at(self, state: State, near: Position | None = None) -> "Game":
        """Returns this game in another state. A position `near` it lends its index of the track."""
        game = object.__new__(Game)
        game.components, game.state, game._track = self.components, state, (near or self)._track
        game.names, game.colours, game.house_rules = self.names, self.colours, self.house_rules
        game._decision = self._decision if state is self.state else None
        return game

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[Any, ...]]:
        return _restore, (self.names, self.colours, self.house_rules, self.state)


def _restore(
    names: tuple[str, ...], colours: tuple[int, ...], house_rules: HouseRules, state: State
) -> Game:
    game = Game(names, house_rules).at(state)
    game.colours = colours
    return game
