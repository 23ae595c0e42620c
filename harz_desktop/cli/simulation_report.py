"""The report of `harz simulate`, as text."""

from collections.abc import Sequence

from ..bots.simulation.measures import RATES, TABLE_TOPICS, Measure, Topic
from ..bots.simulation.summary import BatchSummary
from ..wording.simulation import Bar, bars, heading, table
from ..wording.simulation_findings import answers
from ..wording.simulation_terms import measure_title
from .output import say, say_table

_CHART_WIDTH = 40


def say_report(summary: BatchSummary) -> None:
    for line in heading(summary):
        say(line)
    if not summary.seeds_counted:
        return
    found = answers(summary)
    for question, sentences, _ in found:
        _say_list(question, sentences)
    for topic in TABLE_TOPICS:
        head, *rows = table(summary, topic)
        say()
        say_table([head, *rows], "<" + ">" * (len(head) - 1))
    for measure in (Measure.WINS, Measure.WORTH):
        chart = bars(summary, Topic.SEAT, measure)
        if len(set(summary.plan.levels)) > 1:
            chart += bars(summary, Topic.LEVEL, measure)
        if not chart:
            continue
        say()
        say(f"{measure_title(measure)}, with the interval as [---]")
        say_table(text_bars(chart, 1 if measure in RATES else None), "<<>")
    _say_list("Further findings", [each for answer in found for each in answer.further])


def _say_list(title: str, sentences: Sequence[str]) -> None:
    if sentences:
        say()
        say(title)
        for sentence in sentences:
            say(f"  - {sentence}")


def text_bars(chart: Sequence[Bar], top: float | None) -> list[tuple[str, str, str]]:
    """Draws bars in ASCII, from 0 to `top`, or else to the highest bound."""
    highest = max((bar.estimate.interval or (0, bar.estimate.value))[1] for bar in chart)
    scale = _CHART_WIDTH / (top or max(highest, 1))

    def place(value: float) -> int:
        return max(0, min(round(value * scale), _CHART_WIDTH))

    rows = []
    for bar in chart:
        line = list(("#" * place(bar.estimate.value)).ljust(_CHART_WIDTH))
        if bar.estimate.interval:
            low = min(place(bar.estimate.interval[0]), _CHART_WIDTH - 2)
            high = max(place(bar.estimate.interval[1]) - 1, low + 1)
            inside = "".join(line[low + 1 : high]).replace(" ", "-")
            line[low : high + 1] = f"[{inside}]"
        rows.append((bar.title, f"|{''.join(line)}|", bar.text))
    return rows
