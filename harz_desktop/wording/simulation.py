"""The report on a batch: its sentences, its tables and the bars of its charts."""

from collections.abc import Collection
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..bots import LEVELS
from ..bots.simulation.estimates import Estimate
from ..bots.simulation.faults import FaultKind
from ..bots.simulation.measures import MEASURES, Key, Measure, Topic, subjects
from ..bots.simulation.plan import BatchPlan
from ..bots.simulation.playing import GameResult
from ..bots.simulation.summary import BatchSummary
from ..engine import HouseRules
from .house_rules import house_rule_lines
from .simulation_terms import estimate_text, measure_title, topic_title
from .terms import level_name, round_title

translate = QCoreApplication.translate


class _Series(NamedTuple):
    """The figures of one side, or their change from the first side."""

    title: str
    side: int
    change: bool


class Bar(NamedTuple):
    title: str
    subject: str
    """A title that is short enough for an axis."""
    side: int
    estimate: Estimate
    text: str


def rules_text(rules: HouseRules) -> str:
    return "; ".join(house_rule_lines(rules)) or translate("Simulation", "The rules of 2009/2011")


def heading(summary: BatchSummary) -> list[str]:
    """Returns sentences that say what was played, and how to read the figures."""
    lines = [
        *what_was_played(summary),
        translate("Simulation", "Brackets and ± give 95% confidence intervals."),
        translate("Simulation", "A figure rests on all games of its table, or on n of them."),
    ]
    if count := len(summary.p_values()):
        text = translate(
            "Simulation",
            "A star marks a difference that chance hardly explains, even among {count} of them "
            "(Bonferroni, 5%).",
        )
        lines.append(text.format(count=count))
    return lines


def what_was_played(summary: BatchSummary) -> list[str]:
    plan, start = summary.plan, summary.plan.starts[0]
    lines = [
        translate(
            "Simulation", "Games played: {played} of {games}, with seeds from {seed}."
        ).format(played=summary.played, games=plan.size, seed=plan.seeds.start)
    ]
    if plan.history:
        text = translate("Simulation", "From the position in: {round}.")
        lines.append(text.format(round=round_title(start.state.turn, start.state.round)))
    if plan.rotate:
        lines.append(translate("Simulation", "The levels move on by one seat with each seed."))
    if plan.deal:
        lines.append(
            translate("Simulation", "The start auction's items are dealt by lot at face value.")
        )
    for side, game in zip(plan.sides, plan.starts, strict=True):
        lines.append(f"{side}: " * plan.compares + rules_text(game.house_rules) + ".")
    if left_out := summary.failed - summary.forfeited:
        text = translate("Simulation", "Games that failed and are left out: {count}.")
        lines.append(text.format(count=left_out))
    if summary.forfeited:
        text = translate(
            "Simulation",
            "Games that a bot of yours made fail: {count}. They count as lost for it, and are "
            "missing from all figures but the wins of seats and levels.",
        )
        lines.append(text.format(count=summary.forfeited))
    if plan.compares:
        text = translate("Simulation", "Seeds that finished under both rules: {count}.")
        if plan.sweep:
            text = translate("Simulation", "Seeds that finished with every value: {count}.")
        lines.append(text.format(count=summary.seeds_counted))
    return lines


def describe_failure(plan: BatchPlan, result: GameResult) -> str:
    assert result.fault
    crashed = translate("Simulation", "The game with seed {seed} crashed: {detail}.")
    text = {
        FaultKind.CRASHED: crashed,
        FaultKind.ILLEGAL: crashed,
        FaultKind.ENDLESS: translate("Simulation", "The game with seed {seed} came to no end."),
        FaultKind.STALLED: translate("Simulation", "The game with seed {seed} hung in a move."),
        FaultKind.DIED: translate("Simulation", "The game with seed {seed} lost its process."),
    }[result.fault.kind]
    seed = f"{result.job.seed}" + f" ({plan.sides[result.job.side]})" * plan.compares
    return text.format(seed=seed, detail=result.fault.detail)


def table(summary: BatchSummary, topic: Topic) -> list[list[str]]:
    """Returns a topic's table, with the column titles as its first row."""
    plan, measures = summary.plan, MEASURES[topic]
    every, findings = _series(plan), set(summary.findings())
    corner = translate("Simulation", "{topic} (games: {count})")
    corner = corner.format(topic=topic_title(topic), count=summary.seeds_counted)

    def cell(subject: int | str, measure: Measure, series: _Series) -> str:
        return _figure(summary, Key(topic, subject, measure), series, findings)

    if topic is Topic.GAME:
        titles = [series.title for series in every]
        rows = [[measure_title(m), *(cell("", m, series) for series in every)] for m in measures]
        return [
            [corner, *(titles if plan.compares else [translate("Simulation", "Mean or share")])],
            *rows,
        ]
    rules = [translate("Simulation", "Rules")] * plan.compares
    rows = [[corner, *rules, *map(measure_title, measures)]]
    for subject, title in subject_titles(plan, topic).items():
        for series in every:
            cells = [cell(subject, measure, series) for measure in measures]
            rows.append(["" if series.side else title, *[series.title] * plan.compares, *cells])
    return rows


def bars(
    summary: BatchSummary, topic: Topic, measure: Measure, *, change: bool = False
) -> list[Bar]:
    """Returns for each subject a bar under each set of rules, or else those of the `change`."""
    plan, findings, found = summary.plan, set(summary.findings()), []
    shown = [series for series in _series(plan) if series.change == change]
    for subject, title in subject_titles(plan, topic).items():
        key = Key(topic, subject, measure)
        is_brief = topic in (Topic.MINE, Topic.CONCESSION)
        for series in shown:
            if estimate := _estimate(summary, key, series):
                name = f"{title} · {series.title}" if len(shown) > 1 else title
                text = _figure(summary, key, series, findings)
                found.append(
                    Bar(name, str(subject) if is_brief else title, series.side, estimate, text)
                )
    return found


def change_title(plan: BatchPlan, side: int) -> str:
    """Returns a title such as "B − A", or "200 to 250" for the values of a sweep."""
    first, other = plan.sides[0], plan.sides[side]
    if plan.sweep:
        return translate("Simulation", "{first} to {other}").format(first=first, other=other)
    return f"{other} − {first}"


def _series(plan: BatchPlan) -> list[_Series]:
    sides = [_Series(title, side, False) for side, title in enumerate(plan.sides)]
    return sides + [_Series(change_title(plan, side), side, True) for side in range(1, len(sides))]


def _estimate(summary: BatchSummary, key: Key, series: _Series) -> Estimate | None:
    return (summary.change if series.change else summary.estimate)(key, series.side)


def _figure(
    summary: BatchSummary, key: Key, series: _Series, findings: Collection[tuple[Key, int]]
) -> str:
    """Returns the estimate, its number of games unless that is all, and a star for a finding."""
    if (estimate := _estimate(summary, key, series)) is None:
        return "–"
    text = estimate_text(estimate, key.measure, change=series.change)
    if estimate.games < summary.seeds_counted:
        text += f" n={estimate.games}"
    is_found = series.change == summary.plan.compares and (key, series.side) in findings
    return f"{text} *" if is_found else text


def player_name(player: str) -> str:
    return level_name(player) if player in LEVELS else player


def subject_titles(plan: BatchPlan, topic: Topic) -> dict[int | str, str]:
    every = subjects(topic, plan.starts[0].components, plan.levels)
    return {subject: subject_title(plan, topic, subject) for subject in every}


def subject_title(plan: BatchPlan, topic: Topic, subject: int | str) -> str:
    start = plan.starts[0]
    match topic, subject:
        case Topic.SEAT, int(seat):
            title = translate("Simulation", "Seat {number}").format(number=seat + 1)
            if plan.history:
                title = f"{seat + 1} {start.names[seat][:24]}"
            return title if plan.rotate else f"{title} ({player_name(plan.levels[seat])})"
        case Topic.PLACE, int(place):
            return translate("Simulation", "Place {number}").format(number=place + 1)
        case Topic.LEVEL, str(level):
            return f"{plan.levels.count(level)} × {player_name(level)}"
        case Topic.MINE, int(mine):
            return f"{mine} {start.components.mines[mine].name}"
        case Topic.HEX, str(id):
            names = [
                game.components.hexes[id].name
                for game in plan.starts
                if id in game.components.hexes
            ]
            return f"{names[-1]} ({id})" if names[-1] else id
    return str(subject) or topic_title(topic)
