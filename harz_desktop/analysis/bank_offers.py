"""What does the bank sell next, and what would it bring?"""

from typing import NamedTuple

from ..engine import flow
from ..engine.assets.bank import piece_and_mines
from ..engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ..engine.game import Game
from ..engine.moves import BuyDiesel, BuyMachines, BuySwitcher, BuyTrain
from ..engine.position import Position
from ..engine.state import Step
from ..engine.table import Table
from .accounts import accounts
from .choices import candidates
from .equipment import machine_advice, switcher_homes
from .previews import after, at_step, supposing
from .runs.what_if import purchase

_PLENTY = 10**9


class BankOffer(NamedTuple):
    """A piece that the bank sells, with its price and what it would gain."""

    piece: Piece
    price: int
    gain: int
    """The gain per turn after maintenance, with the piece in the best mines."""


def bank_offers(game: Game) -> list[BankOffer]:
    """Returns what the operating company could buy if it had the money.

    The bank's next card comes first.
    """
    company = str(game.operator)
    rich = at_step(supposing(game, company, cash=_PLENTY), company, Step.EQUIPMENT)
    there = game.at(rich.state)
    kinds = BuyTrain, BuyDiesel, BuyMachines, BuySwitcher
    moves = [
        move for move in candidates(there) if isinstance(move, kinds) and not there.check(move)
    ]
    gains: dict[Piece, int] = {}
    for piece in dict.fromkeys(piece_and_mines(move)[0] for move in moves):
        if isinstance(piece, Machine):
            best = machine_advice(there, [m for m in moves if isinstance(m, BuyMachines)]).best
            gains[piece] = _gain(there, after(there, best))
        elif not isinstance(piece, Switcher):
            gains[piece] = train_gain(there, piece)
        elif mines := game.mines_of(company):
            gains[piece] = max(switcher_homes(game, mines, piece).values())
    offers = [
        BankOffer(piece, game.components.economy.price(piece), gains[piece]) for piece in gains
    ]
    return sorted(offers, key=lambda offer: not isinstance(offer.piece, Train | Machine))


def train_gain(game: Game, piece: Train | Diesel) -> int:
    """Returns what a train or a diesel would add to the operating railway's profit."""
    return _gain(game, game.at(purchase(game, piece).after.state))


def _gain(before: Position, then: Position) -> int:
    return accounts(then, before.operator).profit - accounts(before, before.operator).profit


def state_railway_takes_card(position: Position) -> bool:
    """Whether MHE takes a card at the end of this operating round (rule 9.2)."""
    table = Table(at_step(position, position.state_railway.id, Step.EQUIPMENT))
    flow.STAGES[Step.EQUIPMENT].finish(table, forced=True)
    return table.state.cards_gone > position.state.cards_gone
