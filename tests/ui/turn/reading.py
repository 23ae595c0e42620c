"""Sessions at positions put together by hand, and what a turn panel shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QWidget

from harz_desktop.engine.replay import opening
from harz_desktop.records import Record
from harz_desktop.records.node import START
from harz_desktop.ui.session import Session
from harz_desktop.ui.turn.sheet import Sheet


def session_at(game):
    record = Record(game.names)
    record._start, record._outcomes[START] = game, opening(game)
    return Session(record)


def text(widget):
    """All that its labels and sheets say."""
    parts = [each for each in widget.findChildren(QWidget) if isinstance(each, QLabel | Sheet)]
    return " ".join(_plain(each) for each in parts if each.isVisible()).replace("\xa0", " ")


def lines(cards):
    """Each line as its words."""
    texts = (" ".join(span.text for span in line) for card in cards for line in card.lines)
    return [" ".join(each.split()) for each in texts if each.strip()]


def _plain(label):
    if isinstance(label, Sheet):
        return " | ".join(lines(label.cards))
    if label.textFormat() == Qt.TextFormat.RichText:
        return QTextDocumentFragment.fromHtml(label.text()).toPlainText()
    return label.text()


def cells(row):
    return [cell.text for cell in row.cells]


def moves(session):
    return [node.move for node in session.record.path(session.record.current)]
