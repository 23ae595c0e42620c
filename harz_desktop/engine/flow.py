"""Checks a move, carries it out, and plays on to the next decision."""

from collections.abc import Callable, Iterable
from typing import Any

from .changes import Edit
from .edits import making
from .events import ConsentAnswered, ConsentAsked
from .moves import Consent, EndGame, Move, Pass
from .position import Position
from .refusals import Reason, Refusals, refuse
from .rounds import operating_round, sequence
from .rounds.concession_auction import ConcessionBidding
from .rounds.dutch_auction import DutchBuying
from .rounds.premium_auction import PremiumBidding
from .rounds.stock_round import StockTurn
from .stage import Stage, Then, malformed
from .state import OperatingRound, Proposal, Step, StockRound
from .steps.equipment import EquipmentStep
from .steps.growth import GrowStep
from .steps.mines import BuyMineStep, CloseStep, SwitcherStep
from .steps.payout import EarnStep, PayoutStep
from .steps.run import RunStep
from .steps.station import StationStep
from .steps.track import TrackStep
from .table import Table


class Consenting(Stage[Consent]):
    """The other player's answer to a move that needs it (rules 5.7, 6.4 and 10.3)."""

    moves = (Consent,)
    rule = "13"

    def candidates(self, position: Position) -> Iterable[Consent]:
        return [Consent(True), Consent(False)]

    def check_pass(self, position: Position) -> Refusals:
        yield refuse(Reason.CANNOT_PASS, self.rule, step=Step.CONSENT)

    def apply(self, table: Table, move: Consent) -> Then:
        proposal = table.state.proposal
        assert proposal is not None
        table.set(proposal=None)
        table.emit(ConsentAnswered(proposal.asked, move.given))
        if move.given:
            return STAGES[table.state.step].apply(table, proposal.move)
        assert isinstance(table.state.round, StockRound | OperatingRound)
        table.set_round(declined=table.state.round.declined + 1)
        return Then.STAY


STAGES: dict[Step, Stage[Any]] = {
    Step.PREMIUM_BID: PremiumBidding(),
    Step.DUTCH_BUY: DutchBuying(),
    Step.CONCESSION_BID: ConcessionBidding(),
    Step.STOCK: StockTurn(),
    Step.CONSENT: Consenting(),
    Step.TRACK: TrackStep(),
    Step.STATION: StationStep(),
    Step.SWITCHERS: SwitcherStep(),
    Step.EARN: EarnStep(),
    Step.RUN: RunStep(),
    Step.PAYOUT: PayoutStep(),
    Step.BUY_MINE: BuyMineStep(),
    Step.EQUIPMENT: EquipmentStep(),
    Step.CLOSE: CloseStep(),
    Step.GROW: GrowStep(),
}


def deciding_player(position: Position) -> int | None:
    """The seat that decides now; None at the end, and for a railway in receivership."""
    state = position.state
    if state.proposal:
        return state.proposal.asked
    if isinstance(state.round, OperatingRound):
        return position.controller(state.round.actor)
    return state.round.actor


def check(position: Position, move: Move) -> Refusals:
    step = position.state.step
    if (stage := STAGES.get(step)) is None:
        return iter([refuse(Reason.GAME_OVER, "12")])
    if type(move) is Pass:
        return stage.check_pass(position)
    if refusal := malformed(move, stage.rule):
        return iter([refusal])
    if type(move) in stage.moves:
        return stage.check(position, move)
    if type(move) is Edit:
        return making.check(position, move)
    return iter(
        [] if isinstance(move, EndGame) else [refuse(Reason.NOT_NOW, stage.rule, step=step)]
    )


def apply(table: Table, move: Move) -> None:
    """Carry out a move that has been checked, and nothing that follows from it by itself."""
    stage = STAGES[table.state.step]
    if type(move) is Pass:
        _move_on(table, stage.finish(table, forced=False))
    elif type(move) is EndGame:
        sequence.end_game(table, "early")
    elif type(move) is Edit:
        making.make(table, move, STAGES)
    elif (other := stage.counterpart(table, move)) is not None and other != deciding_player(table):
        table.set(proposal=Proposal(move, other))
        table.emit(ConsentAsked(other, move))
    else:
        _move_on(table, stage.apply(table, move))


def waits(position: Position) -> bool:
    """Whether somebody has a choice at the present step, or the game is over."""
    stage = STAGES.get(position.state.step)
    return stage is None or stage.has_choice(position)


def skip(table: Table) -> None:
    """Go past the present step, which offers no choice."""
    _move_on(table, STAGES[table.state.step].finish(table, forced=True))


def settle(table: Table, hold: Callable[[Position], bool] | None = None) -> None:
    """Play on to the next decision, or to an earlier step at which `hold` is true."""
    while not (hold and hold(table)):
        stage = STAGES.get(table.state.step)
        if stage is None or stage.has_choice(table):
            return
        _move_on(table, stage.finish(table, forced=True))


def _move_on(table: Table, then: Then) -> None:
    if then is Then.STAY:
        return
    turn_goes_on = then is Then.NEXT_STEP and operating_round.next_step(table)
    if not turn_goes_on and (then is Then.NEXT_ROUND or not operating_round.next_turn(table)):
        sequence.next_round(table)
    if stage := STAGES.get(table.state.round.step):
        stage.begin(table)
