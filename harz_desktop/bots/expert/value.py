"""The value of any position: each player's chance to win and expected final lead."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...engine import BidConcession, BidPremium, Game, Move, Step
from ...engine.assets.finances import win_shares
from ...engine.position import Position
from ...engine.state import ConcessionAuction, OperatingRound, StockRound
from ..schedule import schedule
from . import opening
from .appraiser import Appraiser
from .draft import Market, won
from .network import Array
from .stock import with_mines_merged
from .style import BEST, Style

_AFTER_PAYOUT = (Step.BUY_MINE, Step.EQUIPMENT, Step.CLOSE, Step.GROW)
_MERGING_TURNS = 2
"""Whoever has let these go by without forming a company is not expected to do so at once."""
ROUNDS = (0, 1, 3, 6, 9, 13, 18)
"""The numbers of operating rounds left for which the weights say how far to trust each sign."""


class Outlook(NamedTuple):
    """By seat."""

    chances: tuple[float, ...]
    leads: tuple[float, ...]
    """The final worth less the mean of the other players', in marks."""


def outlook(game: Game, style: Style = BEST, settled: bool = False) -> Outlook:
    """Exact once the game is over. If `settled`, it counts who is to move and who has bid last."""
    if game.finished:
        scores = list(game.scores.values())
        return Outlook(tuple(win_shares(scores)), tuple(leads_of(np.array(scores)).tolist()))
    amounts, shares = signs(game, style, settled)
    odds = np.exp((logits := shares @ style.network.arrays["chance"]) - logits.max())
    leads = amounts @ style.network.arrays["lead"]
    return Outlook(tuple((odds / odds.sum()).tolist()), tuple(leads.tolist()))


def leads_of(worths: Array) -> Array:
    leads: Array = (worths - worths.mean(axis=0)) * len(worths) / (len(worths) - 1)
    return leads


def signs(game: Game, style: Style, settled: bool = False) -> tuple[Array, Array]:
    """For each seat, what tells its lead and what tells its chance, spread over `ROUNDS`."""
    worths, now = (worths_in if settled else _unsettled_worths)(game, style), game.state.round
    scores = np.array(list(game.scores.values()), float)
    rounds = float(len(schedule(game).rounds))
    if isinstance(now, OperatingRound):
        rounds -= now.order.index(now.actor) / len(now.order)
    nearness = np.array([np.interp(rounds, ROUNDS, knot) for knot in np.eye(len(ROUNDS))])
    amounts = np.kron(leads_of(np.stack([worths, scores], axis=1)), nearness)
    shares = np.kron(
        np.stack([worths / max(1, worths.mean()), scores / max(1, scores.mean())], 1), nearness
    )
    # The less is left to play, the more a lead tells.
    return amounts.astype(np.float64), shares / (rounds + 0.3)


def _unsettled_worths(game: Game, style: Style) -> Array:
    """The mean over who may get what is on offer, or the chances would swing with each turn."""
    now = game.state.round
    if not isinstance(now, ConcessionAuction | StockRound):
        return worths_in(game, style)
    market = Market(game, style)
    if game.state.turn <= _MERGING_TURNS:
        game = with_mines_merged(game, market)
    outcomes: list[Position] = [game]
    if isinstance(now, StockRound):
        # People often leave the share that the draft gives them, so the turn counts for little.
        turns = [replace(now, actor=seat, buying=None) for seat in game.seats_after(now.actor)[:-1]]
        outcomes += [game.at(replace(game.state, round=turn)) for turn in turns]
    elif lot := now.lot:
        able = [seat for seat in lot.bidders if game.state.players[seat].cash >= lot.bid]
        outcomes = [won(game, seat, lot.company, lot.bid) for seat in able or [lot.leader]]
    worths: Array = np.mean([*map(market.worths, outcomes)], axis=0)
    return worths


def kept_part(game: Game, move: Move) -> float:
    """Of what a move seems to gain. A bid is valued as won, but the others may bid on."""
    return 1 / len(game.names) if isinstance(move, BidPremium | BidConcession) else 1


def worths_in(game: Game, style: Style) -> Array:
    now = game.state.round
    if isinstance(now, ConcessionAuction) and (lot := now.lot):
        return np.array(Market(game, style).worths(won(game, lot.leader, lot.company, lot.bid)))
    if isinstance(now, ConcessionAuction | StockRound):
        return np.array(Market(game, style).worths(game))
    if not isinstance(now, OperatingRound):
        marks = opening.capital(game, style)
        level = Appraiser(game, style).money * marks.mean()
        worths: Array = level + opening.money(style) * (marks - marks.mean())
        return worths
    return Appraiser(game, style, turn_over=now.step in _AFTER_PAYOUT).worths()
