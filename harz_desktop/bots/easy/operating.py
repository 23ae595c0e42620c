"""The steps of an operating turn, but for paying out and equipment."""

from ...engine import BuyMine, CloseMine, Game, Grow, Move, Pass, SwapSwitchers
from ...engine.assets.finances import heads_for_ruin, maintenance, mine_profit
from ...engine.assets.mines import swap_gain
from ...engine.state import OperatingRound
from ..building import mine_tile, ranked_markers, ranked_tiles
from ..choices import all_choices, choices, decision_of, good_run, may_propose, seat_of
from ..schedule import rounds_left, schedule
from ..upgrades import promise_of
from .consent import asking_price, has_a_home
from .equipment import wanted_card

_RUN_BUDGET = 100


def track(game: Game, seed: int) -> Move:
    if not decision_of(game).may_pass:
        return all_choices(game)[0]
    if isinstance(game.operator, int):
        return mine_tile(game)
    return next((lay for _, lay in ranked_tiles(game)), Pass())


def station(game: Game, seed: int) -> Move:
    return next((marker for _, marker in ranked_markers(game)), Pass())


def switchers(game: Game, seed: int) -> Move:
    swap = max(choices(game, SwapSwitchers), key=lambda m: swap_gain(game, m), default=None)
    return swap if swap and swap_gain(game, swap) > 0 else Pass()


def run(game: Game, seed: int) -> Move:
    return good_run(game, _RUN_BUDGET)


def buy_mine(game: Game, seed: int) -> Move:
    """Buys the best mine that leaves money for machines, and the president's own at top price."""
    seat, cards = seat_of(game), game.components.mines
    cash, card = game.cash(game.operator), game.next_card
    outdated = maintenance(game, game.operator, schedule(game).next_phase()) > 0
    offers = []
    for move in choices(game, BuyMine):
        mine, prices = game.state.mines[move.mine], decision_of(game).prices(move)
        losing = mine_profit(game, mine, schedule(game).next_phase()) <= 0
        spare = cash + mine.cash - (card.machine_price or 0) * (losing or outdated)
        if mine.player == seat:
            price = min(prices[-1], spare)
            if price >= (1 if losing else cards[mine.id].face_value):
                offers.append(BuyMine(mine.id, price))
        elif rounds_left(game) >= 3 and may_propose(game, move):
            price = move.price if mine.closed else asking_price(game, mine.id)
            if price in prices and price <= spare and (mine.connected or mine.player is not None):
                offers.append(BuyMine(mine.id, price))

    def merit(offer: BuyMine) -> int:
        mine = game.state.mines[offer.mine]
        return promise_of(game, mine) + 100 * (mine.player == seat)

    return max(offers, key=merit) if offers else Pass()


def close(game: Game, seed: int) -> Move:
    """Closes the mine only to save its treasury from a loss that would close it anyway."""
    mine = int(game.operator)
    doomed = heads_for_ruin(game, mine) and rounds_left(game) and not has_a_home(game, mine)
    return (
        CloseMine()
        if doomed and game.cash(mine) > game.components.mines[mine].face_value / 4
        else Pass()
    )


def grow(game: Game, seed: int) -> Move:
    """Grows just before a stock round, once larger equipment is in sight or money is short."""
    now, ahead = game.round(OperatingRound), schedule(game)
    if now.number < now.count or ahead.last_stock_round < 0:
        return Pass()
    company = game.state.companies[str(game.operator)]
    cash = sum([player.cash for player in game.state.players])
    soon = ahead.rounds[min(2, len(ahead.rounds) - 1)].card
    if soon.size >= 3 or (wanted_card(game)[1] > company.cash and cash >= 3 * company.price):
        return Grow()
    return Pass()
