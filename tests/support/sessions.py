"""Sessions at chosen moves of the recorded games."""

from harz_desktop.records import Record
from harz_desktop.records.site.importing import import_game
from harz_desktop.ui.session import Session
from tests.support.games import export


def record_before(name, wanted, skip=0):
    """A record of its own, just before a move for which `wanted(node)` holds."""
    record = import_game(export(name)).record
    node = [node for node in record.nodes.values() if wanted(node)][skip]
    record.go_to(node.parent)
    return record


def session_before(name, move_type, skip=0):
    """Just before the game's first move of this type, or a later one; -1 is the last."""
    return Session(record_before(name, lambda node: isinstance(node.move, move_type), skip))


def played_up_to(record):
    """A new record without the moves after the current one."""
    fresh = Record(record.names, record.house_rules)
    for node in record.path(record.current):
        fresh.attach(node)
    fresh.go_to(record.current)
    return fresh
