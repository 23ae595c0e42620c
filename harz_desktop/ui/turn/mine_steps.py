"""A mining company moves its switchers and buys a mine."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine import BuyMine, SwapSwitchers
from ...engine.assets.finances import mine_profit
from ...engine.assets.mines import swap_gain
from ...wording.terms import money
from ..tables.charter import earnings_lines
from ..tables.model import Row
from ..tables.table import FittedTable
from ..widgets.text import set_role
from .facts import mine_facts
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
    """Those that can be had, the player's own and the most profitable first."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        game, offers = situation.game, situation.candidates(BuyMine)
        offers.sort(key=lambda offer: -mine_profit(game, game.state.mines[offer.mine]))
        offers.sort(key=lambda offer: game.controller(offer.mine) != situation.seat)
        refused = [offer for offer in offers if game.check(offer)]
        possible = [offer for offer in offers if offer not in refused]
        title, count = self.tr("Mines for sale"), Cell(str(len(possible)), "muted")
        build = partial(self._table, possible, refused)
        self.fold("mines", build, title, count, opened=not situation.passes)

    def _table(self, offers: list[BuyMine], refused: Sequence[BuyMine] = ()) -> Rows:
        situation, game = self.situation, self.situation.game
        titles = self.tr("Mine"), self.tr("Value"), self.tr("Treasury"), self.tr("Per turn")
        rows = Rows(situation, *titles)
        for offer in offers:
            mine, value = game.state.mines[offer.mine], game.components.mines[offer.mine].face_value
            cells = (
                money(value),
                Cell(money(mine.cash), "muted"),
                gain_cell(mine_profit(game, mine)),
            )
            build = partial(self._form, offer)
            row = rows.fold(f"mine {mine.id}", build, situation.mine_name(mine.id), *cells)
            row.about(mine.id).notes = mine_facts(situation, mine.id)
            owner = self.tr("bank") if mine.player is None else situation.words.player(mine.player)
            row.detail(owner if mine.connected else owner + " · " + self.tr("not connected"))
            set_role(row, game.check(offer) is not None, "refused")
        if refused:
            more, count = Rows(situation), Cell(str(len(refused)), "muted")
            more.fold("no mine", partial(self._table, [*refused]), self.tr("Not to be had"), count)
            rows.add(more)
        return rows

    def _form(self, offer: BuyMine) -> QWidget:
        situation, mine = self.situation, offer.mine
        face_value = situation.game.components.mines[mine].face_value
        form = PriceForm(situation, partial(BuyMine, mine), self.tr("Buy for {price}"), face_value)
        form.button.hexes = situation.hexes(mine)
        earnings = Row((earnings_lines(situation.game, [mine]),))
        return Stack(FittedTable(situation.session, [earnings]), form)
