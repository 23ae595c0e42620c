"""Buying the bank's next card as machines, with the best mines ticked."""

from ...analysis.equipment import machine_advice, replaced
from ...analysis.previews import outcome
from ...engine import BuyMachines
from ...engine.assets.finances import fixed_profit
from ...engine.equipment import Machine
from ...wording.terms import money, signed_money
from ..hints import Hint
from ..tables.spans import change
from .facts import describe_fitting
from .parts import Form, Note
from .rows import ButtonRows
from .situation import Situation
from .ticks import Ticks


class MachineForm(Form):
    def __init__(self, situation: Situation, offers: list[BuyMachines]) -> None:
        super().__init__()
        self.situation = situation
        best, gains = machine_advice(situation.game, offers)
        self._piece = piece = Machine(best.size)
        self.ticks = Ticks(self, best.mines, len(best.mines))
        facts = {"piece": piece, "price": situation.game.components.economy.price(piece)}
        title = situation.words.fill(self.tr("Buy a {piece} for {price}"), facts)
        self.button, self.note = situation.button(best, title), Note(situation.session)
        self.add(self.button)
        if not self.button.refusal:
            rows = ButtonRows(situation)
            for mine, gain in gains.items():
                describe_fitting(self.ticks.add(rows, mine, change(gain)), mine, piece, gain)
            self.add(rows)
        self.add(self.note)
        self.ticks.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        situation, game = self.situation, self.situation.game
        move = BuyMachines(self._piece.size, tuple(self.ticks.ticked))
        self.button.hexes = situation.hexes(*move.mines)
        situation.offer(self.button, move)
        self.button.mark_destroying(any(replaced(game, mine, self._piece) for mine in move.mines))
        hint = situation.hint(move)
        if after := outcome(game, move):
            before, profit = (fixed_profit(each, game.operator) for each in (game, after))
            text = self.tr("Profit per round goes from {old} to {new} ({gain}). Leaves {cash}.")
            if profit == before:
                text = self.tr("Profit per round stays at {old}. Leaves {cash}.")
            cash, gain = money(after.cash(game.operator)), signed_money(profit - before)
            line = text.format(old=money(before), new=money(profit), gain=gain, cash=cash)
            self.note.show_hint(Hint([line], hint.warnings))
        else:
            self.note.show_hint(Hint(hint.warnings, rule=hint.rule))
