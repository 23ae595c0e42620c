"""A batch as CSV, with a row for each game. It is never translated."""

from typing import BinaryIO

from ..bots.simulation.measures import MEASURES, Key, Topic, subjects
from ..bots.simulation.plan import BatchPlan
from ..bots.simulation.playing import GameResult
from ..engine.assets.finances import place_of
from .tables import Cell, as_delimited

_TOPICS = (
    *(Topic.GAME, Topic.MINE, Topic.RAILWAY, Topic.MINING_COMPANY),
    *(Topic.PLACE, Topic.CONCESSION, Topic.SHAREHOLDER, Topic.PHASE),
)


class GameRows:
    """Each row is whole in the file as soon as it is added. Raises `OSError`."""

    def __init__(self, plan: BatchPlan, file: BinaryIO) -> None:
        self._file, self._sides = file, plan.sides
        self._keys = [
            Key(topic, subject, measure)
            for topic in _TOPICS
            for subject in subjects(topic, plan.starts[0].components, plan.levels)
            for measure in MEASURES[topic]
        ]
        seats = range(1, len(plan.levels) + 1)
        players = [f"{name}_{seat}" for seat in seats for name in ("level", "score", "won")]
        self._write(["seed", "rules", *players, "error", *map(_column, self._keys)])

    def add(self, result: GameResult) -> None:
        row: list[Cell] = [result.job.seed, self._sides[result.job.side]]
        scores, figures = result.scores, result.figures or {}
        for seat, level in enumerate(result.levels):
            row += (
                [level, scores[seat], int(place_of(scores[seat], scores) == 1)]
                if scores
                else [level, "", ""]
            )
        row.append(str(result.fault or ""))
        self._write(row + [_number(figures.get(key)) for key in self._keys])

    def _write(self, row: list[Cell]) -> None:
        self._file.write(as_delimited([row], ",").encode(errors="replace"))
        self._file.flush()


def _column(key: Key) -> str:
    subject = int(key.subject) + 1 if key.topic is Topic.PLACE else key.subject
    if key.topic not in (Topic.GAME, Topic.RAILWAY, Topic.MINING_COMPANY):
        subject = f"{key.topic}_{subject}"
    return f"{subject}_{key.measure}" if subject else key.measure.value


def _number(value: float | None) -> Cell:
    if value is None:
        return ""
    return int(value) if value == int(value) else str(round(value, 4))
