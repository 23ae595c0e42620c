"""Two lines side by side: their boards, and which is better for whom."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QWidget

from ...bots.lines import Prospects, compare_lines
from ...bots.review.judging import Gap
from ...drawing import BoardScene
from ...engine import Game
from ...records import BadRecord, lines
from ...records.lines import round_starts
from ...system.background import Priority
from ...wording.problems import describe_problem
from ...wording.review import with_error
from ...wording.terms import money, percent, round_title, signed_money
from ..board.view import BoardView
from ..session import Session
from ..tables.model import Column, Row
from ..tables.spans import Span, ink_for
from ..tables.table import FittedTable
from ..theme import THEME
from ..widgets.buttons import push_button
from ..widgets.fields import Choice
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, Paragraph
from ..workers import LatestJob
from .panel import line_title

_FIRST_PLAYOUTS = 8


class LineBoard(QWidget):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self.choice: Choice[int] = Choice(name)
        """Its values are the last moves of the lines."""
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
        self.sides = (
            LineBoard(session, self.tr("Left line")),
            LineBoard(session, self.tr("Right line")),
        )
        self.moment = QComboBox()
        self.moment.setAccessibleName(self.tr("Moment"))
        self.moment.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.summary, self.verdict = Paragraph(role="muted"), Paragraph(role="heading")
        self.table = FittedTable(None)
        self.table.setAccessibleName(self.tr("Players"))
        self.more_button = push_button(
            self.tr("Play them out further"), lambda: self._play_out(self.gaps[0].more_playouts)
        )
        self.gaps: Sequence[Gap] = ()
        self._games: Sequence[Game] = ()
        self._job = LatestJob(self, Priority.BULK)
        self._job.reported.connect(self._take)
        self._job.answered.connect(self._take)
        notes = column(row(self.moment, self.more_button, None), self.verdict, self.summary, None)
        foot = row(notes, self.table, spacing=24)
        foot.setStretch(0, 2)
        foot.setStretch(1, 3)
        boards = row(*self.sides, spacing=10)
        self.setLayout(column(boards, foot, spacing=10, margin=10, grow=boards))
        self.resize(parent.window().size() * 0.94)
        for side in self.sides:
            side.choice.edited.connect(self._list_moments)
        self.moment.currentIndexChanged.connect(self._show)
        session.changed.connect(self._list_lines)
        self._lines: list[lines.Line] = []
        self._list_lines()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)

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
        titles = {line.end: line_title(self.session, line) for line in found}
        for side, first in zip(self.sides, firsts, strict=True):
            old = side.choice.value if side.choice.values else None
            side.choice.offer(titles, lines.end_of(record, old) if old in record.nodes else first)
        self._list_moments()

    def _list_moments(self) -> None:
        ends = [side.choice.value for side in self.sides]
        try:
            left, right = (round_starts(self.session.record, end) for end in ends)
        except BadRecord as error:
            self.summary.setText(describe_problem(error.problem, self.session.record))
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
            # The latest round that both have reached, since a longer line has earned more.
            is_level = all(self.session.record.game_at(end).finished for end in ends)
            self.moment.setCurrentIndex(0 if is_level else self.moment.count() - 1)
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
        self._games = games
        # Under fair play nobody gets the computer's opinion before the end.
        for widget in (self.table, self.verdict, self.more_button):
            widget.setVisible(self.session.record.allows_help)
        self._show_prospects(compare_lines(games[0], games[1], playouts=0))
        self._play_out(_FIRST_PLAYOUTS)

    def _play_out(self, playouts: int) -> None:
        left, right = self._games
        self._job.ask(partial(compare_lines, left, right, playouts))
        self.more_button.setEnabled(False)

    def _take(self, prospects: Sequence[Prospects]) -> None:
        # A further run begins with the playouts that are shown already.
        if prospects[0].gap.playouts >= self.gaps[0].playouts:
            self._show_prospects(prospects)
        is_over = all(game.finished for game in self._games)
        self.more_button.setEnabled(not (is_over or self._job.busy))

    def _show_prospects(self, prospects: Sequence[Prospects]) -> None:
        self.gaps, rows = [each.gap for each in prospects], []
        for seat, (chances, leads, gap) in enumerate(prospects):
            name = self.session.words.player(seat)
            cells: list[str | Span] = [Span(name, THEME.player(self.session.game, seat))]
            cells += [money(game.scores[game.names[seat]]) for game in self._games]
            cells += [f"{percent(chance)}%" for chance in chances]
            cells += map(signed_money, leads)
            cells.append(Span(with_error(gap.marks, gap.error), ink_for(gap.marks * gap.is_clear)))
            rows.append(Row(cells))
        groups = self.tr("Net worth"), self.tr("Chance to win"), self.tr("Final lead")
        columns = [Column(self.tr("Player"), align=0, grows=True)]
        columns += [Column(t, group=g) for g in groups for t in (self.tr("Left"), self.tr("Right"))]
        playouts = self.tr("Playouts: {count}").format(count=self.gaps[0].playouts)
        self.table.show_rows(rows, [*columns, Column(self.tr("Right less left"), group=playouts)])
        self.verdict.setText(self._better_for_whom(self.gaps))

    def _better_for_whom(self, gaps: Sequence[Gap]) -> str:
        sentences = {
            -1: self.tr("The left line is better for {players}."),
            1: self.tr("The right line is better for {players}."),
            0: self.tr("It is too close to tell for {players}."),
        }
        sides = [(1 if gap.marks > 0 else -1) * gap.is_clear for gap in gaps]
        return " ".join(
            text.format(players=self.session.words.players(seats))
            for side, text in sentences.items()
            if (seats := [seat for seat, its_side in enumerate(sides) if its_side == side])
        )


def _built(board: BoardScene, hex_id: str) -> object:
    """Returns a hex's tile, mine and markers, but not the values that follow from the phase."""
    content = board.content(hex_id)
    return content.face, content.mine, set(content.tokens)
