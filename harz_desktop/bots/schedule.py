"""A guess at the operating rounds that are left, and the phase of each."""

from functools import lru_cache
from typing import NamedTuple

from ..engine.assets.bank import TURNS_AFTER_FIRST_LARGEST_CARD
from ..engine.components import Card, Components, Phase
from ..engine.position import Position
from ..engine.state import OperatingRound

_CARDS_PER_ROUND = {1: 0.0, 2: 0.9, 3: 2.2, 4: 1.5}
"""How fast players buy each size, besides the card that MHE takes."""
_HORIZON = 30


class ComingRound(NamedTuple):
    """An operating round to come."""

    phase: Phase
    card: Card
    """What the bank sells then."""
    after_stock_round: bool


class Schedule:
    """The operating rounds that are likely to be left, from the one under way if there is one."""

    def __init__(self, rounds: list[ComingRound], last_card: Card) -> None:
        self.rounds = rounds
        self.last_card = last_card
        self.before_last_card = sum(ahead.card is not last_card for ahead in rounds)
        stock_rounds = [place for place, ahead in enumerate(rounds) if ahead.after_stock_round]
        self.last_stock_round = max(stock_rounds, default=-1)

    def life(self, place: int = 0) -> int:
        """Returns for how many rounds a card bought in this round earns before it is outdated."""
        left = len(self.rounds) - place - 1
        if self.rounds[place].card is self.last_card:
            return left
        return min(left, self.before_last_card - place + 1)

    def next_phase(self, place: int = 0) -> Phase:
        return self.rounds[min(place + 1, len(self.rounds) - 1)].phase


def schedule(position: Position) -> Schedule:
    state = position.state
    now = state.round
    in_set = max(1, now.count - now.number + 1) if isinstance(now, OperatingRound) else 0
    turns = None if state.last_turn is None else max(0, state.last_turn - state.turn)
    return _schedule(position.components, state.phase, state.cards_gone, in_set, turns)


def rounds_left(position: Position) -> int:
    """Estimates how many operating rounds follow the one under way."""
    return len(schedule(position).rounds) - isinstance(position.state.round, OperatingRound)


@lru_cache(maxsize=256)
def _schedule(
    components: Components, phase: int, cards_gone: int, in_set: int, turns: int | None
) -> Schedule:
    economy = components.economy
    last_card, gone = economy.cards[-1], float(cards_gone)
    last_card_phase = economy.phase_index[last_card.phase]
    rounds: list[ComingRound] = []
    while len(rounds) < _HORIZON:
        if after_stock_round := not in_set:
            phase += phase == last_card_phase
            in_set = economy.phases[phase].operating_rounds
        for left in reversed(range(in_set)):
            card = economy.card(int(gone))[0]
            rounds.append(ComingRound(economy.phases[phase], card, after_stock_round))
            after_stock_round = False
            gone += _CARDS_PER_ROUND.get(card.size, 1) + (not left)
            phase = max(phase, economy.phase_index[economy.card(int(gone) - 1)[0].phase])
            if rounds[-1].phase.diesels:
                phase = len(economy.phases) - 1
        if turns is None and phase >= last_card_phase:
            turns = TURNS_AFTER_FIRST_LARGEST_CARD
        if turns == 0:
            break
        in_set, turns = 0, None if turns is None else turns - 1
    return Schedule(rounds, last_card)
