"""How far the game has come, and how fast it is likely to go on."""

from functools import lru_cache

from ...engine import Step
from ...engine.components import RANK, Components
from ...engine.moves import Operator
from ...engine.position import Position
from ...engine.state import OperatingRound, Railway
from ..schedule import schedule

_AFTER_PAYOUT = (Step.BUY_MINE, Step.EQUIPMENT, Step.CLOSE, Step.GROW)


class Clock:
    """Counts the operating rounds that are left, and knows who has earned in this one.

    Between operating rounds, the clock stands at the start of the next one.
    """

    def __init__(self, position: Position) -> None:
        self.position, now = position, position.state.round
        self.rounds = len(schedule(position).rounds)
        """The operating rounds that are likely to be left, with the one under way."""
        self.have_earned: tuple[Operator, ...] = ()
        self.part_gone = 0.0
        self._rounds_in_set = position.phase.operating_rounds
        if isinstance(now, OperatingRound):
            self.have_earned = now.order[: now.order.index(now.actor) + (now.step in _AFTER_PAYOUT)]
            self.part_gone = len(self.have_earned) / len(now.order)
            self._rounds_in_set = now.count - now.number + 1

    @property
    def rounds_left(self) -> float:
        """Returns the operating rounds that are left, less the part of this one that is gone."""
        return self.rounds - self.part_gone

    def amounts(self) -> list[float]:
        """Returns the part of a description that all things in this position share."""
        position, state = self.position, self.position.state
        turns_left = -1 if state.last_turn is None else state.last_turn - state.turn
        return [
            self.part_gone,
            1 / len(state.players),
            self.rounds,
            self.rounds * (turns_left >= 0),
            state.turn == 1,
            *[self._rounds_in_set == count for count in (1, 2, 3)],
            *[turns_left == count for count in (0, 1, 2)],
            *_progress(position.components, state.phase, state.cards_gone),
            *_money_at_the_table(position),
        ]


@lru_cache(maxsize=256)
def _progress(components: Components, phase_index: int, cards_gone: int) -> list[float]:
    """Describes the phase, and how many cards must go before each size is on sale."""
    economy = components.economy
    phase, cards_ahead = economy.phases[phase_index], -cards_gone
    amounts: list[float] = [(phase.switcher or 1) >= size for size in (2, 3, 4)]
    amounts += [RANK[phase.colour], phase is economy.phases[-1]]
    for card in economy.cards[:-1]:
        cards_ahead += card.count or 0
        amounts += [max(0, cards_ahead), max(0, min(3, cards_ahead)), cards_ahead <= 0]
    return amounts


def _money_at_the_table(position: Position) -> list[float]:
    """Describes the money that waits for shares and cards. Buying a share leaves it as it is."""
    state, components, card = position.state, position.components, position.next_card
    beyond_all_shares = sum([player.cash for player in state.players])
    for_trains = for_machines = highest_price = railways = 0
    for company in state.companies.values():
        beyond_all_shares -= (company.treasury_shares + company.pool_shares) * company.price
        capital = company.cash + company.treasury_shares * company.price
        if type(company) is Railway:
            for_trains += capital
            railways += 1
        else:
            for_machines += capital
        if company.price > highest_price:
            highest_price = company.price
    mining_companies = len(state.companies) - railways - 1
    return [
        max(-5000, min(5000, beyond_all_shares)),
        for_trains,
        for_machines,
        min(6, for_trains / max(1, card.train_price)),
        min(8, for_machines / max(1, card.machine_price or card.train_price)),
        highest_price / components.economy.market[-1],
        len(components.railways) - railways,
        len(components.mining_companies) - mining_companies,
        sum([mine.player is not None for mine in state.mines.values()]),
    ]
