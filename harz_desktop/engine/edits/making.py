"""Making an edit: its changes, what the rules derive from them, and the verdict on the result."""

from collections.abc import Callable, Mapping
from typing import Any

from .. import changes as c
from ..events import PositionEdited, ProposalWithdrawn
from ..position import Position
from ..refusals import IllegalMove, Reason, Refusal, Refusals, refuse
from ..rounds.founding import float_if_due
from ..rounds.operating_round import start_turn
from ..stage import Stage
from ..state import OperatingRound, Step
from ..table import Table
from . import belongings, board, cards, turns
from .validation import faults

_MAKERS: dict[type, Callable[[Table, Any], None]] = {
    c.SetCash: belongings.set_cash,
    c.SetTreasury: belongings.set_treasury,
    c.SetConcession: belongings.set_concession,
    c.StartCompany: belongings.start_company,
    c.RemoveCompany: belongings.remove_company,
    c.SetPrice: belongings.set_price,
    c.SetShares: belongings.set_shares,
    c.SetOperated: belongings.set_operated,
    c.SetMineOwner: belongings.set_mine_owner,
    c.SetMineEquipment: belongings.set_mine_equipment,
    c.SetTrains: belongings.set_trains,
    c.SetTile: board.change_map,
    c.SetMarker: board.change_map,
    c.RemoveMarker: board.change_map,
    c.SetPhase: cards.set_phase,
    c.SetLastTurn: cards.set_last_turn,
    c.SetPlayerOrder: turns.set_player_order,
    c.SetRound: turns.set_round,
    c.SetPlayerToAct: turns.set_player_to_act,
    c.SetOperatorToAct: turns.set_operator_to_act,
}


def check(position: Position, edit: c.Edit) -> Refusals:
    table = Table(position)
    try:
        _change(table, edit)
    except IllegalMove as error:
        yield error.refusal
        return
    if not edit.changes:
        yield refuse(Reason.EMPTY_EDIT, "1")
    elif fault := new_fault(position, table, faults):
        yield fault


def new_fault(
    before: Position, after: Position, judge: Callable[[Position], Refusals]
) -> Refusal | None:
    """Returns the first fault that `after` has and `before` lacks. An old one may stay."""
    found = list(judge(after))
    old = list(judge(before)) if found else []
    return next((fault for fault in found if fault not in old), None)


def make(table: Table, edit: c.Edit, stages: Mapping[Step, Stage[Any]]) -> None:
    """Carry out an edit that has been checked."""
    proposal = table.state.proposal
    _change(table, edit)
    stage = stages[table.state.round.step]
    if proposal:
        stands = table.state.proposal is not None
        table.set(proposal=None)
        stands = stands and next(stage.check(table, proposal.move), None) is None
        if stands and stage.counterpart(table, proposal.move) == proposal.asked:
            table.set(proposal=proposal)
            return
        table.emit(ProposalWithdrawn(proposal.move))
    moved = any(isinstance(change, c.TurnChange) for change in edit.changes)
    # An edit may have laid the last tile of the operator's concession route.
    if moved or table.state.round.step is Step.TRACK:
        stage.begin(table)


def _change(table: Table, edit: c.Edit) -> None:
    """Makes an edit's changes. Raises `IllegalMove` for one that makes no sense."""
    tiles = table.state.tiles
    of_turn = [change for change in edit.changes if isinstance(change, c.TurnChange)]
    for change in edit.changes:
        if change not in of_turn:
            table.emit(PositionEdited(change))
            _MAKERS[type(change)](table, change)
            if isinstance(change, c.SetShares):
                float_if_due(table, change.company)
    if table.state.tiles is not tiles:
        board.reconnect_mines(table)
    cards.restore_bank(table)
    for change in of_turn:
        table.emit(PositionEdited(change))
    for change in of_turn:
        _MAKERS[type(change)](table, change)
    last = of_turn[-1] if of_turn else None
    if isinstance(last, c.SetRound) and isinstance(table.state.round, OperatingRound):
        start_turn(table, table.operator)
    if not any(isinstance(change, c.SetLastTurn) for change in edit.changes):
        cards.restore_last_turn(table)
    turns.restore_round(table)
