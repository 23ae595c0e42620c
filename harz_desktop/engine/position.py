"""A state together with its components, and the plain look-ups that all rules share."""

from typing import TypeVar

from .components import Card, Components, Phase
from .moves import Operator
from .state import Marker, MiningCompany, OperatingRound, Railway, Round, State, StateRailway
from .track import Track

_Round = TypeVar("_Round", bound=Round)


class Position:
    """What every rule reads. It changes nothing."""

    __slots__ = ("_track", "components", "state")

    def __init__(self, components: Components, state: State, track: Track | None = None) -> None:
        self.components = components
        self.state = state
        self._track = track

    @property
    def track(self) -> Track:
        """The index of the track, built once per change of the map."""
        track = self._track
        if track is None or track.tiles is not self.state.tiles:
            track = self._track = Track(self.components, self.state.tiles, track)
        return track

    @property
    def map_key(self) -> "MapKey":
        return MapKey(self)

    @property
    def phase(self) -> Phase:
        return self.components.economy.phases[self.state.phase]

    @property
    def next_card(self) -> Card:
        return self.components.economy.card(self.state.cards_gone)[0]

    def round(self, kind: type[_Round]) -> _Round:
        """The present round, for a caller that knows its kind."""
        current = self.state.round
        assert isinstance(current, kind)
        return current

    @property
    def operator(self) -> Operator:
        """Whose operating turn it is."""
        current = self.state.round
        assert isinstance(current, OperatingRound)
        return current.actor

    def railway(self, operator: Operator) -> Railway:
        company = self.state.companies[str(operator)]
        assert isinstance(company, Railway)
        return company

    def mining_company(self, operator: Operator) -> MiningCompany:
        company = self.state.companies[str(operator)]
        assert isinstance(company, MiningCompany)
        return company

    @property
    def state_railway(self) -> StateRailway:
        company = self.state.companies[self.components.state_railway.id]
        assert isinstance(company, StateRailway)
        return company

    def cash(self, operator: Operator) -> int:
        if isinstance(operator, int):
            return self.state.mines[operator].cash
        return self.state.companies[operator].cash

    def controller(self, operator: Operator) -> int | None:
        """The seat of a mine's owner or a company's president, if there is one."""
        if isinstance(operator, int):
            return self.state.mines[operator].player
        return self.state.companies[operator].president

    def mines_of(self, operator: Operator) -> tuple[int, ...]:
        """An independent mine itself, or the mines of a company."""
        if isinstance(operator, int):
            return (operator,)
        company = self.state.companies[operator]
        return company.mines if isinstance(company, MiningCompany) else ()

    def markers_of(self, railway: str) -> list[Marker]:
        return [marker for marker in self.state.markers if marker.railway == railway]

    def seats_after(self, seat: int) -> tuple[int, ...]:
        """Returns all seats in player order, from the one after `seat` round to `seat`."""
        order = self.state.order
        place = order.index(seat) + 1
        return order[place:] + order[:place]


class MapKey:
    """Stands for a position in a cache, and is equal wherever the same trains run the same.

    It compares the components, the phase, the tiles, the markers and which mines are closed.
    """

    __slots__ = ("_content", "_hash", "position")

    def __init__(self, position: Position) -> None:
        state, track = position.state, position.track
        self.position = Position(position.components, state, track)
        """One of the positions with this map, for working out what the cache lacks."""
        closed = tuple([mine.closed for mine in state.mines.values()])
        self._content = position.components, state.phase, track.key, state.markers, closed
        self._hash = hash((state.phase, track.key, len(state.markers)))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MapKey) and self._content == other._content


def markers_left(position: Position, railway: str) -> int:
    owned = position.components.railways[railway].markers[position.railway(railway).share_count]
    return owned - len(position.markers_of(railway))
