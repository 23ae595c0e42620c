"""Standing orders: simple moves that are made for a person until something relevant changes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..analysis.previews import preview
from ..analysis.solvency import shortfall
from ..engine import Event, Game, Move, Pass, PayOut, Refusal, Step, events
from ..engine.state import DutchAuction
from ..records.seats import Operate, PassRound, StandingOrder, WaitForPremium

_NEWS_OF_SHARES = (
    events.RailwayFounded
    | events.MiningCompanyFormed
    | events.RailwayFloated
    | events.PresidentChanged
    | events.SharesSold  # It puts shares on offer that the player may want.
)


class HaltCause(Enum):
    ROUND_OVER = auto()
    PREMIUM_REACHED = auto()
    EVENT = auto()
    REFUSED = auto()
    NO_LONGER_OWNED = auto()
    SHORT_OF_MONEY = auto()
    WOULD_BE_INSOLVENT = auto()
    WENT_BACK = auto()
    SEAT_HANDED_OVER = auto()


class Halt(NamedTuple):
    """Says why an order has stopped."""

    cause: HaltCause
    event: Event | None = None
    refusal: Refusal | None = None


def applies(order: StandingOrder, game: Game) -> bool:
    """Tells whether the order makes the present decision. It never answers an offer."""
    decision = game.decision
    if decision is None or decision.player != order.seat or decision.proposal:
        return False
    return not isinstance(order, Operate) or decision.operator == order.operator


def move(order: StandingOrder, game: Game) -> Move:
    """Returns the order's move in a decision that it `applies` to. A run takes a search."""
    assert game.decision
    if isinstance(order, Operate) and game.state.step is Step.RUN:
        return game.decision.choices[0]
    return PayOut("all") if game.state.step is Step.PAYOUT else Pass()


def halt(order: StandingOrder, game: Game, happened: Sequence[Event]) -> Halt | None:
    """Returns why the order ends in this position, which these events have led to, or None."""
    state = game.state
    match order, state.round:
        case WaitForPremium(premium=wanted), DutchAuction(premium=now) if now <= wanted:
            return Halt(HaltCause.PREMIUM_REACHED)
        case Operate(operator=operator), _:
            exists = operator in state.mines or operator in state.companies
            if not exists or game.controller(operator) != order.seat:
                return Halt(HaltCause.NO_LONGER_OWNED)
            if applies(order, game) and shortfall(game, operator):
                return Halt(HaltCause.SHORT_OF_MONEY)
    if event := next((each for each in happened if _concerns(order, game, each)), None):
        over = isinstance(event, events.RoundStarted)
        return Halt(HaltCause.ROUND_OVER) if over else Halt(HaltCause.EVENT, event)
    if not applies(order, game) or state.step is Step.RUN:
        return None
    if refusal := game.check(next_move := move(order, game)):
        return Halt(HaltCause.REFUSED, refusal=refusal)
    if any(isinstance(each, events.Insolvent) for each in preview(game, next_move).events):
        return Halt(HaltCause.WOULD_BE_INSOLVENT)
    return None


def _concerns(order: StandingOrder, game: Game, event: Event) -> bool:
    match order, event:
        case Operate(operator=operator), events.LossPaid(operator=loser):
            return loser == operator
        case Operate(), _:
            return isinstance(event, events.PhaseStarted | events.LastTurnFixed | events.GameEnded)
        case PassRound(seat=seat), events.SharesBought(company=name, player=buyer):
            company = game.state.companies[name]
            return company.president == seat and company.holdings[buyer] >= company.holdings[seat]
    news = _NEWS_OF_SHARES if isinstance(order, PassRound) else events.ItemBought
    return isinstance(event, news | events.RoundStarted | events.GameEnded)


def on_offer(game: Game) -> StandingOrder | None:
    """Returns the order that suits the present decision, with the next premium to wait for."""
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
