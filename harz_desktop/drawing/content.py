"""What each hex shows in a position, as values that can be compared and cached."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..engine.components import Charter, Colour, Components, Face, Hex
from ..engine.equipment import BASIC_MACHINE
from ..engine.position import Position
from ..engine.state import Railway
from .players import Badge


class MarkerLook(Enum):
    """Whether a circle holds an active marker, an inactive one, or a reservation."""

    ACTIVE = auto()
    INACTIVE = auto()
    RESERVED = auto()


class Token(NamedTuple):
    """A marker, or the reservation of a home circle."""

    stop: int
    circle: int
    railway: Charter
    look: MarkerLook


class MineFacts(NamedTuple):
    """What the board shows of a mine. `machine` and `switcher` are sizes."""

    number: int
    vor_harz: bool
    connected: bool
    """Whether track joins it to the state railway."""
    closed: bool = False
    owner: Charter | Badge | None = None
    machine: int | None = None
    switcher: int | None = None
    multiplier: int | None = None
    """What a train earns here for each of its sizes; None where the view leaves it out."""


class Guide(NamedTuple):
    """The dotted line that shows which two sides of a hex a concession's route must join."""

    railway: Charter
    exits: tuple[int, int]


class HexContent(NamedTuple):
    """Everything that is drawn on one hex. Equal contents look alike."""

    face: Face
    id: str = ""
    name: str | None = None
    borders: tuple[int, ...] = ()
    cost: int = 0
    factory: int = 0
    locked_until: str | None = None
    coast: tuple[int, ...] = ()
    """The sides at the edge of the map."""
    guide: Guide | None = None
    reserved_tile: tuple[str, Colour] | None = None
    mine: MineFacts | None = None
    latest: Colour | None = None
    """The latest colour in play; None without a game, and where no value depends on it."""
    tokens: tuple[Token, ...] = ()
    pips: bool = False
    """Whether a sign tells the tile's colour."""
    labelled: bool = False
    """Whether its id is written on it."""
    every_figure: bool = False
    """Whether all its figures must show whatever the room, as on paper."""
    lent_corners: tuple[float, ...] = ()
    """The corners, as half sides, over which a neighbour's mine or name may hang."""
    laid: str | None = None
    """The number and the rotation of its tile, such as "78/3"."""
    numbered: bool = False
    """Whether those are written on it."""


def printed_content(components: Components, hex: Hex) -> HexContent:
    """Returns what a hex shows before the game begins."""
    adjacent = components.board.adjacent[hex.id]
    card = components.mine_on.get(hex.id)
    railway, tile = components.concession_on.get(hex.id, (None, None))
    return HexContent(
        hex.face,
        hex.id,
        hex.name,
        hex.borders,
        hex.cost,
        hex.factory,
        None if hex.opens_in_phase == components.economy.phases[0].id else hex.opens_in_phase,
        coast=tuple(side for side, other in enumerate(adjacent) if other is None),
        guide=Guide(_hashable_charter(railway), tile.exits) if railway and tile else None,
        mine=MineFacts(card.id, card.vor_harz, card.connected, multiplier=card.multiplier)
        if card
        else None,
        tokens=tuple(
            Token(0, circle, _hashable_charter(components.railways[home]), MarkerLook.RESERVED)
            for circle, home in enumerate(hex.homes)
        ),
        lent_corners=(
            *(at for side, at in ((0, 0.5), (5, 4.5)) if adjacent[side] in components.mine_on),
            *(at for side, at in ((2, 1.5), (3, 3.5)) if _has_signs(components, adjacent[side])),
        ),
    )


def _has_signs(components: Components, hex_id: str | None) -> bool:
    """Whether a hex has a name or a stop, and so may have a sign that hangs over its corner."""
    hex = components.hexes.get(hex_id or "")
    return bool(hex and (hex.name or hex.face.stops))


def content_in(position: Position, printed: HexContent, players: Sequence[Badge]) -> HexContent:
    """Returns what a printed hex shows in a position. `players` are in the order of seats."""
    components, state = position.components, position.state
    laid = state.tiles.get(printed.id)
    face = components.tiles[laid.tile].faces[laid.rotation] if laid else printed.face
    opens, guide = printed.locked_until, printed.guide
    reserved = state.reserved_tiles.get(printed.id)
    by_phase = any(len(stop.values) > 1 for stop in face.stops)
    return printed._replace(
        face=face,
        laid=laid and f"{laid.tile}/{laid.rotation}",
        cost=0 if laid else printed.cost,
        locked_until=(
            opens
            if opens and not laid and state.phase < components.economy.phase_index[opens]
            else None
        ),
        guide=guide if guide and not face.joins(*guide.exits) else None,
        reserved_tile=(reserved, components.tiles[reserved].face.colour) if reserved else None,
        mine=printed.mine and _mine_in(position, printed.mine, players),
        latest=position.phase.colour if by_phase else None,
        tokens=tuple(t for t in _tokens_in(position, printed) if _has_circle(face, t)),
    )


def without_equipment(content: HexContent) -> HexContent:
    """Returns the hex without its mine's machine, switcher and multiplier."""
    if not content.mine:
        return content
    return content._replace(
        mine=content.mine._replace(machine=None, switcher=None, multiplier=None)
    )


def board_key(position: Position) -> object:
    """Returns a key that changes whenever a hex without a mine may look different."""
    state = position.state
    floated = [c.id for c in state.companies.values() if isinstance(c, Railway) and c.floated]
    return state.tiles, state.markers, state.reserved_tiles, state.phase, floated


def _hashable_charter(charter: Charter) -> Charter:
    """Returns a charter's name and colours alone, since its tables cannot be hashed."""
    return _plain(charter.id, charter.name, charter.colour, charter.text_colour)


_plain = cache(Charter)


def _mine_in(position: Position, printed: MineFacts, players: Sequence[Badge]) -> MineFacts:
    mine = position.state.mines.get(printed.number)
    if mine is None:
        return printed
    if mine.closed:
        return printed._replace(closed=True, connected=mine.connected)
    owner: Charter | Badge | None = None
    if mine.company is not None:
        owner = _hashable_charter(position.components.charters[mine.company])
    elif mine.player is not None:
        owner = players[mine.player]
    return printed._replace(
        connected=mine.connected,
        owner=owner,
        machine=None if mine.machine == BASIC_MACHINE else mine.machine.size,
        switcher=mine.switcher.size if mine.switcher else None,
    )


def _has_circle(face: Face, token: Token) -> bool:
    """Whether a face has the token's circle. A previewed tile may lack it."""
    return token.stop < len(face.stops) and token.circle < face.stops[token.stop].circles


def _tokens_in(position: Position, printed: HexContent) -> list[Token]:
    tokens = [
        Token(
            marker.stop.number,
            marker.circle,
            _hashable_charter(position.components.railways[marker.railway]),
            MarkerLook.ACTIVE if marker.active else MarkerLook.INACTIVE,
        )
        for marker in position.state.markers
        if marker.stop.hex == printed.id
    ]
    taken = {(token.stop, token.circle) for token in tokens}
    for home in printed.tokens:
        railway = position.state.companies.get(home.railway.id)
        floated = isinstance(railway, Railway) and railway.floated
        if not floated and (home.stop, home.circle) not in taken:
            tokens.append(home)
    return tokens
