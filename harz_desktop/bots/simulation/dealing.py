"""A start by lot, which tells what an item is worth apart from what a bot would bid for it."""

from random import Random

from ...engine import Game
from ...engine.changes import (
    Change,
    Edit,
    SetCash,
    SetConcession,
    SetMineOwner,
    SetPlayerOrder,
    SetRound,
)
from ...engine.components import Components
from ...engine.view import round_view


def face_value(components: Components, item: int | str) -> int:
    """Returns the printed price of a mine or a concession."""
    if isinstance(item, int):
        return components.mines[item].face_value
    return components.economy.concession_price


def deal(start: Game, seed: int) -> Edit:
    """Returns the edit that takes the place of the start auction.

    Each item goes at face value to a player who is drawn from those who can still pay for it, and
    stays unsold if nobody can. The player order is drawn too. Each item has a lot of its own, so
    that a seed deals alike under other house rules.
    """

    def seats_by_lot(purpose: int | str) -> list[int]:
        return Random(f"{seed} {purpose}").sample(range(len(cash)), len(cash))

    cash = [player.cash for player in start.state.players]
    changes: list[Change] = [SetPlayerOrder(tuple(seats_by_lot("order")))]
    for item in sorted(round_view(start).items, key=lambda each: Random(f"{each} {seed}").random()):
        price = face_value(start.components, item)
        owner = next((seat for seat in seats_by_lot(item) if cash[seat] >= price), None)
        if owner is not None:
            cash[owner] -= price
            is_mine = isinstance(item, int)
            changes.append(
                SetMineOwner(int(item), owner) if is_mine else SetConcession(str(item), owner)
            )
    changes += [SetCash(seat, left) for seat, left in enumerate(cash)]
    return Edit((*changes, SetRound(1, "stock")))
