"""The report's pages, section by section."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication

from ...bots.simulation.course import Courses
from ...bots.simulation.dealing import face_value
from ...bots.simulation.measures import MONEY, RATES, Key, Measure, Topic
from ...bots.simulation.summary import BatchSummary
from ...drawing.style import blend
from ...engine.house_rules.keys import plain_key
from ...wording import simulation as wording
from ...wording.simulation_figures import capitalised, figure_phrase
from ...wording.simulation_findings import answers, method
from ...wording.simulation_terms import estimate_text, figure_text, measure_title
from ..flow import BODY, flow, heading, note, text_width
from ..page import Page
from ..typeset import MUTED, Block, beside, gap, grid, paragraph, stack, wrap
from .charts import COLOURS, ChartColumn, Dot, colour_key, columns, curves, dot_rows
from .heat_maps import heat_maps

translate = QCoreApplication.translate

_Row = tuple[Topic, int | str]
_MOST_CURVES = 10
_ALWAYS_PLOTTED = Measure.WORTH, Measure.LEAD, Measure.TURNS, Measure.DECIDED
_OF_A_SWEPT_MINE = Measure.SOLD, Measure.PROFIT, Measure.BUYER_LEAD


def report_title() -> str:
    return translate("SimulationReport", "Harzbahn 1873: what the games show")


def report_pages(summary: BatchSummary, paper: tuple[float, float]) -> list[Page]:
    """Returns the report's pages. The summary must have counted at least one seed."""
    report = _Report(summary, text_width(paper))
    blocks = [
        *report.findings(),
        *report.sweep(),
        *report.wins(),
        *report.gains(),
        *report.items(),
        *report.course(),
        *report.maps(),
        *report.further_findings(),
    ]
    return flow(blocks, paper, report_title())


class _Report:
    """Makes the report's sections. Most charts of a sweep show only its first and last value."""

    def __init__(self, summary: BatchSummary, width: float) -> None:
        self.summary, self.plan, self.width = summary, summary.plan, width
        self.found = summary.findings()
        self.answers = answers(summary)
        self.last = len(self.plan.starts) - 1
        self.ends = sorted({0, self.last})

    def findings(self) -> Iterator[Block]:
        plan, width = self.plan, self.width
        players = ", ".join(map(wording.player_name, plan.levels))
        seats = translate("SimulationReport", "Players: {players}.").format(players=players)
        yield paragraph(report_title(), 15, width, bold=True)
        # Line by line, since the rules of an own map may run on to the next page.
        for line in wrap("\n".join([seats, *wording.what_was_played(self.summary)]), BODY, width):
            yield paragraph(line.words, BODY, width, colour=MUTED)
        for question, sentences, _ in self.answers:
            yield heading(question, width)
            yield from self._listed(sentences)
        yield gap(6)
        yield note(method(self.summary), width)._replace(keep=False)

    def further_findings(self) -> Iterator[Block]:
        if sentences := [each for answer in self.answers for each in answer.further]:
            yield heading(translate("SimulationReport", "Further findings"), self.width)
            yield from self._listed(sentences)

    def sweep(self) -> Iterator[Block]:
        """Plots the wins, the game as a whole, the swept item's own figures and the findings."""
        if not (sweep := self.plan.sweep):
            return
        title = translate("SimulationReport", "The results against {key}")
        yield heading(title.format(key=sweep.key), self.width)
        numbers = range(len(self.plan.levels))
        text = translate("SimulationReport", "Seat or place {number}")
        yield colour_key((text.format(number=n + 1), COLOURS[n]) for n in numbers)
        plots = {
            translate("SimulationReport", "Wins by place in the order"): [
                Key(Topic.PLACE, n, Measure.WINS) for n in numbers
            ],
            translate("SimulationReport", "Wins by seat"): [
                Key(Topic.SEAT, n, Measure.WINS) for n in numbers
            ],
        }
        keys = [Key(Topic.GAME, "", measure) for measure in _ALWAYS_PLOTTED]
        for mine in self.plan.starts[0].components.mines:
            if plain_key(sweep.key).startswith(f"mine {mine} "):
                keys += [Key(Topic.MINE, mine, each) for each in _OF_A_SWEPT_MINE]
        for key in list(dict.fromkeys([*keys, *(each.key for each in self.found)]))[:_MOST_CURVES]:
            phrase = figure_phrase(self.plan, key).rstrip(",")
            plots[capitalised(phrase) + ", M" * (key.measure in MONEY)] = [key]
        places, third, sides = _places(sweep.values), self.width / 3, range(self.last + 1)
        blocks = []
        for name, shown in plots.items():
            lines = [[self.summary.estimate(key, side) for side in sides] for key in shown]
            if any(map(any, lines)):
                blocks.append(curves(name, places, lines, shown[0].measure in RATES, third))
        yield from grid(blocks, third, self.width, 1)

    def wins(self) -> Iterator[Block]:
        topics = [Topic.PLACE, Topic.SEAT, *[Topic.LEVEL] * (len(set(self.plan.levels)) > 1)]
        explanation = translate(
            "SimulationReport",
            "A place is that in the player order after the premium auction, whose winner has "
            "place 1. The upright line marks an equal share, and a star a finding.",
        )
        if self.plan.deal:
            explanation = translate(
                "SimulationReport",
                "A place is that in the first player order, which was drawn by lot. "
                "The upright line marks an equal share, and a star a finding.",
            )
        yield heading(translate("SimulationReport", "Who wins"), self.width)
        yield note(explanation, self.width)
        yield from self._chart(self._rows(*topics), [Measure.WINS, Measure.WORTH])

    def gains(self) -> Iterator[Block]:
        if not self.plan.compares:
            return
        title = translate("SimulationReport", "Who gains and loses by what they held: {change}")
        yield heading(title.format(change=wording.change_title(self.plan, self.last)), self.width)
        text = translate(
            "SimulationReport",
            "Each row compares whoever held the thing under the one rules with whoever held it "
            "under the other, seed by seed. A lead is the final worth less the mean of the other "
            "players. The gain from shares is their dividends, sales and last price, less what was "
            "paid for them. A company's row is about the player who held most of its shares.",
        )
        yield note(text, self.width)
        holders = [Measure.HOLDER_GAIN, Measure.HOLDER_LEAD]
        yield from self._chart(self._rows(Topic.SHAREHOLDER), holders, change=True)
        title = translate("SimulationReport", "The first owners of mines and concessions: {change}")
        yield heading(title.format(change=wording.change_title(self.plan, self.last)), self.width)
        yield from self._chart(
            self._rows(Topic.MINE, Topic.CONCESSION),
            [Measure.BUYER_WINS, Measure.BUYER_LEAD],
            change=True,
        )

    def items(self) -> Iterator[Block]:
        yield heading(translate("SimulationReport", "Mines and concessions"), self.width)
        text = translate(
            "SimulationReport",
            "The price is that of the first sale, and its upright line the face value. The profit "
            "is that of the mine or railway in the whole game. The buyer's lead is their final "
            "worth less the mean of the other players.",
        )
        yield note(text, self.width)
        text = translate(
            "SimulationReport",
            "A bid is only a bot's opinion, and a buyer may win for other reasons. To tell an "
            "item's worth from its price, have the items dealt by lot (--deal).",
        )
        if self.plan.deal:
            text = translate(
                "SimulationReport",
                "How worth is measured: each item of the start auction went at face value to a "
                "player drawn from those who could still pay. Nobody chose it, so its owner's lead "
                "is what it is worth beyond that price, in marks at the end of the game and "
                "against another player having it. Later concessions were auctioned as usual.",
            )
        yield note(text, self.width)
        measures = Measure.SOLD, Measure.FIRST_PRICE, Measure.PROFIT, Measure.BUYER_WINS
        concessions = self._rows(Topic.CONCESSION)
        dealt = [row for row in concessions if self.plan.is_dealt(row[1])]
        for rows in (
            self._rows(Topic.MINE),
            dealt,
            [row for row in concessions if row not in dealt],
        ):
            yield from self._chart(rows, [*measures, Measure.BUYER_LEAD])

    def course(self) -> Iterator[Block]:
        if not self.summary.courses[0].games:
            return
        yield heading(translate("SimulationReport", "The game's course, by turn"), self.width)
        text = translate(
            "SimulationReport",
            "The leader is the player whom the computer gives the best chance at the end of a "
            "turn. A game is decided in the turn from which its winner leads to the end.",
        )
        yield note(text, self.width)
        phases = [phase.id for phase in self.plan.starts[0].components.economy.phases]
        shades = {
            id: blend("#dcebf7", "#0b3158", n / len(phases[1:])) for n, id in enumerate(phases)
        }
        text = translate("SimulationReport", "Phase {phase}")
        yield colour_key((text.format(phase=id), shade) for id, shade in shades.items())
        shown = [self.summary.courses[side] for side in self.ends]
        turns = range(1, max(each.last_turn for each in shown) + 1)
        top = max(
            n / c.games for c in shown for n in (*c.lead_changes.values(), *c.decided.values())
        )
        for side, courses in zip(self.ends, shown, strict=True):
            means = []
            for measure in (Measure.TURNS, Measure.LEAD_CHANGES, Measure.DECIDED):
                if estimate := self.summary.estimate(Key(Topic.GAME, "", measure), side):
                    means.append(f"{measure_title(measure)}: {estimate_text(estimate, measure)}")
            name = f"{self.plan.sides[side]} · " * self.plan.compares
            charts = _course_charts(courses, turns, shades, top, COLOURS[side], self.width / 3)
            yield stack([paragraph(name + " · ".join(means), BODY, self.width), charts], 3)

    def maps(self) -> Iterator[Block]:
        plan, width = self.plan, self.width
        if not self.summary.courses[0].games:
            return
        title = translate("SimulationReport", "The board")
        rule = f"{plan.sweep.key} " if plan.sweep else ""
        yield heading(title + f": {rule}{plan.sides[self.last]}" * plan.compares, width)
        text = translate(
            "SimulationReport",
            "What all runs of a game earned on each hex, its mine included, and the share of the "
            "games that ended with a tile or a station marker on it.",
        )
        yield note(text, width)
        yield from heat_maps(self.summary, self.last, False, width)
        if plan.compares:
            yield heading(f"{title}: {rule}{wording.change_title(plan, self.last)}", width)
            text = translate(
                "SimulationReport",
                "Orange is more and blue is less. A figure without a star may be chance. A violet "
                "frame marks a hex on which the two maps differ.",
            )
            yield note(text, width)
            yield from heat_maps(self.summary, self.last, True, width)

    def _listed(self, sentences: Sequence[str]) -> Iterator[Block]:
        for sentence in sentences:
            parts = paragraph("•", BODY + 1, 10), paragraph(sentence, BODY + 1, self.width - 10)
            yield stack([beside(parts, [0, 10]), gap(2)])

    def _rows(self, *topics: Topic) -> list[_Row]:
        return [
            (topic, each) for topic in topics for each in wording.subject_titles(self.plan, topic)
        ]

    def _chart(
        self, rows: Sequence[_Row], measures: Sequence[Measure], change: bool = False
    ) -> Iterator[Block]:
        """Yields a chart with a panel for each measure, unless no row has any of them."""
        sides = [self.last] if change else self.ends
        titles = {measure: measure_title(measure) for measure in measures}
        if Measure.BUYER_LEAD in titles and all(self.plan.is_dealt(item) for _, item in rows):
            titles[Measure.BUYER_LEAD] = translate("SimulationReport", "Worth to its owner, M")
        labels, panels = (
            [],
            [ChartColumn(title, [], each in RATES) for each, title in titles.items()],
        )
        for row in rows:
            cells = [
                [self._dot(Key(*row, each), side, change) for side in sides] for each in measures
            ]
            if any(map(any, cells)):
                labels.append(wording.subject_title(self.plan, *row))
                for panel, dots in zip(panels, cells, strict=True):
                    panel.rows.append(dots)
        if labels and len(sides) > 1:
            yield colour_key((self.plan.sides[side], COLOURS[side]) for side in sides)
        if labels:
            yield dot_rows(labels, panels, self.width)

    def _dot(self, key: Key, side: int, change: bool) -> Dot | None:
        summary = self.summary
        if (estimate := (summary.change if change else summary.estimate)(key, side)) is None:
            return None
        reference = 0 if change else summary.by_chance(key)
        if key.measure is Measure.FIRST_PRICE:
            reference = face_value(self.plan.starts[side].components, key.subject)
        signed = change or key.measure is Measure.BUYER_LEAD
        text = figure_text(estimate.value, key.measure, signed=signed) + "%" * (
            key.measure in RATES
        )
        return Dot(estimate, text, COLOURS[side], (key, side) in self.found, reference)


def _course_charts(
    courses: Courses, turns: range, shades: dict[str, str], top: float, colour: str, width: float
) -> Block:
    games = courses.games
    phases = {
        t: [(courses.phases[t, id] / games, shade, id) for id, shade in shades.items()]
        for t in turns
    }
    changes, decided = (
        {turn: [(counts[turn] / games, colour, "")] for turn in turns}
        for counts in (courses.lead_changes, courses.decided)
    )
    charts = [
        columns(translate("SimulationReport", "Phase at the end of the turn"), phases, 1, width),
        columns(
            translate("SimulationReport", "Games in which the lead changed"), changes, top, width
        ),
        columns(translate("SimulationReport", "Games that were decided"), decided, top, width),
    ]
    return beside(charts, [0, width, 2 * width], 1)


def _places(values: Sequence[str]) -> dict[str, float]:
    """Returns where each value lies from 0 to 1: to scale if all are numbers, or else evenly."""
    are_numbers = all(value.isdecimal() for value in values)
    numbers = [int(value) if are_numbers else place for place, value in enumerate(values)]
    low, high = min(numbers), max(numbers)
    return {value: (n - low) / (high - low) for value, n in zip(values, numbers, strict=True)}
