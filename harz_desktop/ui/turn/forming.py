"""Forming a mining company from two mines."""

from ...analysis.previews import outcome
from ...engine import FormMiningCompany
from ...engine.assets.finances import fixed_profit
from ...wording.terms import money
from .fields import Picker, labelled
from .parts import Note, Stack, remark
from .situation import Situation


class FormingForm(Stack):
    def __init__(self, situation: Situation, formings: list[FormMiningCompany]) -> None:
        super().__init__()
        self.situation = situation
        game = situation.game
        first = next((move for move in formings if not game.check(move)), formings[0])
        charters = game.components.mining_companies
        companies = dict.fromkeys(move.company for move in formings)
        own = dict.fromkeys(move.own_mine for move in formings)
        seconds = sorted({move.second_mine for move in formings}, key=lambda m: (m not in own, m))
        named = [(id, f"{id} · {charters[id].name}", situation.icon(id)) for id in companies]
        self.company = Picker(self.tr("Company"), named)
        self.own = Picker(self.tr("Your mine"), map(self._item, own))
        self.second = Picker(self.tr("Second mine"), map(self._item, seconds))
        self.company.setCurrentIndex(self.company.findData(first.company))
        self.own.setCurrentIndex(self.own.findData(first.own_mine))
        legal = (m for m in seconds if not game.check(self._move(second=m)))
        self.second.setCurrentIndex(self.second.findData(next(legal, first.second_mine)))
        self.button = situation.button(first, role="primary")
        self.figures, self.note = remark(""), Note(situation.session)
        pickers = self.company, self.own, self.second
        for picker in pickers:
            picker.currentIndexChanged.connect(self._picked)
        self.add(labelled(*pickers), self.button, self.note, self.figures)
        self._refresh()

    def _item(self, mine: int) -> tuple[int, str, None]:
        name, owner = self.situation.mine_name(mine), self.situation.game.controller(mine)
        if owner is not None and owner != self.situation.seat:
            name = f"{name} ({self.situation.words.player(owner)})"
        return mine, name, None

    def _move(self, second: int) -> FormMiningCompany:
        return FormMiningCompany(self.company.currentData(), self.own.currentData(), second)

    def _picked(self) -> None:
        self._refresh()
        self.situation.session.hexes_pointed.emit(self.button.hexes)

    def _refresh(self) -> None:
        situation, move = self.situation, self._move(self.second.currentData())
        self.button.setText(self.tr("Form {company}").format(company=move.company))
        self.button.hexes = situation.hexes(move.own_mine, move.second_mine)
        situation.offer(self.button, move)
        self.note.tell(situation.hint(move))
        if after := outcome(situation.game, move):
            text = self.tr("It starts with {cash} and makes {profit} per turn.")
            cash, profit = after.cash(move.company), fixed_profit(after, move.company)
            self.figures.setText(text.format(cash=money(cash), profit=money(profit)))
        self.figures.setVisible(after is not None)
