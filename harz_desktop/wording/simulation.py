"""The report on a batch: its sentences, its tables and the bars of its charts."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from ..bots import LEVELS
from ..bots.simulation.estimates import Estimate
from ..bots.simulation.faults import Trouble
from ..bots.simulation.measures import MEASURES, Key, Measure, Topic, subjects
from ..bots.simulation.plan import SIDES, Plan
from ..bots.simulation.playing import Result
from ..bots.simulation.summary import DIFFERENCE, Summary
from ..engine import HouseRules
from .house_rules import house_rule_lines
from .levels import level_name
from .simulation_terms import estimate_text, measure_title, topic_title
from .terms import round_title

translate = QCoreApplication.translate

_SIDE_TITLES = (*SIDES, "B − A")


class Bar(NamedTuple):
    title: str
    subject: str
    """Short enough for an axis."""
    side: int
    estimate: Estimate
    text: str


def rules_text(rules: HouseRules) -> str:
    return "; ".join(house_rule_lines(rules)) or translate("Simulation", "The rules of 2009/2011")


def heading(summary: Summary) -> list[str]:
    """What was played, and how to read the figures."""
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
    for side, game in zip(SIDES, plan.starts, strict=False):
        lines.append(f"{side}: " * plan.compares + rules_text(game.house_rules) + ".")
    if summary.failed:
        text = translate("Simulation", "Games that failed and are left out: {count}.")
        lines.append(text.format(count=summary.failed))
    if plan.compares:
        text = translate("Simulation", "Seeds that finished under both rules: {count}.")
        lines.append(text.format(count=summary.seeds_counted))
    lines.append(translate("Simulation", "Brackets and ± give 95% confidence intervals."))
    text = translate("Simulation", "A figure rests on all games of its table, or on n of them.")
    lines.append(text)
    if plan.compares and summary.comparisons:
        text = translate(
            "Simulation",
            "A star marks a difference that chance hardly explains, even among {count} of them "
            "(Bonferroni, 5%).",
        )
        lines.append(text.format(count=summary.comparisons))
    return lines


def describe_failure(plan: Plan, result: Result) -> str:
    assert result.fault
    crashed = translate("Simulation", "The game with seed {seed} crashed: {detail}.")
    text = {
        Trouble.CRASHED: crashed,
        Trouble.ILLEGAL: crashed,
        Trouble.ENDLESS: translate("Simulation", "The game with seed {seed} came to no end."),
        Trouble.STALLED: translate("Simulation", "The game with seed {seed} hung in a move."),
        Trouble.DIED: translate("Simulation", "The game with seed {seed} lost its process."),
    }[result.fault.trouble]
    seed = f"{result.job.seed}" + f" ({SIDES[result.job.side]})" * plan.compares
    return text.format(seed=seed, detail=result.fault.detail)


def table(summary: Summary, topic: Topic) -> list[list[str]]:
    """The first row is the head."""
    plan, measures = summary.plan, MEASURES[topic]
    sides = range(len(_SIDE_TITLES) if plan.compares else 1)
    findings = summary.findings()
    corner = translate("Simulation", "{topic} (games: {count})")
    corner = corner.format(topic=topic_title(topic), count=summary.seeds_counted)

    def cell(subject: int | str, measure: Measure, side: int) -> str:
        return _figure(summary, Key(topic, subject, measure), side, findings)

    if topic is Topic.GAME:
        titles = _SIDE_TITLES if plan.compares else [translate("Simulation", "Mean or share")]
        rows = [[measure_title(m), *(cell("", m, side) for side in sides)] for m in measures]
        return [[corner, *titles], *rows]
    rules = [translate("Simulation", "Rules")] * plan.compares
    rows = [[corner, *rules, *map(measure_title, measures)]]
    for subject, title in _subjects(plan, topic).items():
        for side in sides:
            cells = [cell(subject, measure, side) for measure in measures]
            rows.append(["" if side else title, *[_SIDE_TITLES[side]] * plan.compares, *cells])
    return rows


def bars(summary: Summary, topic: Topic, measure: Measure, *, change: bool = False) -> list[Bar]:
    """For each subject a bar under each set of rules, or else one for the `change`."""
    plan, findings, found = summary.plan, summary.findings(), []
    for subject, title in _subjects(plan, topic).items():
        key = Key(topic, subject, measure)
        for side in [DIFFERENCE] if change else range(len(plan.starts)):
            if estimate := summary.estimate(key, side):
                name = f"{title} · {SIDES[side]}" if plan.compares and not change else title
                text = _figure(summary, key, side, findings)
                found.append(
                    Bar(name, str(subject) if topic is Topic.MINE else title, side, estimate, text)
                )
    return found


def _figure(summary: Summary, key: Key, side: int, findings: set[Key]) -> str:
    """Returns the estimate, its number of games unless that is all, and a star for a finding."""
    estimate, change = summary.estimate(key, side), side == DIFFERENCE
    if estimate is None:
        return "–"
    text = estimate_text(estimate, key.measure, change=change)
    if estimate.games < summary.seeds_counted:
        text += f" n={estimate.games}"
    return f"{text} *" if change and key in findings else text


def _player_name(player: str) -> str:
    return level_name(player) if player in LEVELS else player


def _subjects(plan: Plan, topic: Topic) -> dict[int | str, str]:
    every = subjects(topic, plan.starts[0].components, plan.levels)
    return {subject: _subject_title(plan, topic, subject) for subject in every}


def _subject_title(plan: Plan, topic: Topic, subject: int | str) -> str:
    start = plan.starts[0]
    match topic, subject:
        case Topic.SEAT, int(seat):
            title = translate("Simulation", "Seat {number}").format(number=seat + 1)
            if plan.history:
                title = f"{seat + 1} {start.names[seat][:24]}"
            return title if plan.rotate else f"{title} ({_player_name(plan.levels[seat])})"
        case Topic.LEVEL, str(level):
            return f"{plan.levels.count(level)} × {_player_name(level)}"
        case Topic.MINE, int(mine):
            return f"{mine} {start.components.mines[mine].name}"
    return str(subject) or topic_title(topic)
