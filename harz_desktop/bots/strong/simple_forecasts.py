"""The futures of MHE and of an independent mine, which have little to decide."""

from functools import lru_cache

from msgspec.structs import replace

from ...engine import Switcher, Train
from ...engine.assets.finances import mine_earnings
from ...engine.state import Mine
from ..geography import TILE_EFFORT
from .forecast import Forecast, price_at, price_rise
from .horizon import Horizon


@lru_cache(maxsize=64)
def state_railway_forecast(horizon: Horizon, start: int, train: Train, fixed: bool) -> Forecast:
    charter, economy = horizon.components.state_railway, horizon.components.economy
    space, price, income, size = float(economy.market.index(start)), float(start), 0.0, train.size
    for ahead, money in zip(horizon.rounds, horizon.money, strict=True):
        paid = size * charter.earnings_per_size
        income += paid / charter.shares * money
        if not fixed and size < economy.cards[-1].size:
            space = max(0, min(len(economy.market) - 1, space + price_rise(paid, price)))
            price = price_at(economy.market, space)
        if ahead.ends_set:
            size = ahead.card.size
    return Forecast(income, price)


@lru_cache(maxsize=256)
def mine_forecast(
    horizon: Horizon, mine: Mine, effort: int, to_earn: bool, wanted: bool
) -> Forecast:
    """It connects itself if one tile will do, and joins a company before machines grow dear."""
    card, prices = horizon.components.mines[mine.id], horizon.components.economy.switcher_prices
    income, cash, terrain = 0.0, float(mine.cash), max(0, effort - TILE_EFFORT)
    for place in range(not to_earn, len(horizon.rounds)):
        phase, money = horizon.rounds[place].phase, horizon.money[place]
        if not mine.connected and terrain <= min(cash, 2 * TILE_EFFORT):
            mine, cash = replace(mine, connected=True), cash - terrain
        profit = mine_earnings(card, mine) - phase.maintenance(mine.machine)
        profit -= phase.maintenance(mine.switcher) if mine.switcher else 0
        income += max(0, profit) / 2 * money
        cash += profit / 2 if profit > 0 else profit
        if cash < 0:
            return Forecast(income, 0)
        size = phase.switcher
        if mine.connected and size and not mine.switcher and cash >= prices[size]:
            mine, cash = replace(mine, switcher=Switcher(size)), cash - prices[size]
        if horizon.rounds[place].card.size >= 3 and place < horizon.schedule.last_stock_round:
            in_good_time = not horizon.schedule.next_phase(place).maintenance(mine.machine)
            markup = horizon.weights.mine_resale if wanted else 1
            price = markup * card.face_value * (1 if in_good_time or profit > 0 else 0.5) + cash / 3
            return Forecast(income + price * (money - 1), price)
    return Forecast(income, card.face_value)
