"""Cheap tricks and whole strategies that a person would try. Each at times overrules a level."""

from collections.abc import Callable, Sequence
from functools import partial

import click
from msgspec.structs import replace

from harz_desktop.analysis.choices import counterpart
from harz_desktop.analysis.previews import after
from harz_desktop.bots import LEVELS
from harz_desktop.bots.bargaining import asking_price
from harz_desktop.bots.choices import choices, decision_of, seat_of
from harz_desktop.bots.judgement import evaluate
from harz_desktop.bots.judgement.player import Player, quick_move
from harz_desktop.engine import (
    BidConcession,
    BuyItem,
    BuyMine,
    BuyShare,
    BuyUsed,
    Consent,
    FoundRailway,
    Game,
    Grow,
    Move,
    Pass,
    PayOut,
    SellShares,
    Step,
    Switcher,
    Train,
)
from harz_desktop.engine.assets.finances import seller_of
from harz_desktop.engine.moves import Operator
from harz_desktop.engine.state import ConcessionAuction, OperatingRound, Railway

from .games import Bot, level
from .strategies import Strategy, liking

Habit = Callable[[Game], Move | None]
"""Returns the move to make in place of the level's, if it has one. An illegal one is ignored."""


def seated(seat: str) -> Bot:
    """Returns the bot for LEVEL, COMMIT:LEVEL or LEVEL+HABIT."""
    name, _, habit = seat.partition("+")
    if name.rpartition(":")[2] not in LEVELS or (habit and habit not in HABITS):
        raise click.BadParameter(f"{seat}: the levels are {LEVELS}, the habits {tuple(HABITS)}.")
    return with_habit(level(name), HABITS[habit]) if habit else level(name)


def with_habit(otherwise: Bot, rule: Habit) -> Bot:
    """Returns a bot that plays like the other but for the habit."""

    def bot(game: Game, history: Sequence[Move], seed: int) -> Sequence[Move]:
        move = rule(game)
        return [move] if move and game.check(move) is None else otherwise(game, history, seed)

    return bot


def _leaning(strategy: Strategy, *steps: Step) -> Habit:
    """Returns the habit of making, at these steps, the moves that the strategy leads to."""

    def habit(game: Game) -> Move | None:
        if game.state.step not in steps:
            return None
        move = quick_move(game, Player(liking=partial(liking, strategy)))
        return None if move == quick_move(game, Player()) else move

    return habit


def opening_railway(railway: str, most_premium: int, price: int, game: Game) -> Move | None:
    """Buys the concession in the start auction, keeps the cash for it, and floats it at once."""
    if game.turn > 1 or game.state.step not in (Step.DUTCH_BUY, Step.STOCK):
        return None
    seat = seat_of(game)
    player, company = game.state.players[seat], game.state.companies.get(railway)
    if game.premium is not None and railway in player.concessions:
        return Pass() if player.cash < 4 * price else None
    if game.premium is not None:
        return (
            BuyItem(railway) if game.premium <= most_premium and player.cash > 4 * price else None
        )
    if isinstance(company, Railway):
        is_due = company.president == seat and not company.floated
        return BuyShare(railway, "treasury") if is_due else None
    return FoundRailway(railway, price)


def _stake(game: Game, operator: Operator) -> float:
    """Returns the deciding player's part of a mine or company."""
    seat = seat_of(game)
    if isinstance(operator, int):
        return game.controller(operator) == seat
    company = game.state.companies[operator]
    return company.holdings[seat] / company.share_count


def _strip_and_dump(game: Game) -> Move | None:
    """The railway with the largest stake takes the others' trains for 1 M, and they are sold."""
    seat, step, companies = seat_of(game), game.state.step, game.state.companies.values()
    own = [each for each in companies if isinstance(each, Railway) and each.president == seat]
    if len(own) < 2:
        return None
    own.sort(key=lambda railway: _stake(game, railway.id))
    weaker = [railway.id for railway in own[:-1] if railway.trains]
    if step is Step.EQUIPMENT and game.operator == own[-1].id:
        trains = {m: m.piece.size for m in choices(game, BuyUsed) if isinstance(m.piece, Train)}
        loot = [move for move, size in trains.items() if move.holder in weaker and size > 2]
        return max(loot, key=trains.__getitem__, default=None)
    sales = choices(game, SellShares) if step is Step.STOCK else []
    return next((sale for sale in reversed(sales) if sale.company in weaker), None)


def _dump_on_rival(game: Game) -> Move | None:
    """Sells all shares of a poor company with old equipment, as soon as a rival can take it."""
    for sale in choices(game, SellShares) if game.state.step is Step.STOCK else ():
        company, seat = game.companies[sale.company], seat_of(game)
        is_ailing = company.maintenance > 0 and company.cash < game.next_card.train_price / 2
        if is_ailing and company.president == seat and sale.count == company.holdings[seat]:
            return sale
    return None


def _feed(game: Game) -> Move | None:
    """A company buys switchers at the highest price from one of which the player owns more."""
    for move in choices(game, BuyUsed) if game.state.step is Step.EQUIPMENT else ():
        is_own = isinstance(move.piece, Switcher) and counterpart(game, move) is None
        is_free = move.mine is None or not game.state.mines[move.mine].switcher
        if is_own and is_free:
            price = decision_of(game).prices(move)[-1]
            is_dear = price > 1.5 * game.components.economy.price(move.piece)
            seller = seller_of(game, move.holder)
            if is_dear and _stake(game, seller) > 1.5 * _stake(game, game.operator):
                return replace(move, price=price)
    return None


def _sell_own_mines_dear(game: Game) -> Move | None:
    """A grown company buys its president's mines for all that it may pay."""
    own = [m for m in choices(game, BuyMine) if game.controller(m.mine) == seat_of(game)]
    return replace(own[-1], price=decision_of(game).prices(own[-1])[-1]) if own else None


def _sell_dear(game: Game) -> Move | None:
    """Sells a mine to another player only for twice its face value, and then always."""
    offer = decision_of(game).proposal
    if isinstance(offer, BuyMine):
        return Consent(offer.price == 2 * game.components.mines[offer.mine].face_value)
    return None


def _haggle(game: Game) -> Move | None:
    """Offers the lowest price that `veteran` takes, for whatever gains most at that price."""
    now = game.state.round
    if not isinstance(now, OperatingRound) or now.declined or game.state.proposal:
        return None
    if now.step not in (Step.BUY_MINE, Step.EQUIPMENT):
        return None
    wanted: list[BuyMine | BuyUsed] = [*choices(game, BuyMine), *choices(game, BuyUsed)]
    one_of_each = {(m.mine if isinstance(m, BuyMine) else (m.holder, m.piece)): m for m in wanted}
    offers: list[Move] = [
        replace(move, price=price)
        for move in one_of_each.values()
        if counterpart(game, move) is not None and (price := asking_price(game, move, "veteran"))
    ]
    leads = {move: evaluate(after(game, move)).leads[seat_of(game)] for move in [Pass(), *offers]}
    return best if (best := max(leads, key=leads.__getitem__)) != Pass() else None


def _take_over(game: Game) -> Move | None:
    """Buys into a rival's company wherever the unsold shares would give the presidency."""
    seat = seat_of(game)
    for move in choices(game, BuyShare) if game.state.step is Step.STOCK else ():
        company = game.state.companies[move.company]
        most = company.holdings[seat] + company.treasury_shares + company.pool_shares
        if company.president not in (None, seat) and most > max(company.holdings):
            return move
    return None


def _bid_up(game: Game) -> Move | None:
    """Raises on every lot up to twice its least price, to make the others pay."""
    if game.state.step is not Step.CONCESSION_BID or not game.round(ConcessionAuction).lot:
        return None
    limit = 2 * game.components.economy.concession_price
    return next((bid for bid in choices(game, BidConcession) if bid.price <= limit), None)


def _passing(step: Step) -> Habit:
    return lambda game: Pass() if game.state.step is step else None


_AUCTION = Step.PREMIUM_BID, Step.DUTCH_BUY
_SPENDING = Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT

HABITS: dict[str, Habit] = {
    "hbe-at-150": partial(opening_railway, "HBE", 60, 150),
    "hbe-at-120": partial(opening_railway, "HBE", 120, 120),
    "ghe-at-150": partial(opening_railway, "GHE", 30, 150),
    "outbid-mines": _leaning({"mines": 3, "premium": 1}, *_AUCTION),
    "underbid-mines": _leaning({"mines": -3, "premium": -2}, *_AUCTION),
    "choose-first": _leaning({"premium": 3}, *_AUCTION),
    "no-early-railway": _leaning({"opening concession": -20}, Step.DUTCH_BUY),
    "snipe": _leaning({"mines": 1, "opening concession": 0.3}, Step.DUTCH_BUY),
    "outbid-concessions": _leaning({"concession": 3}, Step.CONCESSION_BID),
    "underbid-concessions": _leaning({"concession": -1}, Step.CONCESSION_BID),
    "no-railway": _passing(Step.CONCESSION_BID),
    "bid-up": _bid_up,
    "found-dear": _leaning({"found dear": 5}, Step.STOCK),
    "form-late": _leaning({"form": -4}, Step.STOCK),
    "never-sell": _leaning({"sell": -1000}, Step.STOCK),
    "hoard-mhe": lambda game: BuyShare(game.state_railway.id, "pool"),
    "take-over": _take_over,
    "strip-and-dump": _strip_and_dump,
    "dump-on-rival": _dump_on_rival,
    "feed": _feed,
    "sell-own-mines-dear": _sell_own_mines_dear,
    "sell-dear": _sell_dear,
    "refuse-offers": lambda _: Consent(False),
    "haggle": _haggle,
    "rush-cards": _leaning({"train": 8, "machines": 8}, *_SPENDING),
    "stall-end": _leaning({"train": -6, "machines": -6}, *_SPENDING),
    "pay-out-all": lambda _: PayOut("all"),
    "never-grow": _passing(Step.GROW),
    "always-grow": lambda _: Grow(),
}
