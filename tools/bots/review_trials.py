"""The trials of the review on one game. Each returns plain data, which `review_measure` keeps."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

from msgspec.structs import replace

from harz_desktop.analysis.review.branch import Branch, Stop
from harz_desktop.analysis.review.turns import Turn, end_of_turn, turns_of
from harz_desktop.bots import choose
from harz_desktop.bots.choices import Moves, all_choices, decision_of
from harz_desktop.bots.judgement import evaluate, play_out
from harz_desktop.bots.judgement.depths import DEPTHS
from harz_desktop.bots.judgement.player import WHIM, Player, after_moves
from harz_desktop.bots.review.judging import judge
from harz_desktop.bots.review.review import Review, total_loss
from harz_desktop.engine import Game, Move, Pass, Run, Step
from harz_desktop.engine.assets.finances import win_shares
from harz_desktop.engine.replay import cue_of
from harz_desktop.records import Record
from harz_desktop.records.node import Node

from .games import new_game, play, quick, rotated
from .habits import HABITS, seated

Trial = dict[str, Any]
BLUNDER = 1000
_OWN_SEEDS = 500
"""The review's playouts count their seeds from 1, and those that check it from here."""
_PAIRS_FOR_A_BLUNDER, _PAIRS_FOR_A_MISTAKE = 2, 3


def unseen_game(seed: int) -> Record:
    """Returns a game of `medium`, `strong`, `veteran`, and a `veteran` with a habit."""
    bots = [quick(Player(noise=DEPTHS[name].noise)) for name in ("medium", "strong", "veteran")]
    bots.append(seated(f"veteran+{Random(seed).choice(list(HABITS))}"))
    record = Record(new_game(len(bots)).names)
    for move in play(rotated(bots, seed), seed).moves:
        record.play(move)
    return record


def chances(record: Record) -> Trial:
    """Returns the chart, thinned out, and who won."""
    chart = Review(record, record.current).chances[:-1]
    looks = [(3 * place // len(chart), chart[place]) for place in range(0, len(chart), 5)]
    return {"wins": win_shares(list(record.game.scores.values())), "looks": looks}


def whole_review(record: Record) -> Trial:
    """Reviews the game. The next trial finds that review in the cache."""
    start = process_time()
    review = Review(record, record.current)
    first = process_time() - start
    for part in review.parts():
        review.found |= part()
    review.keep()
    return {
        "first": first,
        "seconds": process_time() - start,
        "decisions": len(review.turns),
        "estimated": sum(not lapse.mistake.missed for lapse in review.lapses()),
    }


def confirmation(record: Record, number: int) -> Trial:
    """Lets `expert` play on from a listed mistake and from the better turn."""
    lapses = [each for each in Review(record, record.current).lapses() if not each.mistake.missed]
    Random(0).shuffle(lapses)
    if number >= len(lapses):
        return {}
    _, turn, mistake = lapses[number]

    def lead(moves: Moves, seed: int) -> float:
        branch = after_moves(turn.game, moves)
        branch.play_on(lambda game: choose(game, "expert", seed), _far_stop(turn.game))
        return evaluate(branch.game).leads[turn.seat]

    seeds = range(_OWN_SEEDS, _OWN_SEEDS + _PAIRS_FOR_A_MISTAKE)
    gaps = [lead(mistake.better, seed) - lead(turn.moves, seed) for seed in seeds]
    return {"loss": mistake.loss, "error": mistake.gap.error, "found": fmean(gaps), "gaps": gaps}


def blunder(record: Record, seed: int) -> Trial:
    """Puts a wild turn in place of a decision, and ranks it if playouts find it a blunder."""
    place, turn, wild = _planted(record, seed)
    if _cost(turn, wild.moves, _OWN_SEEDS) < BLUNDER:
        return {}
    # Fresh seeds, since the first has just been picked for being high.
    seeds = range(_OWN_SEEDS + 1, _OWN_SEEDS + 1 + _PAIRS_FOR_A_BLUNDER)
    if (cost := fmean(_cost(turn, wild.moves, each) for each in seeds)) < BLUNDER:
        return {}
    loss = max([mistake.loss for mistake in judge(wild)], default=0)
    # The player's other decisions stay as they were played.
    rows = Review(record, record.current).costliest(turn.seat)
    ahead = sum(total_loss([each for each in row if each.place != place]) >= loss for row in rows)
    return {"cost": cost, "loss": loss, "found": loss > 0 and ahead < 3, "moves": repr(wild.moves)}


def _far_stop(game: Game) -> Stop:
    """Returns the end of the game's next turn."""
    return lambda position: position.state.turn > game.state.turn + 1


def _cost(turn: Turn, wild: Moves, seed: int) -> float:
    starts = [after_moves(turn.game, moves).game for moves in (turn.moves, wild)]
    ends = [play_out(start, _far_stop(turn.game), Player(seed, WHIM)).game for start in starts]
    return evaluate(ends[0]).leads[turn.seat] - evaluate(ends[1]).leads[turn.seat]


def _planted(record: Record, seed: int) -> tuple[int, Turn, Turn]:
    rng, turns = Random(seed), turns_of(record, record.path(record.current))
    while True:
        turn = turns[place := rng.randrange(len(turns))]
        wild = _wild_turn(turn, rng)
        if any(move != Pass() and move not in turn.moves for move in wild.moves):
            return place, turn, wild


def _wild_turn(turn: Turn, rng: Random) -> Turn:
    branch, nodes = Branch(turn.game), list[Node]()
    while not nodes or branch.waits(end_of_turn(turn.game)):
        move = rng.choice(list(_wild_moves(game := branch.game)))
        nodes.append(Node(0, 0, *cue_of(game), move))
        branch.play(move)
    return Turn(turn.seat, tuple(nodes), turn.game)


def _wild_moves(game: Game) -> Iterator[Move]:
    """Yields any move at its highest price, and no routes where that is allowed."""
    decision = decision_of(game)
    if decision.step is Step.RUN and not game.check(Run(())):
        yield Run(())
    for move in all_choices(game):
        yield replace(move, price=prices[-1]) if (prices := decision.prices(move)) else move
    if decision.may_pass:
        yield Pass()
