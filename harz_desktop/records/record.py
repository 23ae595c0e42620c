"""A game as a tree of moves, with a place in it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from ..engine.events import Event, GameEnded, RoundStarted
from ..engine.game import DEFAULT_RULES, Game
from ..engine.house_rules.rules import HouseRules
from ..engine.moves import EndGame, Move, Run, without_numpy
from ..engine.network.railway_map import operating_map
from ..engine.network.revenue import revenue
from ..engine.refusals import IllegalMove, Refusal
from ..engine.replay import Cue, Outcome, cue_of, opening, position_before, replay
from ..engine.table import Table
from .marks import Marks
from .node import START, Node, Numbering, digest
from .problems import BadRecord, Cause, Problem
from .seats import STAND_IN, Controller, StandingOrder


class Entry(NamedTuple):
    """A move of a line, with all that it brought about."""

    node: Node
    events: list[Event]


class Record:
    """A game with its history. A new move after `undo` keeps the old line as a variation."""

    def __init__(self, names: Sequence[str], house_rules: HouseRules = DEFAULT_RULES) -> None:
        self._start = Game(names, house_rules)
        self._controllers: tuple[Controller, ...] = tuple("human" for _ in names)
        self._table = Table(self._start)
        self._outcomes = {START: opening(self._start)}
        self._game: Game | None = None
        self.nodes: dict[int, Node] = {}
        """The moves by id. A parent comes before its children."""
        self.children: dict[int, list[int]] = {START: []}
        self.next_id = START + 1
        self.current = START
        self.line_end = START
        """The last node of the line that `redo` follows."""
        self.orders: tuple[StandingOrder, ...] = ()
        """The standing orders that are in force at the current move."""
        self.start_marks: Marks = ()
        self.numbering = Numbering()
        self.fair_play = False
        """Whether the players have agreed to do without the computer's help."""
        self.seconds: list[float] | None = None
        """How long each seat has thought, or None if the game has no clock."""
        self._trial_ahead: int | None = None
        """The seat of the trial that the next move begins, if it begins one."""
        self._has_had_trial = False
        """Most games have none, and need not be searched for one whenever a seat is looked up."""

    @property
    def names(self) -> tuple[str, ...]:
        return self._start.names

    @property
    def house_rules(self) -> HouseRules:
        return self._start.house_rules

    @property
    def controllers(self) -> tuple[Controller, ...]:
        """Who plays each seat: "human", or the level of a computer player."""
        return self._controllers

    @controllers.setter
    def controllers(self, controllers: Sequence[str]) -> None:
        known = get_args(Controller)
        if len(controllers) != len(self.names) or not all(each in known for each in controllers):
            raise ValueError(f"Each of {len(self.names)} seats needs one of: {', '.join(known)}.")
        self._controllers = cast(tuple[Controller, ...], tuple(controllers))

    @property
    def game(self) -> Game:
        """A copy of the game at the current move. Moves made on it are not recorded."""
        if self._game is None:
            self._game = self.game_at(self.current)
        return self._game.copy()

    def play(self, move: Move, *, follows: bool = False) -> list[Event]:
        """Make and record a move like `Game.play`. One that `follows` is undone with the last."""
        game, move = self.game, without_numpy(move)
        if refusal := game.check(move):
            raise IllegalMove(refusal)
        if isinstance(move, Run):
            move = Run(move.routes, revenue(operating_map(game), move.routes))
        trial = self._trial_ahead
        follows = follows and trial is None
        node = Node(self.next_id, self.current, *cue_of(game), move, follows, trial_seat=trial)
        for child in self.children[self.current]:
            old = self.nodes[child]
            if (old.step, old.actor, old.move, old.trial_seat) == (*cue_of(game), move, trial):
                node = self.nodes[child] = replace(old, follows=follows)
                break
        else:
            outcome = self._replay(node)
            self.attach(node)
            self._remember(node, outcome)
        self.go_to(node.id)
        return list(self._outcomes[node.id].events)

    @property
    def can_undo(self) -> bool:
        return self.current != START

    @property
    def can_redo(self) -> bool:
        return self.current != self.line_end

    def undo(self) -> None:
        """Go back one move, and the moves that it followed. Does nothing at the start."""
        node = self.nodes.get(self.current)
        while node and node.follows and node.parent != START:
            node = self.nodes[node.parent]
        self.go_to(node.parent if node else START)

    def redo(self) -> None:
        """Go on one move, and the moves that follow it. Does nothing at the end of the line."""
        ahead = self.path(self.line_end)[len(self.path(self.current)) :]
        steps = next((n for n, node in enumerate(ahead) if n and not node.follows), len(ahead))
        if steps:
            self.go_to(ahead[steps - 1].id)

    def rename(self, names: Sequence[str]) -> None:
        """Give the seats other names."""
        if len(names) != len(self.names):
            raise ValueError(f"This game has {len(self.names)} players.")
        colours, self._start = self.colours, Game(names, self.house_rules)
        self.colours = colours

    def moves(self) -> list[tuple[Game, Move]]:
        """The moves up to the current one, each with a copy of the game as that move found it."""
        return [(self.game_before(node.id), node.move) for node in self.path(self.current)]

    # What follows is internal.

    @property
    def colours(self) -> tuple[int, ...]:
        """The colour of each seat, as its place in `COLOURS`. All games of the record have them."""
        return self._start.colours

    @colours.setter
    def colours(self, colours: Sequence[int]) -> None:
        self._start.colours, self._game = tuple(colours), None

    def rematch(self) -> "Record":
        """Returns a new game with the same players and agreements, and its clock at zero."""
        record = Record(self.names, self.house_rules)
        record.controllers, record.colours = self.controllers, self.colours
        record.fair_play = self.fair_play
        record.set_clock(self.seconds is not None)
        return record

    def set_clock(self, wanted: bool) -> None:
        """Gives the game a clock or takes it away. One that it has already keeps its times."""
        self.seconds = (self.seconds or [0.0] * len(self.names)) if wanted else None

    @property
    def people(self) -> list[int]:
        """The seats that persons play at the current move."""
        return [seat for seat, each in enumerate(self.controllers_here) if each == "human"]

    @property
    def allows_help(self) -> bool:
        """Whether the computer may advise: always, but in fair play only once the game is over."""
        return not self.fair_play or self.is_over

    @property
    def is_over(self) -> bool:
        """Whether the game has been played to its end, whichever of its moves is the current one.

        One that was ended early is on again for whoever takes that back and plays on.
        """
        end = self.last_playable(START)
        if not self.game_at(end).finished:
            return False
        ended_early = isinstance(self.nodes[end].move, EndGame)
        return (
            not ended_early or self.trial_seat is not None or self.game_at(self.line_end).finished
        )

    def number_of(self, node_id: int) -> int:
        """The number to show for a move: the one that `--before` takes for the game's file."""
        return self.numbering.number_of(node_id)

    def begin_trial(self, node_id: int, seat: int) -> None:
        """Go to this move. The next one begins a trial, even if it has been played before.

        A trial is a variation in which a person plays this seat, and the computer all others.
        """
        self.go_to(node_id)
        self._trial_ahead = seat

    def trial_of(self, node_id: int) -> Node | None:
        """The first move of the trial that this move belongs to. The main line is never one."""
        if not self._has_had_trial:
            return None
        first, on_main_line = None, True
        for node in self.path(node_id):
            on_main_line = on_main_line and self.children[node.parent][0] == node.id
            if node.trial_seat is not None and not on_main_line:
                first = node
        return first

    @property
    def trial_seat(self) -> int | None:
        """The seat that is being tried at the current move, or None outside a trial."""
        if self._trial_ahead is None and (first := self.trial_of(self.current)):
            return first.trial_seat
        return self._trial_ahead

    @property
    def controllers_here(self) -> tuple[Controller, ...]:
        """Who plays each seat at the current move: `controllers`, but for a trial's stand-ins."""
        if (tried := self.trial_seat) is None:
            return self._controllers
        return tuple(
            "human" if seat == tried else STAND_IN if usual == "human" else usual
            for seat, usual in enumerate(self._controllers)
        )

    def attach(self, node: Node) -> None:
        """Add a recorded move unchecked. It is checked when its position is first needed."""
        self.nodes[node.id] = node
        self.children[node.parent].append(node.id)
        self.children[node.id] = []
        self.next_id = max(self.next_id, node.id + 1)
        self._has_had_trial |= node.trial_seat is not None

    def marks_at(self, node_id: int) -> Marks:
        return self.start_marks if node_id == START else self.nodes[node_id].marks

    def set_marks(self, node_id: int, marks: Marks) -> None:
        if node_id == START:
            self.start_marks = marks
        else:
            self.nodes[node_id] = replace(self.nodes[node_id], marks=marks)

    def place(self, current: int, line_end: int) -> None:
        """Set the place in the tree without replaying anything."""
        self.current, self.line_end, self._game = current, line_end, None
        self._trial_ahead = None

    def go_to(self, node_id: int) -> None:
        """Makes a move the current one. Raises `BadRecord` if one on the way is impossible."""
        self.outcome(node_id)
        line_end = self.line_end
        # Ids rise along a line.
        ancestor = line_end
        while ancestor > node_id:
            ancestor = self.nodes[ancestor].parent
        if ancestor != node_id:
            line_end = self.last_playable(node_id)
        # Whoever takes a trial back to its beginning is still trying.
        left = self.trial_of(self.current)
        trial_ahead = self._trial_ahead if node_id == self.current else None
        self.place(node_id, line_end)
        if left and left.parent == node_id:
            trial_ahead = left.trial_seat
        self._trial_ahead = trial_ahead

    def last_playable(self, node_id: int) -> int:
        """The end of the line that takes the first child at each fork from here on.

        A variation is checked when it is first visited, and may break off before its end.
        """
        with suppress(BadRecord):
            while children := self.children[node_id]:
                self.outcome(children[0])
                node_id = children[0]
        return node_id

    def path(self, node_id: int) -> list[Node]:
        """The moves from the start up to and including this one."""
        nodes = []
        while node_id != START:
            nodes.append(self.nodes[node_id])
            node_id = nodes[-1].parent
        return nodes[::-1]

    def game_at(self, node_id: int) -> Game:
        """The game after this move."""
        return self._start.at(self.outcome(node_id).state, near=self._table)

    def game_before(self, node_id: int) -> Game:
        """The game as this move found it, also if that is at a step that would be skipped."""
        node = self.nodes[node_id]
        self.outcome(node_id)
        cue, previous = Cue(node.step, node.actor), self._outcomes[node.parent]
        position_before(self._table, previous, cue)
        return self._start.at(self._table.state, near=self._table)

    def entries(self, node_id: int) -> list[Entry]:
        """The moves up to this one, each with its events."""
        self.outcome(node_id)
        entries: list[Entry] = []
        for node in self.path(node_id):
            outcome = self._outcomes[node.id]
            if outcome.retracted:
                last = entries[-1]
                entries[-1] = Entry(last.node, last.events[: -outcome.retracted])
            entries.append(Entry(node, outcome.events))
        return entries

    def backwards(self, node_id: int) -> Iterator[tuple[int, list[Event]]]:
        """Like `entries`, but by id and from this move back to `START`, as far as is asked."""
        retracted = 0
        while node_id != START:
            outcome = self.outcome(node_id)
            yield node_id, outcome.events[: len(outcome.events) - retracted]
            node_id, retracted = self.nodes[node_id].parent, outcome.retracted
        yield START, []

    def warnings(self, node_id: int) -> list[Problem]:
        """Lists the moves up to this one that break today's rules or now lead elsewhere."""
        self.outcome(node_id)
        problems, differs = [], False
        for node in self.path(node_id):
            outcome, number = self._outcomes[node.id], self.number_of(node.id)
            problems += waivers(number, outcome.waived)
            if node.digest and not differs and node.digest != digest(outcome.state):
                problems.append(Problem(Cause.POSITION_DIFFERS, number))
                differs = True
        return problems

    def outcome(self, node_id: int) -> Outcome:
        """Returns a move's state and events. Raises `BadRecord` for an impossible move."""
        waiting, known = [], node_id
        while known not in self._outcomes:
            waiting.append(self.nodes[known])
            known = waiting[-1].parent
        for node in reversed(waiting):
            try:
                self._remember(node, self._replay(node))
            except IllegalMove as error:
                problem = Problem(Cause.ILLEGAL_MOVE, self.number_of(node.id), error.refusal)
                raise BadRecord(problem) from error
        return self._outcomes[node_id]

    def _replay(self, node: Node) -> Outcome:
        previous = self._outcomes[node.parent]
        return replay(self._table, previous, Cue(node.step, node.actor), node.move)

    def _remember(self, node: Node, outcome: Outcome) -> None:
        self._outcomes[node.id] = outcome
        if not node.digest and any(type(e) in (RoundStarted, GameEnded) for e in outcome.events):
            self.nodes[node.id] = replace(node, digest=digest(outcome.state))


def waivers(move: int, waived: Iterable[Refusal]) -> list[Problem]:
    """Returns at most one warning for a move, however many rules it breaks."""
    return [Problem(Cause.WAIVED, move, refusal) for refusal in waived][:1]
