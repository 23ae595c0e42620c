"""Which of the differences between two ways to take a turn matter most to the player."""

from functools import partial
from itertools import dropwhile

from ...analysis.review.branch import Branch, is_past, next_operating_round
from ...analysis.review.differences import (
    OF_SEATS,
    Aspect,
    Difference,
    Facts,
    differences,
    happenings,
    stake,
    standing,
)
from ...analysis.review.turns import Turn
from ...engine import Event, Game, Step, events
from ...engine.moves import Operator
from ...engine.position import Position
from ...engine.state import OperatingRound, StockRound
from ..schedule import rounds_left
from .judging import Mistake
from .playing import quick_move

_GRAVE, _PLAIN = 10_000, 100
"""Weights, like marks, of what has no amount."""
_FAR_REACHING = Aspect.INSOLVENT, Aspect.INCOME, Aspect.PAID
_BIDDING = Step.PREMIUM_BID, Step.CONCESSION_BID
_MOST_ROUNDS = 4
"""For so long a difference in earnings is taken to last."""


def reasons(turn: Turn, mistake: Mistake) -> tuple[Difference, ...]:
    """The weightiest that shows at once, and the weightiest of the next operating round."""
    if mistake.exact:
        key = Aspect.RUN, turn.game.operator
        earned, most = (happenings(each).get(key, 0) for each in mistake.events)
        return (Difference(Aspect.BEST_RUN, key[1], earned, most),)
    played, better = map(partial(_Course, turn), mistake.ends, mistake.events)
    scales = _Scales(turn, better.branch.game)
    at_once = differences(played.at_once, better.at_once)
    known, touched = [each[:4] for each in at_once], _touched(turn, mistake, at_once)
    later = [
        each
        for each in differences(played.later, better.later, later=True)
        if each[:4] not in known and (each.aspect in _FAR_REACHING or each.subject in touched)
    ]
    first = scales.weighty(at_once)[:1]
    return (*first, *scales.weighty(later))[:2]


def _touched(turn: Turn, mistake: Mistake, at_once: list[Difference]) -> set[object]:
    """The mines and companies that the turn is about. What befalls others is mostly chance."""
    touched: set[object] = {each.subject for each in at_once if each.aspect not in OF_SEATS}
    for each in at_once:
        if each.aspect is Aspect.SHARES:
            touched |= {name for name, _ in each.played.items() ^ each.better.items()}
    touched |= {getattr(move, "company", None) for move in turn.moves}
    played, better = mistake.ends
    if played.state.phase != better.state.phase:
        touched |= {*played.state.companies, *played.state.mines}
    elif (played.state.tiles, played.state.markers) != (better.state.tiles, better.state.markers):
        touched |= set(played.components.railways)
    return touched | {turn.game.decision and turn.game.decision.operator}


class _Course:
    def __init__(self, turn: Turn, ended: Game, happened: list[Event]) -> None:
        now, self._last = turn.game.state.round, next_operating_round(turn.game)
        operators = [now.actor] if isinstance(now, OperatingRound) else []
        self.at_once: Facts = standing(ended, operators) | happenings(happened)
        self.branch = Branch(ended)
        if not operators:
            self.branch.play_on(quick_move, lambda at: isinstance(at.state.round, OperatingRound))
        self.later = standing(self.branch.game) if not operators else {}
        self.branch.play_on(quick_move, partial(is_past, self._last))
        in_last = happenings(list(dropwhile(self._is_earlier, self.branch.events)))
        recurring = Aspect.PROFIT, Aspect.RUN, Aspect.INCOME, Aspect.PURCHASE
        since = happenings(self.branch.events).items()
        self.later |= {key: value for key, value in since if key[0] not in recurring}
        self.later |= {key: value for key, value in in_last.items() if key[0] in recurring}

    def _is_earlier(self, event: Event) -> bool:
        if not isinstance(event, events.RoundStarted):
            return True
        return (event.turn, getattr(event.round, "number", 0)) < self._last


class _Scales:
    """A weight above 0 says that the played way is the worse one for the player."""

    def __init__(self, turn: Turn, later: Position) -> None:
        self.game, self.seat, self.later = turn.game, turn.seat, later
        now = turn.game.state.round
        self.operator = now.actor if isinstance(now, OperatingRound) else None
        self.rounds = min(_MOST_ROUNDS, rounds_left(turn.game))

    def weighty(self, found: list[Difference]) -> list[Difference]:
        weighed = sorted([(self._weight(each), each) for each in found], key=lambda pair: -pair[0])
        return [each for weight, each in weighed if weight > 0]

    def _weight(self, each: Difference) -> float:
        if each.aspect in OF_SEATS:
            return self._of_player(each) if each.subject == self.seat else 0
        if each.aspect in (Aspect.RUN, Aspect.PROFIT, Aspect.TREASURY, Aspect.PRICE):
            return self._of_amount(each)
        return self._of_event(each)

    def _of_player(self, each: Difference) -> float:
        match each.aspect:
            case Aspect.PAID:
                return _GRAVE * (not each.later or self.game.state.step in _BIDDING)
            case Aspect.SHARES:
                return (
                    3 * _PLAIN * (isinstance(self.game.state.round, StockRound) and not each.later)
                )
            case Aspect.INCOME:
                return float((each.better or 0) - (each.played or 0))
        # Cash and worth tell least, since all else ends in them.
        return float(each.better - each.played) / (4 if self.operator else 1000) * (not each.later)

    def _of_amount(self, each: Difference) -> float:
        if each.played is None or each.better is None:
            return 0
        gain = float(each.better - each.played) * self._stake(each.subject)
        if each.aspect is Aspect.PRICE:
            company = self.game.state.companies.get(each.subject)
            return gain * company.share_count * (not each.later) if company else 0
        if each.aspect is Aspect.TREASURY:
            return gain * bool(self.rounds)
        if not each.later:
            return 2 * gain * (each.aspect is Aspect.RUN)
        near = 1 if each.subject == self.operator else 0.5
        return gain * self.rounds * near * (each.aspect is Aspect.PROFIT)

    def _of_event(self, each: Difference) -> float:
        happens = (each.played is not None) - (each.better is not None)
        own = bool(each.subject == self.operator)
        match each.aspect:
            case Aspect.INSOLVENT:
                return _GRAVE * happens * self._stake(each.subject)
            case Aspect.CLOSED:
                return 5 * _PLAIN * (1 if own else happens * self._stake(each.subject))
            case Aspect.LAPSED:
                return _GRAVE if each.played == self.seat else 0
            case Aspect.PRESIDENT if each.better == self.seat:
                return 4 * _PLAIN
            case Aspect.PRESIDENT:
                return 2 * _PLAIN * (each.played == self.seat and each.better is None)
            case Aspect.OWNER:
                return _PLAIN * (not each.later) * (1 + bool(self.operator))
            case Aspect.CONNECTED:
                return -2 * _PLAIN * happens * (not each.later) * self._stake(each.subject)
            case Aspect.PURCHASE:
                return 2 * _PLAIN * (own and each.later and each.played is None)
        return _PLAIN * (1.5 if each.aspect is Aspect.EQUIPMENT else 1) * (not each.later)

    def _stake(self, operator: Operator) -> float:
        """A company may be founded, or a mine be sold, in the meantime."""
        return stake(self.game, self.seat, operator) or stake(self.later, self.seat, operator)
