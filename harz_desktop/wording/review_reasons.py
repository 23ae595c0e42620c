"""Why a decision was costly: a sentence for each difference between it and the better one."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..analysis.review.differences import OF_SEATS, Aspect, Difference
from ..engine.equipment import Piece
from ..engine.position import Position
from .names import Names
from .terms import money, operator_name, piece_name, shares, translate

_OF_NEXT_ROUND = Aspect.INCOME, Aspect.PROFIT, Aspect.PURCHASE
"""Their sentences say themselves that they look ahead."""


def describe_difference(names: Names, position: Position, each: Difference) -> str:
    """It says what happens as played."""
    who = names.player(each.subject) if each.aspect in OF_SEATS else operator_name(each.subject)
    if sentence := _of_amounts(each):
        played, better = (money(amount or 0) for amount in (each.played, each.better))
    else:
        sentence = _of_holdings(each) or _of_events(each)
        played, better = (_value(names, position, each, *pair) for pair in _sides(each))
    sentence = sentence.format(who=who, played=played, better=better)
    if each.later and each.aspect not in _OF_NEXT_ROUND:
        return translate("Reason", "When the computer plays on: {what}").format(what=sentence)
    return sentence


def _sides(each: Difference) -> tuple[tuple[object, object], tuple[object, object]]:
    return (each.played, each.better), (each.better, each.played)


def _of_amounts(each: Difference) -> str:
    match each.aspect:
        case Aspect.BEST_RUN:
            return translate("Reason", "{who} runs for {played}, and its best run earns {better}.")
        case Aspect.RUN:
            return translate("Reason", "{who} runs for {played} instead of {better}.")
        case Aspect.CASH:
            return translate("Reason", "{who} is left with {played} in cash instead of {better}.")
        case Aspect.WORTH:
            return translate("Reason", "{who} is then worth {played} instead of {better}.")
        case Aspect.INCOME if each.later:
            return translate("Reason", "Next round {who} is paid {played} instead of {better}.")
        case Aspect.INCOME:
            return translate("Reason", "{who} is paid {played} instead of {better}.")
        case Aspect.TREASURY:
            return translate("Reason", "The treasury of {who} holds {played} instead of {better}.")
        case Aspect.PROFIT:
            return translate("Reason", "Next round {who} makes {played} instead of {better}.")
        case Aspect.PRICE:
            return translate("Reason", "The share price of {who} is {played} instead of {better}.")
    return ""


def _of_holdings(each: Difference) -> str:
    match each.aspect:
        case Aspect.PAID | Aspect.SHARES | Aspect.EQUIPMENT:
            return _of_things(each)
        case Aspect.SIZE:
            return translate("Reason", "{who} has {played} instead of {better}.")
        case Aspect.PRESIDENT if each.played is None:
            return translate("Reason", "{better} does not become president of {who}.")
        case Aspect.PRESIDENT if each.better is None:
            return translate("Reason", "{played} has to pay for {who} and run it as president.")
        case Aspect.PRESIDENT:
            return translate("Reason", "{played} is president of {who} instead of {better}.")
        case Aspect.OWNER if each.played is None:
            return translate("Reason", "{who} is left to the bank instead of going to {better}.")
        case Aspect.OWNER if each.better is None:
            return translate("Reason", "{who} goes to {played} instead of staying with the bank.")
        case Aspect.OWNER:
            return translate("Reason", "{who} belongs to {played} instead of {better}.")
    return ""


def _of_things(each: Difference) -> str:
    more, less = (_surplus(*pair) for pair in _sides(each))
    if not more:
        return translate("Reason", "{who} goes without {better}.")
    if each.aspect is Aspect.PAID:
        if less:
            return translate("Reason", "{who} gets {played} instead of {better}.")
        return translate("Reason", "{who} gets {played}, and so lacks that money for other things.")
    if less:
        return translate("Reason", "{who} has {played} instead of {better}.")
    return translate("Reason", "{who} has money tied up in {played}.")


def _of_events(each: Difference) -> str:
    match each.aspect, each.played:
        case Aspect.PHASE, _:
            return translate("Reason", "The game is then in phase {played} instead of {better}.")
        case Aspect.PURCHASE, _:
            return translate("Reason", "Next round {who} does not get to buy a {better}.")
        case Aspect.CONNECTED, None:
            return translate("Reason", "{who} stays unconnected.")
        case Aspect.CONNECTED, _:
            return translate("Reason", "The track connects {who} for a rival.")
        case Aspect.CLOSED, None:
            return translate("Reason", "{who} stays open instead of closing.")
        case Aspect.CLOSED, _:
            return translate("Reason", "{who} closes.")
        case Aspect.LAPSED, _:
            return translate("Reason", "What {played} bought for {who} at the auction lapses.")
        case Aspect.INSOLVENT, None:
            return translate("Reason", "{who} escapes insolvency.")
        case Aspect.INSOLVENT, 0:
            return translate("Reason", "{who} goes insolvent.")
        case Aspect.INSOLVENT, int():
            return translate("Reason", "{who} lacks {played} for maintenance and goes insolvent.")
    return translate("Reason", "{who} does not get the {played} that it needs and goes insolvent.")


def _surplus(has: object, other: object) -> Counter[object]:
    def counted(things: object) -> Counter[object]:
        return Counter(things) if isinstance(things, Mapping | Sequence) else Counter()

    return counted(has) - counted(other)


def _value(names: Names, position: Position, each: Difference, value: object, other: object) -> str:
    match each.aspect, value:
        case Aspect.PAID | Aspect.SHARES | Aspect.EQUIPMENT, _:
            things = _surplus(value, other).items()
            return ", ".join(_thing(thing, count) for thing, count in things)
        case Aspect.SIZE, int(count):
            return shares(count)
        case Aspect.PHASE, int(phase):
            return position.components.economy.phases[phase].id
        case Aspect.INSOLVENT, int(amount):
            return money(amount)
        case _, int(seat) if value is not True:
            return names.player(seat)
    return piece_name(value) if isinstance(value, Piece) else str(value)


def _thing(thing: object, count: int) -> str:
    match thing:
        case (int(item) | str(item), int(price)):
            text = translate("Reason", "{item} for {price}")
            return text.format(item=operator_name(item), price=money(price))
        case str():
            text = translate("Reason", "{shares} of {company}")
            return text.format(shares=shares(count), company=thing)
    assert isinstance(thing, Piece)
    if count == 1:
        return translate("Reason", "a {piece}").format(piece=piece_name(thing))
    return f"{count} × {piece_name(thing)}"
