"""All that there is to know about a hex, for its tool tip."""

from PySide6.QtCore import QCoreApplication

from ...engine.assets.concessions import route_incomplete
from ...engine.assets.finances import mine_earnings
from ...engine.position import Position
from ...wording.terms import money, piece_name
from ...wording.words import Words

translate = QCoreApplication.translate


def hex_details(position: Position, words: Words, hex_id: str) -> list[str]:
    return [
        words.hex(hex_id),
        *_ground(position, hex_id),
        *_stops(position, hex_id),
        *_mine(position, words, hex_id),
    ]


def _ground(position: Position, hex_id: str) -> list[str]:
    components, state = position.components, position.state
    hex, lines = components.hexes[hex_id], []
    if laid := state.tiles.get(hex_id):
        lines.append(translate("Details", "Tile {tile}").format(tile=laid.tile))
    elif hex.cost:
        lines.append(translate("Details", "Terrain: {cost}").format(cost=money(hex.cost)))
    if hex.opens_in_phase and not laid:
        text = translate("Details", "Open for building from phase {phase}")
        lines.append(text.format(phase=hex.opens_in_phase))
    if (found := components.concession_on.get(hex_id)) and route_incomplete(position, found[0].id):
        text = translate("Details", "On the concession route of {railway}")
        lines.append(text.format(railway=found[0].id))
    if tile := state.reserved_tiles.get(hex_id):
        lines.append(translate("Details", "Tile {tile} is reserved for it").format(tile=tile))
    return lines


def _stops(position: Position, hex_id: str) -> list[str]:
    hex, face = position.components.hexes[hex_id], position.track.faces[hex_id]
    text = translate("Details", "Village: {value}")
    if face.framed:
        text = translate("Details", "Town: {value}")
    values = [stop.value(position.phase.colour) for stop in face.stops]
    lines = [text.format(value=money(value)) for value in dict.fromkeys(values) if value]
    for by_colour in (stop.values for stop in face.stops if len(stop.values) > 1):
        text = translate("Details", "From yellow to grey: {values}")
        lines.append(text.format(values=", ".join(map(money, by_colour))))
    if hex.factory:
        lines.append(translate("Details", "Factory: {bonus}").format(bonus=money(hex.factory)))
    if hex.homes:
        text = translate("Details", "Home of {railways}")
        lines.append(text.format(railways=", ".join(hex.homes)))
    for marker in position.state.markers:
        if marker.stop.hex == hex_id:
            text = translate("Details", "Inactive marker of {railway}")
            if marker.active:
                text = translate("Details", "Active marker of {railway}")
            lines.append(text.format(railway=marker.railway))
    return lines


def _mine(position: Position, words: Words, hex_id: str) -> list[str]:
    if not (card := position.components.mine_on.get(hex_id)):
        return []
    mine = position.state.mines[card.id]
    lines = [f"{words.operator(card.id)} · {card.name}"]
    if card.vor_harz:
        lines.append(translate("Details", "A Vor-Harz mine"))
    text = translate("Details", "Face value {value}; a train earns {multiplier} times its size")
    lines.append(text.format(value=money(card.face_value), multiplier=money(card.multiplier)))
    if mine.closed:
        return [*lines, translate("Details", "Closed")]
    if owner := mine.company if mine.player is None else words.player(mine.player):
        lines.append(translate("Details", "Owner: {owner}").format(owner=owner))
    lines.append(", ".join(piece_name(piece) for piece in (mine.machine, mine.switcher) if piece))
    text = translate("Details", "Not connected; earns {amount}")
    if mine.connected:
        text = translate("Details", "Connected; earns {amount}")
    return [*lines, text.format(amount=money(mine_earnings(card, mine)))]
