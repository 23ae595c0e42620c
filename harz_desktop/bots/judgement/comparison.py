"""Which of several turns is best, by how much, and how surely."""

from collections.abc import Callable, Sequence
from functools import partial
from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from ...analysis.review.branch import is_past, next_operating_round
from ...analysis.review.turns import end_of_turn, is_bidding
from ...engine import Game
from ...engine.position import Position
from ..choices import Moves, seat_of
from ..schedule import rounds_left
from .opening import is_opening
from .options import merit_for
from .player import WHIM, Player, after_moves, play_out
from .value import Evaluation, evaluate, evaluate_all
from .weights import Weights, shipped

_SPREAD_AT_THE_END, _SPREAD_PER_ROUND = 20, 35
"""How far, at four seats, one look at the gap between two turns is off: a standard deviation."""
_SPREAD_PER_MARK = 0.25
"""A large gap is also off by this part of itself."""
_BIAS_PER_ROUND = 25
"""All looks share the faults of the value and the quick player, so this part never averages out."""
_FURTHER_ROUNDS, _FURTHER_NOISE = 2, 20
"""Playouts after the first go so many rounds further, with more noise, or all would be alike."""
_IN_DOUBT = 0.33
"""A turn gets playouts while it is behind by less than this part of the error."""
_CONTENDERS = 2
"""At most so many turns that are in doubt get playouts at a time."""


class Estimate(NamedTuple):
    """What one turn is worth to the seat that decides."""

    moves: Moves
    lead: float
    """The expected final lead, in marks."""
    chance: float
    loss: float
    """The lead that it gives up against the best turn. That one also weighs the chance to win."""
    error: float
    """Two standard errors of `loss`. A turn with a smaller loss counts as equal to the best."""
    playouts: int
    end: Game
    """Where the turn ends, with what `moves` leave open played by the quick player."""


def compare(
    game: Game,
    turns: Sequence[Moves],
    budget: int = 0,
    seed: int = 0,
    *,
    least_playouts: int = 0,
    cancelled: Callable[[], bool] = lambda: False,
    weights: Weights | None = None,
) -> list[Estimate]:
    """Returns an estimate for each turn, the best first. Of equals, the earlier turn comes first.

    Each turn is first judged by the value at its end. Every turn then gets `least_playouts`, and
    those that might be the best get more until `budget` moves have been played. All turns share
    the seeds of their playouts, so a larger budget only adds to what a smaller one has found.
    Once `cancelled` returns True, the estimates so far are returned.
    """
    ends = [_end_of_turn(game, moves, weights) for moves in turns]
    if is_opening(game) and not all(map(is_opening, ends)):
        # The start auction is valued by figures of its own, so all turns must get beyond it.
        quick = Player(weights=weights)
        ends = [play_out(end, lambda each: not is_opening(each), quick).game for end in ends]
    looks = _Looks(game, evaluate_all(ends, weights), weights)
    builder = str(game.state.actor) if game.state.actor in game.components.railways else None
    player, work = Player(1000 * seed, weights=weights, builder=builder), 0
    while not cancelled():
        due = [place for place, each in enumerate(looks.of) if len(each) <= least_playouts]
        if not due and (work >= budget or len(due := looks.contenders()) < 2):
            break
        fewest = min([len(looks.of[place]) for place in due])
        for place in due:
            if len(looks.of[place]) == fewest and not cancelled():
                value, moves = look(ends[place], next_operating_round(game), fewest, player)
                looks.of[place].append(value)
                work += 1 + moves
    order = looks.best_first()
    return [looks.estimate(place, order[0], turns[place], ends[place]) for place in order]


def look(
    game: Game, last_round: tuple[int, int], number: int, player: Player
) -> tuple[Evaluation, int]:
    """Returns the value after the playout of this number, from 1, and how many moves that took.

    The first ends with the operating round `last_round`, and the later ones go further.
    """
    is_first, moves = number == 1, 0
    player = player._replace(seed=player.seed + number, noise=WHIM if is_first else _FURTHER_NOISE)
    for _ in range(1 if is_first else 1 + _FURTHER_ROUNDS):
        line = play_out(game, partial(is_past, last_round), player)
        game, moves, player = line.game, moves + len(line.moves), player._replace(builder=None)
        last_round = game.turn, getattr(game.state.round, "number", 1)
    return evaluate(game, player.weights), moves


def error_of(game: Game, gaps: Sequence[float]) -> float:
    """Returns two standard errors of the mean of these looks at the gap between two lines."""
    # The fewer the players, the more each one owns.
    scale, rounds = 4 / len(game.names), rounds_left(game)
    usual = scale * (_SPREAD_AT_THE_END + _SPREAD_PER_ROUND * rounds)
    usual = hypot(usual, _SPREAD_PER_MARK * (middle := fmean(gaps)))
    # A few looks can agree by luck, so the usual spread counts like two more of them.
    squares = 2 * usual**2 + sum([(gap - middle) ** 2 for gap in gaps])
    luck = sqrt(squares / (len(gaps) + 1) / len(gaps))
    return 2 * hypot(luck, scale * _BIAS_PER_ROUND * rounds)


def _end_of_turn(game: Game, moves: Moves, weights: Weights | None) -> Game:
    """Returns the position in which the next turn is about to begin, or the bidding has ended.

    The value counts a standing bid as won, which would flatter each low bid.
    """
    is_over = end_of_turn(game)

    def is_settled(position: Position) -> bool:
        return is_over(position) and not is_bidding(position)

    return play_out(after_moves(game, moves).game, is_settled, Player(weights=weights)).game


class _Looks:
    """Holds for each turn the value at its end, and then the value after each playout."""

    def __init__(self, game: Game, values: list[Evaluation], weights: Weights | None) -> None:
        self.of = [[value] for value in values]
        self._game, self._seat = game, seat_of(game)
        self._merit = merit_for(game, weights or shipped())

    def best_first(self) -> list[int]:
        """Returns the places of the turns, by their gaps to the one that has most looks."""
        places = range(len(self.of))
        yardstick = max(places, key=lambda place: len(self.of[place]))
        gaps = [round(fmean(self._gaps(yardstick, place, self._merit)), 1) for place in places]
        return sorted(places, key=gaps.__getitem__)

    def contenders(self) -> list[int]:
        best, *others = self.best_first()
        in_doubt = [
            place
            for place in others
            if 0
            < abs(fmean(gaps := self._gaps(best, place, self._merit)))
            < _IN_DOUBT * error_of(self._game, gaps)
        ]
        return [best, *in_doubt][:_CONTENDERS]

    def estimate(self, place: int, best: int, moves: Moves, end: Game) -> Estimate:
        def lead(value: Evaluation) -> float:
            return value.leads[self._seat]

        def chance(value: Evaluation) -> float:
            return value.chances[self._seat]

        losses, of_best = self._gaps(best, place, lead), self.of[best]
        return Estimate(
            moves=moves,
            lead=fmean(map(lead, of_best)) - fmean(losses),
            chance=min(
                1, max(0, fmean(map(chance, of_best)) - fmean(self._gaps(best, place, chance)))
            ),
            loss=fmean(losses),
            error=0 if place == best else error_of(self._game, losses),
            playouts=len(self.of[place]) - 1,
            end=end,
        )

    def _gaps(self, first: int, second: int, measure: Callable[[Evaluation], float]) -> list[float]:
        """Returns by how much the first turn is ahead in each look that both have had."""
        pairs = zip(self.of[first], self.of[second], strict=False)
        return [measure(one) - measure(other) for one, other in pairs]
