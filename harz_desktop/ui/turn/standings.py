"""The final scores, and what they are made of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from ...analysis.standings import ranking
from ...engine.assets.finances import worth
from ...engine.state import GameOver
from ...wording.terms import ending_text, money
from ..widgets.layouts import row
from ..widgets.text import ElidedLabel, label, set_role
from .parts import Dialog, Stack, figure, remark
from .situation import Situation

_TOP = Qt.AlignmentFlag.AlignTop


class StandingsDialog(Dialog):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game = situation.game
        self.head(self.tr("Final standings"), ending_text(game.round(GameOver).ending), "12")
        places = ranking(game)
        for seat, place in places.items():
            self.add(self._card(seat, place))
        winners = [seat for seat, place in places.items() if place == 1]
        text = self.tr("{names} wins.") if len(winners) == 1 else self.tr("{names} share the win.")
        self.footer.add(
            label(text.format(names=situation.words.players(winners)), "title", wrap=True)
        )

    def _card(self, seat: int, place: int) -> Stack:
        game = self.situation.game
        parts = worth(game, seat)
        top = row(label(f"{place}.", "title"))
        top.addWidget(ElidedLabel(self.situation.words.player(seat), "title"), 1)
        top.addWidget(figure(money(sum(parts)), "title"))
        held = [company for company in game.state.companies.values() if company.holdings[seat]]
        held.sort(key=lambda company: -company.holdings[seat] * company.price)
        holdings = ", ".join(f"{c.id}\xa0{c.holdings[seat]}\xa0×\xa0{c.price}" for c in held)
        mines = ", ".join(str(mine.id) for mine in game.state.mines.values() if mine.player == seat)
        player = game.state.players[seat]
        lines = [
            (self.tr("Cash"), "", parts.cash),
            (self.tr("Shares"), holdings, parts.shares),
            (self.tr("Mines"), mines, parts.mines),
            (self.tr("Concessions"), ", ".join(player.concessions + player.options), parts.unused),
        ]
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(2)
        for line, (title, detail, amount) in enumerate(lines):
            if amount or not line:
                grid.addWidget(label(title), line, 0, _TOP)
                grid.addWidget(remark(detail), line, 1)
                grid.addWidget(figure(money(amount)), line, 2, _TOP)
        card = Stack(top, grid, margin=7)
        set_role(card, "current" if place == 1 else "card")
        return card
