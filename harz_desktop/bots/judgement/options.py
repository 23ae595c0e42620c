"""The turns worth trying in a position, each with its merit for the seat that decides."""

from collections.abc import Callable, Sequence
from functools import partial

from ...analysis.previews import after
from ...analysis.review.branch import Branch
from ...engine import Consent, Game, Pass, Step
from ...engine.position import Position
from .. import easy
from ..choices import Moves, good_run, seat_of
from . import opening, spending, track, trading
from .clock import Clock
from .memory import Memory
from .value import Evaluation, evaluate_all
from .weights import Weights

_QUICK_RUN_BUDGET, _WIDE_RUN_BUDGET = 300, 3000
_WILL_TO_WIN = 0.5
"""How much the chance to win counts beside the lead. More makes for a smaller lead in matches."""

Options = dict[Moves, float] | list[Moves]
"""Turns with their merits, or in a fixed order where the value has no say."""
_memory = Memory[Options]()


def merit_for(game: Game, weights: Weights) -> Callable[[Evaluation], float]:
    """Returns what the deciding seat maximises, in marks: its lead, and its chance to win."""
    stake = _WILL_TO_WIN * weights.doubt(Clock(game).rounds_left, len(game.names))
    seat = seat_of(game)
    return lambda value: value.leads[seat] + stake * value.chances[seat]


def options(game: Game, weights: Weights, wide: bool) -> Options:
    """Returns the turns worth trying. A wide look takes longer, and tries more of them."""
    return _memory.answers([game], (weights, wide), lambda _: [_search(game, weights, wide)])[0]


def _search(game: Game, weights: Weights, wide: bool) -> Options:
    step, judge = game.state.step, partial(_merits, game, weights)
    if step is Step.RUN:
        return [(good_run(game, _WIDE_RUN_BUDGET if wide else _QUICK_RUN_BUDGET),)]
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
    return dict(zip(turns, judge([_outcome(game, each) for each in turns]), strict=True))


def _outcome(game: Game, moves: Moves) -> Position:
    """Returns where the moves lead, if an offer among them is accepted."""
    if game.state.step is Step.DUTCH_BUY:
        # Play does not go on, or the move that ends the auction would stand apart.
        return opening.after_a_pass(game) if moves == (Pass(),) else after(game, *moves)
    branch = Branch(game)
    for move in moves:
        branch.play(move)
    if branch.game.state.proposal:
        branch.play(Consent(True))
    return branch.game


def _merits(game: Game, weights: Weights, outcomes: Sequence[Position]) -> list[float]:
    merit = merit_for(game, weights)
    return [round(merit(value), 1) for value in evaluate_all(outcomes, weights)]
