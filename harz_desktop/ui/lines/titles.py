"""What a line is called."""

from PySide6.QtCore import QCoreApplication

from ...records.lines import Line
from ..session import Session


def line_title(session: Session, line: Line) -> str:
    if line.name:
        return line.name
    if line.parent is None:
        return QCoreApplication.translate("Lines", "Main line")
    record = session.record
    first = record.nodes[line.first]
    title = QCoreApplication.translate("Lines", "From move {number}: {move}")
    if first.trial_seat is not None:
        title = QCoreApplication.translate("Lines", "Trial from move {number}: {move}")
    # A line's own numbers tell when it was played, so it goes by the move that it replaces.
    replaced = record.children[first.parent][0]
    return title.format(number=record.number_of(replaced), move=session.words.move(first.move))
