"""What is printed on the cards of the mines and the charters of the companies."""

from .faces import Amount, Data, Side


class MineCard(Data, frozen=True):
    id: int
    name: str
    hex: str
    face_value: Amount
    machine_earnings: dict[int, Amount]
    switcher_earnings: dict[int, Amount]
    multiplier: Amount
    """Times the size of a train, what a railway earns here."""
    vor_harz: bool = False
    connected: bool = False


class Charter(Data, frozen=True):
    id: str
    name: str
    colour: str
    text_colour: str


class ConcessionTile(Data, frozen=True):
    hex: str
    tile: str
    exits: tuple[Side, Side]
    brings_early: bool = False
    """Whether another builder's tile here brings the concession a phase early (rule 7.5)."""
    reserved: bool = False
    """Whether the tile is set aside from the start, as on an own map that needs a scarce one."""


class RailwayCharter(Charter, frozen=True):
    homes: tuple[str, ...]
    markers: dict[int, Amount]
    """How many station markers it has, by its number of shares."""
    phase: str
    """The phase in which its concession comes."""
    local_train: bool = False
    routes: tuple[tuple[str, ...], ...] = ()
    """The hexes of each concession route, in running order."""
    concession_tiles: tuple[ConcessionTile, ...] = ()

    @property
    def starting_shares(self) -> int:
        return min(self.markers)

    @property
    def most_markers(self) -> int:
        return max(self.markers.values())


class MiningCharter(Charter, frozen=True):
    room: dict[int, Amount]
    """How many mines fit, by its number of shares."""
    vor_harz_only: bool = False
    bonus: Amount = 0
    first_turn_mine: int | None = None
    """The mine whose owner may form this company in turn 1 (rule 5.7)."""

    @property
    def most_mines(self) -> int:
        return max(self.room.values())


class StateCharter(Charter, frozen=True):
    shares: Amount
    price: Amount
    earnings_per_size: Amount
    price_fixed: bool = False


class Charters(Data, frozen=True):
    mines: tuple[MineCard, ...]
    railways: tuple[RailwayCharter, ...]
    mining_companies: tuple[MiningCharter, ...]
    state_railway: StateCharter
