"""Sessions at positions put together by hand, and what a turn panel shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from harz_desktop.engine.replay import opening
from harz_desktop.records import Record
from harz_desktop.records.node import START
from harz_desktop.ui.session import Session
from harz_desktop.ui.tables.model import as_spans, plain
from harz_desktop.ui.tables.sheet import Sheet
from harz_desktop.ui.tables.table import TableView
from harz_desktop.ui.turn.auction_cards import TableCard


def session_at(game):
    record = Record(game.names)
    record._start, record._outcomes[START] = game, opening(game)
    return Session(record)


def text(widget):
    """All that its labels, tables and cards say."""
    kinds = QLabel | TableView | Sheet | TableCard
    parts = [each for each in widget.findChildren(QWidget) if isinstance(each, kinds)]
    return " ".join(_plain(each) for each in parts if each.isVisible()).replace("\xa0", " ")


def spans(rows):
    return [span for row in rows for cell in row.cells for span in as_spans(cell)]


def lines(rows):
    """Each line of each row as its words."""
    texts = [" ".join(str(span.text) for span in spans([row])) for row in rows]
    return [" ".join(line.split()) for text in texts for line in text.split("\n") if line.strip()]


def by_title(table, key):
    """The cells of the row with this key or first cell, by the titles of their columns."""
    row = next(row for row in table.rows if key in (row.key, plain(row.cells[0])))
    titles = [f"{each.group} {plain(each.title)}".strip() for each in table.contents.columns]
    cells = [each.text() if isinstance(each, QPushButton) else plain(each) for each in row.cells]
    return dict(zip(titles, cells, strict=True))


def _plain(label):
    if isinstance(label, TableCard):
        return label.accessibleName()
    if isinstance(label, TableView | Sheet):
        return " | ".join(lines(label.rows))
    if label.textFormat() == Qt.TextFormat.RichText:
        return QTextDocumentFragment.fromHtml(label.text()).toPlainText()
    return label.text()


def cells(row):
    return [cell.text for cell in row.cells]


def moves(session):
    return [node.move for node in session.record.path(session.record.current)]
