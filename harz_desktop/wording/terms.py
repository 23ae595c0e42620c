"""The names of single things: money, pieces, steps, rounds and the computer's levels."""

from math import copysign, floor

from PySide6.QtCore import QCoreApplication

from ..engine.equipment import Machine, Piece, Switcher, Train
from ..engine.moves import Operator
from ..engine.state import (
    ConcessionAuction,
    DutchAuction,
    Ending,
    OperatingRound,
    PremiumAuction,
    Round,
    Step,
    StockRound,
)

translate = QCoreApplication.translate


def money(amount: int) -> str:
    return f"{amount} M".replace("-", "−")


def signed_money(amount: int) -> str:
    return f"+{money(amount)}" if amount > 0 else money(amount)


def rounded(value: float, digits: int = 0) -> str:
    """Returns the number as text, with a half rounded away from zero.

    The last digits of a float are noise, which must not decide on which side of a half it lies.
    """
    steps = floor(round(abs(value) * 10**digits, 6) + 0.5)
    return f"{copysign(steps, value) / 10**digits:z.{digits}f}".replace("-", "−")


def percent(fraction: float) -> str:
    """Returns the fraction in whole percent, without the sign: "13" for one in eight."""
    return rounded(100 * fraction)


def shares(count: int) -> str:
    if count == 1:
        return translate("Terms", "1 share")
    return translate("Terms", "{count} shares").format(count=count)


def operator_name(operator: Operator) -> str:
    if isinstance(operator, int):
        return translate("Terms", "Mine {number}").format(number=operator)
    return operator


def piece_name(piece: Piece) -> str:
    if isinstance(piece, Train):
        return translate("Terms", "{size}-train").format(size=piece.size)
    if isinstance(piece, Machine):
        return translate("Terms", "{size}-machine").format(size=piece.size)
    if isinstance(piece, Switcher):
        return translate("Terms", "{size}-switcher").format(size=piece.size)
    return translate("Terms", "diesel")


def step_title(step: Step) -> str:
    return {
        Step.PREMIUM_BID: translate("Terms", "Premium auction"),
        Step.DUTCH_BUY: translate("Terms", "Dutch auction"),
        Step.CONCESSION_BID: translate("Terms", "Concession auction"),
        Step.STOCK: translate("Terms", "Stock round"),
        Step.CONSENT: translate("Terms", "Consent"),
        Step.TRACK: translate("Terms", "Track"),
        Step.STATION: translate("Terms", "Station"),
        Step.SWITCHERS: translate("Terms", "Move switchers"),
        Step.EARN: translate("Terms", "Earnings"),
        Step.RUN: translate("Terms", "Run"),
        Step.PAYOUT: translate("Terms", "Pay out"),
        Step.BUY_MINE: translate("Terms", "Buy a mine"),
        Step.EQUIPMENT: translate("Terms", "Equipment"),
        Step.CLOSE: translate("Terms", "Close"),
        Step.GROW: translate("Terms", "Grow"),
        Step.GAME_OVER: translate("Terms", "Game over"),
    }[step]


def step_task(step: Step) -> str:
    """Returns what is to be done at a step, as words that can follow "to"."""
    return {
        Step.PREMIUM_BID: translate("Terms", "bid a premium"),
        Step.DUTCH_BUY: translate("Terms", "buy a mine or a concession"),
        Step.CONCESSION_BID: translate("Terms", "bid for a concession or an option"),
        Step.STOCK: translate("Terms", "trade shares"),
        Step.CONSENT: translate("Terms", "agree or decline"),
        Step.TRACK: translate("Terms", "lay track"),
        Step.STATION: translate("Terms", "place a station marker"),
        Step.SWITCHERS: translate("Terms", "move switchers"),
        Step.EARN: translate("Terms", "earn"),
        Step.RUN: translate("Terms", "run routes"),
        Step.PAYOUT: translate("Terms", "pay out or keep the profit"),
        Step.BUY_MINE: translate("Terms", "buy a mine"),
        Step.EQUIPMENT: translate("Terms", "buy equipment"),
        Step.CLOSE: translate("Terms", "end the turn or close"),
        Step.GROW: translate("Terms", "end the turn or grow"),
        Step.GAME_OVER: translate("Terms", "count the score"),
    }[step]


def round_title(turn: int, current: Round) -> str:
    if isinstance(current, OperatingRound):
        name = translate("Terms", "Operating round")
        if current.count > 1:
            text = translate("Terms", "Operating round {number} of {count}")
            name = text.format(number=current.number, count=current.count)
    elif isinstance(current, PremiumAuction | DutchAuction | ConcessionAuction | StockRound):
        name = step_title(current.step)
    else:
        return step_title(Step.GAME_OVER)
    return translate("Terms", "Turn {turn} · {round}").format(turn=turn, round=name)


def ending_text(ending: Ending) -> str:
    return {
        "top_price": translate("Terms", "The game is over: a share price has reached the top."),
        "last_turn": translate("Terms", "The game is over: the last turn has been played."),
        "early": translate("Terms", "The players have ended the game early."),
    }[ending]


def level_name(level: str) -> str:
    return {
        "random": translate("Levels", "random"),
        "easy": translate("Levels", "easy"),
        "medium": translate("Levels", "medium"),
        "strong": translate("Levels", "strong"),
        "veteran": translate("Levels", "veteran"),
        "expert": translate("Levels", "expert"),
    }[level]
