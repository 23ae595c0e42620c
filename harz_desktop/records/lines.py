"""The lines of a record: listing, naming, promoting and deleting them, and finding their rounds.

A line runs from the start to a move that nothing follows, and goes by that move's id. At each
fork, the first child carries the more important line on.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from ..engine.replay import RoundKey, round_key
from ..engine.state import Round
from .node import START, Node
from .problems import BadRecord
from .record import Record


class Line(NamedTuple):
    """A variation of a record, or its main line."""

    first: int
    """The move at which it leaves its parent line."""
    end: int
    parent: int | None
    """The end of the line that it leaves; None for the main line."""
    name: str
    fork: int
    """How many moves it shares with its parent line."""
    own_moves: int


def all_lines(record: Record) -> list[Line]:
    """Lists the main line first, and each line before those that leave it."""
    children, lines = record.children, []
    waiting: list[tuple[int, int | None, int]] = [(START, None, 0)] if record.nodes else []
    while waiting:
        first, parent, fork = waiting.pop()
        chain = _onward(record, first)
        moves = [record.nodes[each] for each in chain if each != START]
        name = next((node.name for node in reversed(moves) if node.name), "")
        lines.append(Line(moves[0].id, chain[-1], parent, name, fork, len(moves)))
        forks = list(enumerate(chain, start=fork + (first != START)))[::-1]
        waiting += [(other, chain[-1], at) for at, each in forks for other in children[each][:0:-1]]
    return lines


def end_of(record: Record, node_id: int) -> int:
    """The end of the most important line through a move."""
    return _onward(record, node_id)[-1]


def rename(record: Record, line: Line, name: str) -> None:
    for each in _onward(record, line.first):
        record.nodes[each] = replace(record.nodes[each], name=name if each == line.end else "")


def annotate(record: Record, node_id: int, note: str) -> None:
    record.nodes[node_id] = replace(record.nodes[node_id], note=note)


def promote(record: Record, end: int) -> None:
    """Makes a line the main line. A trial in it ends, and people get their seats back."""
    _move_names_to_ends(record)
    for node in record.path(end_of(record, START)) + record.path(end):
        if node.trial_seat is not None:
            record.nodes[node.id] = replace(record.nodes[node.id], trial_seat=None)
    record.place(record.current, record.line_end)
    for node in record.path(end):
        siblings = record.children[node.parent]
        siblings.remove(node.id)
        siblings.insert(0, node.id)
    _keep_order(record)


def promote_if_longest(record: Record) -> None:
    """Makes the line in play the main line once it is as long.

    So taking a move back leaves no stub as the main line. A main line that is finished or has a
    name keeps its place, and a trial never takes over.
    """
    main = end_of(record, START)
    if main == record.line_end or record.trial_of(record.line_end):
        return
    old, new = record.path(main), record.path(record.line_end)
    if len(new) >= len(old) and not any(node.name for node in old):
        with suppress(BadRecord):
            if not record.game_at(main).finished:
                promote(record, record.line_end)


class DeletedLine(NamedTuple):
    """The moves of a deleted line, and where they were."""

    nodes: list[Node]
    rank: int
    current: int
    line_end: int


def delete(record: Record, end: int) -> DeletedLine:
    """Take out the moves that no other line shares."""
    _move_names_to_ends(record)
    nodes = [record.nodes[end]]
    while (parent := nodes[-1].parent) != START and len(record.children[parent]) == 1:
        nodes.append(record.nodes[parent])
    siblings = record.children[parent]
    deleted = DeletedLine(
        nodes[::-1], siblings.index(nodes[-1].id), record.current, record.line_end
    )
    del siblings[deleted.rank]
    for node in nodes:
        del record.nodes[node.id], record.children[node.id]
    if record.line_end == end:
        current = record.current if record.current in record.children else parent
        record.place(current, record.last_playable(parent))
    return deleted


def restore(record: Record, deleted: DeletedLine) -> None:
    """Undo the latest `delete` that has not been undone."""
    for node in deleted.nodes:
        record.attach(node)
    siblings = record.children[deleted.nodes[0].parent]
    siblings.insert(deleted.rank, siblings.pop())
    _keep_order(record)
    record.place(deleted.current, record.last_playable(deleted.line_end))


def _onward(record: Record, node_id: int) -> list[int]:
    chain = [node_id]
    while children := record.children[chain[-1]]:
        chain.append(children[0])
    return chain


def _move_names_to_ends(record: Record) -> None:
    """Puts each line's name on its last move, which no other line shares."""
    for line in all_lines(record):
        if line.name:
            last = next(node for node in reversed(record.path(line.end)) if node.name)
            record.nodes[last.id] = replace(last, name="")
            record.nodes[line.end] = replace(record.nodes[line.end], name=line.name)


def _keep_order(record: Record) -> None:
    """Sorts the nodes depth first, since a file ranks siblings by the order of its list."""
    nodes, waiting = {}, record.children[START][::-1]
    while waiting:
        node_id = waiting.pop()
        nodes[node_id] = record.nodes[node_id]
        waiting += reversed(record.children[node_id])
    record.nodes = nodes


class RoundStart(NamedTuple):
    place: int
    """How many moves of the line come before it."""
    node: int
    turn: int
    round: Round

    @property
    def key(self) -> RoundKey:
        """Returns what identifies the round, on whichever line it is played."""
        return round_key(self.turn, self.round)


def line_ids(record: Record, end: int) -> list[int]:
    """The ids of a line's positions, from `START`."""
    return [START, *(node.id for node in record.path(end))]


def round_starts(record: Record, end: int) -> list[RoundStart]:
    starts, last = [], None
    for place, node_id in enumerate(line_ids(record, end)):
        state = record.outcome(node_id).state
        if (key := round_key(state.turn, state.round)) != last:
            starts.append(RoundStart(place, node_id, state.turn, state.round))
            last = key
    return starts
