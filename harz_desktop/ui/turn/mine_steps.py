"""A mining company moves its switchers and buys a mine."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine import BuyMine, SwapSwitchers
from ...engine.assets.finances import mine_profit
from ...engine.assets.mines import swap_gain
from ..widgets.text import set_role
from .facts import mine_facts, mine_holdings
from .fields import PriceForm
from .parts import Stack, remark
from .rows import Cell, Rows, gain_cell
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
            rows, count = Rows(situation), Cell(str(len(others)), "muted")
            rows.fold("swaps", partial(self._table, others), self.tr("Other swaps"), count)
            self.add(rows)

    def _table(self, swaps: list[SwapSwitchers]) -> Rows:
        situation = self.situation
        rows = Rows(situation, self.tr("Switcher"), self.tr("Per turn"))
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
            gain = gain_cell(swap_gain(situation.game, swap))
            rows.offer(swap, text.format_map(facts), gain).about(giver.id, taker.id)
        return rows


class MineOffers(Rows):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        offers = situation.candidates(BuyMine)
        count = Cell(str(len(offers)), "muted")
        self.fold("mines", partial(self._table, offers), self.tr("Mines for sale"), count)

    def _table(self, offers: list[BuyMine]) -> Rows:
        situation, game = self.situation, self.situation.game
        rows = Rows(situation, self.tr("Mine"), self.tr("Owner"), self.tr("Per turn"))
        for offer in sorted(
            offers, key=lambda offer: game.controller(offer.mine) != situation.seat
        ):
            mine = game.state.mines[offer.mine]
            owner = self.tr("bank") if mine.player is None else situation.words.player(mine.player)
            cells = situation.mine_name(mine.id), owner, gain_cell(mine_profit(game, mine))
            row = rows.fold(f"mine {mine.id}", partial(self._form, offer), *cells)
            row.about(mine.id).notes = mine_facts(situation, mine.id)
            set_role(row, game.check(offer) is not None, "refused")
        return rows

    def _form(self, offer: BuyMine) -> QWidget:
        situation, mine = self.situation, offer.mine
        face_value = situation.game.components.mines[mine].face_value
        form = PriceForm(situation, partial(BuyMine, mine), self.tr("Buy for {price}"), face_value)
        form.button.hexes = situation.hexes(mine)
        return Stack(remark(mine_holdings(situation, mine)), form)
