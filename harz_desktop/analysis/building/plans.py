"""A plan of tiles and markers, and how the engine builds it turn by turn."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine import LayTile, Move, Pass, PlaceMarker, Refusal, Run, Step, flow
from ...engine.assets.finances import fixed_earnings
from ...engine.moves import Operator
from ...engine.network.railway_map import operating_map
from ...engine.network.search import NoSuchRun, best_run
from ...engine.position import Position
from ...engine.state import OperatingRound
from ...engine.table import Table

Piece = LayTile | PlaceMarker

_RUN_BUDGET = 3000
"""Proves the best run on any map that play has led to, and bounds the wait on an edited one."""


class BuildingPlan(NamedTuple):
    """What a railway or a mine builds in one turn or in several."""

    cost: int
    """What leaves the treasury in all."""
    revenue: int
    """What the railway's best run or the mine earns in the end, before maintenance."""
    turns: tuple[tuple[Move, ...], ...]
    """For each turn, the moves up to the run, passes included."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves of the first turn, which can be played at once."""
        return self.turns[0]

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return tuple([move for turn in self.turns for move in turn if isinstance(move, Piece)])

    @property
    def pieces_by_turn(self) -> list[list[Piece]]:
        return [[move for move in turn if isinstance(move, Piece)] for turn in self.turns]

    @property
    def turns_by_hex(self) -> dict[str, dict[int, list[Piece]]]:
        """Returns, for each hex that is built on, its pieces by their turn, counted from 1."""
        found: dict[str, dict[int, list[Piece]]] = {}
        for number, pieces in enumerate(self.pieces_by_turn, 1):
            for piece in pieces:
                found.setdefault(piece.hex, {}).setdefault(number, []).append(piece)
        return found

    def payback(self, revenue_now: int) -> int | None:
        """Returns how many runs it takes the gain to cover the cost, or None if there is none."""
        gain = self.revenue - revenue_now
        return -(-self.cost // gain) if gain > 0 else None


def is_building(position: Position) -> bool:
    """Tells whether a mine or a railway is at its track or station step."""
    return position.state.step in (Step.TRACK, Step.STATION)


def at_track_step(position: Position, builder: Operator) -> Table:
    """Returns the position as it would be if the builder's turn began now."""
    table = Table(position)
    table.set(round=OperatingRound(1, 1, (builder,), builder, Step.TRACK), proposal=None)
    flow.STAGES[Step.TRACK].begin(table)
    return table


def build(start: Position, pieces: Sequence[Piece]) -> tuple[tuple[Move, ...], Table]:
    """Builds as many of the pieces as the rest of this turn allows, each as early as it can.

    Returns the moves, passes included, and the position in which the builder is about to earn,
    with the events on the way. Raises `ValueError` if a tile must be laid that is not among them.
    """
    table, left, moves = Table(start), list(pieces), list[Move]()
    while is_building(table):
        legal = (move for move in (*left, Pass()) if not next(flow.check(table, move), None))
        move = next(legal, None)
        if isinstance(move, Piece):
            left.remove(move)
        # An imported game may stand at a step with no choice, and then waits for a pass there.
        elif not flow.waits(table) and (move is None or table.state is not start.state):
            flow.skip(table)
            continue
        elif move is None:
            raise ValueError("The concession route must be built first.")
        moves.append(move)
        flow.apply(table, move)
    return tuple(moves), table


def first_tiles(start: Position, pieces: Sequence[Piece]) -> tuple[list[Piece], Position]:
    """Lays the leading tiles that this track step allows. Returns them and the position after."""
    table, laid = Table(start), list[Piece]()
    for piece in pieces:
        if not isinstance(piece, LayTile) or next(flow.check(table, piece), None):
            break
        flow.apply(table, piece)
        laid.append(piece)
    return laid, table


def best_earnings(position: Position) -> Run:
    """Returns the operating railway's best run, or a mine's earnings as a run with no routes."""
    if isinstance(position.operator, int):
        return Run((), fixed_earnings(position, position.operator))
    try:
        return best_run(operating_map(position), budget=_RUN_BUDGET).run
    except NoSuchRun:
        return Run((), 0)


def next_turn(built: Position) -> Table:
    """Returns the start of the builder's next turn, if it runs its best and nobody else builds.

    The run turns its markers over, but brings no money.
    """
    table = Table(built)
    if table.state.step is Step.RUN:
        flow.STAGES[Step.RUN].apply(table, best_earnings(built))
    table = at_track_step(table, built.operator)
    flow.settle(table, hold=lambda position: not is_building(position))
    return table


def schedule(start: Position, pieces: Sequence[Piece]) -> tuple[BuildingPlan, Position] | None:
    """Spreads the pieces over turns. Returns the plan and where it ends, or None if it is stuck."""
    try:
        turns, built, left = _spread(start, pieces)
    except ValueError:
        return None
    if left:
        return None
    cost = start.cash(start.operator) - built.cash(start.operator)
    return BuildingPlan(cost, best_earnings(built).revenue or 0, turns), built


def obstacle(start: Position, pieces: Sequence[Piece]) -> tuple[Piece, Refusal | None]:
    """Returns the first piece that `schedule` is stuck with, and why the engine refuses it."""
    _, built, (piece, *_) = _spread(start, pieces)
    step = Step.TRACK if isinstance(piece, LayTile) else Step.STATION
    there = at_track_step(built, start.operator)
    return piece, next(flow.STAGES[step].check(there, piece), None)


def _spread(
    start: Position, pieces: Sequence[Piece]
) -> tuple[tuple[tuple[Move, ...], ...], Position, list[Piece]]:
    """Returns the turns that build all they can, where they end, and the pieces that are left."""
    position, left, turns = start, list(pieces), list[tuple[Move, ...]]()
    while True:
        moves, built = build(position, left)
        placed = [move for move in moves if isinstance(move, Piece)]
        for piece in placed:
            left.remove(piece)
        # Only the first turn may be too far gone for any piece.
        if not left or (turns and not placed):
            return (*turns, moves), built, left
        turns.append(moves)
        position = next_turn(built)
