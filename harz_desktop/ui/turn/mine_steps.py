"""A mining company moves its switchers and buys a mine."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine import BuyMine, SwapSwitchers
from ...engine.assets.finances import mine_profit
from ...engine.assets.mines import swap_gain
from ..tables.charter import earnings_lines
from ..tables.model import Row
from ..tables.sheet import Sheet
from ..tables.spans import change
from .facts import mine_facts, mine_figures, mine_table
from .fields import PriceForm
from .parts import Stack, remark
from .rows import ButtonRows, count_of
from .situation import Situation


class SwitcherSwaps(Stack):
    def __init__(self, situation: Situation) -> None:
        super().__init__()
        self.situation = situation
        swaps = sorted(
            situation.candidates(SwapSwitchers), key=lambda m: -swap_gain(situation.game, m)
        )
        gainful = [swap for swap in swaps if swap_gain(situation.game, swap) > 0]
        if gainful:
            self.add(self._table(gainful))
        else:
            self.add(remark(self.tr("No swap would earn more.")))
        if others := swaps[len(gainful) :]:
            rows, count = ButtonRows(situation), count_of(others)
            rows.fold("swaps", partial(self._table, others), self.tr("Other swaps"), count)
            self.add(rows)

    def _table(self, swaps: list[SwapSwitchers]) -> ButtonRows:
        situation = self.situation
        rows = ButtonRows(situation, self.tr("Switcher"), self.tr("Per round"))
        for swap in swaps:
            pair = (situation.game.state.mines[id] for id in (swap.first_mine, swap.second_mine))
            giver, taker = sorted(pair, key=lambda mine: mine.switcher is None)
            assert giver.switcher
            facts = {"first": giver.id, "second": taker.id, "size": giver.switcher.size}
            if taker.switcher:
                text = self.tr("Swap mine {first} (size {size}) and {second} (size {other})")
                facts["other"] = taker.switcher.size
            else:
                text = self.tr("Move size {size} from mine {first} to {second}")
            gain = change(swap_gain(situation.game, swap))
            rows.offer(swap, text.format_map(facts), gain).about(giver.id, taker.id)
        return rows


class MineOffers(ButtonRows):
    """Lists the mines for sale, with the player's own and the most profitable first."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, offers = situation.game, situation.candidates(BuyMine)
        offers.sort(key=lambda offer: -mine_profit(game, game.state.mines[offer.mine]))
        offers.sort(key=lambda offer: game.controller(offer.mine) != situation.seat)
        refused = [offer for offer in offers if game.check(offer)]
        possible = [offer for offer in offers if offer not in refused]
        title, count = self.tr("Mines for sale"), count_of(possible)
        build = partial(self._table, possible, refused)
        self.fold("mines", build, title, count, opened=not situation.passes)

    def _table(self, offers: list[BuyMine], refused: Sequence[BuyMine] = ()) -> ButtonRows:
        situation, game = self.situation, self.situation.game
        rows = mine_table(situation)
        for offer in offers:
            mine, build = game.state.mines[offer.mine], partial(self._form, offer)
            cells = situation.mine_name(mine.id), *mine_figures(game, mine.id)
            row = rows.fold(f"mine {mine.id}", build, *cells, refused=bool(game.check(offer)))
            row.about(mine.id).notes = mine_facts(situation, mine.id)
            owner = self.tr("bank") if mine.player is None else situation.words.player(mine.player)
            row.detail(owner if mine.connected else owner + " · " + self.tr("not connected"))
        if refused:
            more, count = ButtonRows(situation), count_of(refused)
            more.fold("no mine", partial(self._table, [*refused]), self.tr("Not to be had"), count)
            rows.add(more)
        return rows

    def _form(self, offer: BuyMine) -> QWidget:
        situation, mine = self.situation, offer.mine
        face_value = situation.game.components.mines[mine].face_value
        form = PriceForm(situation, partial(BuyMine, mine), self.tr("Buy for {price}"), face_value)
        form.button.hexes = situation.hexes(mine)
        earnings = Row((earnings_lines(situation.game, [mine]),))
        return Stack(Sheet([earnings]), form)
