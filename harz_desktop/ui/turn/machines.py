"""Buying the bank's next card as machines, with the best mines ticked."""

from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...analysis.equipment import machine_advice
from ...analysis.previews import outcome
from ...engine import BuyMachines
from ...engine.assets.finances import fixed_profit
from ...engine.equipment import BASIC_MACHINE, Machine
from ...wording.terms import money, piece_name, signed_money
from ..hints import Hint
from .facts import fitting_facts
from .parts import Note, Stack, figure, remark
from .rows import gain_cell
from .situation import Situation


class MachineForm(Stack):
    def __init__(self, situation: Situation, offers: list[BuyMachines]) -> None:
        super().__init__()
        self.situation = situation
        best, gains = machine_advice(situation.game, offers)
        self._size, self._count = best.size, len(best.mines)
        self._ticked = list(best.mines)
        """Earliest first."""
        self.boxes: dict[int, QCheckBox] = {}
        piece = Machine(best.size)
        facts = {"piece": piece, "price": situation.game.components.economy.price(piece)}
        title = situation.words.fill(self.tr("Buy a {piece} for {price}"), facts)
        self.button, self.note = situation.button(best, title), Note(situation.session)
        self.add(self.button)
        if not self.button.refusal and isinstance(situation.game.operator, str):
            self.add(self._mines(gains))
        self.add(self.note)
        self._refresh()

    def _mines(self, gains: dict[int, int]) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setVerticalSpacing(1)
        for line, (mine, gain) in enumerate(gains.items()):
            box = self.boxes[mine] = QCheckBox(self.situation.mine_name(mine))
            box.setChecked(mine in self._ticked)
            box.clicked.connect(self._tick)
            grid.addWidget(box, line, 0)
            grid.addWidget(remark(self._remarks(mine)), line, 1)
            grid.addWidget(figure(*gain_cell(gain)), line, 2)
        return grid

    def _tick(self) -> None:
        """A tick too many takes away the earliest."""
        kept = [mine for mine in self._ticked if self.boxes[mine].isChecked()]
        new = [mine for mine, box in self.boxes.items() if box.isChecked() and mine not in kept]
        self._ticked = (kept + new)[-self._count :]
        for mine, box in self.boxes.items():
            box.setChecked(mine in self._ticked)
        self._refresh()
        self.situation.session.hexes_pointed.emit(self.button.hexes)

    def _refresh(self) -> None:
        situation, game = self.situation, self.situation.game
        move = BuyMachines(self._size, tuple(self._ticked))
        self.button.hexes = situation.hexes(*move.mines)
        situation.offer(self.button, move)
        hint = situation.hint(move)
        if after := outcome(game, move):
            before, profit = (fixed_profit(each, game.operator) for each in (game, after))
            text = self.tr("Profit per turn goes from {old} to {new} ({gain}). Leaves {cash}.")
            if profit == before:
                text = self.tr("Profit per turn stays at {old}. Leaves {cash}.")
            cash, gain = money(after.cash(game.operator)), signed_money(profit - before)
            lines = [text.format(old=money(before), new=money(profit), gain=gain, cash=cash)]
            if not self.boxes:
                lines += fitting_facts(situation, move.mines[0], Machine(move.size))
            self.note.tell(Hint(lines, hint.warnings))
        else:
            self.note.tell(Hint(hint.warnings, rule=hint.rule))

    def _remarks(self, number: int) -> str:
        mine = self.situation.game.state.mines[number]
        remarks = [] if mine.connected else [self.tr("not connected")]
        if mine.machine != BASIC_MACHINE:
            remarks.append(self.tr("scraps {piece}").format(piece=piece_name(mine.machine)))
        return ", ".join(remarks)
