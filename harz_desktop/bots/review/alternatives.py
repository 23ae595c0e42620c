"""What `expert` would have made of a turn, from each move on at which it disagrees."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from ...analysis.choices import counterpart
from ...analysis.review.branch import Branch
from ...analysis.review.turns import Turn, moment
from ...engine import BidConcession, Game, Move, Pass, Run, Step
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import revenue
from ...engine.position import Position
from ...engine.replay import cue_of
from ...records.node import Node
from ..choices import choices
from ..expert import think
from ..levels import choose
from .playing import quick_move


class Way(NamedTuple):
    """One way to take a turn."""

    moves: tuple[Move, ...]
    branch: Branch
    """At the end of the turn."""
    parts_at: Step
    """The step at which it leaves the moves that were played."""
    missed: int = 0
    """If it differs in the run alone, what that earns more."""
    at_most: float = inf
    """What a hint says that it gains, if a hint weighs the played move at all."""


def as_played(turn: Turn) -> Way:
    """`expert` finishes a turn that was broken off."""
    branch = Branch(turn.game)
    for node in turn.nodes:
        # A recorded move stands, even at a step that would have been skipped.
        branch.waits(partial(_is_due, node))
        branch.play(node.move)
    return Way(turn.moves, _finished(turn, branch), turn.game.state.step)


def alternatives(turn: Turn) -> Iterator[Way]:
    """In the order of the turn. Each is legal from its start, and asks for no new consent."""
    branch = Branch(turn.game)
    for place, node in enumerate(turn.nodes):
        if not (branch.waits(partial(_is_over, turn)) and _is_due(node, game := branch.game)):
            return
        move, step = node.move, node.step
        if isinstance(move, Run):
            yield from _with_best_run(turn, branch, move, turn.moves[place + 1 :])
        elif _decides(turn, game) and (step is not Step.CONSENT or not place):
            yield from _with_advised_move(turn, branch, move)
        if game.check(move):
            return
        branch.play(move)


def _with_advised_move(turn: Turn, before: Branch, move: Move) -> Iterator[Way]:
    game = before.game
    merits = {plan.moves[0]: plan.merit for plan in think(game, 0)}
    if move in (next(iter(merits)), own := _unasked(game, list(merits))):
        return
    way = _way(turn, before, own)
    if _only_put_off(turn, way):
        if move == Pass() or Pass() not in merits:
            return
        way = _way(turn, before, own := Pass())
    # A merit in an operating turn counts on the moves that `expert` would go on with.
    if len(turn.moves) == 1 and move in merits and game.decision and not game.decision.operator:
        way = way._replace(at_most=merits[own] - merits[move])
    yield way


def _with_best_run(turn: Turn, before: Branch, run: Run, rest: Sequence[Move]) -> Iterator[Way]:
    game = before.game
    best = game.best_run(str(game.operator))
    earned = revenue(operating_map(game), run.routes) if run.revenue is None else run.revenue
    if best.revenue and best.revenue > earned:
        yield _way(turn, before, best, *rest)._replace(missed=best.revenue - earned)


def _way(turn: Turn, before: Branch, *moves: Move) -> Way:
    """As many of the moves as are legal, and then `expert`'s."""
    branch = before.copy()
    _play(turn, branch, moves)
    own = tuple(_finished(turn, branch).moves)
    return Way(own[:1] if turn.game.state.proposal else own, branch, before.game.state.step)


def _play(turn: Turn, branch: Branch, moves: Sequence[Move]) -> bool:
    """Whether all could be made."""
    for move in moves:
        if not branch.waits(partial(_is_over, turn)) or branch.game.check(move):
            return False
        branch.play(move)
    return True


def _only_put_off(turn: Turn, way: Way) -> bool:
    """A chance that came again in the same round is lost only when it comes for the last time."""
    moves = [move for move in way.moves if move != Pass()]
    for state in turn.later if moves else ():
        game = turn.game.at(state)
        if isinstance(bid := moves[0], BidConcession):
            if any(each.company == bid.company for each in choices(game, BidConcession)):
                return True
        elif _play(turn, Branch(game), moves):
            return True
    return False


def _finished(turn: Turn, branch: Branch) -> Branch:
    """A bid or a purchase at an auction is a whole turn."""
    if moment(turn.game) is None:
        return branch
    return branch.play_on(partial(_advised, turn), partial(_is_over, turn))


def _is_due(node: Node, position: Position) -> bool:
    return cue_of(position) == (node.step, node.actor)


def _is_over(turn: Turn, position: Position) -> bool:
    return moment(position) != moment(turn.game)


def _decides(turn: Turn, game: Game) -> bool:
    return game.decision is not None and game.decision.player == turn.seat


def _advised(turn: Turn, game: Game) -> Move:
    if game.state.step is Step.RUN:
        return choose(game, "expert")
    if not _decides(turn, game):
        return quick_move(game)
    return _unasked(game, [plan.moves[0] for plan in think(game, 0)])


def _unasked(game: Game, moves: list[Move]) -> Move:
    """Nobody knows whether another player would have agreed."""
    unasked = (move for move in moves if move == Pass() or counterpart(game, move) is None)
    return next(unasked, moves[0])
