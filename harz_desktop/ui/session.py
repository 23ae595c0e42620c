"""The game in one window. Every widget reads it here, and every move goes through here."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ..analysis.news import News, news, turn_start
from ..analysis.recent import last_run
from ..engine import Consent, EndGame, Event, Game, IllegalMove, Move, Refusal, Step
from ..engine.changes import Edit
from ..records import BadRecord, Record, lines
from ..records.lines import DeletedLine
from ..records.marks import MOST_MARKS, Marks, without
from ..records.node import START
from ..wording.problems import describe_problem
from ..wording.words import Words
from .hints import Hint, hint_for, refusal_hint
from .work_in_progress import WorkInProgress


class Mode(Enum):
    """Says who has the board and the turn dialog."""

    PLAYING = auto()
    """A person makes the next move, if there is one."""
    COMPUTER = auto()
    """The computer makes the next move: for a bot, a standing order or a receiver."""
    EDITING = auto()
    """The position editor has the board, and nobody plays."""
    REPLAYING = auto()
    """The board shows another position, and nobody plays. Any change of the game ends this."""


class ClearedMarks(NamedTuple):
    node: int
    marks: Marks


class _Removal(NamedTuple):
    removed: DeletedLine | ClearedMarks
    played_since: set[int]
    """The moves that Undo takes back before it brings back what was removed."""


class Session(QObject):
    changed = Signal()
    """The position, the record or the mode has changed."""
    annotated = Signal()
    """A note, a mark or the name of a line has changed, and nothing else."""
    played = Signal(object)
    """Sends the events of the moves just made, after `changed`."""
    hinted = Signal(object)
    """Sends a `Hint` on what the pointer or the focus is on, or None."""
    noticed = Signal(object)
    """Sends a `Hint` that stays until the next move, such as why something cannot be done."""
    rule_requested = Signal(str)
    hexes_pointed = Signal(object)
    """Sends the hexes to mark on the board while the pointer is on something that lies there."""
    run_pointed = Signal(object, object)
    """Sends routes and the sizes of their trains, to show with those hexes."""

    def __init__(self, record: Record, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record = record
        self.game: Game = record.game
        """The position shown. Moves are made with `play`, never on this."""
        self.words = Words(record.names, self.game.components)
        self.auto_consent = False
        self._removals: list[_Removal] = []
        """What the user has taken out of the record and can bring back, the latest last."""
        self.work = WorkInProgress()
        self._node = record.current
        self.just_played: Sequence[Event] | None = None
        """What the latest change brought about, if it was a move and not a jump."""
        self._start_computer: Callable[[], bool] = lambda: False
        self._mode = Mode.PLAYING
        self._editor_is_open = False
        self.news: News | None = None
        """What has happened since the last turn of the person who decides now."""
        self._update_news()

    @property
    def mode(self) -> Mode:
        return self._mode

    def seat_computer(self, start: Callable[[], bool]) -> None:
        """Has `start` called now, and at each change before anybody is told of that.

        It sets the computer to work if that is to move, and returns whether it is.
        """
        self._start_computer = start
        self._update_mode()
        self._update_news()

    def edit(self, editing: bool) -> None:
        if editing != self._editor_is_open:
            self._editor_is_open = editing
            self._announce()

    def replay(self, replaying: bool) -> None:
        if replaying != (self._mode is Mode.REPLAYING):
            self._announce(replaying=replaying)

    def play(self, *moves: Move, follows: bool = False) -> bool:
        """Makes these moves, to be undone as one. If one is refused, it says why and makes none."""
        trial = self.game.copy()
        try:
            for move in moves[:-1]:
                trial.play(move)
        except IllegalMove as error:
            return self._refuse(error.refusal)
        if refusal := trial.check(moves[-1]):
            return self._refuse(refusal)
        events: list[Event] = []
        try:
            for place, move in enumerate(moves):
                events += self.record.play(move, follows=follows or place > 0)
            if self.auto_consent and _among_people(self.record):
                events += self.record.play(Consent(True), follows=True)
            lines.promote_if_longest(self.record)
            for removal in self._removals:
                removal.played_since.add(self.record.current)
        finally:
            self._announce(events)
        self.played.emit(events)
        return True

    @property
    def can_undo(self) -> bool:
        return bool(self._removals) or self.record.can_undo

    def undo(self) -> None:
        if self._removals and self.record.current not in self._removals[-1].played_since:
            self._restore(removed := self._removals[-1].removed)
            if isinstance(removed, ClearedMarks):
                self.noticed.emit(Hint([self.tr("The cleared marks are back.")]))
            else:
                self.noticed.emit(Hint([self.tr("The deleted line is back.")]))
            return
        self.record.undo()
        while self.record.can_undo and self._between_peoples_decisions():
            self.record.undo()
        self.refresh()

    def redo(self) -> None:
        self.record.redo()
        while self.record.can_redo and self._between_peoples_decisions():
            self.record.redo()
        self.refresh()

    def start_turn_again(self) -> None:
        """Goes back to the start of this turn or, if it has not begun, of a person's last one."""
        record, node = self.record, self.record.current
        with_people = "human" in record.controllers_here
        while node != START:
            node = turn_start(record, record.nodes[node].parent)
            game = record.game_at(node)
            seat = game.decision.player if game.decision else None
            by_person = seat is not None and record.controllers_here[seat] == "human"
            # An import also holds passes at steps that nobody is asked about.
            if game.state != self.game.state and (by_person or not with_people):
                break
        self.go_to(node)

    def go_to(self, node_id: int) -> None:
        """Shows the position after a move, or says why a file's variation cannot be replayed."""
        try:
            self.record.go_to(node_id)
        except BadRecord as error:
            self.noticed.emit(Hint(warnings=[describe_problem(error.problem, self.record)]))
        else:
            self.refresh()

    def rename(self, names: Sequence[str]) -> None:
        self.record.rename(names)
        self.refresh()

    @property
    def deleted(self) -> list[DeletedLine]:
        """Returns the deleted lines that can be restored, the latest last."""
        return [each for each, _ in self._removals if isinstance(each, DeletedLine)]

    @property
    def cleared(self) -> list[ClearedMarks]:
        """Returns the cleared marks that can be restored, the latest last."""
        return [each for each, _ in self._removals if isinstance(each, ClearedMarks)]

    def delete_line(self, end: int) -> None:
        self._removals.append(_Removal(lines.delete(self.record, end), set()))
        self.refresh()

    def restore_line(self) -> None:
        self._restore(self.deleted[-1])

    def set_marks(self, node: int, marks: Marks) -> None:
        self.record.set_marks(node, marks)
        self.annotated.emit()

    def clear_marks(self) -> None:
        """Takes all marks off the current move, until Undo or `restore_marks`."""
        node = self.record.current
        self._removals.append(_Removal(ClearedMarks(node, self.record.marks_at(node)), set()))
        self.set_marks(node, ())

    def restore_marks(self) -> bool:
        """Brings back the marks last cleared from this move. Returns False if there are none."""
        if here := [each for each in self.cleared if each.node == self.record.current]:
            self._restore(here[-1])
        return bool(here)

    def restore_all(self) -> None:
        while self._removals:
            self._restore(self._removals[-1].removed)

    def _restore(self, removed: DeletedLine | ClearedMarks) -> None:
        self._removals = [each for each in self._removals if each.removed is not removed]
        if isinstance(removed, DeletedLine):
            lines.restore(self.record, removed)
            self.refresh()
        else:
            # The marks drawn since then stay, and a new label replaces an old one on its hex.
            newer = self.record.marks_at(removed.node)
            older = reduce(without, newer, removed.marks)
            self.set_marks(removed.node, (*older, *newer)[-MOST_MARKS:])

    def refresh(self) -> None:
        self._announce()

    def hint(self, *moves: Move) -> Hint:
        """Returns what these moves would bring about, or why they cannot be made."""
        return hint_for(self.game, self.words, moves)

    def point_at(self, hexes: Sequence[str], railway: str = "", node: int | None = None) -> None:
        """Lights up these hexes, and a railway's last run up to a move or up to now."""
        self.hexes_pointed.emit(hexes)
        if railway in self.game.components.railways:
            until = self.record.current if node is None else node
            self.run_pointed.emit(*last_run(self.record, railway, until))

    def explain(self, refusal: Refusal) -> None:
        """Says why something cannot be done, with a link to the rule."""
        self.noticed.emit(refusal_hint(self.words, refusal))

    def _announce(self, events: Sequence[Event] | None = None, *, replaying: bool = False) -> None:
        self.just_played = events
        if self._node != self.record.current:
            self._node = self.record.current
            self.work.leave_position()
        self.game = self.record.game
        self.words = Words(self.record.names, self.game.components)
        try:
            self._update_mode(replaying)
            self._update_news()
        finally:
            # Or a fault in the computer's planning would keep the move out of the autosave.
            self.changed.emit()

    def _update_mode(self, replaying: bool = False) -> None:
        usual = Mode.EDITING if self._editor_is_open else Mode.PLAYING
        self._mode = Mode.REPLAYING if replaying else usual
        if self._start_computer():
            self._mode = Mode.COMPUTER

    def _update_news(self) -> None:
        """Updates `news`. Stepping through past moves drops it, but an undo keeps it."""
        record = self.record
        if self._mode in (Mode.COMPUTER, Mode.EDITING) or level_to_act(record):
            self.news = None
        elif self.just_played is not None or not record.can_redo:
            self.news = news(record)
        elif self.news and self.news.end != turn_start(record, record.current):
            self.news = None

    def _between_peoples_decisions(self) -> bool:
        with_people = "human" in self.record.controllers_here and not self._editor_is_open
        return (
            with_people
            and bool(level_to_act(self.record))
            and not _goes_on_out_of_turn(self.record)
        )

    def _refuse(self, refusal: Refusal) -> bool:
        self.explain(refusal)
        return False


def level_to_act(record: Record) -> str | None:
    """Returns the level of the computer player who has to decide, or None."""
    decision = record.game.decision
    if decision is None or decision.player is None:
        return None
    level = record.controllers_here[decision.player]
    return None if level == "human" else level


def person_to_act(record: Record) -> int | None:
    """Returns the seat of the person who has to decide, or None."""
    decision = record.game.decision
    return decision.player if decision and decision.player in record.people else None


def awaits_receiver(game: Game) -> bool:
    return game.decision is not None and game.decision.player is None


def _goes_on_out_of_turn(record: Record) -> bool:
    """Tells whether the line goes on with an edit or an early end, which may come on any turn."""
    children = record.children[record.current]
    own = {each for each in children if isinstance(record.nodes[each].move, Edit | EndGame)}
    return bool(own) and any(node.id in own for node in record.path(record.line_end))


def _among_people(record: Record) -> bool:
    """Tells whether one person asks another for consent, with no computer player on either side."""
    if record.game.state.step is not Step.CONSENT or level_to_act(record):
        return False
    asking = record.game_before(record.current).decision
    assert asking and asking.player is not None
    return record.controllers_here[asking.player] == "human"
