"""Standing orders, and why they stop, in words."""

from ..bots.orders import Halt, HaltCause
from ..records.seats import Operate, StandingOrder, WaitForPremium
from .terms import translate
from .words import Words


def describe_order(words: Words, order: StandingOrder) -> str:
    if isinstance(order, Operate):
        text = translate("Order", "{operator} runs and pays out")
        return words.fill(text, {"operator": order.operator})
    if isinstance(order, WaitForPremium):
        text = translate("Order", "{player} waits for a premium of {premium}")
        return words.fill(text, {"player": order.seat, "premium": order.premium})
    return words.fill(translate("Order", "{player} passes this round"), {"player": order.seat})


def describe_halt(words: Words, order: StandingOrder, halt: Halt) -> str:
    text = translate("Order", "The order “{order}” has stopped. {why}")
    return text.format(order=describe_order(words, order), why=_why(words, halt))


def _why(words: Words, halt: Halt) -> str:
    if halt.event:
        return words.event(halt.event)
    if halt.refusal:
        return words.refusal(halt.refusal)
    return {
        HaltCause.ROUND_OVER: translate("Order", "The round is over."),
        HaltCause.PREMIUM_REACHED: translate("Order", "The premium has been reached."),
        HaltCause.NO_LONGER_OWNED: translate("Order", "It has changed hands or closed."),
        HaltCause.SHORT_OF_MONEY: translate("Order", "It cannot pay its next maintenance."),
        HaltCause.WOULD_BE_INSOLVENT: translate("Order", "Going on would make it insolvent."),
        HaltCause.WENT_BACK: translate("Order", "You have gone to another position."),
        HaltCause.SEAT_HANDED_OVER: translate("Order", "The computer has taken the seat."),
    }[halt.cause]
