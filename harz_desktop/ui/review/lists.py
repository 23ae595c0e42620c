"""The tabs of the review: costliest decisions, turning points, losses by kind, and every run."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...analysis.review.differences import DifferenceKind
from ...bots.review.review import Lapse, Review, SwingCause, TurningPoint, total_loss
from ...engine.state import OperatingRound
from ...wording import review as wording
from ...wording.terms import money, operator_name, percent
from ..runs.run_history import RunHistory
from ..session import Session
from ..tables.model import Cell, Column, Row
from ..tables.spans import Span, Spans, muted, player_chip, tag
from ..tables.table import TableView
from ..theme import THEME
from ..widgets.fields import Choice
from ..widgets.layouts import column
from ..widgets.text import Paragraph

translate = QCoreApplication.translate


class SelectionTable(TableView):
    """A table of which one row can be chosen. The choice follows the row's key, not its place."""

    picked = Signal(object)
    """The key of the row that the user has chosen."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._is_filling = False
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.selectionModel().selectionChanged.connect(self._pick)

    def show_choices(self, rows: Sequence[Row], columns: Sequence[Column], chosen: object) -> None:
        self._is_filling = True
        self.show_rows([row._replace(current=row.key == chosen) for row in rows], columns)
        self.clearSelection()
        self.setAutoScroll(False)
        for place, row in enumerate(self.rows):
            if row.current:
                self.setCurrentIndex(self.contents.index(place, 0))
        self.setAutoScroll(True)
        self._is_filling = False

    def _pick(self) -> None:
        if not self._is_filling and (chosen := self.selectionModel().selectedRows()):
            self.picked.emit(self.rows[chosen[0].row()].key)


def _player(session: Session, seat: int) -> Span:
    return Span(session.words.player(seat), THEME.player(session.game, seat))


class LapseList(QWidget):
    """A mistake and its repeats share a row, which opens while one of them is chosen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        controllers = session.record.controllers
        self.player: Choice[int | None] = Choice(self.tr("Player"))
        """Its value is the seat whose mistakes are listed, or None for all."""
        self.player.offer(
            {None: self.tr("All players")} | dict(enumerate(session.record.names)),
            controllers.index("human") if controllers.count("human") == 1 else None,
        )
        self.table = SelectionTable(self.tr("Costliest decisions"))
        self.none = Paragraph(wording.nothing_found(), "muted")
        self.setLayout(column(self.player, self.none, self.table, margin=4))

    def show_review(self, review: Review, chosen: object) -> None:
        for seat, name in enumerate(self.session.record.names):
            self.player.setItemText(seat + 1, name)
        rows = []
        for group in review.costliest(self.player.value):
            is_open = chosen in group
            rows.append(self._row(group, is_open))
            if is_open:
                rows += [self._repeat(lapse) for lapse in group[1:]]
        columns = [
            Column(self.tr("Player"), align=0, grows=True),
            Column(self.tr("Turn")),
            Column(self.tr("Kind"), align=0),
            Column(self.tr("Loss")),
        ]
        self.table.show_choices(rows, columns, chosen)
        self.none.setVisible(not rows and review.is_complete)

    def _row(self, group: list[Lapse], is_open: bool) -> Row:
        _, turn, mistake = group[0]
        what = wording.kind_name(mistake.kind)
        if isinstance(now := turn.game.state.round, OperatingRound):
            what += f" · {operator_name(now.actor)}"
        kind = Span(what), *[tag(f"{len(group)} ×")] * (len(group) > 1)
        loss = money(mistake.loss if is_open else total_loss(group))
        cells = _player(self.session, turn.seat), wording.short_turn(turn.game), kind, loss
        return Row(cells, key=group[0])

    def _repeat(self, lapse: Lapse) -> Row:
        turn, loss = wording.short_turn(lapse.turn.game), money(lapse.mistake.loss)
        return Row(["", turn, muted(self.tr("the same again")), loss], key=lapse)


class PointList(SelectionTable):
    def __init__(self, session: Session) -> None:
        super().__init__(wording.turning_points_title())
        self._session = session

    def show_review(self, review: Review, chosen: object) -> None:
        def row(number: int, point: TurningPoint) -> Row:
            chances = (percent(review.chances[at][point.seat]) for at in (point.place, point.end))
            cause: Spans = (Span(wording.cause_name(point.cause)),)
            mover = review.turns[point.place].seat
            if mover != point.seat and point.cause not in (SwingCause.AUCTION, SwingCause.EDIT):
                cause += (player_chip(self._session.game, mover),)
            cells: list[Cell] = [
                Span(number, THEME.card, True, True, THEME.player(self._session.game, point.seat)),
                wording.short_turn(review.games[point.place]),
                cause,
                _player(self._session, point.seat),
                *[f"{chance}%" for chance in chances],
            ]
            return Row(cells, key=point)

        columns = [
            Column(),
            Column(self.tr("Turn")),
            Column(self.tr("Cause"), align=0),
            Column(self.tr("Chance of"), align=0, grows=True),
            Column(translate("Review", "Before")),
            Column(translate("Review", "After")),
        ]
        rows = [row(*each) for each in enumerate(review.turning_points(), start=1)]
        self.show_choices(rows, columns, chosen)


class LossTable(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.table = TableView(translate("Review", "Losses by kind, in M"))
        self.setLayout(column(self.table, Paragraph(wording.caveat(), "muted"), margin=4))

    def show_review(self, review: Review, chosen: object) -> None:
        names = self.session.record.names
        losses = [review.losses_by_kind(seat) for seat in range(len(names))]
        rows = [
            Row([wording.kind_name(kind), *[each[kind] for each in losses]])
            for kind in DifferenceKind
        ]
        totals: list[str | int] = [self.tr("In all"), *[each.total() for each in losses]]
        rows.append(Row([Span(total, bold=True) for total in totals], ruled=True))
        columns = [Column("M", align=0), *[Column(name, grows=True) for name in names]]
        self.table.show_rows(rows, columns)


class RunList(QWidget):
    """Lists each run beside the best one. It searches for those only while it is shown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self._end = session, session.record.line_end
        self._chosen: object = None
        self.history = RunHistory(self)
        self.history.listed.connect(self._list)
        self.history.judged.connect(self._list)
        self.summary = Paragraph()
        self.table = SelectionTable(self.tr("Runs of the game"))
        self.setLayout(column(self.summary, self.table, margin=4))

    def show_review(self, review: Review, chosen: object) -> None:
        end, self._end, self._chosen = self._end, review.end, chosen
        if self.isVisible() and end != review.end:
            self.history.follow(self.session.record, self._end)
        self._list()

    def showEvent(self, event: QShowEvent) -> None:
        self.history.follow(self.session.record, self._end)

    def hideEvent(self, event: QHideEvent) -> None:
        self.history.pause()

    def _list(self) -> None:
        runs, rows = self.history.runs, []
        for past in runs:
            most = "…" if not past.best.final else "?" if past.most is None else past.most
            short = Span(f"−{past.shortfall}" if past.shortfall else "", THEME.loss)
            cells = wording.short_turn(past.game), str(past.game.operator), past.earned, most, short
            rows.append(Row(cells, key=past))
        columns = [Column(self.tr("Turn")), Column(self.tr("Railway"), align=0, grows=True)]
        columns += [Column(self.tr("Played")), Column(self.tr("Best")), Column(self.tr("Short"))]
        self.table.show_choices(rows, columns, self._chosen)
        missed = [past.shortfall for past in runs if past.shortfall]
        text = self.tr("Runs short of the best: {count} of {total}, by {amount} in all.")
        text = text.format(count=len(missed), total=len(runs), amount=money(sum(missed)))
        self.summary.setText(text if runs else self.tr("No railway has run yet."))
