"""Turns one of our moves into the actions of 18xx.games."""

from collections.abc import Callable
from typing import Any

from ...engine import flow
from ...engine import moves as m
from ...engine.assets.bank import BankPurchase, piece_and_mines
from ...engine.assets.shares import purchase_size, sale_price
from ...engine.equipment import Diesel, Piece
from ...engine.events import Event
from ...engine.position import Position
from ...engine.state import Company, OperatingRound, StockRound
from ...engine.table import Table
from .certificates import Certificates, Place
from .pieces import Pieces
from .route_fields import route_fields
from .tile_copies import TileCopies
from .translation import PAYOUTS

Fields = dict[str, Any]

# Above the mines' numbers, so that no reader can take one for the other.
_FIRST_PLAYER_ID = 101


def player_id(seat: int) -> int:
    return _FIRST_PLAYER_ID + seat


def by_player(seat: int) -> Fields:
    return {"entity": player_id(seat), "entity_type": "player"}


def by_operator(operator: m.Operator) -> Fields:
    kind = "minor" if isinstance(operator, int) else "corporation"
    return {"entity": str(operator), "entity_type": kind}


def by_actor(position: Position) -> Fields:
    current = position.state.round
    if isinstance(current, OperatingRound):
        return by_operator(current.actor)
    return by_player(current.actor or 0)


class Writer:
    """Reads a position that moves on, and follows the site's ids through the game."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._economy = position.components.economy
        self._certificates = Certificates(position)
        self._pieces = Pieces(position.components)
        self._tiles = TileCopies(position.components)
        self._translations: dict[type, Callable[[Any], list[Fields]]] = {
            m.Pass: lambda move: self._action("pass"),
            m.BidPremium: lambda move: self._action("bid", price=move.price),
            m.BuyItem: self._buy_item,
            m.BidConcession: lambda move: self._bid(move.company, move.price),
            m.SellShares: self._sell,
            m.BuyShare: self._buy,
            m.FoundRailway: lambda move: self._par(move.railway, move.price),
            m.FormMiningCompany: self._form,
            m.LayTile: self._lay_tile,
            m.PlaceMarker: self._place_marker,
            m.SwapSwitchers: self._swap,
            m.Run: self._run,
            m.PayOut: self._pay_out,
            m.BuyMine: self._buy_mine,
            m.BuyTrain: self._buy_new,
            m.BuyMachines: self._buy_new,
            m.BuySwitcher: self._buy_new,
            m.BuyDiesel: self._buy_new,
            m.BuyUsed: self._buy_used,
            m.Scrap: self._scrap,
            m.CloseMine: lambda move: self._action("convert"),
            m.Grow: lambda move: self._action("convert"),
            m.EndGame: lambda move: self._action("end_game"),
        }

    def knows(self, move: m.Move) -> bool:
        return type(move) in self._translations

    def actions(self, move: m.Move) -> list[Fields]:
        """Returns the site's actions for a move that is about to be made."""
        return self._translations[type(move)](move)

    def follow(self, events: list[Event]) -> None:
        self._certificates.follow(events)
        self._pieces.follow(events)
        self._tiles.follow_reservations(self._position)

    def _action(self, action_type: str, **fields: Any) -> list[Fields]:
        return [{"type": action_type, **by_actor(self._position), **fields}]

    def _bid(self, item: int | str, price: int) -> list[Fields]:
        return self._action("bid", company=str(item), price=price)

    def _buy_item(self, move: m.BuyItem) -> list[Fields]:
        if isinstance(move.item, int):
            return self._bid(move.item, self._position.components.mines[move.item].face_value)
        return self._bid(move.item, self._economy.concession_price)

    def _shares(self, company: Company, place: Place, count: int) -> Fields:
        shares = self._certificates.next_from(company.id, place, count)
        return {"shares": shares, "percent": 100 * count // company.share_count}

    def _sell(self, move: m.SellShares) -> list[Fields]:
        company = self._position.state.companies[move.company]
        fields = self._shares(company, self._position.round(StockRound).actor, move.count)
        if not company.operated:
            fields["share_price"] = sale_price(self._position, company)
        return self._action("sell_shares", **fields)

    def _buy(self, move: m.BuyShare) -> list[Fields]:
        company = self._position.state.companies[move.company]
        fields = self._shares(company, move.source, purchase_size(company))
        return self._action("buy_shares", **fields)

    def _par(self, company: str, price: int) -> list[Fields]:
        space = f"{price},0,{self._economy.market.index(price)}"
        return self._action("par", corporation=company, share_price=space)

    def _form(self, move: m.FormMiningCompany) -> list[Fields]:
        mines = (move.own_mine, move.second_mine)
        owners = [self._position.controller(mine) or 0 for mine in mines]
        self._certificates.form(move.company, owners)
        merges = [{"type": "merge", **by_operator(move.company), "minor": str(n)} for n in mines]
        return self._par(move.company, min(self._economy.starting_prices)) + merges

    def _lay_tile(self, move: m.LayTile) -> list[Fields]:
        copy = self._tiles.lay(move.hex, move.tile)
        return self._action("lay_tile", hex=move.hex, tile=copy, rotation=move.rotation)

    def _place_marker(self, move: m.PlaceMarker) -> list[Fields]:
        after = Table(self._position)
        flow.apply(after, move)
        city, circle = f"{self._tiles.on(move.hex)}-{move.stop}", after.state.markers[-1].circle
        return self._action("place_token", city=city, slot=circle, tokener=self._position.operator)

    def _slots(self, mines: tuple[int | None, ...]) -> Fields:
        """Returns the field that names these mines, which only a mining company's action has."""
        operator = self._position.operator
        own = () if isinstance(operator, int) else self._position.mines_of(operator)
        return {"slots": [slot for slot, mine in enumerate(own) if mine in mines]} if own else {}

    def _swap(self, move: m.SwapSwitchers) -> list[Fields]:
        return self._action("switch_trains", **self._slots((move.first_mine, move.second_mine)))

    def _run(self, move: m.Run) -> list[Fields]:
        routes = route_fields(self._position, self._pieces, move)
        return self._action("run_routes", routes=routes, extra_revenue=0, subsidy=0)

    def _pay_out(self, move: m.PayOut) -> list[Fields]:
        kind = next(theirs for theirs, ours in PAYOUTS.items() if ours == move.kind)
        return self._action("dividend", kind=kind)

    def _buy_mine(self, move: m.BuyMine) -> list[Fields]:
        return self._action("buy_corporation", minor=str(move.mine), price=move.price)

    def _buy_new(self, move: BankPurchase) -> list[Fields]:
        piece, mines = piece_and_mines(move)
        train, price = self._pieces.bank.next_id(piece), self._economy.price(piece)
        fields = {"train": train, "price": price, "variant": _variant(piece)}
        return self._action("buy_train", **fields, **self._slots(mines))

    def _buy_used(self, move: m.BuyUsed) -> list[Fields]:
        fields = {"train": self._pieces.id_of(move.holder, move.piece), "price": move.price}
        if move.seller_pays_maintenance and self._position.phase.maintenance(move.piece):
            fields["extra_due"] = True
        self._pieces.trade(move.piece, move.holder, move.mine or self._position.operator)
        return self._action("buy_train", **fields, **self._slots((move.mine,)))

    def _scrap(self, move: m.Scrap) -> list[Fields]:
        holder = move.mine or self._position.operator
        return self._action("scrap_train", train=self._pieces.id_of(holder, move.piece))


def _variant(piece: Piece) -> str:
    return "D" if isinstance(piece, Diesel) else f"{piece.size}{type(piece).__name__[0]}"
