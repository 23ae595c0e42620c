"""The start auction. So early, final results tell a mine's worth better than the network does."""

import numpy as np

from ...engine import BidPremium, BuyItem, Game, Pass
from ...engine.position import Position
from ...engine.state import DutchAuction
from ..chance import taste
from ..choices import choices, decision_of, seat_of
from ..easy.auctions import spare_cash
from ..easy.consent import mines_owned
from ..geography import TILE_EFFORT, effort_to_connect
from .network import Array
from .style import Plan, Style, best_first

_MINES_OF_A_COMPANY = 2
_TASTE = 0.04
"""Tastes for mines differ a little by seed, so that games do."""


def mine_figures(position: Position, number: int) -> list[float]:
    card, charters = position.components.mines[number], position.components.mining_companies
    earnings, tiles = card.machine_earnings[1], effort_to_connect(position, number) / TILE_EFFORT
    gain = card.machine_earnings[2] - earnings + card.switcher_earnings[2]
    return [
        card.face_value,
        earnings,
        gain * 0.5**tiles,
        gain * 0.8**tiles,
        earnings * card.vor_harz,
        sum([charter.bonus for charter in charters.values() if charter.first_turn_mine == number]),
        1,
    ]


def fair_price(position: Position, number: int, style: Style) -> float:
    return float(style.network.arrays["mine_price"] @ mine_figures(position, number))


def money(style: Style) -> float:
    """What a mark at the start does to the final lead."""
    return float(style.network.arrays["first_mark"][0])


def capital(position: Position, style: Style) -> Array:
    """Each seat's cash, and its mines at their fair prices."""
    marks = np.array([player.cash for player in position.state.players], float)
    for mine in position.state.mines.values():
        if mine.player is not None:
            marks[mine.player] += fair_price(position, mine.id, style)
    return marks


def _limit(game: Game, style: Style, seed: int, item: int | str) -> float:
    """The premium that the player would pay. A concession is of no use so early."""
    if isinstance(item, str):
        return -game.components.economy.concession_price
    seat, face_value = seat_of(game), game.components.mines[item].face_value
    surplus = fair_price(game, item, style) - face_value
    liking = face_value * (taste(seed, seat, item, _TASTE) - 1)
    saving = style.saving * _keeps_cash(game, seat)
    return style.mine_bid * surplus + style.mine_hunger - saving + liking


def _keeps_cash(position: Position, seat: int) -> bool:
    """The richer half do, once they can form a company.

    A sole buyer of the first shares would gain too much, and so would a sole buyer of more mines.
    """
    state = position.state
    richer = sum([player.cash > state.players[seat].cash for player in state.players])
    return richer < len(state.players) // 2 and mines_owned(position, seat) >= _MINES_OF_A_COMPANY


def premium(game: Game, style: Style, seed: int) -> list[Plan]:
    mines = [mine.id for mine in game.state.mines.values() if mine.player is None]
    keen = style._replace(mine_bid=style.first_place)
    limits = [min(_limit(game, keen, seed, mine), spare_cash(game, mine)) for mine in mines]
    limit = max(limits, default=0)
    bids = [Plan([bid], money(style) * (limit - bid.price)) for bid in choices(game, BidPremium)]
    return best_first([Plan([Pass()], 0), *bids])


def dutch(game: Game, style: Style, seed: int) -> list[Plan]:
    plans = [Plan([Pass()], 0)] if decision_of(game).may_pass else []
    for move in choices(game, BuyItem):
        gain = _limit(game, style, seed, move.item) - game.round(DutchAuction).premium
        plans.append(Plan([move], money(style) * gain))
    return best_first(plans)
