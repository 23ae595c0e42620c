"""The figures that help a player to choose: what there is, what it gains, and what is best."""

from typing import NamedTuple

from msgspec.structs import replace

from . import flow
from .equipment import Machine, Switcher
from .finances import mine_profit, place_of
from .game import Game
from .moves import BuyMachines, FoundRailway, Move
from .position import Position
from .previews import preview
from .refusals import Refusal
from .rounds.dutch_auction import item_price, open_dutch_auction
from .state import Mine, OperatingRound, PremiumAuction, Step


def candidates(position: Position) -> list[Move]:
    """The moves that a player would look for at this step, legal or not."""
    return list(flow.STAGES[position.state.step].candidates(position))


def why_skipped(game: Game, step: Step) -> Refusal | None:
    """Why a later step of this operating turn offers nothing as things stand, if one rule says."""
    turn = replace(game.round(OperatingRound), step=step)
    there = game._at(replace(game.state, round=turn))
    refusals = [there.check(move) for move in candidates(there)]
    return refusals[0] if refusals and all(refusals) else None


def place_after_passing(position: Position) -> int:
    """The place in the player order, from 1, of whoever leaves the premium auction now."""
    return len(position.state.players) - len(position.round(PremiumAuction).out)


def item_prices(position: Position, premium: int) -> tuple[int, int]:
    """What the cheapest and the dearest item of the Dutch auction cost at this premium."""
    auction = replace(open_dutch_auction(position), premium=premium)
    then = Position(position.components, replace(position.state, round=auction))
    prices = [item_price(then, item) for item in auction.items]
    return min(prices), max(prices)


def fitting_gain(position: Position, mine: Mine, piece: Machine | Switcher) -> int:
    """How much more profit the mine makes each turn with this piece in place of its own."""
    if isinstance(piece, Machine):
        fitted = replace(mine, machine=piece)
    else:
        fitted = replace(mine, switcher=piece)
    return mine_profit(position, fitted) - mine_profit(position, mine)


def fitting_rank(position: Position, number: int, piece: Machine | Switcher) -> tuple[int, int]:
    """Higher for a better home for the piece: its gain now, then its gain once connected."""
    mine = position.state.mines[number]
    connected = replace(mine, connected=True)
    return fitting_gain(position, mine, piece), fitting_gain(position, connected, piece)


class MachineAdvice(NamedTuple):
    best: BuyMachines
    gains: dict[int, int]
    """For each mine that may get the machine, its gain in the phase that follows the purchase."""


def machine_advice(game: Game, offers: list[BuyMachines]) -> MachineAdvice:
    """The best of the ways to share out the bank's next card."""
    phase = game.components.economy.phase_index[game.next_card.phase]
    then = Position(game.components, replace(game.state, phase=max(phase, game.state.phase)))
    machine = Machine(offers[0].size)
    ranks = {mine: fitting_rank(then, mine, machine) for offer in offers for mine in offer.mines}
    chosen = sorted(ranks, key=ranks.__getitem__, reverse=True)[: len(offers[0].mines)]
    best = next(offer for offer in offers if set(offer.mines) == set(chosen))
    return MachineAdvice(best, {mine: rank[0] for mine, rank in ranks.items()})


def outcome(game: Game, move: Move) -> Game | None:
    """The game right after the move, with consent taken as given, or None if it is refused."""
    return None if game.check(move) else game._at(preview(game, move).after.state)


def starting_capital(position: Position, move: FoundRailway) -> int:
    """What the railway has once it floats, if its price stays (rule 5.6)."""
    return min(position.components.railways[move.railway].markers) * move.price


def ranking(game: Game) -> dict[int, int]:
    """Each seat's place, from 1 and best first. Equal scores share a place."""
    scores = list(game.scores.values())
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return {seat: place_of(scores[seat], scores) for seat in seats}
