"""The quick player, who takes the candidate with the best value, and the playouts that it plays."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...analysis.bids import place_after_passing
from ...analysis.building.plans import is_building
from ...analysis.review.branch import Branch, Stop
from ...analysis.review.turns import is_bidding, moment
from ...analysis.trial_turn import is_legal
from ...engine import BidConcession, BidPremium, Game, Move, Pass
from ..choices import Moves, seat_of, taste
from ..schedule import rounds_left
from . import opening, spending
from .options import options
from .weights import Weights, shipped

WHIM = 4
"""The noise that lets games and playouts differ by their seed, and costs next to nothing."""
_TURNS_PER_FIRST_MOVE = 3
_TASTE_IN_THE_OPENING = 100
"""This noise is added in the start auction, so that each game begins with other bids."""
_RELUCTANCE = 2000
"""While two rivals still bid for the premium, a player bids only for a gain of so many marks.

The two will drive the price up to what is fair anyway.
"""
_LONGEST_PLAYOUT = 6000
"""A game takes about 1,300 moves, but house rules can put off its end."""


class Player(NamedTuple):
    """Says how a seat picks among the candidates. Its leanings never enter a reported figure."""

    seed: int = 0
    noise: float = 0
    """For each round left, the seed moves a move's merit by up to so many marks."""
    liking: Callable[[Game, Move], float] | None = None
    """Returns the marks to add for a move. Training explores strategies with it."""
    weights: Weights | None = None
    """Stands in for the weights that come with the program."""
    builder: str | None = None
    """In a playout this railway searches its next building turn. Others go by rule of thumb."""

    def leaning(self, game: Game, move: Move) -> float:
        """Returns the marks by which this player overrates the move."""
        marks = self.liking(game, move) if self.liking else 0.0
        if isinstance(move, BidPremium) and place_after_passing(game) > 2:
            marks -= _RELUCTANCE
        if self.noise and not isinstance(move, Pass):
            most = self.noise * (rounds_left(game) + 0.5)
            most += _TASTE_IN_THE_OPENING * opening.is_opening(game)
            # Not the whole position, so that two lines have the same luck at the same choice.
            when = moment(game) or game.state.turn
            # `taste` lies within `most` of 1.
            marks += taste(self.seed, seat_of(game), f"{when} {_without_bid(move)}", most) - 1
        return marks


def _without_bid(move: Move) -> object:
    """Returns the move without its price, so that its noise stays the same while bids rise."""
    if isinstance(move, BidConcession):
        return move.company
    return "premium" if isinstance(move, BidPremium) else move


def candidates(game: Game, weights: Weights | None = None) -> list[Moves]:
    """Returns the turns worth trying, the most promising first. Each can be played as it stands.

    A turn stops short at an offer to another player, and at the run. `compare` plays the rest.
    """
    turns, taken = list[Moves](), Counter[Move]()
    for moves in _ranked(game, Player(weights=weights), wide=True):
        taken[first := _first_move(game, moves)] += 1
        if taken[first] <= _TURNS_PER_FIRST_MOVE:
            turns.append(_playable(game, moves))
    return list(dict.fromkeys(turns))


def best_by_first_move(game: Game) -> dict[Move, Moves]:
    """Returns for each first move the most promising candidate that begins with it, in order."""
    turns: dict[Move, Moves] = {}
    for turn in candidates(game):
        turns.setdefault(turn[0], turn)
    return turns


def quick_move(game: Game, player: Player) -> Move:
    """Returns the first of the moves that the quick player makes next."""
    return _first_move(game, _ranked(game, player, wide=False)[0])


def quick_turn(game: Game, player: Player) -> Moves:
    """Returns the moves that the quick player makes next."""
    return _playable(game, _ranked(game, player, wide=False)[0])


def play_out(game: Game, until: Stop, player: Player) -> Branch:
    """Lets the quick player play all seats until `until` holds or the game ends.

    Returns the line, with its `game`, `moves` and `events`.
    """
    branch, builder = Branch(game), player.builder
    while branch.waits(until) and len(branch.moves) < _LONGEST_PLAYOUT:
        here = branch.game
        if is_building(here) and here.operator == builder:
            turn, builder = candidates(here, player.weights)[0], None
        else:
            turn = quick_turn(here, player)
        for move in turn:
            if branch.waits(until):
                branch.play(move)
    return branch


def after_the_bidding(game: Game) -> Game:
    """Returns the game with any open bidding played out, since the value counts a bid as won."""
    if not is_bidding(game):
        return game
    return play_out(game, lambda position: not is_bidding(position), Player()).game


def after_moves(game: Game, moves: Moves) -> Branch:
    """Returns the line that ends with the last of the moves, before anything follows by itself."""
    branch = Branch(game)
    for place, move in enumerate(moves):
        if place:
            branch.waits(lambda _: False)
        branch.play(move)
    return branch


def _first_move(game: Game, moves: Moves) -> Move:
    """Returns the move that is due now: a pass if the turn's first move belongs to a later step."""
    is_due = game.state.step not in spending.STEPS or (moves and is_legal(game, moves[0]))
    return moves[0] if is_due else Pass()


def _playable(game: Game, moves: Moves) -> Moves:
    return spending.with_passes(game, moves) if game.state.step in spending.STEPS else moves


def _ranked(game: Game, player: Player, wide: bool) -> list[Moves]:
    """Returns the turns in the player's order."""
    weights = player.weights or shipped()
    if isinstance(found := options(game, weights, wide), list):
        return found
    leanings = {move: player.leaning(game, move) for move in set[Move]().union(*found)}
    merits = {turn: merit + sum(map(leanings.__getitem__, turn)) for turn, merit in found.items()}
    return sorted(merits, key=lambda turn: -merits[turn])
