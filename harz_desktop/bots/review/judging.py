"""What a turn cost, by `compare`. The review, the tutor, Try again and the hint all ask here."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...analysis.previews import supposing
from ...analysis.review.differences import DifferenceKind, games_along, kind_at, parting
from ...analysis.review.turns import Turn, end_of_turn
from ...engine import Game, Run
from ...engine.network.railway_map import operating_map
from ...engine.network.revenue import revenue
from ...system.worker import is_cancelled
from ..choices import Moves, decision_of, seat_of
from ..judgement import Estimate, candidates, compare, error_of, evaluate
from ..judgement.player import after_moves
from ..judgement.value import leads_of

FIRST_PLAYOUTS, _FULL_PLAYOUTS = 2, 6
"""A suspect turn gets the first few playouts, and needs the full number to count as a mistake."""
_SUSPECT, _NEARLY_CLEAR = 0.55, 0.8
"""A loss below this part of its error gets no more playouts: before the full number, and after."""
_MOST_OF_A_LOSS = 0.75
_MORE_PLAYOUTS = 12


class Gap(NamedTuple):
    """By how much one turn leaves its player's final lead ahead of another, in marks."""

    marks: int
    error: int
    playouts: int

    @property
    def is_clear(self) -> bool:
        return abs(self.marks) > self.error

    @property
    def more_playouts(self) -> int:
        """Returns how many playouts the gap has after the user has chosen "Play it out"."""
        return max(_MORE_PLAYOUTS, 2 * self.playouts)


class Mistake(Struct, frozen=True):
    kind: DifferenceKind
    better: Moves
    """The whole better turn. It leaves the played one at the move that carries the loss."""
    gap: Gap
    missed: int = 0
    """How much more the best run earns than the one played, exactly. Other mistakes have 0."""

    @property
    def loss(self) -> int:
        """Returns the marks of final lead that it costs, or 0 if playouts do not bear it out."""
        if self.missed:
            return max(1, self.gap.marks)
        return self.gap.marks if self.gap.marks > self.gap.error else 0


def gap_between(one: Estimate, other: Estimate) -> Gap:
    """Returns by how much the first is ahead. Both must come from the same comparison."""
    error, playouts = max(one.error, other.error), min(one.playouts, other.playouts)
    return Gap(round(one.lead - other.lead), round(error), playouts)


def estimates(game: Game, turns: list[Moves], playouts: int = 0) -> list[Estimate]:
    """Returns the estimates in the order of the turns. Everybody who asks gets the same seeds."""
    found = compare(
        game, list(dict.fromkeys(turns)), least_playouts=playouts, cancelled=is_cancelled
    )
    return [next(each for each in found if each.moves == moves) for moves in turns]


def whole_turn(game: Game, moves: Moves) -> Moves:
    """Returns the moves with those that the computer would add, up to the next player's decision.

    It makes no offer of its own, since nobody knows whether a person would agree.
    """
    branch, is_over = after_moves(game, moves), end_of_turn(game)
    while not branch.moves or (
        branch.waits(is_over) and decision_of(branch.game).player == seat_of(game)
    ):
        turns = candidates(here := branch.game)
        unasked = (turn for turn in turns if not after_moves(here, turn).game.state.proposal)
        branch = after_moves(game, (*branch.moves, *next(unasked, turns[0])))
    return tuple(branch.moves)


def judge(turn: Turn) -> tuple[Mistake, ...]:
    """Returns the turn's mistakes, the costlier first: at most a short run and one other."""
    if turn.outbid:
        return ()
    mistakes = [*_short_run(turn.game, turn.moves), *_estimated_mistake(turn)]
    return tuple(sorted(mistakes, key=lambda mistake: -mistake.loss))


def played_out(turn: Turn, mistake: Mistake) -> Mistake:
    """Returns the mistake as further playouts correct it."""
    both = estimates(turn.game, [mistake.better, turn.moves], mistake.gap.more_playouts)
    return replace(mistake, gap=gap_between(*both))


def judge_again(turn: Turn, earlier: Turn) -> tuple[Gap | None, tuple[Mistake, ...]]:
    """Returns what a turn gains on the earlier try (None if it is the same), and its mistakes."""
    if turn.moves == earlier.moves:
        return None, judge(turn)
    both = estimates(turn.game, [turn.moves, earlier.moves], _FULL_PLAYOUTS)
    return gap_between(*both), judge(turn)


def _legal_part(game: Game, played: Moves) -> Iterator[tuple[int, Game]]:
    """Yields each move's place and the game before it, up to a move that was only waived."""
    for place, (move, before) in enumerate(zip(played, games_along(game, played), strict=False)):
        yield place, before
        if before.check(move):
            return


def _short_run(game: Game, played: Moves) -> Iterator[Mistake]:
    for place, before in _legal_part(game, played):
        if not isinstance(run := played[place], Run):
            continue
        company = before.railway(before.operator)
        best = before.best_run(company.id)
        earned = revenue(operating_map(before), run.routes) if run.revenue is None else run.revenue
        if (missed := (best.revenue or 0) - earned) > 0:
            # Only the run is to differ, so the rest stays as played as far as that is legal.
            moves = (*played[:place], best)
            for move in played[place + 1 :]:
                branch = after_moves(game, moves)
                if not branch.waits(end_of_turn(game)) or branch.game.check(move):
                    break
                moves += (move,)
            full, short = estimates(game, [whole_turn(game, moves), played])
            # The value would take the short run for all that the network can earn from now on.
            last_run = full.end.railway(company.id).last_run
            end, seat = supposing(short.end, company.id, last_run=last_run), seat_of(game)
            # So small a sum can drown in the value's error, but its payout is certain.
            paid = [missed * count / company.share_count for count in company.holdings]
            marks = round(max(full.lead - evaluate(end).leads[seat], leads_of(paid)[seat]))
            gap = Gap(marks, round(error_of(game, [marks])), 0)
            yield Mistake(DifferenceKind.RUNS, full.moves, gap, missed)


def _alternatives(game: Game, played: Moves) -> Iterator[tuple[DifferenceKind, Moves]]:
    """Yields the computer's turn from each move on at which it disagrees, with that move's kind."""
    advised: Moves = ()
    for place, before in _legal_part(game, played):
        if parting(advised, played) < place or len(advised) <= place:
            advised = whole_turn(game, played[:place])
        if parting(advised, played) == place < len(advised):
            yield kind_at(before), advised


def _is_only_put_off(turn: Turn, better: Moves) -> bool:
    """Tells whether the player who passed can still make the better moves at their next turn."""
    if not turn.again:
        return False
    later = turn.game.at(turn.again[1])
    for move in better:
        if later.check(move):
            return False
        later.play(move)
    return True


def _estimated_mistake(turn: Turn) -> Iterator[Mistake]:
    game, played = turn.game, turn.moves
    alternatives = list(_alternatives(game, played))
    if not alternatives or _is_only_put_off(turn, alternatives[0][1]):
        return
    if not (culprit := _culprit(game, played, alternatives)):
        return
    kind, better = culprit
    for playouts in (0, FIRST_PLAYOUTS, _FULL_PLAYOUTS, _MORE_PLAYOUTS):
        gap = gap_between(*estimates(game, [better, played], playouts))
        if playouts >= _FULL_PLAYOUTS and gap.marks > gap.error:
            yield Mistake(kind, better, gap)
            return
        if gap.marks <= gap.error * (_SUSPECT if playouts < _FULL_PLAYOUTS else _NEARLY_CLEAR):
            return


def _culprit(
    game: Game, played: Moves, alternatives: list[tuple[DifferenceKind, Moves]]
) -> tuple[DifferenceKind, Moves] | None:
    """Returns the last alternative that still makes good most of the loss, a short run aside."""
    as_played, *others = estimates(game, [played, *[moves for _, moves in alternatives]])
    gains: dict[tuple[DifferenceKind, Moves], float] = {}
    by_run = 0.0
    for alternative, estimate in zip(alternatives[::-1], others[::-1], strict=True):
        gain = estimate.lead - as_played.lead
        if alternative[0] is DifferenceKind.RUNS:
            by_run = max(0, gain - max([0, *gains.values()]))
        else:
            gains[alternative] = gain - by_run
    most = max([0, *gains.values()])
    return next((each for each, gain in gains.items() if gain > _MOST_OF_A_LOSS * most), None)
