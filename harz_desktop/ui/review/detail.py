"""A mistake, a turning point or a run in words and two pictures, with what can be done about it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from ...analysis.recent import train_sizes
from ...bots.review.review import Lapse, Review, TurningPoint
from ...engine import Run
from ...printing.review_pictures import Picture, pictures_of_mistake, pictures_of_point
from ...wording import review as wording
from ...wording.review import Explanation
from ...wording.terms import money
from ..runs.run_history import PastRun
from ..session import Session
from ..widgets.layouts import column, holding, row
from ..widgets.text import ElidedLabel, Paragraph, unbroken
from .picture_view import PictureView

ReviewItem = Lapse | TurningPoint | PastRun


def lapse_of(choice: ReviewItem | None) -> Lapse | None:
    if isinstance(choice, TurningPoint):
        return choice.lapse
    return choice if isinstance(choice, Lapse) else None


class Detail(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.title, self.why = ElidedLabel(role="heading"), Paragraph()
        self.cost = Paragraph(role="muted")
        self.captions, self.views = (Paragraph(), Paragraph()), (PictureView(), PictureView())
        self.go_button = QPushButton(self.tr("Go to this move"))
        self.retry_button = QPushButton(self.tr("Try again"))
        self.playout_button = QPushButton()
        self._lay_out()
        self.show_playing(False)

    def show_choice(self, review: Review, choice: ReviewItem | None) -> None:
        words = self.session.words
        if isinstance(choice, Lapse):
            account = wording.explain_mistake(words, review.record, choice.turn, choice.mistake)
            self._show(account, pictures_of_mistake(choice.turn, choice.mistake))
        elif isinstance(choice, TurningPoint):
            account = wording.explain_turning_point(words, review, choice)
            self._show(account, pictures_of_point(review, choice))
        elif choice:
            self._show_run(choice)
        self.retry_button.setVisible(bool(lapse_of(choice)))
        self.playout_button.setVisible(bool(lapse_of(choice)))
        self._body.setVisible(bool(choice))
        self._empty.setVisible(not choice)

    def show_playing(self, is_playing: bool) -> None:
        text = self.tr("Stop playing it out") if is_playing else self.tr("Play it out")
        self.playout_button.setText(text)

    def _show_run(self, past: PastRun) -> None:
        game, best = past.game, past.best.run or Run(())
        number = wording.move_number(self.session.record.number_of(past.node))
        title = f"{wording.when(self.session.words, game)} · {number}"
        exact = self.tr("Both amounts are exact, before maintenance and without QLB's local train.")
        captions = (
            self.tr("Played: {amount}").format(amount=money(past.earned)),
            self.tr("Best: {amount}").format(amount="…" if past.most is None else money(past.most)),
        )
        focus = {hex_id for route in (*past.run.routes, *best.routes) for hex_id in route.hexes}
        focus = focus or set(game.components.hexes)
        board = Picture(game, game, None, focus, sizes=train_sizes(game, game.operator))
        pictures = [board._replace(routes=run.routes) for run in (past.run, best)]
        self._show(Explanation(title, exact, "", captions), pictures)

    def _show(self, account: Explanation, pictures: Sequence[Picture]) -> None:
        labels = self.title, self.cost, self.why, *self.captions
        texts = account.title, account.cost, account.why, *account.captions
        for label, text in zip(labels, texts, strict=True):
            label.setText(unbroken(text))
        self.why.setVisible(bool(account.why))
        for view, picture in zip(self.views, pictures, strict=True):
            view.show_picture(picture, self.session.record.names)

    def _lay_out(self) -> None:
        pair = QGridLayout()
        for place, (caption, view) in enumerate(zip(self.captions, self.views, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignBottom)
            pair.addWidget(caption, 0, place)
            pair.addWidget(view, 1, place)
            pair.setColumnStretch(place, 1)
        pair.setRowStretch(1, 1)
        buttons = row(self.retry_button, self.playout_button, self.go_button, None)
        body = column(self.title, self.why, self.cost, pair, buttons, spacing=4, grow=pair)
        self._body = holding(body)
        self._empty = Paragraph(
            self.tr("Choose a decision to see it beside the better one."), "muted"
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body.hide()
        self.setLayout(column(self._body, self._empty))
