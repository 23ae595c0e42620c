"""What a line is called."""

from PySide6.QtCore import QCoreApplication

from ...records.lines import Line
from ..session import Session


def line_title(session: Session, line: Line) -> str:
    if line.name:
        return line.name
    if line.parent is None:
        return QCoreApplication.translate("Lines", "Main line")
    node = session.record.nodes[line.first]
    return QCoreApplication.translate("Lines", "From move {number}: {move}").format(
        number=line.fork + 1, move=session.words.move(node.move)
    )
