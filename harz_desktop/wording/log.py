"""The log of a line of play: rows of plain text, by turn and round."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ..engine import events as e
from ..engine.moves import Operator, Pass
from ..engine.replay import Outcome
from ..engine.state import OperatingRound, Round, Step
from ..records.node import START, Node
from ..records.problems import BadRecord, Cause, Problem
from ..records.record import Record
from .house_rules import house_rule_summary
from .problems import describe_problem
from .terms import round_title, step_title, translate
from .words import Words

_MILESTONES = (
    e.PhaseStarted,
    e.LastTurnFixed,
    e.GameEnded,
    e.Insolvent,
    e.PresidentChanged,
    e.PositionEdited,
)
_SEATS_OWN = (
    e.Passed,
    e.PremiumBid,
    e.ItemBought,
    e.ConcessionBid,
    e.ConcessionWon,
    e.ConcessionLapsed,
    e.SharesSold,
    e.SharesBought,
    e.RailwayFounded,
    e.MiningCompanyFormed,
)
"""Outside an operating round these say whose turn it is."""


class RowKind(Enum):
    ROUND = auto()
    OPERATOR = auto()
    """The start of a mine's or a company's turn."""
    EVENT = auto()
    MILESTONE = auto()
    QUIET = auto()
    WARNING = auto()
    NAME = auto()
    NOTE = auto()


class LogRow(NamedTuple):
    turn: int
    round: str
    node: int
    """The move that brought it about."""
    actor: str
    text: str
    kind: RowKind = RowKind.EVENT
    event: e.Event | None = None
    seat: int | None = None
    """The player whose turn it is part of."""
    operator: Operator | None = None
    """The mine or company whose turn it is part of."""


def log_rows(record: Record, end: int) -> list[LogRow]:
    """Returns the whole log up to and including the move `end`."""
    log = Log()
    log.follow(record, end)
    return log.rows


class Log:
    """The rows of one line of play. When the line changes, only the new part is worded."""

    def __init__(self) -> None:
        self.rows: list[LogRow] = []
        self._record: Record | None = None
        self._words = Words(())
        self._nodes: list[Node] = []
        self._problem: Problem | None = None
        self._starts: list[int] = []
        """For each move, where its rows begin."""

    def follow(self, record: Record, end: int) -> int:
        """Updates the rows to the line that ends with `end`. Returns how many stay as they were."""
        nodes, problem = _playable(record, end)
        if record is not self._record or record.names != self._words.names:
            self._record, self._words = record, Words(record.names, record.game.components)
            self.rows, self._nodes, self._starts = _opening(record), [], []
            self._extend(record, nodes, problem)
            return 0
        if nodes == self._nodes and problem == self._problem:
            return len(self.rows)
        pairs = enumerate(zip(nodes, self._nodes, strict=False))
        same = next((n for n, (a, b) in pairs if a != b), min(len(nodes), len(self._nodes)))
        # A move can take back the last events of the one before it.
        same = max(same - 1, 0)
        kept = self._starts[same] if self._starts else len(_opening(record))
        del self.rows[kept:], self._starts[same:]
        self._extend(record, nodes, problem)
        return kept

    def _extend(self, record: Record, nodes: list[Node], problem: Problem | None) -> None:
        self._nodes, self._problem = nodes, problem
        for place in range(len(self._starts), len(nodes)):
            self._starts.append(len(self.rows))
            is_last = place + 1 == len(nodes)
            retracted = 0 if is_last else record.outcome(nodes[place + 1].id).retracted
            self._add_move(nodes[place], record.outcome(nodes[place].id), retracted)
        if problem:
            last = nodes[-1].id if nodes else START
            self._add(last, "", describe_problem(problem, record), RowKind.WARNING)

    def _add_move(self, node: Node, outcome: Outcome, retracted: int) -> None:
        words = self._words
        events = outcome.events[: len(outcome.events) - retracted]
        own = events[: outcome.own_events]
        # What a move does itself comes before the next turn, and so do the remarks on it.
        done = next((n for n, event in enumerate(own) if isinstance(event, e.Beginning)), len(own))
        if not done and not node.follows:
            passed = e.Passed(node.seat) if node.seat is not None and node.move == Pass() else None
            self._add(node.id, _mover(words, node), _uneventful(words, node), RowKind.QUIET, passed)
        for event in events[:done]:
            self._add_event(node.id, event)
        for text, kind in _remarks(self._record, node, outcome):
            self._add(node.id, _mover(words, node), text, kind)
        for event in events[done:]:
            self._add_event(node.id, event)

    def _add_event(self, node: int, event: e.Event) -> None:
        words = self._words
        if isinstance(event, e.RoundStarted):
            self.rows.append(_heading(node, event.turn, event.round))
        elif isinstance(event, e.TurnStarted):
            name = words.operator(event.operator)
            text = name if event.player is None else f"{name} · {words.player(event.player)}"
            self._add(node, name, text, RowKind.OPERATOR, event)
        elif text := words.event(event):
            kind = RowKind.MILESTONE if isinstance(event, _MILESTONES) else RowKind.EVENT
            forced = isinstance(event, e.Passed) and event.forced
            self._add(node, _subject(words, event), text, RowKind.QUIET if forced else kind, event)

    def _add(
        self, node: int, actor: str, text: str, kind: RowKind, event: e.Event | None = None
    ) -> None:
        last = self.rows[-1]
        seat, operator = last.seat, last.operator
        if isinstance(event, e.TurnStarted):
            seat, operator = event.player, event.operator
        elif isinstance(event, _SEATS_OWN) and operator is None:
            seat = event.player
        elif isinstance(event, e.PlayerOrderSet):
            seat = None
        self.rows.append(
            LogRow(last.turn, last.round, node, actor, text, kind, event, seat, operator)
        )


def _playable(record: Record, end: int) -> tuple[list[Node], Problem | None]:
    """Returns the moves up to `end` that can be played, and the problem that stops the rest."""
    try:
        record.outcome(end)
    except BadRecord as error:
        stop = error.problem
        sound = takewhile(lambda node: record.number_of(node.id) != stop.move, record.path(end))
        return list(sound), stop
    return record.path(end), None


def _opening(record: Record) -> list[LogRow]:
    state, text = record.outcome(START).state, translate("Log", "House rule: {rule}")
    heading = _heading(START, state.turn, state.round)
    rules = [text.format(rule=rule) for rule in house_rule_summary(record.house_rules)]
    return [*(heading._replace(text=rule, kind=RowKind.MILESTONE) for rule in rules), heading]


def _heading(node: int, turn: int, current: Round) -> LogRow:
    name = step_title(current.step)
    if isinstance(current, OperatingRound):
        name = translate("Log", "Operating round {number}").format(number=current.number)
    return LogRow(turn, name, node, "", round_title(turn, current), RowKind.ROUND)


def _remarks(record: Record | None, node: Node, outcome: Outcome) -> Iterator[tuple[str, RowKind]]:
    for refusal in outcome.waived[:1]:
        yield describe_problem(Problem(Cause.WAIVED, None, refusal), record), RowKind.WARNING
    if node.name:
        yield node.name, RowKind.NAME
    if node.note:
        yield node.note, RowKind.NOTE


def _mover(words: Words, node: Node) -> str:
    if node.seat is not None:
        return words.player(node.seat)
    return "" if node.actor is None else words.operator(node.actor)


def _uneventful(words: Words, node: Node) -> str:
    """Words a move that causes no event of its own, which is nearly always a pass."""
    actor = _mover(words, node)
    if not isinstance(node.move, Pass):
        return f"{actor}: {words.move(node.move)}"
    if node.step in (Step.STOCK, Step.CLOSE, Step.GROW):
        return translate("Log", "{actor} ends the turn.").format(actor=actor)
    sentence = translate("Log", "{actor} passes: {step}.")
    return sentence.format(actor=actor, step=words.step(node.step))


def _subject(words: Words, event: e.Event) -> str:
    """Returns the name of the player, mine or company that an event is about."""
    if isinstance(event, e.MineBought):
        return event.company
    if isinstance(event, e.MineClosed | e.MineConnected):
        return words.operator(event.mine)
    if (seat := getattr(event, "player", None)) is not None:
        return words.player(seat)
    return words.operator(getattr(event, "operator", None) or getattr(event, "company", ""))
