"""The players' cash and order, and who holds which concession."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from ...engine.changes import Change, SetCash, SetConcession, SetPlayerOrder
from ...engine.edits.turns import concession_holders
from ...engine.edits.validation import MOST_CASH
from ..session import Session
from ..widgets.fields import Choice, form_layout, money_field
from ..widgets.layouts import column
from ..widgets.text import ElidedLabel, label
from .page import EditorPage


class PlayersPage(EditorPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._names = [ElidedLabel() for _ in self.players]
        self.cash = [money_field("", MOST_CASH) for _ in self.players]
        self.places: list[Choice[int]] = [Choice("", 1) for _ in self.players]
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for place, title in enumerate((self.tr("Player"), self.tr("Cash"), self.tr("Order"))):
            grid.addWidget(label(title, "muted"), 0, place)
        for seat in self.players:
            for place, part in enumerate((self._names[seat], self.cash[seat], self.places[seat])):
                grid.addWidget(part, seat + 1, place)
            self.cash[seat].edited.connect(self.edited)
            self.places[seat].edited.connect(partial(self._swap_places, seat))
        self._heading = label(self.tr("Concessions and options"), "heading")
        self._form = form_layout()
        self.holders: dict[str, Choice[int | None]] = {}
        for company in self.game.components.charters:
            holder = self.holders[company] = Choice(company)
            holder.edited.connect(self.edited)
            self._form.addRow(company, holder)
        self.setLayout(column(grid, self._heading, self._form, None, spacing=10, margin=8))

    def load(self) -> None:
        state, places = self.game.state, {place: str(place + 1) for place in self.players}
        for seat, name in self.players.items():
            self._names[seat].setText(name)
            self.cash[seat].put(state.players[seat].cash)
            self.cash[seat].setAccessibleName(self.tr("Cash of {player}").format(player=name))
            self.places[seat].offer(places, state.order.index(seat))
            self.places[seat].setAccessibleName(self.tr("Place of {player}").format(player=name))
        held = concession_holders(self.game)
        self._heading.setVisible(bool(held))
        for company, holder in self.holders.items():
            holder.offer({None: self.tr("Nobody")} | self.players, held.get(company))
            self._form.setRowVisible(holder, company in held)

    def changes(self) -> list[Change]:
        state = self.game.state
        changes: list[Change] = [
            SetCash(seat, field.value())
            for seat, field in enumerate(self.cash)
            if field.value() != state.players[seat].cash
        ]
        order = tuple(sorted(self.players, key=lambda seat: self.places[seat].value))
        if order != state.order:
            changes.append(SetPlayerOrder(order))
        for company, seat in concession_holders(self.game).items():
            if self.holders[company].value != seat:
                changes.append(SetConcession(company, self.holders[company].value))
        return changes

    def _swap_places(self, seat: int) -> None:
        taken = [choice.value for choice in self.places]
        for other, place in enumerate(taken):
            if other != seat and place == taken[seat]:
                self.places[other].put(next(free for free in self.players if free not in taken))
        self.edited.emit()
