"""A scratch copy of the map, and what any railway would earn on it with any trains."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine.assets.concessions import smallest_needed_train
from ..engine.assets.shares import enter_market
from ..engine.changes import MapChange, RemoveMarker, SetMarker, SetTile
from ..engine.components import RANK
from ..engine.edits.board import build_route, change_map, place_homes, reconnect_mines
from ..engine.edits.making import new_fault
from ..engine.edits.validation import map_faults
from ..engine.equipment import Train
from ..engine.flow import deciding_player
from ..engine.game import Game
from ..engine.moves import LayTile, PlaceMarker
from ..engine.position import Position
from ..engine.refusals import IllegalMove
from ..engine.state import Railway
from ..engine.table import Table
from .building.effects import Effects
from .runs.what_if import RunQuestion


class Outfit(NamedTuple):
    """A railway, founded or not, with the trains and the phase that it is to be judged by."""

    railway: str
    trains: tuple[int, ...]
    diesel: bool
    phase: int


def operates(game: Game, railway: str) -> bool:
    company = game.state.companies.get(railway)
    return isinstance(company, Railway) and company.floated


def first_railway(game: Game) -> str:
    """Returns the railway to plan for at first: the operator, else one of the player's."""
    railways, seat = game.components.railways, deciding_player(game)
    founded = [name for name in railways if name in game.state.companies]
    acting = [name for name in founded if name == game.state.round.actor]
    own = [name for name in founded if game.controller(name) == seat]
    return [*acting, *own, *founded, *railways][0]


def first_outfit(game: Game, railway: str) -> Outfit:
    """Returns a railway's own trains, or the first that it could buy if it has none."""
    company = game.railway(railway) if railway in game.state.companies else None
    sizes = tuple(train.size for train in company.trains) if company else ()
    diesel = bool(company and company.diesel)
    first = max(game.next_card.size, smallest_needed_train(game, railway))
    return Outfit(railway, sizes or (first,), diesel, game.state.phase)


def first_budget(game: Game, railway: str) -> int:
    """Returns the railway's treasury, or what its shares would bring at the lowest price."""
    if operates(game, railway):
        return game.cash(railway)
    components = game.components
    return components.railways[railway].starting_shares * components.economy.starting_prices[0]


@dataclass(frozen=True)
class ScratchMap:
    """Changes to the map that heed the tiles' shapes and supply, but no turn, money or phase."""

    game: Game
    position: Position
    changes: tuple[MapChange, ...] = ()
    earlier: "ScratchMap | None" = None
    """What Undo goes back to."""
    mine: int | None = None
    """The mine that is to build the plan, unless the railway is."""

    @classmethod
    def of(cls, game: Game) -> "ScratchMap":
        return cls(game, game)

    @property
    def changed_hexes(self) -> list[str]:
        return differing_hexes(self.game, self.position)

    def then(self, change: MapChange) -> "ScratchMap":
        """Returns the plan with one more change. Raises `IllegalMove` for an impossible one."""
        table = Table(self.position)
        change_map(table, change)
        reconnect_mines(table)
        if fault := new_fault(self.position, table, map_faults):
            raise IllegalMove(fault)
        return ScratchMap(self.game, table, (*self.changes, change), self, self.mine)

    def replaced_by(self, found: Effects) -> "ScratchMap":
        """Returns a plan of the pieces that a search has found, which undoes to this one."""
        plan, built = ScratchMap.of(self.game), found.built
        for piece in found.plan.pieces:
            if isinstance(piece, LayTile):
                plan = plan.then(SetTile(piece.hex, piece.tile, piece.rotation))
        builder, markers = found.builder, {(m.railway, m.stop.hex): m for m in built.markers}
        for piece in found.plan.pieces:
            if isinstance(piece, PlaceMarker) and isinstance(builder, str):
                # The circle may be on a concession route that is only assumed.
                if (tile := built.tiles.get(piece.hex)) != plan.position.state.tiles.get(piece.hex):
                    plan = plan.then(SetTile(piece.hex, *tile)) if tile else plan
                if piece.seller:
                    plan = plan.then(RemoveMarker(piece.seller, piece.hex))
                plan = plan.then(SetMarker(builder, *markers[builder, piece.hex].stop))
        return replace(plan, earlier=self, mine=builder if isinstance(builder, int) else None)

    def taking_back(self, hex_id: str) -> SetTile:
        """Returns the change that takes a hex's top tile off, and uncovers the one before."""
        top = RANK[self.position.track.faces[hex_id].colour]
        laid = self.game.state.tiles.get(hex_id)
        known = [SetTile(hex_id, *laid)] if laid else []
        known += [each for each in self.changes if isinstance(each, SetTile) and each.hex == hex_id]
        designs = self.game.components.tiles
        lower = [
            each for each in known if not each.tile or RANK[designs[each.tile].face.colour] < top
        ]
        return lower[-1] if lower else SetTile(hex_id, None)

    def moved_to(self, game: Game) -> "ScratchMap":
        """Returns the plan on another position of the game.

        It drops the changes on hexes that differ there, and those that have become impossible.
        """
        plan = ScratchMap(game, game, mine=self.mine)
        overtaken = differing_hexes(self.game, game, turned=False)
        for change in self.changes:
            try:
                plan = plan if change.hex in overtaken else plan.then(change)
            except IllegalMove:
                continue
        return plan

    def assumes_more(self, equipped: Position) -> bool:
        """Whether `equipped` has added tiles or markers that are not in the plan."""
        return bool(differing_hexes(self.position, equipped))

    def equipped(self, outfit: Outfit) -> Game:
        """Returns the plan's game with the railway's homes marked and its route built."""
        table, name = Table(self.position), outfit.railway
        if name not in table.state.companies:
            count = table.components.railways[name].starting_shares
            price = table.components.economy.starting_prices[0]
            nobody = (0,) * len(table.state.players)
            railway = Railway(
                id=name, price=price, share_count=count, holdings=nobody, pool_shares=count
            )
            enter_market(table, railway)
        trains = tuple(map(Train, outfit.trains))
        table.set_company(name, floated=True, route_complete=True, trains=trains)
        table.set_company(name, diesel=outfit.diesel)
        table.set(phase=outfit.phase)
        place_homes(table, name)
        build_route(table, name)
        if table.state.tiles is not self.position.state.tiles:
            reconnect_mines(table)
        return self.game.at(table.state, near=table)


def best_run_of(game: Game, railway: str) -> RunQuestion:
    return RunQuestion(railway, game.state, game.house_rules)


def differing_hexes(first: Position, second: Position, turned: bool = True) -> list[str]:
    """Returns the hexes on which the two positions have other tiles or markers.

    With `turned`, a marker that has been turned over counts as another.
    """

    def contents(position: Position) -> set[tuple[str, object]]:
        state = position.state
        markers = {(m.stop.hex, (m.railway, m.stop, turned and m.active)) for m in state.markers}
        return {*state.tiles.items(), *markers}

    return sorted({hex_id for hex_id, _ in contents(first) ^ contents(second)})
