"""What each player can expect to end the game with."""

from typing import NamedTuple

from msgspec.structs import replace

from ...analysis.founding import route_cost
from ...engine import Step
from ...engine.assets.shares import SHARES_TO_FLOAT, has_fixed_price
from ...engine.moves import Operator
from ...engine.position import Position
from ...engine.state import Company, Mine, MiningCompany, OperatingRound, Railway
from ...engine.turn_order import steps_of
from ..easy.consent import has_a_home
from ..easy.stock import shares_to_float
from ..geography import effort_to_connect
from ..schedule import schedule
from ..survey import survey
from .business import Mining, Railroading
from .forecast import Books, Forecast, forecast
from .horizon import horizon_for
from .simple_forecasts import mine_forecast, state_railway_forecast
from .weights import Weights


class Worth(NamedTuple):
    """What a player can expect to end the game with, in marks, by where it comes from."""

    cash: int
    """In hand after the move."""
    shares: int
    """The player's shares at their expected final prices."""
    mines: int
    """The player's independent mines."""
    income: int
    """Dividends and mines' profits still to come, and what reinvesting money adds."""

    @property
    def total(self) -> int:
        return sum(self)


class Valuer:
    """Values positions that are a move or two away from its own, within the same turn.

    Wherever `done` is given, the operator is through with the present step.
    """

    def __init__(self, position: Position, weights: Weights) -> None:
        self.root, self.weights = position, weights
        self.horizon = horizon_for(position.components, schedule(position), weights)
        self.money = self.horizon.money[0]
        """What a mark in a player's hand is taken to become."""
        self._before: dict[str, Forecast] = {}

    def merit(self, position: Position, seat: int, done: bool = False) -> float:
        """What the player gains against the own position, less a part of what the others gain."""
        state, old = position.state, self.root.state
        count = len(state.players)
        others = -self.weights.rivalry / (count - 1)
        stakes = [1 if each == seat else others for each in range(count)]

        def held(future: Forecast, company: Company) -> float:
            shares = sum([stake * n for stake, n in zip(stakes, company.holdings, strict=True)])
            return shares * future.share + self._unsold(company, future) * sum(stakes) / count

        cash = [new.cash - was.cash for new, was in zip(state.players, old.players, strict=True)]
        merit = self.money * sum([stake * gain for stake, gain in zip(stakes, cash, strict=True)])
        changed = [mine for mine in state.mines.values() if mine != old.mines[mine.id]]
        for mine in changed:
            for sign, each in ((1, mine), (-1, old.mines[mine.id])):
                if each.player is not None:
                    merit += sign * stakes[each.player] * self.mine(each).share
        touched = {old.round.actor, *[mine.company for mine in changed]}
        for name, company in state.companies.items():
            if name in touched or company != old.companies.get(name):
                merit += held(self.company(position, company, done), company)
                if name in old.companies:
                    merit -= held(self.before(name), old.companies[name])
        return merit

    def worths(self, position: Position, done: bool = False) -> list[Worth]:
        state = position.state
        parts = [[p.cash, 0.0, 0.0, p.cash * (self.money - 1)] for p in state.players]
        for company in state.companies.values():
            future = self.company(position, company, done)
            for own, count in zip(parts, company.holdings, strict=True):
                own[1] += count * future.price
                own[3] += count * future.income + self._unsold(company, future) / len(parts)
        for mine in state.mines.values():
            if mine.player is not None:
                parts[mine.player][2] += self.mine(mine).price
                parts[mine.player][3] += self.mine(mine).income
        return [Worth(*map(round, own)) for own in parts]

    def _unsold(self, company: Company, future: Forecast) -> float:
        """What all players together will gain by the shares that none of them has yet."""
        if self.horizon.schedule.last_stock_round < 0:
            return 0
        surplus = max(0, future.share - self.money * company.price)
        return future.new_shares + (company.treasury_shares + company.pool_shares) * surplus

    def mine(self, mine: Mine) -> Forecast:
        to_earn = self._to_come(mine.id, Step.PAYOUT, done=False)
        unformed = self.root.components.mining_companies.keys() - self.root.state.companies.keys()
        wanted = len(unformed) > 1 or has_a_home(self.root, mine.id)
        effort = effort_to_connect(self.root, mine.id)
        return mine_forecast(self.horizon, mine, effort, to_earn, wanted)

    def before(self, name: str) -> Forecast:
        """In the valuer's own position."""
        if name not in self._before:
            self._before[name] = self.company(self.root, self.root.state.companies[name])
        return self._before[name]

    def company(self, position: Position, company: Company, done: bool = False) -> Forecast:
        if books := self.books(position, company, done):
            return forecast(self.horizon, books)
        if isinstance(company, Railway):
            return Forecast(0, company.price)
        train, fixed = position.state_railway.train, has_fixed_price(position, company)
        return state_railway_forecast(self.horizon, company.price, train, fixed)

    def books(self, position: Position, company: Company, done: bool = False) -> Books | None:
        """None for MHE, and for a railway that will not float."""
        business: Mining | Railroading
        needs_train, cash = False, company.cash
        if isinstance(company, MiningCompany):
            mines = tuple([position.state.mines[number] for number in company.mines])
            charter = position.components.mining_companies[company.id]
            business = Mining(mines, charter.bonus, self._room(position, company))
        elif isinstance(company, Railway) and _floats(position, company):
            if not company.floated:
                cash += company.treasury_shares * company.price
                company = replace(company, treasury_shares=0, pool_shares=company.treasury_shares)
            business = self._lines(company)
            needs_train = company.concession_pending and not business.local_train
            cash -= route_cost(self.root, company.id)
        else:
            return None
        steps = (Step.PAYOUT, Step.EQUIPMENT, Step.GROW)
        earn, buy, grow = [self._to_come(company.id, step, done) for step in steps]
        shares = company.share_count, company.treasury_shares, company.pool_shares
        return Books(business, company.price, cash, *shares, needs_train, earn, buy, grow)

    def _room(self, position: Position, company: MiningCompany) -> int:
        """How many of its president's independent mines it could still take."""
        charter = position.components.mining_companies[company.id]
        spare = [m for m in position.state.mines.values() if m.player == company.president]
        return max(0, min(len(spare), charter.most_mines - len(company.mines)))

    def _lines(self, railway: Railway) -> Railroading:
        root, charter = self.root, self.root.components.railways[railway.id]
        trains = tuple(sorted([train.size for train in railway.trains]))
        placed = len(root.markers_of(railway.id)) or len(charter.homes)
        markers = max(0, charter.most_markers - placed)
        home = root.track.faces[charter.homes[0]].stops[0]
        local = home.value(root.phase.colour) * charter.local_train
        return Railroading(survey(root, railway.id), trains, railway.diesel, markers, local)

    def _to_come(self, operator: Operator, step: Step, done: bool) -> bool:
        """Whether the operator has this step before it in the horizon's first round."""
        now = self.root.state.round
        if not isinstance(now, OperatingRound):
            return True
        if operator != now.actor:
            return operator in now.order[now.order.index(now.actor) :]
        steps = steps_of(self.root, operator)
        return step in steps[steps.index(now.step) + done :]


def _floats(position: Position, railway: Railway) -> bool:
    """Whether it has, or its president has the cash to see to it."""
    missing, players = shares_to_float(railway), position.state.players
    cash = 0 if railway.president is None else players[railway.president].cash
    return missing < SHARES_TO_FLOAT and missing * railway.price <= cash
