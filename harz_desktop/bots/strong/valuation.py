"""What each player can expect to end the game with."""

from typing import NamedTuple

from msgspec.structs import replace

from ...engine import Step, Switcher
from ...engine.moves import Operator
from ...engine.position import Position
from ...engine.rounds.founding import SHARES_TO_FLOAT
from ...engine.rounds.operating_round import steps_of
from ...engine.state import Company, Mine, MiningCompany, OperatingRound, Railway
from ..easy.stock import shares_to_float
from ..geography import TILE_EFFORT, effort_to_connect
from ..schedule import schedule
from ..survey import Survey, survey
from ..upgrades import mine_profit, route_cost
from .business import Lines, Pits
from .forecast import Books, Forecast, forecast, price_at, price_rise
from .horizon import horizon_for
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
    """Values positions that are one move or a few away from its own, within the same turn."""

    def __init__(self, position: Position, weights: Weights) -> None:
        self.root, self.weights = position, weights
        self.horizon = horizon_for(position.components, schedule(position), weights)
        self.money = self.horizon.money[0]
        """What a mark in a player's hand is taken to become."""
        self._forecasts: dict[object, Forecast] = {}
        self._surveys: dict[object, Survey] = {}

    def merit(self, position: Position, seat: int, done: Step | None = None) -> float:
        """The player's worth less a part of the others'. The operator is through with `done`."""
        totals = [sum(parts) for parts in self._parts(position, done)]
        others = (sum(totals) - totals[seat]) / (len(totals) - 1)
        return totals[seat] - self.weights.rivalry * others

    def worths(self, position: Position, done: Step | None = None) -> list[Worth]:
        return [Worth(*map(round, parts)) for parts in self._parts(position, done)]

    def _parts(self, position: Position, done: Step | None) -> list[list[float]]:
        state = position.state
        parts = [[p.cash, 0.0, 0.0, p.cash * (self.money - 1)] for p in state.players]
        to_be_had = 0.0
        for company in state.companies.values():
            future = self.company(position, company, done)
            for own, count in zip(parts, company.holdings, strict=True):
                own[1] += count * future.price
                own[3] += count * future.income
            to_be_had += future.new_shares
            if self.horizon.schedule.last_stock_round >= 0:
                surplus = max(0, future.share - self.money * company.price)
                to_be_had += (company.treasury_shares + company.pool_shares) * surplus
        for own in parts:
            own[3] += to_be_had / len(parts)
        for mine in state.mines.values():
            if mine.player is not None:
                income, final = self.mine(position, mine)
                parts[mine.player][2] += final
                parts[mine.player][3] += income
        return parts

    def _to_come(self, operator: Operator, step: Step, done: Step | None) -> bool:
        """Whether the operator has this step before it in the horizon's first round."""
        now = self.root.state.round
        if not isinstance(now, OperatingRound):
            return True
        if operator != now.actor:
            return operator in now.order[now.order.index(now.actor) :]
        steps = steps_of(self.root, operator)
        return step in steps[steps.index(now.step) + (done is not None) :]

    def company(self, position: Position, company: Company, done: Step | None = None) -> Forecast:
        state = position.state
        if isinstance(company, MiningCompany):
            assets: object = tuple([state.mines[number] for number in company.mines])
        else:
            assets = self._map_key(position)
        key = company, assets, done and company.id == self.root.state.round.actor
        if key not in self._forecasts:
            self._forecasts[key] = self._forecast(position, company, done)
        return self._forecasts[key]

    def _map_key(self, position: Position) -> object:
        return sum([mine.closed for mine in position.state.mines.values()])

    def _forecast(self, position: Position, company: Company, done: Step | None) -> Forecast:
        business: Pits | Lines
        needs_train = False
        if isinstance(company, MiningCompany):
            mines = tuple([position.state.mines[number] for number in company.mines])
            business = Pits(mines, position.components.mining_companies[company.id].bonus)
        elif isinstance(company, Railway):
            if not company.floated:
                if not self._will_float(position, company):
                    return Forecast(0, company.price)
                cash = company.cash + company.treasury_shares * company.price
                company = replace(company, cash=cash, treasury_shares=0, pool_shares=1)
            business = self._lines(position, company)
            needs_train = company.concession_pending and not business.local_train
            company = replace(company, cash=company.cash - route_cost(position, company.id))
        else:
            return self._state_railway(position)
        steps = (Step.PAYOUT, Step.EQUIPMENT, Step.GROW)
        earn, buy, grow = [self._to_come(company.id, step, done) for step in steps]
        shares = company.share_count, company.treasury_shares, company.pool_shares
        books = Books(business, company.price, company.cash, *shares, needs_train, earn, buy, grow)
        return forecast(self.horizon, books)

    def _will_float(self, position: Position, railway: Railway) -> bool:
        missing, players = shares_to_float(railway), position.state.players
        cash = 0 if railway.president is None else players[railway.president].cash
        return missing < SHARES_TO_FLOAT and missing * railway.price <= cash

    def _lines(self, position: Position, railway: Railway) -> Lines:
        key = railway.id, self._map_key(position)
        if key not in self._surveys:
            self._surveys[key] = survey(position, railway.id)
        trains = tuple(sorted([train.size for train in railway.trains]))
        charter = position.components.railways[railway.id]
        placed = len(position.markers_of(railway.id)) or len(charter.homes)
        markers = max(charter.markers.values()) - placed
        home = position.track.faces[charter.homes[0]].stops[0]
        local = home.value(position.phase.colour) * charter.local_train
        return Lines(self._surveys[key], trains, railway.diesel, markers, local, 0)

    def _state_railway(self, position: Position) -> Forecast:
        components, company = position.components, position.state_railway
        market, size = components.economy.market, company.train.size
        space, price, income = float(market.index(company.price)), float(company.price), 0.0
        for ahead, money in zip(self.horizon.rounds, self.horizon.money, strict=True):
            paid = size * components.state_railway.earnings_per_size
            income += paid / company.share_count * money
            if size < components.economy.cards[-1].size:
                space = max(0, min(len(market) - 1, space + price_rise(paid, price)))
                price = price_at(market, space)
            if ahead.ends_set:
                size = ahead.card.size
        return Forecast(income, price)

    def mine(self, position: Position, mine: Mine) -> tuple[float, float]:
        """An independent mine's income and final worth: kept, or sold to a company in time."""
        horizon, face_value = self.horizon, position.components.mines[mine.id].face_value
        first = int(not self._to_come(mine.id, Step.PAYOUT, Step.PAYOUT))
        income, cash = 0.0, float(mine.cash)
        prices = position.components.economy.switcher_prices
        effort = effort_to_connect(self.root, mine.id) - TILE_EFFORT
        for place in range(first, len(horizon.rounds)):
            ahead = horizon.rounds[place]
            profit = mine_profit(position, mine, ahead.phase)
            income += max(0, profit) / 2 * horizon.money[place]
            cash += profit / 2 if profit > 0 else profit
            if cash < 0:
                return income, 0
            if not mine.connected and effort <= min(cash, 2 * TILE_EFFORT):
                mine, cash = replace(mine, connected=True), cash - max(0, effort)
            size = ahead.phase.switcher
            if mine.connected and size and not mine.switcher and cash >= prices[size]:
                mine, cash = replace(mine, switcher=Switcher(size)), cash - prices[size]
            if ahead.card.size >= 3 and place < horizon.schedule.last_stock_round:
                price = self.weights.mine_resale * face_value + cash / 3
                return income + price * (horizon.money[place] - 1), price
        return income, face_value
