"""Buying a piece from another mine or company."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox

from ...analysis.equipment import replaced, switcher_homes
from ...engine import BuyUsed, Switcher
from ...engine.assets.finances import seller_of
from ...wording.terms import money, piece_name
from ..runs.train_gain import TrainGainLabel
from ..widgets.text import set_role
from .facts import tell_switcher
from .fields import PriceForm
from .parts import Stack, remark
from .rows import Rows, gain_cell
from .situation import Situation
from .ticks import Ticks

translate = QCoreApplication.translate


def fold_name(move: BuyUsed) -> str:
    return f"used {move.holder} {move.piece}"


def used_pieces(situation: Situation, offers: list[BuyUsed]) -> Rows:
    """A row for each piece, the player's own first."""
    game = situation.game
    pieces: dict[str, list[BuyUsed]] = {}
    for offer in sorted(offers, key=lambda offer: _owner(situation, offer) != situation.seat):
        pieces.setdefault(fold_name(offer), []).append(offer)
    rows = Rows(situation, translate("UsedForm", "Piece"), translate("UsedForm", "Owner"))
    for name, ways in pieces.items():
        piece, holder, seat = ways[0].piece, ways[0].holder, _owner(situation, ways[0])
        owner = translate("UsedForm", "receiver") if seat is None else situation.words.player(seat)
        title = f"{piece_name(piece)} · {situation.words.operator(holder)}"
        row = rows.fold(name, partial(UsedForm, situation, ways), title, owner).about(holder)
        row.marker = situation.icon(seller_of(game, holder))
        set_role(row, all(game.check(way) for way in ways), "refused")
    return rows


def _owner(situation: Situation, offer: BuyUsed) -> int | None:
    return situation.game.controller(seller_of(situation.game, offer.holder))


class UsedForm(PriceForm):
    def __init__(self, situation: Situation, ways: list[BuyUsed]) -> None:
        """`ways` differ in the mine that gets the piece and in who pays its maintenance."""
        game = situation.game
        offer = next((way for way in ways if not game.check(way)), ways[0])
        piece, homes = offer.piece, {}
        if isinstance(piece, Switcher):
            homes = switcher_homes(game, [way.mine for way in ways if way.mine], piece)
        offer = replace(offer, mine=next(iter(homes), None))
        printed, action = (
            game.components.economy.price(piece),
            translate("UsedForm", "Buy for {price}"),
        )
        super().__init__(situation, lambda price: replace(offer, price=price), action, printed)
        self._offer = offer
        self.button.hexes = situation.hexes(offer.holder)
        self.ticks = Ticks(self, [*homes][:1], 1)
        self.ticks.changed.connect(self._changed)
        self.seller_pays = QCheckBox(self.tr("The seller pays it"), self)
        self.seller_pays.setChecked(offer.seller_pays_maintenance)
        self.seller_pays.toggled.connect(self._changed)
        above = Stack()
        if homes and isinstance(piece, Switcher):
            rows = Rows(situation, self.tr("For"), self.tr("Per turn"))
            for mine, gain in homes.items():
                tell_switcher(self.ticks.add(rows, mine, gain_cell(gain)), mine, piece, gain)
            above.add(rows)
        elif not (isinstance(piece, Switcher) or game.check(offer)):
            above.add(TrainGainLabel(situation.session, game, piece))
        if due := game.phase.maintenance(piece):
            text = self.tr("The sale costs {amount} in maintenance.")
            above.add(remark(text.format(amount=money(due))), self.seller_pays)
        else:
            self.seller_pays.hide()
        self.box.insertWidget(0, above)

    def refresh(self) -> None:
        super().refresh()
        move = self.button.moves[-1]
        assert isinstance(move, BuyUsed)
        if move.mine is not None and isinstance(move.piece, Switcher):
            self.button.mark_destroying(bool(replaced(self.situation.game, move.mine, move.piece)))

    def _changed(self) -> None:
        mine, pays = next(iter(self.ticks.ticked), None), self.seller_pays.isChecked()
        offer = replace(self._offer, mine=mine, seller_pays_maintenance=pays)
        self.move_at = lambda price: replace(offer, price=price)
        self.refresh()
