"""Buying a piece from another mine or company."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox

from ...analysis.equipment import fitting_rank
from ...engine import BuyUsed, Switcher
from ...engine.assets.finances import seller_of
from ...wording.terms import money, piece_name, signed_money
from ..runs.train_gain import TrainGainLabel
from ..widgets.text import set_role
from .fields import Picker, PriceForm, labelled
from .parts import Stack, remark
from .rows import Rows
from .situation import Situation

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


class UsedForm(Stack):
    def __init__(self, situation: Situation, ways: list[BuyUsed]) -> None:
        """`ways` differ in the mine that gets the piece and in who pays its maintenance."""
        super().__init__()
        game = situation.game
        self._offer = next((way for way in ways if not game.check(way)), ways[0])
        piece = self._offer.piece
        self.mine: Picker | None = None
        self.seller_pays: QCheckBox | None = None
        if not isinstance(piece, Switcher):
            if not game.check(self._offer):
                self.add(TrainGainLabel(situation.session, game, piece))
        elif mines := {way.mine: fitting_rank(game, way.mine, piece) for way in ways if way.mine}:
            text = self.tr("{mine}: {gain} per turn")
            items = [
                (
                    id,
                    text.format(mine=situation.mine_name(id), gain=signed_money(mines[id][0])),
                    None,
                )
                for id in sorted(mines, key=mines.__getitem__, reverse=True)
            ]
            self.mine = Picker(self.tr("For"), items)
            self.add(labelled(self.mine))
        if due := game.phase.maintenance(piece):
            text = self.tr("The sale costs {amount} in maintenance.")
            self.seller_pays = QCheckBox(self.tr("The seller pays it"))
            self.seller_pays.setChecked(self._offer.seller_pays_maintenance)
            self.add(remark(text.format(amount=money(due))), self.seller_pays)
        printed = game.components.economy.price(piece)
        self.form = PriceForm(situation, self._move, self.tr("Buy for {price}"), printed)
        self.form.button.hexes = situation.hexes(self._offer.holder)
        self.add(self.form)
        if self.mine is not None:
            self.mine.currentIndexChanged.connect(self.form.refresh)
        if self.seller_pays:
            self.seller_pays.toggled.connect(self.form.refresh)

    def _move(self, price: int) -> BuyUsed:
        return replace(
            self._offer,
            price=price,
            mine=None if self.mine is None else self.mine.currentData(),
            seller_pays_maintenance=bool(self.seller_pays and self.seller_pays.isChecked()),
        )
