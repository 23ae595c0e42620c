"""The equipment step: the bank's offers, used pieces and scrapping."""

from collections.abc import Sized
from functools import partial

from ...analysis.choices import candidates
from ...analysis.equipment import fitting_rank
from ...analysis.previews import outcome
from ...engine import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain, BuyUsed, Scrap, Switcher
from ...engine.assets.bank import contents
from ...engine.assets.finances import fixed_profit
from ...engine.equipment import Diesel, Train
from ...wording.terms import money, piece_name
from ..runs.train_gain import TrainGainLabel
from .facts import fitting_facts
from .machines import MachineForm
from .parts import Stack, reason, remark, warning
from .rows import NOTHING, Cell, Rows, gain_cell
from .situation import Situation
from .used import used_pieces


class EquipmentOffers(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        self.situation = situation
        self._cash = situation.game.cash(situation.game.operator)
        moves = candidates(situation.game)
        if machines := [move for move in moves if isinstance(move, BuyMachines)]:
            self.add(MachineForm(situation, machines))
        switchers = [move for move in moves if isinstance(move, BuySwitcher)]
        more = Rows(situation)
        if trains := [move for move in moves if isinstance(move, BuyTrain | BuyDiesel)]:
            self.add(self._for_railway([*trains, *switchers]))
        elif switchers:
            best, *others = sorted(switchers, key=self._rank, reverse=True)
            self.add(self._for_mines([best]))
            if others:
                title = self.tr("Switcher for another mine")
                more.fold("switchers", partial(self._for_mines, others), title, _count(others))
        if used := [move for move in moves if isinstance(move, BuyUsed)]:
            pieces = list(dict.fromkeys((move.holder, move.piece) for move in used))
            more.fold(
                "used", partial(used_pieces, situation, used), self.tr("Buy used"), _count(pieces)
            )
        if scraps := [move for move in moves if isinstance(move, Scrap)]:
            more.fold("scrap", partial(self._scrapping, scraps), self.tr("Scrap"), _count(scraps))
        if more.rows:
            self.add(more)

    def _for_railway(self, moves: list[BuyTrain | BuyDiesel | BuySwitcher]) -> Rows:
        situation, economy = self.situation, self.situation.game.components.economy
        rows = Rows(situation, self.tr("Buy from the bank"), self.tr("Price"), self.tr("Leaves"))
        told = None
        for move in moves:
            piece, _ = contents(move)
            price, name = economy.price(piece), piece_name(piece)
            if isinstance(piece, Train) and (
                left := economy.card(situation.game.state.cards_gone)[1]
            ):
                name = self.tr("{piece} ({count} left)").format(piece=name, count=left)
            row = rows.offer(move, name, money(price), Cell(money(self._cash - price), "muted"))
            if row.refusal:
                if row.refusal.reason != told:
                    rows.add(reason(situation, row.refusal))
                told = row.refusal.reason
                continue
            if isinstance(piece, Train | Diesel):
                rows.add(TrainGainLabel(situation.session, situation.game, piece))
            else:
                row.notes = [self.tr("A switcher earns a railway nothing.")]
            if warnings := situation.hint(move).warnings:
                rows.add(warning(*warnings))
        return rows

    def _for_mines(self, moves: list[BuySwitcher]) -> Rows:
        situation, piece = self.situation, Switcher(moves[0].size)
        price = situation.game.components.economy.price(piece)
        title = self.tr("{piece} for").format(piece=piece_name(piece))
        rows = Rows(situation, title, self.tr("Per turn"), self.tr("Price"), self.tr("Leaves"))
        for move in moves:
            assert move.mine is not None
            mine = situation.game.state.mines[move.mine]
            figures = money(price), Cell(money(self._cash - price), "muted")
            row = rows.offer(
                move, situation.mine_name(mine.id), gain_cell(self._rank(move)[0]), *figures
            )
            row.about(mine.id)
            if row.refusal:
                continue
            if facts := fitting_facts(situation, mine.id, piece):
                rows.add(remark(" ".join(facts)))
            if warnings := situation.hint(move).warnings:
                rows.add(warning(*warnings))
        rows.explain()
        return rows

    def _rank(self, move: BuySwitcher) -> tuple[int, int]:
        assert move.mine is not None
        return fitting_rank(self.situation.game, move.mine, Switcher(move.size))

    def _scrapping(self, moves: list[Scrap]) -> Rows:
        situation, game = self.situation, self.situation.game
        for_mines = bool(game.mines_of(game.operator))
        title = self.tr("Per turn") if for_mines else self.tr("Saves")
        rows = Rows(situation, self.tr("Scrap"), title)
        for move in moves:
            name, gain = piece_name(move.piece), NOTHING
            if after := outcome(game, move):
                before = fixed_profit(game, game.operator)
                gain = gain_cell(fixed_profit(after, game.operator) - before)
            if move.mine is None:
                rows.offer(move, name, gain)
            else:
                rows.offer(move, f"{name} · {situation.mine_name(move.mine)}", gain).about(
                    move.mine
                )
            if after and (warnings := situation.hint(move).warnings):
                rows.add(warning(*warnings))
        rows.explain()
        return rows


def _count(things: Sized) -> Cell:
    return Cell(str(len(things)), "muted")
