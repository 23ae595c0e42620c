"""Standing orders: simple moves that are made for a person until something relevant changes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from ..analysis.previews import preview
from ..analysis.solvency import shortfall
from ..engine import Event, Game, Move, Pass, PayOut, Refusal, Step, events
from ..engine.moves import Operator
from ..engine.state import DutchAuction


class Cause(Enum):
    ROUND_OVER = auto()
    PREMIUM_REACHED = auto()
    EVENT = auto()
    REFUSED = auto()
    NO_LONGER_OWNED = auto()
    SHORT_OF_MONEY = auto()
    WOULD_BE_INSOLVENT = auto()
    WENT_BACK = auto()


class Halt(NamedTuple):
    """Why an order has stopped."""

    cause: Cause
    event: Event | None = None
    refusal: Refusal | None = None


class Order(Struct, frozen=True):
    seat: int

    def applies(self, game: Game) -> bool:
        """Consent is always the person's own to give."""
        decision = game.decision
        return bool(decision and decision.player == self.seat and not decision.proposal)

    def move(self, game: Game) -> Move:
        """For a decision that it `applies` to. It may take a search."""
        return Pass()

    def halt(self, game: Game, happened: Sequence[Event]) -> Halt | None:
        """Whether it ends in this position, which these events have led to."""
        if event := next((each for each in happened if self._concerns(game, each)), None):
            over = isinstance(event, events.RoundStarted)
            return Halt(Cause.ROUND_OVER) if over else Halt(Cause.EVENT, event)
        must_choose = self.applies(game) and game.state.step is not Step.RUN
        if not must_choose:
            return None
        if refusal := game.check(move := self.move(game)):
            return Halt(Cause.REFUSED, refusal=refusal)
        if any(isinstance(each, events.Insolvent) for each in preview(game, move).events):
            return Halt(Cause.WOULD_BE_INSOLVENT)
        return None

    def _concerns(self, game: Game, event: Event) -> bool:
        return isinstance(event, events.RoundStarted | events.GameEnded)


class PassRound(Order, frozen=True):
    def _concerns(self, game: Game, event: Event) -> bool:
        match event:
            case events.RailwayFounded() | events.MiningCompanyFormed() | events.RailwayFloated():
                return True
            case events.SharesSold() | events.PresidentChanged():
                # A sale also puts shares on offer that the player may want.
                return True
            case events.SharesBought():
                company = game.state.companies[event.company]
                draws_level = company.holdings[event.player] >= company.holdings[self.seat]
                return company.president == self.seat and draws_level
        return super()._concerns(game, event)


class WaitForPremium(Order, frozen=True):
    premium: int

    def halt(self, game: Game, happened: Sequence[Event]) -> Halt | None:
        auction = game.state.round
        if isinstance(auction, DutchAuction) and auction.premium <= self.premium:
            return Halt(Cause.PREMIUM_REACHED)
        return super().halt(game, happened)

    def _concerns(self, game: Game, event: Event) -> bool:
        return isinstance(event, events.ItemBought) or super()._concerns(game, event)


class Operate(Order, frozen=True):
    """Build and buy nothing, run the best routes and pay out all, turn after turn."""

    operator: Operator

    def applies(self, game: Game) -> bool:
        return super().applies(game) and game.state.actor == self.operator and _operating(game)

    def move(self, game: Game) -> Move:
        assert game.decision
        if game.state.step is Step.RUN:
            return game.decision.choices[0]
        return PayOut("all") if game.state.step is Step.PAYOUT else Pass()

    def halt(self, game: Game, happened: Sequence[Event]) -> Halt | None:
        exists = self.operator in game.state.mines or self.operator in game.state.companies
        if not exists or game.controller(self.operator) != self.seat:
            return Halt(Cause.NO_LONGER_OWNED)
        if self.applies(game) and shortfall(game, self.operator):
            return Halt(Cause.SHORT_OF_MONEY)
        return super().halt(game, happened)

    def _concerns(self, game: Game, event: Event) -> bool:
        if isinstance(event, events.LossPaid):
            return event.operator == self.operator
        return isinstance(event, events.PhaseStarted | events.LastTurnFixed | events.GameEnded)


def _operating(game: Game) -> bool:
    """A mine's number and a seat are both plain numbers."""
    return bool(game.decision and game.decision.operator is not None)


def on_offer(game: Game) -> Order | None:
    """The order that suits the present decision. A premium to wait for is the highest possible."""
    decision = game.decision
    if decision is None or decision.player is None or decision.proposal:
        return None
    if decision.operator is not None:
        return Operate(decision.player, decision.operator)
    if not decision.may_pass:
        return None
    if isinstance(auction := game.state.round, DutchAuction) and auction.premium:
        return WaitForPremium(decision.player, auction.premium - game.components.economy.bid_step)
    return None if decision.step is Step.PREMIUM_BID else PassRound(decision.player)
