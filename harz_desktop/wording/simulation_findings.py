"""What a batch has found, as answers to a designer's questions."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..bots.simulation.dealing import face_value
from ..bots.simulation.measures import MONEY, RATES, Key, Measure, Topic
from ..bots.simulation.plan import BatchPlan
from ..bots.simulation.summary import BatchSummary, ComparedFigure
from .simulation_figures import capitalised, figure_phrase, player_phrase
from .simulation_terms import figure_text
from .terms import percent

translate = QCoreApplication.translate

_MOST_SENTENCES = 6
_SMALL_EDGE = 0.05
_PLAYERS = Topic.SEAT, Topic.PLACE, Topic.LEVEL, Topic.SHAREHOLDER
_OWNERS = Measure.BUYER_WINS, Measure.BUYER_LEAD, Measure.PRESIDENT_WINS
_FIRST_PLACE = ComparedFigure(Key(Topic.PLACE, 0, Measure.WINS), 0)


class AnsweredQuestion(NamedTuple):
    question: str
    sentences: list[str]
    further: list[str]
    """The findings for which the first page has no room."""


def answers(summary: BatchSummary) -> list[AnsweredQuestion]:
    """Returns the questions that the batch bears on, each with its findings or their lack."""
    every, findings, found = summary.p_values(), set(summary.findings()), []
    for question, belongs in _questions(summary.plan):
        if asked := [each for each in every if belongs(each.key)]:
            own = [each for each in asked if each in findings]
            sentences = _found(summary, own) if own else _nothing_found(summary, asked)
            first, further = sentences[:_MOST_SENTENCES], sentences[_MOST_SENTENCES:]
            if further:
                text = translate("Findings", "Further findings, listed at the end: {count}.")
                first.append(text.format(count=len(further)))
            found.append(AnsweredQuestion(question, first, further))
    return found


def method(summary: BatchSummary) -> str:
    """Returns a paragraph on what counts as a finding, and how many games a small one takes."""
    text = translate(
        "Findings",
        "A finding is a difference that chance hardly explains, even among all {count} that were "
        "tested (Bonferroni, 5%). Brackets and whiskers give each figure's own 95% interval. To "
        "find {points} points more in a rate of wins takes about {games} games. The figures tell "
        "how these computer players fare; people may do otherwise.",
    )
    games = _games(summary.plan, summary.seeds_to_find_an_edge(_SMALL_EDGE))
    return text.format(count=len(summary.p_values()), points=percent(_SMALL_EDGE), games=games)


def _questions(plan: BatchPlan) -> list[tuple[str, Callable[[Key], bool]]]:
    def is_of_players(key: Key) -> bool:
        return key.topic in _PLAYERS or key.measure in _OWNERS

    if plan.compares:
        return [
            (translate("Findings", "To whom did the change matter?"), is_of_players),
            (
                translate("Findings", "What did it change in the game?"),
                lambda key: not is_of_players(key) and key.topic is not Topic.HEX,
            ),
            (
                translate("Findings", "What did it change on the map?"),
                lambda key: key.topic is Topic.HEX,
            ),
        ]
    order = translate("Findings", "Does winning the premium auction win the game?")
    if plan.deal:
        order = translate("Findings", "Does the player order matter?")
    return [
        (order, lambda key: key.topic is Topic.PLACE),
        (
            translate("Findings", "Which mines and concessions are overpriced?"),
            lambda key: key.measure in _OWNERS,
        ),
        (
            translate("Findings", "Does the seat or the level matter?"),
            lambda key: key.topic in (Topic.SEAT, Topic.LEVEL),
        ),
    ]


def _found(summary: BatchSummary, findings: list[ComparedFigure]) -> list[str]:
    """Words findings. Of several about one figure, mine or concession, it takes the surest."""
    told: dict[object, ComparedFigure] = {}
    for each in findings:
        told.setdefault(each.key if summary.plan.compares else each.key[:2], each)
    chosen = list(told.values())
    if chosen[0].key.measure in _OWNERS and not summary.plan.compares:
        chosen.sort(key=lambda each: _is_ahead(summary, each.key))
        sentences = [f"{_verdict(summary, each.key)} {_sentence(summary, each)}" for each in chosen]
        if _is_ahead(summary, chosen[0].key):
            sentences.insert(0, translate("Findings", "None was found to be overpriced."))
        return sentences
    if chosen[0].key.topic is Topic.PLACE and not summary.plan.compares:
        others = [_sentence(summary, each) for each in chosen if each != _FIRST_PLACE]
        if _FIRST_PLACE in chosen:
            return [_sentence(summary, _FIRST_PLACE), *others]
        return [_in_doubt(summary, _FIRST_PLACE), *others]
    return [_sentence(summary, each) for each in chosen]


def _nothing_found(summary: BatchSummary, asked: list[ComparedFigure]) -> list[str]:
    nothing = translate("Findings", "Nothing was found.")
    if _FIRST_PLACE in asked:
        return [f"{nothing} {_in_doubt(summary, _FIRST_PLACE)}"]
    if summary.seeds_to_find(asked[0]) is None:
        return [translate("Findings", "Nothing was found: none of these figures differed at all.")]
    closest = translate("Findings", "This came closest:")
    return [f"{nothing} {closest} {_in_doubt(summary, asked[0])}"]


def _in_doubt(summary: BatchSummary, comparison: ComparedFigure) -> str:
    """Returns the figure that is no finding, and how many games would make it one."""
    sentence = _sentence(summary, comparison)
    if (seeds := summary.seeds_to_find(comparison)) is None:
        return sentence
    text = translate(
        "Findings", "That may be chance. If it is real, about {games} games would show it."
    )
    games = _games(summary.plan, max(seeds, 2 * summary.seeds_counted))
    return f"{sentence} {text.format(games=games)}"


def _games(plan: BatchPlan, seeds: int) -> str:
    """Returns the number to two digits, which is all that such an estimate is good for."""
    number = str(round(seeds, 2 - len(str(seeds))))
    return f"{len(plan.starts)} × {number}" if plan.compares else number


def _sentence(summary: BatchSummary, comparison: ComparedFigure) -> str:
    if not summary.plan.compares:
        return _against_chance(summary, comparison.key)
    if summary.is_certain(comparison):
        certain = translate("Findings", "That there is a difference follows from the rules.")
        return f"{_change(summary, comparison)} {certain}"
    return _change(summary, comparison)


def _is_ahead(summary: BatchSummary, key: Key) -> bool:
    estimate = summary.estimate(key)
    return estimate is not None and estimate.value > (summary.by_chance(key) or 0)


def _against_chance(summary: BatchSummary, key: Key) -> str:
    estimate = summary.estimate(key)
    assert estimate
    if key.measure in RATES:
        text = translate(
            "Findings",
            "{player} won {size}{interval} of {games} games, where an equal share is {fair}.",
        )
    elif estimate.value > 0:
        text = translate(
            "Findings",
            "{player} ended {size}{interval} ahead of the others' mean, in {games} games.",
        )
    else:
        text = translate(
            "Findings", "{player} ended {size}{interval} behind the others' mean, in {games} games."
        )
    return text.format(
        player=capitalised(player_phrase(summary.plan, key)),
        size=_amount(abs(estimate.value), key.measure),
        interval=_interval(estimate.value, estimate.interval, key.measure),
        games=estimate.games,
        fair=_amount(summary.by_chance(key) or 0, key.measure),
    )


def _verdict(summary: BatchSummary, key: Key) -> str:
    item = translate("Findings", "The {company} concession").format(company=key.subject)
    if key.topic is Topic.MINE:
        item = translate("Terms", "Mine {number}").format(number=key.subject)
    price = summary.estimate(key._replace(measure=Measure.FIRST_PRICE))
    assert price
    if _is_ahead(summary, key):
        text = translate("Findings", "{item} looks cheap at {price} (face value {face}).")
    else:
        text = translate("Findings", "{item} looks overpriced at {price} (face value {face}).")
    if summary.plan.is_dealt(key.subject):
        if _is_ahead(summary, key):
            text = translate("Findings", "{item} is worth more than its face value of {face}.")
        else:
            text = translate("Findings", "{item} is worth less than its face value of {face}.")
    face = face_value(summary.plan.starts[0].components, key.subject)
    paid, printed = (_amount(each, Measure.FIRST_PRICE) for each in (price.value, face))
    return text.format(item=item, price=paid, face=printed)


def _change(summary: BatchSummary, comparison: ComparedFigure) -> str:
    plan, (key, side) = summary.plan, comparison
    change, before = summary.change(key, side), summary.base(key, side)
    assert change
    if change.value > 0:
        text = translate("Findings", "{figure} rose from {before} to {after}, by {size}{interval}.")
    else:
        text = translate("Findings", "{figure} fell from {before} to {after}, by {size}{interval}.")
    size = _amount(abs(change.value), key.measure)
    if key.measure in RATES:
        size = translate("Findings", "{count} points").format(count=percent(abs(change.value)))
    interval = _interval(change.value, change.interval, key.measure)
    if plan.sweep:
        values = translate("Findings", "with {other} instead of {first}")
        interval += ", " + values.format(first=plan.sides[0], other=plan.sides[side])
    return text.format(
        figure=capitalised(figure_phrase(plan, key)),
        before=_amount(before, key.measure),
        after=_amount(before + change.value, key.measure),
        size=size,
        interval=interval,
    )


def _amount(value: float, measure: Measure) -> str:
    unit = "%" if measure in RATES else "\N{NO-BREAK SPACE}M" * (measure in MONEY)
    return figure_text(value, measure) + unit


def _interval(value: float, interval: tuple[float, float] | None, measure: Measure) -> str:
    """Words an interval. That of a negative value is negated, since the sentence says "fell"."""
    if interval is None:
        return ""
    bounds = sorted(-bound if value < 0 else bound for bound in interval)
    low, high = (figure_text(bound, measure) for bound in bounds)
    return " " + translate("Findings", "({low} to {high})").format(low=low, high=high)
