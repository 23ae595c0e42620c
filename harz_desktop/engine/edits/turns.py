"""Changes to the round and to who is to act, and fitting the round to an edited position."""

from .. import changes as c
from ..assets.shares import is_pending
from ..events import ConcessionLapsed, MineClosed, RoundStarted
from ..moves import Operator
from ..position import Position
from ..refusals import Reason
from ..rounds import sequence
from ..rounds.concession_auction import items_on_offer
from ..rounds.dutch_auction import unsold_items
from ..rounds.operating_round import open_operating_round, start_turn
from ..state import (
    ConcessionAuction,
    DutchAuction,
    OperatingRound,
    PremiumAuction,
    Railway,
    Round,
    Step,
    StockRound,
)
from ..table import Table
from ..turn_order import operating_order, steps_of
from .demands import reject, require_known, require_seat

MOST_TURNS = 999


def set_player_order(table: Table, change: c.SetPlayerOrder) -> None:
    if sorted(change.order) != sorted(table.state.order):
        reject(Reason.NOT_AN_ORDER, "2")
    table.set(order=change.order)


def set_round(table: Table, change: c.SetRound) -> None:
    require_known(change.turn, range(1, MOST_TURNS + 1), "2")
    count = table.phase.operating_rounds
    if change.number not in range(1, count + 1 if change.round == "operating" else 2):
        reject(Reason.NO_SUCH_ROUND, "10.1", phase=table.phase.id, count=count)
    for mine in table.state.mines.values():
        if mine.player is None and not mine.company and not mine.closed:
            table.set_mine(mine.id, closed=True)
            table.emit(MineClosed(mine.id, None, 0))
    new: Round = StockRound(table.state.order[0])
    if change.round == "operating":
        _let_concessions_lapse(table)
        new = open_operating_round(table, change.number, count)
    elif change.round == "concession_auction":
        if change.turn == 1 or not (items := _unsold_concessions(table)):
            reject(Reason.NO_CONCESSION_AUCTION, "4.1")
        new = ConcessionAuction(table.state.order[0], items)
    table.set(turn=change.turn, round=new, proposal=None)
    table.emit(RoundStarted(change.turn, new))


def set_player_to_act(table: Table, change: c.SetPlayerToAct) -> None:
    """Gives a player the turn. Passes are forgotten, and bidding starts afresh."""
    seat, current = change.player, table.state.round
    require_seat(table, seat)
    table.set(proposal=None)
    match current:
        case PremiumAuction():
            table.set(round=PremiumAuction(seat))
        case DutchAuction():
            table.set_round(actor=seat, passes=0)
        case ConcessionAuction():
            table.set(round=ConcessionAuction(seat, current.items))
        case StockRound():
            table.set(round=StockRound(seat, sold=current.sold))
        case _:
            reject(Reason.OPERATORS_ACT, "6")


def starting_steps(position: Position, operator: Operator) -> list[Step]:
    """Returns the steps at which an edit may start an operator's turn."""
    steps: list[Step] = [step for step in steps_of(position, operator) if step is not Step.PAYOUT]
    company = position.state.companies.get(str(operator))
    if isinstance(company, Railway) and not company.route_complete:
        return steps[:1]
    return steps[:-1] if company and is_pending(company) else steps


def set_operator_to_act(table: Table, change: c.SetOperatorToAct) -> None:
    """Gives an operator the turn. Those before it in the new order have had theirs."""
    operator, order = change.operator, operating_order(table)
    if not isinstance(table.state.round, OperatingRound):
        reject(Reason.PLAYERS_ACT, "2")
    if operator not in order:
        reject(Reason.DOES_NOT_OPERATE, "6", operator=operator)
    if change.step is not None:
        require_known(change.step, list(Step), "6")
        if change.step not in starting_steps(table, operator):
            reject(Reason.NOT_ITS_STEP, "6", operator=operator, step=Step(change.step))
    table.set_round(order=order)
    table.set(proposal=None)
    start_turn(table, operator)
    if change.step is not None:
        table.set_round(step=Step(change.step))


def restore_round(table: Table) -> None:
    """Fits what is on offer and who operates to the edited position."""
    current = table.state.round
    items: tuple[int | str, ...]
    match current:
        case DutchAuction():
            table.set_round(items=(items := unsold_items(table)))
        case ConcessionAuction():
            items = _unsold_concessions(table)
            lot = current.lot if current.lot and current.lot.company in items else None
            table.set_round(items=items, lot=lot)
        case StockRound() if current.buying not in table.state.companies:
            table.set_round(buying=None)
        case OperatingRound():
            _restore_order(table, current)
    if isinstance(current, DutchAuction | ConcessionAuction) and not items:
        table.set(proposal=None)
        sequence.next_round(table)


def _restore_order(table: Table, current: OperatingRound) -> None:
    """Lines up anew the operators that are still to come, and gives nobody a second turn."""
    actor, order = current.actor, operating_order(table)
    done = [
        each
        for each in current.order[: current.order.index(actor)]
        if isinstance(each, int) or each in order
    ]
    missed = [
        each
        for each in order
        if isinstance(each, int) and each not in done and (isinstance(actor, str) or each < actor)
    ]
    if missed:
        mines = sorted(each for each in done + missed if isinstance(each, int))
        done = [*mines, *(each for each in done if isinstance(each, str))]
    waiting = [each for each in order if each not in done and each != actor]
    if actor in order:
        table.set_round(order=(*done, actor, *waiting))
    else:
        table.set_round(order=(*done, *waiting))
        table.set(proposal=None)
        start_turn(table, waiting[0])


def concession_holders(position: Position) -> dict[str, int | None]:
    """Returns each concession and option that can be held now, with the seat that holds it."""
    return {} if isinstance(position.state.round, OperatingRound) else _holders(position)


def _holders(position: Position) -> dict[str, int | None]:
    players = enumerate(position.state.players)
    held = {item: seat for seat, player in players for item in player.concessions + player.options}
    return {item: held.get(item) for item in items_on_offer(position)}


def _unsold_concessions(position: Position) -> tuple[str, ...]:
    return tuple(item for item, seat in _holders(position).items() if seat is None)


def _let_concessions_lapse(table: Table) -> None:
    for seat, player in enumerate(table.state.players):
        for company in player.concessions + player.options:
            table.emit(ConcessionLapsed(seat, company, option=company in player.options))
        table.set_player(seat, concessions=(), options=())
