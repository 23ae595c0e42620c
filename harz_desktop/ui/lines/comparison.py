"""Two lines side by side: their boards with the differences marked, and each player's worth."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from ...drawing import BoardScene
from ...engine import Game
from ...records import BadRecord, lines
from ...records.rounds import round_starts
from ...wording.problems import describe_problem
from ...wording.terms import money, round_title, signed_money
from ..board.view import BoardView
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, label, set_role
from .titles import line_title


class Side(QWidget):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self.choice = QComboBox()
        self.choice.setAccessibleName(name)
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.caption = ElidedLabel(role="muted")
        self.view = BoardView(BoardScene(session.game.components, THEME.board, self))
        self.setLayout(column(self.choice, self.caption, self.view, spacing=4))

    def show_game(self, game: Game) -> None:
        self.view.board.show_position(game, game.names)
        self.caption.setText(round_title(game.state.turn, game.state.round))


class Comparison(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Compare two lines"))
        self.session = session
        self.differing: list[str] = []
        self.sides = Side(session, self.tr("Left line")), Side(session, self.tr("Right line"))
        self.moment = QComboBox()
        self.moment.setAccessibleName(self.tr("Moment"))
        self.moment.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.summary = label(role="muted", wrap=True)
        self.worths = [[ElidedLabel() for _ in range(4)] for _ in session.record.names]
        foot = row(column(row(self.moment, None), self.summary, None), self._table(), spacing=24)
        foot.setStretch(0, 1)
        layout = column(foot, spacing=10, margin=10)
        layout.insertLayout(0, row(*self.sides, spacing=10), stretch=1)
        self.setLayout(layout)
        self.resize(parent.window().size() * 0.94)
        for side in self.sides:
            side.choice.currentIndexChanged.connect(self._list_moments)
        self.moment.currentIndexChanged.connect(self._show)
        session.changed.connect(self._list_lines)
        self._lines: list[lines.Line] = []
        self._list_lines()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

    def _table(self) -> QGridLayout:
        table = QGridLayout()
        table.setHorizontalSpacing(22)
        table.setVerticalSpacing(2)
        titles = self.tr("Net worth"), self.tr("Left"), self.tr("Right"), self.tr("Difference")
        rows: list[Sequence[QLabel]] = [[label(t, "heading") for t in titles], *self.worths]
        for number, cells in enumerate(rows):
            for place, cell in enumerate(cells):
                cell.setAlignment(
                    Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                )
                cell.setMaximumWidth(240)
                table.addWidget(cell, number, place)
        return table

    def _list_lines(self) -> None:
        record = self.session.record
        if (found := lines.all_lines(record)) == self._lines:
            return
        if len(found) < 2:
            self.close()
            return
        self._lines, ends = found, [line.end for line in found]
        in_play = lines.end_of(record, record.line_end)
        firsts = ends[0], ends[1] if in_play == ends[0] else in_play
        for side, first in zip(self.sides, firsts, strict=True):
            old = side.choice.currentData()
            with QSignalBlocker(side.choice):
                side.choice.clear()
                for line in found:
                    side.choice.addItem(line_title(self.session, line), line.end)
                wanted = lines.end_of(record, old) if old in record.nodes else first
                side.choice.setCurrentIndex(ends.index(wanted))
        self._list_moments()

    def _list_moments(self) -> None:
        ends = [side.choice.currentData() for side in self.sides]
        try:
            left, right = (round_starts(self.session.record, end) for end in ends)
        except BadRecord as error:
            self.summary.setText(describe_problem(error.problem, self.session.record.names))
            return
        same = {start.key: start.node for start in right}
        with QSignalBlocker(self.moment):
            self.moment.clear()
            self.moment.addItem(self.tr("At the end of each line"), ends)
            paths = [self.session.record.path(end) for end in ends]
            count = min(map(len, paths))
            text = self.tr("After {count} moves of each line").format(count=count)
            self.moment.addItem(text, [path[count - 1].id for path in paths])
            for start in left:
                if same.get(start.key, start.node) != start.node:
                    title = round_title(start.turn, start.round)
                    text = self.tr("At the start of: {round}").format(round=title)
                    self.moment.addItem(text, [start.node, same[start.key]])
        self._show()

    def _show(self) -> None:
        games = [self.session.record.game_at(node) for node in self.moment.currentData()]
        for side, game in zip(self.sides, games, strict=True):
            side.show_game(game)
        left, right = (side.view.board for side in self.sides)
        hexes = games[0].components.hexes
        self.differing = [each for each in hexes if _built(left, each) != _built(right, each)]
        for board in (left, right):
            board.show_selected(*self.differing)
        text = self.tr("Hexes that differ are outlined: {hexes}.")
        self.summary.setText(
            text.format(hexes=", ".join(self.differing))
            if self.differing
            else self.tr("The boards are alike.")
        )
        for cells, name in zip(self.worths, games[0].names, strict=True):
            before, after = (game.scores[name] for game in games)
            texts = name, money(before), money(after), signed_money(after - before)
            for cell, text in zip(cells, texts, strict=True):
                cell.setText(text)
            set_role(cells[-1], "gain" if after > before else "loss" if after < before else "muted")


def _built(board: BoardScene, hex_id: str) -> object:
    """What the players have made of a hex, without what follows from the phase."""
    content = board.content(hex_id)
    return content.face, content.mine, set(content.tokens)
