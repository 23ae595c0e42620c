"""One decision beside the better one, with the reason and what can be done about it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from ...analysis.recent import train_sizes
from ...analysis.review.differences import Difference
from ...bots.review.reasons import reasons
from ...bots.review.review import Lapse
from ...engine import Run
from ...printing.review_pictures import Picture, pictures_of
from ...records.node import START
from ...system.background import Priority
from ...wording import review as wording
from ...wording.terms import money, round_title
from ..autoplay.thinker import Thinker
from ..crashes import log_fault
from ..runs.run_history import PastRun
from ..session import Session
from ..widgets.layouts import column, holding, row
from ..widgets.text import ElidedLabel, Paragraph, unbroken
from .picture_view import PictureView
from .playout import Playout


class Detail(QWidget):
    go_requested = Signal(int)
    """The id of the move."""
    retry_requested = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.lapse: Lapse | None = None
        self.thinker = Thinker(self, Priority.SOON)
        self.thinker.answered.connect(self._explain)
        self.thinker.failed.connect(log_fault)
        self.node = START
        """The last move of what it shows."""
        self._first = START
        self._playouts: dict[object, Playout] = {}
        self.title, self.why = ElidedLabel(role="heading"), Paragraph()
        self.cost, self.result = Paragraph(role="muted"), Paragraph()
        self.captions, self.views = (Paragraph(), Paragraph()), (PictureView(), PictureView())
        self.go_button = QPushButton(self.tr("Go to this move"))
        self.retry_button = QPushButton(self.tr("Try again"))
        self.playout_button = QPushButton()
        self.go_button.clicked.connect(lambda: self.go_requested.emit(self._first))
        self.retry_button.clicked.connect(lambda: self.retry_requested.emit(self.lapse))
        self.playout_button.clicked.connect(lambda: self.playout.toggle())
        self._lay_out()
        self.show_nothing()

    @property
    def playout(self) -> Playout:
        assert self.lapse
        if (key := self.lapse.turn.key) not in self._playouts:
            gains = self.session.work.playouts.setdefault(key, {})
            self._playouts[key] = Playout(self.lapse, gains, self)
            self._playouts[key].changed.connect(self._show_playout)
        return self._playouts[key]

    def show_nothing(self) -> None:
        self._take(None)
        self.node = START
        self._body.hide()
        self._empty.show()

    def show_lapse(self, lapse: Lapse) -> None:
        self._take(lapse)
        _, turn, mistake = lapse
        self._first, self.node = turn.nodes[0].id, turn.nodes[-1].id
        self._explain(None)
        self._show(pictures_of(turn.game, turn.seat, mistake.ends, (turn.moves, mistake.better)))
        self.thinker.ask(partial(reasons, turn, mistake))
        self._show_playout()

    def show_run(self, past: PastRun) -> None:
        self._take(None)
        game, best = past.game, past.best.run or Run(())
        self._first = self.node = past.node
        title = f"{round_title(game.state.turn, game.state.round)} · {game.operator}"
        most = "…" if past.most is None else money(past.most)
        played = self.tr("Played: {amount}").format(amount=money(past.earned))
        exact = self.tr("Both amounts are exact, before maintenance and without QLB's local train.")
        self._say(title, exact, played, self.tr("Best: {amount}").format(amount=most), "")
        focus = {hex_id for route in (*past.run.routes, *best.routes) for hex_id in route.hexes}
        focus = focus or set(game.components.hexes)
        board = Picture(game, game, None, focus, sizes=train_sizes(game, game.operator))
        self._show([board._replace(routes=run.routes) for run in (past.run, best)])

    def _lay_out(self) -> None:
        pair = QGridLayout()
        for place, (caption, view) in enumerate(zip(self.captions, self.views, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignBottom)
            pair.addWidget(caption, 0, place)
            pair.addWidget(view, 1, place)
            pair.setColumnStretch(place, 1)
        pair.setRowStretch(1, 1)
        buttons = row(self.retry_button, self.playout_button, self.go_button, None)
        body = column(self.title, self.why, self.cost, pair, self.result, buttons, spacing=4)
        body.setStretchFactor(pair, 1)
        self._body = holding(body)
        self._empty = Paragraph(
            self.tr("Choose a decision to see it beside the better one."), "muted"
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._body, self._empty))

    def stop_work(self) -> None:
        if self.lapse:
            self.playout.stop()
        self.thinker.cancel()

    def _take(self, lapse: Lapse | None) -> None:
        self.stop_work()
        self.lapse = lapse
        for widget in (self.retry_button, self.playout_button, self.result):
            widget.setVisible(bool(lapse))

    def _show(self, pictures: Sequence[Picture]) -> None:
        for view, picture in zip(self.views, pictures, strict=True):
            view.show_picture(picture, self.session.record.names)
        self._empty.hide()
        self._body.show()

    def _say(self, title: str, *texts: str) -> None:
        labels = self.title, self.cost, *self.captions, self.why
        move = wording.move_number(self.session.record.number_of(self._first))
        texts = f"{title} · {move}", *texts
        for label, text in zip(labels, texts, strict=True):
            label.setText(unbroken(text))
        self.why.setVisible(bool(self.why.text()))

    def _explain(self, found: Sequence[Difference] | None) -> None:
        assert self.lapse
        words, (_, turn, mistake) = self.session.words, self.lapse
        when, *rest, why = wording.verdict(words, turn, mistake, found or ())
        self._say(f"{words.player(turn.seat)} · {when}", *rest, "…" if found is None else why)

    def _show_playout(self) -> None:
        if not self.lapse:
            return
        playout = self.playout
        start = self.tr("Play it out further") if playout.sample.count else self.tr("Play it out")
        self.playout_button.setText(self.tr("Stop playing") if playout.running else start)
        self.result.setText(unbroken(wording.playout_result(playout.sample.as_mean())))
        self.result.setVisible(playout.running or playout.sample.count > 0)
