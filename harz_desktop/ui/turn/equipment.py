"""The equipment step: the bank's offers, used pieces and scrapping."""

from functools import partial

from ...analysis.choices import candidates
from ...analysis.equipment import replaced, switcher_homes
from ...analysis.previews import outcome
from ...engine import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain, BuyUsed, Scrap, Switcher
from ...engine.assets.bank import piece_and_mines
from ...engine.assets.finances import fixed_profit
from ...engine.equipment import Diesel, Train
from ...wording.terms import money, piece_name
from ..runs.train_gain import TrainGainLabel
from ..tables.spans import NOTHING, Span, change
from ..theme import THEME
from .facts import describe_fitting
from .machines import MachineForm
from .parts import Stack, reason, remark
from .rows import ButtonRows, count_of
from .sheets import cards_text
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
        more = ButtonRows(situation)
        if trains := [move for move in moves if isinstance(move, BuyTrain | BuyDiesel)]:
            self.add(self._for_railway([*trains, *switchers]))
        elif switchers:
            self._offer_switchers(more, switchers)
        if used := [move for move in moves if isinstance(move, BuyUsed)]:
            pieces = list(
                {(move.holder, move.piece) for move in used if not situation.game.check(move)}
            )
            build = partial(used_pieces, situation, used)
            more.fold("used", build, self.tr("Buy used"), count_of(pieces), refused=not pieces)
        if scraps := [move for move in moves if isinstance(move, Scrap)]:
            more.fold("scrap", partial(self._scrapping, scraps), self.tr("Scrap"), count_of(scraps))
        if more.rows:
            self.add(more)
        if text := cards_text(situation.game):
            self.add(remark(text))

    def _for_railway(self, moves: list[BuyTrain | BuyDiesel | BuySwitcher]) -> ButtonRows:
        situation, economy = self.situation, self.situation.game.components.economy
        rows = ButtonRows(
            situation, self.tr("Buy from the bank"), self.tr("Price"), self.tr("Leaves")
        )
        explained = None
        for move in moves:
            piece, _ = piece_and_mines(move)
            price, name = economy.price(piece), piece_name(piece)
            if isinstance(piece, Train) and (
                left := economy.card(situation.game.state.cards_gone)[1]
            ):
                name = self.tr("{piece} ({count} left)").format(piece=name, count=left)
            row = rows.offer(move, name, money(price), Span(money(self._cash - price), THEME.muted))
            if row.refusal:
                if row.refusal.reason != explained:
                    rows.add(reason(situation, row.refusal))
                explained = row.refusal.reason
                continue
            if isinstance(piece, Train | Diesel):
                rows.add(TrainGainLabel(situation.session, situation.game, piece))
            else:
                row.notes = [self.tr("A switcher earns a railway nothing.")]
            rows.warn_of(move)
        return rows

    def _offer_switchers(self, more: ButtonRows, moves: list[BuySwitcher]) -> None:
        """Offers a switcher for each empty mine, and in a fold for those that would scrap one."""
        game, piece = self.situation.game, Switcher(moves[0].size)
        homes = switcher_homes(game, [move.mine for move in moves if move.mine], piece)
        empty = {mine: gain for mine, gain in homes.items() if not replaced(game, mine, piece)}
        if empty:
            self.add(self._for_mines(piece, empty))
        if taken := {mine: gain for mine, gain in homes.items() if mine not in empty}:
            title = self.tr("Replace with a {piece}").format(piece=piece_name(piece))
            build = partial(self._for_mines, piece, taken)
            gain, refused = change(max(taken.values())), bool(game.check(moves[0]))
            more.fold("switchers", build, title, gain, refused=refused)

    def _for_mines(self, piece: Switcher, gains: dict[int, int]) -> ButtonRows:
        situation, game = self.situation, self.situation.game
        price = game.components.economy.price(piece)
        title = self.tr("{piece} for").format(piece=piece_name(piece))
        rows = ButtonRows(
            situation, title, self.tr("Per round"), self.tr("Price"), self.tr("Leaves")
        )
        for mine, gain in gains.items():
            figures = change(gain), money(price), Span(money(self._cash - price), THEME.muted)
            move = BuySwitcher(piece.size, mine)
            row = rows.offer(move, situation.mine_name(mine), *figures).about(mine)
            if not row.refusal:
                describe_fitting(row, mine, piece, gain)
                row.mark_destroying(bool(replaced(game, mine, piece)))
                rows.warn_of(move)
        rows.explain()
        return rows

    def _scrapping(self, moves: list[Scrap]) -> ButtonRows:
        situation, game = self.situation, self.situation.game
        for_mines = bool(game.mines_of(game.operator))
        title = self.tr("Per round") if for_mines else self.tr("Saves")
        rows = ButtonRows(situation, "", title)
        for move in moves:
            name, gain = self.tr("Scrap the {piece}").format(piece=piece_name(move.piece)), NOTHING
            if after := outcome(game, move):
                before = fixed_profit(game, game.operator)
                gain = change(fixed_profit(after, game.operator) - before)
            row = rows.offer(move, Span(name, THEME.loss), gain).mark_destroying()
            if move.mine is not None:
                row.about(move.mine).detail(situation.mine_name(move.mine))
            if after:
                rows.warn_of(move)
        rows.explain()
        return rows
