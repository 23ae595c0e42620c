"""Sessions at chosen moves of the recorded games."""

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
