"""The quick player, who takes the candidate with the best value, and the playouts that it plays."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...analysis.previews import after
from ...analysis.review.branch import Branch, Stop
from ...analysis.review.turns import moment
from ...analysis.trial_turn import is_legal
from ...engine import BidConcession, BidPremium, Consent, Game, Move, Pass, Step
from ...engine.position import Position
from .. import easy
from ..chance import taste
from ..choices import Moves, seat_of
from ..runs import good_run
from ..schedule import rounds_left
from . import opening, spending, track, trading
from .clock import Clock
from .value import Evaluation, evaluate_all
from .weights import Weights, shipped

WHIM = 4
"""The noise that lets games and playouts differ by their seed, and costs next to nothing."""
_QUICK_RUN_BUDGET, _WIDE_RUN_BUDGET = 30, 3000
_TURNS_PER_FIRST_MOVE = 3
_WILL_TO_WIN = 0.5
"""How much the chance to win counts beside the lead. More makes for a smaller lead in matches."""
_PATIENCE, _MOST_PATIENCE = 0.4, 25
"""In the Dutch auction a player waits unless an item gains this part of the premium, or so much."""
_TASTE_IN_THE_OPENING = 100
"""So much further noise moves a bid by a few marks, so that each game begins differently."""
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

    def leaning(self, game: Game, moves: Moves) -> float:
        """Returns the marks by which this player overrates the moves."""
        marks = sum([self.liking(game, move) for move in moves]) if self.liking else 0.0
        if self.noise:
            seat, most = seat_of(game), self.noise * (rounds_left(game) + 0.5)
            if opening.is_opening(game):
                most += _TASTE_IN_THE_OPENING
            # Not the whole position, so that two lines have the same luck at the same choice.
            when = moment(game) or game.state.turn
            for move in moves:
                if not isinstance(move, Pass):
                    marks += taste(self.seed, seat, f"{when} {_without_bid(move)}", most) - 1
        return marks


def _without_bid(move: Move) -> object:
    """Returns what a taste is for. It stays the same while the bids rise."""
    if isinstance(move, BidConcession):
        return move.company
    return "premium" if isinstance(move, BidPremium) else move


def merit_for(game: Game, weights: Weights | None = None) -> Callable[[Evaluation], float]:
    """Returns what the deciding seat maximises, in marks: its lead, and its chance to win."""
    seat, players = seat_of(game), len(game.names)
    stake = _WILL_TO_WIN * (weights or shipped()).doubt(Clock(game).rounds_left, players)
    return lambda value: value.leads[seat] + stake * value.chances[seat]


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


def quick_move(game: Game, player: Player) -> Move:
    """Returns the first of the moves that the quick player makes next."""
    return _first_move(game, _ranked(game, player, wide=False)[0])


def quick_turn(game: Game, player: Player) -> Moves:
    """Returns the moves that the quick player makes next."""
    return _playable(game, _ranked(game, player, wide=False)[0])


def play_out(game: Game, until: Stop, seed: int, weights: Weights | None = None) -> Branch:
    """Lets the quick player play all seats until `until` holds or the game ends.

    Returns the line, with its `game`, `moves` and `events`. With seed 0 it always takes the best.
    """
    branch, player = Branch(game), Player(seed, WHIM * bool(seed), weights=weights)
    while branch.waits(until) and len(branch.moves) < _LONGEST_PLAYOUT:
        for move in quick_turn(branch.game, player):
            if branch.waits(until):
                branch.play(move)
    return branch


def after_moves(game: Game, moves: Moves) -> Branch:
    """Returns the line that ends with the last of the moves, before anything follows by itself."""
    branch = Branch(game)
    for place, move in enumerate(moves):
        if place:
            branch.waits(lambda _: False)
        branch.play(move)
    return branch


def _first_move(game: Game, moves: Moves) -> Move:
    """The search of an operating turn leaves out the passes."""
    is_due = game.state.step not in spending.STEPS or (moves and is_legal(game, moves[0]))
    return moves[0] if is_due else Pass()


def _playable(game: Game, moves: Moves) -> Moves:
    return spending.with_passes(game, moves) if game.state.step in spending.STEPS else moves


def _ranked(game: Game, player: Player, wide: bool) -> list[Moves]:
    """Returns the turns in the player's order. A wide look takes longer, and tries more of them."""
    step, judge = game.state.step, partial(_merits, game, player)
    weights = player.weights or shipped()
    if step is Step.RUN:
        budget = _WIDE_RUN_BUDGET if wide else _QUICK_RUN_BUDGET
        return [(good_run(game, str(game.operator), budget),)]
    if step is Step.SWITCHERS:
        return [(easy.choose(game, 0),)]
    if step in track.STEPS:
        return track.building(game, wide)
    if step in spending.STEPS:
        return spending.search(game, judge, wide)
    if step is Step.STOCK:
        turns = trading.stock_round(game, weights, wide)
    elif step is Step.CONCESSION_BID:
        turns = trading.concession_auction(game)
    elif step is Step.CONSENT:
        # An offer must pass the rule of thumb as well as the value: either alone can be fooled.
        turns = list(dict.fromkeys([(Consent(False),), (easy.choose(game, 0),)]))
    else:
        turns = trading.start_auction(game, weights, wide)
    if len(turns) == 1:
        return turns
    merits = dict(zip(turns, judge(turns, [_outcome(game, each) for each in turns]), strict=True))
    ranked = sorted(turns, key=lambda turn: -merits[turn])
    waiting = (Pass(),)
    if waiting in merits and merits[ranked[0]] - merits[waiting] < _patience(game, weights):
        ranked.sort(key=lambda turn: turn != waiting)
    return ranked


def _patience(game: Game, weights: Weights) -> float:
    """Returns the gain that a player lets go by, since the item may be there for less later."""
    if not game.premium:
        return 0
    return min(_PATIENCE * game.premium, _MOST_PATIENCE) * opening.prices(game, weights).mark


def _outcome(game: Game, moves: Moves) -> Position:
    """Returns where the moves lead, if an offer among them is accepted."""
    if game.state.step is Step.DUTCH_BUY:
        # A pass changes nothing here, or the one that ends the auction would stand apart.
        return after(game, *moves)
    branch = Branch(game)
    for move in moves:
        branch.play(move)
    if branch.game.state.proposal:
        branch.play(Consent(True))
    return branch.game


def _merits(
    game: Game, player: Player, turns: Sequence[Moves], outcomes: Sequence[Position]
) -> list[float]:
    merit, values = merit_for(game, player.weights), evaluate_all(outcomes, player.weights)
    return [
        round(merit(value) + player.leaning(game, turn), 1)
        for turn, value in zip(turns, values, strict=True)
    ]
