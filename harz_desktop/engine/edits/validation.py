"""Whether the rules could go on from a position. Every edit and every plan is judged here."""

from ..assets.concessions import (
    concession_phase,
    missing_tiles,
    route_incomplete,
    smallest_needed_train,
)
from ..assets.finances import equipment_of
from ..assets.mines import check_vor_harz
from ..assets.shares import is_pending, presidents_minimum
from ..components import RANK
from ..equipment import BASIC_MACHINE, Diesel, Piece, Switcher
from ..network.upgrades import tiles_left
from ..position import Position
from ..refusals import Reason, Refusals, refuse
from ..rounds.concession_auction import items_on_offer
from ..state import (
    Company,
    ConcessionAuction,
    MiningCompany,
    OperatingRound,
    PremiumAuction,
    Railway,
    StateRailway,
)
from ..steps.station import empty_circles, railway_needing
from .cards import cards_in_use, last_turns, latest_card

MOST_CASH = 999_999
_FEWEST_MINES = 2


def faults(position: Position) -> Refusals:
    """Yields a refusal for each thing that is impossible about the position."""
    yield from _money(position)
    for company in position.state.companies.values():
        yield from _shares(position, company)
        if isinstance(company, Railway):
            yield from _railway(position, company)
        elif isinstance(company, MiningCompany):
            yield from _mining_company(position, company)
    yield from _equipment(position)
    yield from _concessions(position)
    yield from _tiles_in_play(position)
    yield from _markers(position)
    yield from map_faults(position)


def share_counts(position: Position, company: str) -> list[int]:
    """How many shares the company can have."""
    components = position.components
    if company in components.railways:
        return sorted(components.railways[company].markers)
    if company in components.mining_companies:
        return sorted(components.mining_companies[company].room)
    return [components.state_railway.shares]


def map_faults(position: Position) -> Refusals:
    """Yields the faults of the tiles and markers that no phase and no builder would allow."""
    components, state = position.components, position.state
    for tile in dict.fromkeys(laid.tile for laid in state.tiles.values()):
        if (left := tiles_left(position, components.tiles[tile])) is not None and left < 0:
            reserved = tile in state.reserved_tiles.values()
            yield refuse(
                Reason.TILE_RESERVED if reserved else Reason.TILE_SOLD_OUT, "7.3", tile=tile
            )
    for charter in components.railways.values():
        railway, incomplete = charter.id, route_incomplete(position, charter.id)
        for hex_id in (needed.hex for needed in missing_tiles(position, railway)):
            if not incomplete:
                yield refuse(Reason.BREAKS_CONCESSION, "7.4", company=railway, hex=hex_id)
            elif hex_id in state.tiles and hex_id not in state.reserved_tiles:
                yield refuse(Reason.BLOCKS_CONCESSION, "7.5", company=railway, hex=hex_id)
        own = position.markers_of(railway)
        away = [marker for marker in own if marker.stop.hex not in charter.homes]
        if len(away) + len(charter.homes) > max(charter.markers.values()):
            yield refuse(Reason.NO_MARKER_LEFT, "8.1", company=railway)
        if isinstance(company := state.companies.get(railway), Railway) and company.floated:
            for home in sorted({*charter.homes} - {marker.stop.hex for marker in own}):
                yield refuse(Reason.HOME_MARKER_STAYS, "5.6", company=railway, hex=home)
        for marker in own:
            stop = marker.stop
            if sum(other.stop.hex == stop.hex for other in own) > 1:
                yield refuse(Reason.MARKER_ON_HEX, "8.1", company=railway, hex=stop.hex)
            at_home = any(stop.hex in hexes for hexes in (charter.homes, *charter.routes))
            if at_home and not marker.active:
                yield refuse(Reason.ALWAYS_ACTIVE, "8.2", company=railway, hex=stop.hex)
            other = not empty_circles(position, stop) and railway_needing(position, stop)
            if other and all(each.stop != stop for each in position.markers_of(other)):
                yield refuse(Reason.CIRCLE_KEPT, "8.1", company=other, hex=stop.hex)


def _money(position: Position) -> Refusals:
    state, current = position.state, position.state.round
    amounts = [player.cash for player in state.players]
    amounts += [*map(position.cash, state.mines), *map(position.cash, state.companies)]
    if min(amounts) < 0 or max(amounts) > MOST_CASH:
        yield refuse(Reason.CASH_OUT_OF_RANGE, "1", low=0, high=MOST_CASH)
    for mine in state.mines.values():
        if mine.cash and mine.player is None:
            yield refuse(Reason.NO_TREASURY, "1", operator=mine.id)
    if position.state_railway.cash:
        yield refuse(Reason.NO_TREASURY, "1", operator=position.state_railway.id)
    lot = current.lot if isinstance(current, ConcessionAuction) else None
    bidding = current if isinstance(current, PremiumAuction) else lot
    seat, bid = (bidding.leader, bidding.bid or 0) if bidding else (None, 0)
    if seat is not None and state.players[seat].cash < bid:
        yield refuse(Reason.BID_UNCOVERED, "4.2" if lot else "3.1", player=seat, price=bid)


def _shares(position: Position, company: Company) -> Refusals:
    name, counts = company.id, share_counts(position, company.id)
    unfloated = isinstance(company, Railway) and not company.floated
    if company.share_count not in (counts[:1] if unfloated else counts):
        yield refuse(Reason.SHARES_DO_NOT_ADD_UP, "1", company=name)
        return
    # Only growing puts shares into a treasury, and only when it is empty (rule 6.6).
    before = counts[max(0, counts.index(company.share_count) - 1)]
    most = 0 if company.receivership else company.share_count - before
    if company.treasury_shares > most and not unfloated:
        yield refuse(Reason.TOO_MANY_IN_TREASURY, "6.6", company=name, count=most)
    if isinstance(company, StateRailway):
        if company.president is not None:
            yield refuse(Reason.STATE_RAILWAY_FIXED, "1", company=name)
    elif company.president is None:
        if not company.receivership or is_pending(company):
            yield refuse(Reason.NEEDS_PRESIDENT, "5.5", company=name)
    else:
        held, least = company.holdings[company.president], presidents_minimum(company)
        if held < least or (held < max(company.holdings) and not is_pending(company)):
            yield refuse(Reason.PRESIDENT_HOLDS_TOO_FEW, "5.5", company=name, count=least)


def _railway(position: Position, railway: Railway) -> Refusals:
    name, components = railway.id, position.components
    if (phase := concession_phase(position, name)) > position.state.phase:
        first = components.economy.phases[phase].id
        yield refuse(Reason.CONCESSION_TO_COME, "4.1", company=name, phase=first)
    if not railway.concession_pending:
        size = smallest_needed_train(position, name)
        if not railway.floated:
            yield refuse(Reason.NOT_FLOATED, "5.6", company=name)
        if max((train.size for train in railway.trains), default=0) < size:
            yield refuse(Reason.MUST_KEEP_TRAIN, "10.3", company=name, size=size)
    elif equipment_of(position, name):
        yield refuse(Reason.EQUIPPED_TOO_EARLY, "10.4", company=name)
    elif railway.floated and not railway.route_complete:
        bare = [t.hex for t in missing_tiles(position, name) if t.hex not in position.state.tiles]
        if railway.cash < (cost := sum(components.hexes[hex_id].cost for hex_id in bare)):
            yield refuse(Reason.CANNOT_BUILD_ROUTE, "7.4", company=name, cost=cost)


def _mining_company(position: Position, company: MiningCompany) -> Refusals:
    room = position.components.mining_companies[company.id].room.get(company.share_count)
    if len(company.mines) < _FEWEST_MINES:
        yield refuse(Reason.TOO_FEW_MINES, "5.7", company=company.id)
    elif room is not None and len(company.mines) > room:
        yield refuse(Reason.TOO_MANY_MINES, "1", company=company.id, count=room)
    for mine in company.mines:
        yield from check_vor_harz(position, company.id, mine, "5.7")


def _equipment(position: Position) -> Refusals:
    economy, state = position.components.economy, position.state
    owned: list[tuple[int | str, Piece]] = [
        (position.state_railway.id, position.state_railway.train)
    ]
    owners: list[int | str] = [*state.mines]
    owners += [id for id in state.companies if id in position.components.railways]
    for owner in owners:
        owned += [(owner, piece) for piece, _ in equipment_of(position, owner)]
    for owner, piece in owned:
        if (phase := _first_phase(position, piece)) > state.phase:
            first = economy.phases[phase].id
            yield refuse(Reason.PIECE_TO_COME, "10.1", operator=owner, piece=piece, phase=first)
    for mine in state.mines.values():
        equipped = mine.switcher or mine.machine != BASIC_MACHINE
        if equipped and mine.player is None and not mine.company:
            yield refuse(Reason.BANKS_MINE_IS_BARE, "6.5", mine=mine.id)
    used = cards_in_use(position)
    for card in economy.cards:
        if card.count is not None and used[card.size] > card.count:
            yield refuse(Reason.TOO_MANY_CARDS, "10.1", size=card.size, count=card.count)
    if state.diesels_gone > economy.diesel_count:
        yield refuse(Reason.NOT_ON_SALE, "10.1", piece=Diesel())
    possible = last_turns(position)
    if state.last_turn not in possible if possible else state.last_turn is not None:
        yield refuse(Reason.NOT_A_LAST_TURN, "12", phase=economy.cards[-1].phase)


def _first_phase(position: Position, piece: Piece) -> int:
    economy = position.components.economy
    last = len(economy.phases) - 1
    if isinstance(piece, Diesel):
        return last
    for index, phase in enumerate(economy.phases):
        largest = (
            phase.switcher if isinstance(piece, Switcher) else latest_card(economy, index).size
        )
        if piece.size <= (largest or 0):
            return index
    return last


def _concessions(position: Position) -> Refusals:
    for player in position.state.players:
        for company in player.concessions + player.options:
            if isinstance(position.state.round, OperatingRound):
                yield refuse(Reason.CONCESSIONS_HAVE_LAPSED, "5.1")
            elif company not in items_on_offer(position):
                yield refuse(Reason.NOTHING_TO_HOLD, "4.1", company=company)


def _tiles_in_play(position: Position) -> Refusals:
    components, state = position.components, position.state
    for hex_id, laid in state.tiles.items():
        face, opens = position.track.faces[hex_id], components.hexes[hex_id].opens_in_phase
        if opens and state.phase < components.economy.phase_index[opens]:
            yield refuse(Reason.HEX_LOCKED, "7.3", hex=hex_id, phase=opens)
        if RANK[face.colour] > RANK[position.phase.colour]:
            found = components.concession_on.get(hex_id)
            if not (found and found[0].id in state.companies and face.joins(*found[1].exits)):
                yield refuse(Reason.TILE_TO_COME, "7.3", tile=laid.tile, hex=hex_id)


def _markers(position: Position) -> Refusals:
    for name, charter in position.components.railways.items():
        railway, placed = position.state.companies.get(name), len(position.markers_of(name))
        if not isinstance(railway, Railway) or not railway.floated:
            if placed:
                yield refuse(Reason.NOT_FLOATED, "5.6", company=name)
        elif placed > charter.markers.get(railway.share_count, placed):
            yield refuse(Reason.NO_MARKER_LEFT, "8.1", company=name)
