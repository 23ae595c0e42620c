"""Sessions at positions put together by hand, and what a turn panel shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel

from harz_desktop.engine.replay import opening
from harz_desktop.records import Record
from harz_desktop.records.node import START
from harz_desktop.ui.session import Session


def session_at(game):
    record = Record(game.names)
    record._start, record._outcomes[START] = game, opening(game)
    return Session(record)


def text(widget):
    """All that its labels say."""
    shown = [label for label in widget.findChildren(QLabel) if label.isVisible()]
    return " ".join(map(_plain, shown)).replace("\xa0", " ")


def _plain(label):
    if label.textFormat() == Qt.TextFormat.RichText:
        return QTextDocumentFragment.fromHtml(label.text()).toPlainText()
    return label.text()


def cells(row):
    return [cell.text for cell in row.cells]


def moves(session):
    return [node.move for node in session.record.path(session.record.current)]
