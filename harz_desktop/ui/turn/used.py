"""Buying a piece from another mine or company."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QCheckBox

from ...analysis.bank_offers import train_gain
from ...analysis.equipment import replaced, switcher_homes
from ...engine import BuyUsed, Diesel, Game, Switcher, Train
from ...engine.assets.finances import seller_of
from ...wording.terms import money, piece_name
from ..runs.train_gain import TrainGainLabel
from ..tables.spans import Span, change
from .facts import describe_fitting
from .fields import PriceForm
from .parts import Stack, remark
from .rows import ButtonRows, count_of
from .situation import Situation
from .ticks import Ticks

translate = QCoreApplication.translate


def fold_name(move: BuyUsed) -> str:
    return f"used {move.holder} {move.piece}"


def used_pieces(situation: Situation, offers: list[BuyUsed]) -> ButtonRows:
    """Lists the pieces for sale: trains first, then the player's own, then by gain."""
    game = situation.game
    pieces: dict[str, list[BuyUsed]] = {}
    for offer in offers:
        pieces.setdefault(fold_name(offer), []).append(offer)
    refused = [ways for ways in pieces.values() if all(map(game.check, ways))]
    possible = [ways for ways in pieces.values() if ways not in refused]
    gains = {piece: _gain(game, piece) for piece in {ways[0].piece for ways in possible}}
    possible.sort(key=lambda w: (_owner(situation, w[0]) != situation.seat, -gains[w[0].piece]))
    possible.sort(key=lambda ways: isinstance(ways[0].piece, Switcher))
    titles = translate("UsedForm", "Piece"), translate("UsedForm", "Per round")
    rows = ButtonRows(situation, *titles[: 2 * bool(possible)])
    for ways in possible:
        _add_piece(rows, ways, change(gains[ways[0].piece]))
    if refused:
        title, count = translate("UsedForm", "Not to be had"), count_of(refused)
        rows.fold(
            "no use", partial(_refused, situation, refused), title, count, opened=not possible
        )
    return rows


def _refused(situation: Situation, pieces: list[list[BuyUsed]]) -> ButtonRows:
    rows = ButtonRows(situation)
    for ways in pieces:
        _add_piece(rows, ways)
    return rows


def _add_piece(rows: ButtonRows, ways: list[BuyUsed], *figures: Span) -> None:
    """Adds the row that opens a piece's form. Without figures it looks refused."""
    situation, offer = rows.situation, ways[0]
    seller, seat = seller_of(situation.game, offer.holder), _owner(situation, offer)
    title = piece_name(offer.piece)
    if isinstance(offer.holder, int):
        title += f" · {situation.words.operator(offer.holder)}"
    row = rows.fold(
        fold_name(offer), partial(UsedForm, situation, ways), title, *figures, refused=not figures
    )
    row.setAccessibleName(f"{situation.words.operator(seller)}, {row.accessibleName()}")
    row.about(seller).hexes = situation.hexes(offer.holder)
    row.detail(translate("UsedForm", "receiver") if seat is None else situation.words.player(seat))


def _gain(game: Game, piece: Train | Diesel | Switcher) -> int:
    if not isinstance(piece, Switcher):
        return train_gain(game, piece)
    homes = switcher_homes(game, game.mines_of(game.operator), piece)
    return max(homes.values(), default=-game.phase.maintenance(piece))


def _owner(situation: Situation, offer: BuyUsed) -> int | None:
    return situation.game.controller(seller_of(situation.game, offer.holder))


class UsedForm(PriceForm):
    def __init__(self, situation: Situation, ways: list[BuyUsed]) -> None:
        """Offers a piece. Its `ways` differ in the receiving mine and in who pays maintenance."""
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
            rows = ButtonRows(situation, self.tr("For"), self.tr("Per round"))
            for mine, gain in homes.items():
                describe_fitting(self.ticks.add(rows, mine, change(gain)), mine, piece, gain)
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
