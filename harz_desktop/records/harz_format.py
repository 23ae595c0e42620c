"""Our own format, `.harz`: a header, then the tree as a flat list with a move on each line."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import asdict, replace

from ..engine.game import Game
from ..engine.house_rules.rules import changes
from .marks import Marks, valid_marks
from .node import START, Node
from .opened import Opened, new_record
from .problems import BadRecord, Cause, bad_record
from .record import Record
from .rules_file import read_entries
from .seats import COLOURS, Controller, Operate, PlayerColour, StandingOrder
from .spelling import Spelling, as_it_is, code, id_of, identifier, phase_id, text, word

FORMAT = "harz"
VERSION = 3
"""Each version only adds to the one before, so one reader serves them all."""


class Seat(Struct, forbid_unknown_fields=True):
    name: str
    controller: Controller = "human"
    colour: PlayerColour | UnsetType = UNSET


class _File(Struct, kw_only=True, forbid_unknown_fields=True):
    format: str
    version: int
    autosave: Any = None
    """Only the autosaves read it."""
    players: list[Seat]
    house_rules: dict[str, Any] = field(default_factory=dict)
    fair_play: bool = False
    clock: bool = False
    seconds: tuple[Annotated[int, Meta(ge=0, lt=10**9)], ...] = ()
    current: int
    line_end: int
    next_id: int
    orders: tuple[StandingOrder, ...] = ()
    marks: Marks = ()
    """The marks of the position before the first move."""
    moves: list[Any]
    """Each is read as a `Node` on its own, so that a bad one can be named."""


_SIGNATURE = Spelling({"format": word, "version": identifier}, only=True)
_SPELLING = Spelling(
    dict.fromkeys(("format", "controller", "step", "type", "kind", "source", "digest"), word)
    | dict.fromkeys(("colour", "round"), word)
    | dict.fromkeys(("autosave", "house_rules", "moves"), as_it_is)
    | {"name": text, "text": text, "note": str, "tile": code, "phase": phase_id}
)


def write_harz(record: Record, autosave: Struct | None = None) -> bytes:
    # Imported moves get their digests when they are first replayed.
    with suppress(BadRecord):
        record.outcome(record.line_end)
    has_chosen = record.colours != tuple(range(len(record.names)))
    file = _File(
        format=FORMAT,
        version=VERSION,
        autosave=autosave,
        players=[
            Seat(_valid(name), controller, COLOURS[colour] if has_chosen else UNSET)
            for name, controller, colour in zip(
                record.names, record.controllers, record.colours, strict=True
            )
        ],
        house_rules=changes(record.house_rules),
        fair_play=record.fair_play,
        clock=record.seconds is not None,
        seconds=tuple(map(int, record.seconds or ())),
        current=record.current,
        line_end=record.line_end,
        next_id=record.next_id,
        orders=record.orders,
        marks=record.start_marks,
        moves=[],
    )
    encoder = msgspec.json.Encoder()
    nodes = list(record.nodes.values())
    try:
        lines = encoder.encode_lines(nodes)
    except UnicodeEncodeError:
        lines = encoder.encode_lines(
            [replace(node, name=_valid(node.name), note=_valid(node.note)) for node in nodes]
        )
    header = b"".join(
        b'  "%s": %s,\n' % (name.encode(), msgspec.json.format(encoder.encode(value), indent=0))
        for name, value in asdict(file).items()
        if value not in (None, ()) and value is not False and name != "moves"
    )
    moves = b"\n    " + lines[:-1].replace(b"\n", b",\n    ") if lines else b""
    return b'{\n%s  "moves": [%s\n  ]\n}\n' % (header, moves)


def _valid(words: str) -> str:
    """Replaces the halves of surrogate pairs, which cannot be saved."""
    return words.encode(errors="replace").decode()


def is_harz(data: dict[str, Any]) -> bool:
    return _SIGNATURE.tidy(data).get("format") == FORMAT


def read_harz(data: dict[str, Any], *, whole: bool = True) -> Opened:
    """Reads a `.harz` game, and checks its current line. Others are checked when visited.

    If the file is not `whole`, its header may name moves that are gone.
    """
    file = _read_header(data)
    rules = read_entries(file.house_rules.items())
    record = new_record([seat.name for seat in file.players], rules)
    record.controllers = [seat.controller for seat in file.players]
    record.colours, record.fair_play = _colours_of(file.players), file.fair_play
    record.set_clock(file.clock)
    if file.clock and len(file.seconds) == len(file.players):
        record.seconds = list(file.seconds)
    record.next_id = max(record.next_id, file.next_id)
    bad_marks = _take_marks(record, START, file.marks)
    try:
        for each in file.moves:
            record.attach(node := _read_node(each, record))
            if node.marks:
                bad_marks += _take_marks(record, node.id, node.marks)
        if bad_marks:
            raise bad_record(Cause.MALFORMED, detail=bad_marks[0])
        if whole:
            _check_place(file, record)
            _check_orders(file, record)
            _check_clock(file)
    except BadRecord as error:
        _go_to_place(file, record)
        raise BadRecord(error.problem, record) from error
    _go_to_place(file, record)
    # They were given for the current move, which a damaged file may have lost.
    record.orders = file.orders if whole else ()

    def before(number: int) -> Game | None:
        return record.game_before(number) if number in record.nodes else None

    warnings = record.warnings(record.line_end)
    return Opened(record, record.game, warnings, before, imported=False)


def _read_header(data: dict[str, Any]) -> _File:
    # The version comes first, since a newer one may have any fields.
    version = _SIGNATURE.tidy(data).get("version")
    if isinstance(version, int) and version > VERSION:
        raise bad_record(Cause.NEWER_FORMAT, version=version)
    file = _SPELLING.read(data, _File)
    if file.version < 1:
        raise bad_record(Cause.MALFORMED, detail=f"`version` must be from 1 to {VERSION}")
    return file


def _colours_of(players: list[Seat]) -> list[int]:
    """Returns a colour for each seat: the one it names, if it is the first to, or a free one."""
    named = [seat.colour for seat in players]
    free = (colour for colour in COLOURS if colour not in named)
    return [
        COLOURS.index(next(free) if colour is UNSET or colour in named[:seat] else colour)
        for seat, colour in enumerate(named)
    ]


def _read_node(data: Any, record: Record) -> Node:
    try:
        node = _SPELLING.read(data, Node)
    except BadRecord as error:
        number = id_of(data) or next(reversed(record.nodes), START) + 1
        raise BadRecord(replace(error.problem, move=number)) from error
    if node.id in record.nodes:
        raise bad_record(Cause.ID_TWICE, node.id)
    if node.id <= node.parent:
        raise bad_record(Cause.ID_NOT_RISING, node.id, parent=node.parent)
    if node.parent not in record.children:
        raise bad_record(Cause.NO_PARENT, node.id, parent=node.parent)
    if node.trial_seat is not None and node.trial_seat not in range(len(record.names)):
        detail = f"`trial_seat` names no player: seat {node.trial_seat}"
        raise bad_record(Cause.MALFORMED, node.id, detail=detail)
    return node


def _take_marks(record: Record, node_id: int, marks: Marks) -> list[str]:
    """Gives a move its valid marks, and returns what is wrong with the others."""
    valid, faults = valid_marks(marks, record.game_at(START).components.hexes)
    record.set_marks(node_id, valid)
    place = f"move {node_id}" if node_id != START else "the start"
    return [f"`marks` of {place} {fault}" for fault in faults]


def _check_place(file: _File, record: Record) -> None:
    for name, number in (("current", file.current), ("line_end", file.line_end)):
        if number not in record.children:
            raise bad_record(Cause.NO_SUCH_MOVE, name=name, number=number)
    if not _is_on_line(record, file.current, file.line_end):
        raise bad_record(Cause.OFF_THE_LINE, current=file.current, line_end=file.line_end)


def _check_orders(file: _File, record: Record) -> None:
    components = record.game.components
    operators = {*components.mines, *components.charters}
    for order in file.orders:
        if order.seat not in range(len(record.names)):
            raise bad_record(Cause.MALFORMED, detail=f"`orders` names no player: seat {order.seat}")
        if isinstance(order, Operate) and order.operator not in operators:
            raise bad_record(Cause.UNKNOWN_ID, name=order.operator)


def _check_clock(file: _File) -> None:
    if file.seconds and not (file.clock and len(file.seconds) == len(file.players)):
        raise bad_record(Cause.MALFORMED, detail="`seconds` needs `clock` and a time per seat")


def _is_on_line(record: Record, node_id: int, line_end: int) -> bool:
    return node_id == START or any(node.id == node_id for node in record.path(line_end))


def _go_to_place(file: _File, record: Record) -> None:
    """Goes to the file's current move, or as near to it as the moves lead.

    Raises `BadRecord` for an impossible move on the way.
    """
    last = next(reversed(record.nodes), START)
    line_end = file.line_end if file.line_end in record.children else last
    current = file.current if _is_on_line(record, file.current, line_end) else line_end
    try:
        record.outcome(line_end)
    except BadRecord as error:
        assert error.problem.move is not None
        raise BadRecord(error.problem, _without(record, error.problem.move)) from error
    record.place(current, line_end)


def _without(record: Record, node_id: int) -> Record:
    """Returns the record just before a move, without it and all that follows it."""
    rest = record.rematch()
    rest.seconds, rest.next_id = record.seconds, record.next_id
    rest.start_marks = record.start_marks
    for node in record.nodes.values():
        if node.id != node_id and node.parent in rest.children:
            rest.attach(node)
    rest.place(record.nodes[node_id].parent, record.nodes[node_id].parent)
    return rest
