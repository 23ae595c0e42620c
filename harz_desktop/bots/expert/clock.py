"""How far the game has come, in the figures that all valuations of one moment share."""

from ...engine.components import RANK
from ...engine.position import Position
from ...engine.state import OperatingRound
from ..schedule import schedule


class Clock:
    """Between operating rounds it stands at the start of the next."""

    def __init__(self, position: Position, gone: float) -> None:
        """So much of the operating round is `gone`."""
        state, economy = position.state, position.components.economy
        self.phase, self.last_phase = position.phase, economy.phases[-1]
        self.card, self.last_card = position.next_card, economy.cards[-1]
        self.later_phase = next(
            (
                phase
                for phase in economy.phases[state.phase :]
                if phase.machine_maintenance != self.phase.machine_maintenance
            ),
            self.last_phase,
        )
        """The next in which maintenance rises."""
        self.rounds = len(schedule(position).rounds)
        self.figures = [gone, *self._time(position), *self._cards(position), *_money(position)]

    def _time(self, position: Position) -> list[float]:
        state, now = position.state, position.state.round
        in_set = self.phase.operating_rounds
        if isinstance(now, OperatingRound):
            in_set = now.count - now.number + 1
        turns = -1 if state.last_turn is None else state.last_turn - state.turn
        return [
            1 / len(state.players),
            self.rounds,
            self.rounds * (turns >= 0),
            state.turn == 1,
            *[in_set == count for count in (1, 2, 3)],
            *[turns == count for count in (0, 1, 2)],
            *[(self.phase.switcher or 1) >= size for size in (2, 3, 4)],
            RANK[self.phase.colour],
            self.phase is self.last_phase,
        ]

    def _cards(self, position: Position) -> list[float]:
        """How many must go before each size is on sale."""
        figures, before = list[float](), -position.state.cards_gone
        for card in position.components.economy.cards[:-1]:
            before += card.count or 0
            figures += [max(0, before), max(0, min(3, before)), before <= 0]
        return figures


def _money(position: Position) -> list[float]:
    """Buying a share leaves these as they are, so that they last through a stock round."""
    state, components = position.state, position.components
    spare = sum([player.cash for player in state.players])
    trains = machines = highest = 0
    for company in state.companies.values():
        spare -= (company.treasury_shares + company.pool_shares) * company.price
        capital = company.cash + company.treasury_shares * company.price
        if company.id in components.railways:
            trains += capital
        else:
            machines += capital
        highest = max(highest, company.price)
    card = position.next_card
    return [
        max(-5000, min(5000, spare)),
        trains,
        machines,
        min(6, trains / max(1, card.train_price)),
        min(8, machines / max(1, card.machine_price or card.train_price)),
        highest / components.economy.market[-1],
        len(components.railways.keys() - state.companies.keys()),
        len(components.mining_companies.keys() - state.companies.keys()),
        sum([mine.player is not None for mine in state.mines.values()]),
    ]
