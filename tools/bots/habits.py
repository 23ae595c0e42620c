"""Cheap tricks that a person would try. Each is `expert` but for one rule of thumb."""

from collections.abc import Callable

from msgspec.structs import replace

from harz_desktop.analysis.choices import counterpart
from harz_desktop.analysis.previews import after
from harz_desktop.bots import expert
from harz_desktop.bots.choices import choices, decision_of, seat_of
from harz_desktop.bots.expert.appraiser import Appraiser
from harz_desktop.bots.expert.style import BEST
from harz_desktop.engine import (
    BidConcession,
    BuyMachines,
    BuyMine,
    BuyShare,
    BuyTrain,
    BuyUsed,
    Consent,
    FormMiningCompany,
    FoundRailway,
    Game,
    Grow,
    Move,
    Pass,
    PayOut,
    SellShares,
    Step,
    Train,
)
from harz_desktop.engine.assets.shares import SHARES_TO_FLOAT
from harz_desktop.engine.state import ConcessionAuction, OperatingRound, Railway

from .games import Bot

_PRICES_TRIED = 8


def _but(rule: Callable[[Game], Move | None]) -> Bot:
    def bot(game: Game, seed: int) -> Move:
        move = rule(game)
        return move if move and game.check(move) is None else expert.choose(game, seed)

    return bot


def _styled(**changes: object) -> Bot:
    style = BEST._replace(**changes)  # type: ignore[arg-type]
    return lambda game, seed: expert.choose(game, seed, style)


def _leaning(marks: float, *kinds: type) -> Bot:
    return _styled(leanings=(*BEST.leanings, *[(kind, marks) for kind in kinds]))


def _outbid(game: Game) -> Move | None:
    """For one concession at a time, with up to half of the cash."""
    player = game.state.players[seat_of(game)]
    bids = choices(game, BidConcession) if game.state.step is Step.CONCESSION_BID else []
    bids = [bid for bid in bids if bid.company not in game.state.companies]
    wanted = bids and not player.concessions and game.state.phase > 1
    return bids[0] if wanted and bids[0].price <= player.cash / 2 else None


def _strip_and_dump(game: Game) -> Move | None:
    """The railway with the largest stake takes the others' trains for 1 M, and they are sold."""
    seat, step = seat_of(game), game.state.step
    own = [
        c for c in game.state.companies.values() if isinstance(c, Railway) and c.president == seat
    ]
    own.sort(key=lambda railway: railway.holdings[seat] / railway.share_count)
    if len(own) < 2:
        return None
    weaker = [railway.id for railway in own[:-1] if railway.trains]
    if step is Step.EQUIPMENT and game.operator == own[-1].id:
        trains = {m: m.piece.size for m in choices(game, BuyUsed) if isinstance(m.piece, Train)}
        loot = [move for move, size in trains.items() if move.holder in weaker and size > 2]
        return max(loot, key=trains.__getitem__, default=None)
    sales = choices(game, SellShares) if step is Step.STOCK else []
    return next((sale for sale in reversed(sales) if sale.company in weaker), None)


def _sell_dear(game: Game) -> Move | None:
    """Only for twice the face value, and then always."""
    offer = decision_of(game).proposal
    if isinstance(offer, BuyMine):
        return Consent(offer.price == 2 * game.components.mines[offer.mine].face_value)
    return None


def _buy_cheap(game: Game) -> Move | None:
    """Offers the face value for the best mine of another player, in every turn."""
    if game.state.step is not Step.BUY_MINE or game.round(OperatingRound).declined:
        return None
    cards, others = game.components.mines, set(range(len(game.names))) - {seat_of(game)}
    offers = [move for move in choices(game, BuyMine) if game.controller(move.mine) in others]
    return replace(offers[-1], price=cards[offers[-1].mine].face_value) if offers else None


def _haggle(game: Game) -> Move | None:
    """Finds the offer that `expert` accepts and that gains most, as by trying and taking back."""
    now = game.state.round
    if not isinstance(now, OperatingRound) or now.declined or game.state.proposal:
        return None
    cheapest: list[BuyMine | BuyUsed] = [*choices(game, BuyMine), *choices(game, BuyUsed)]
    offers = [
        replace(move, price=price)
        for move in cheapest
        if counterpart(game, move) is not None and (prices := decision_of(game).prices(move))
        for price in prices[:: 1 + len(prices) // _PRICES_TRIED]
    ]
    taken = [offer for offer in offers if _is_accepted(game, offer)]
    if not taken:
        return None
    gains = Appraiser(game, BEST).gains([after(game, offer) for offer in taken])
    merits = gains @ BEST.stakes(game, seat_of(game))
    return taken[merits.argmax()] if merits.max() > 0 else None


def _is_accepted(game: Game, offer: Move) -> bool:
    asked = game.copy()
    asked.play(offer)
    return asked.state.step is not Step.CONSENT or expert.choose(asked, 0) == Consent(True)


def _take_over(game: Game) -> Move | None:
    """Buys into a rival's company wherever the unsold shares would give the presidency."""
    seat = seat_of(game)
    for move in choices(game, BuyShare):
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


def _found_dear(game: Game) -> Move | None:
    """At the highest price at which the player can float the railway alone."""
    cash = game.state.players[seat_of(game)].cash
    foundings = [m for m in choices(game, FoundRailway) if SHARES_TO_FLOAT * m.price <= cash]
    return max(foundings, key=lambda move: move.price, default=None)


def _early(habit: Bot, turns: int) -> Bot:
    return lambda game, seed: (habit if game.state.turn <= turns else expert.choose)(game, seed)


def _passing(*steps: Step) -> Bot:
    return _but(lambda game: Pass() if game.state.step in steps else None)


def _hoard_state_shares(game: Game) -> Move | None:
    return BuyShare(game.state_railway.id, "pool")


HABITS: dict[str, Bot] = {
    "outbid-mines": _styled(mine_bid=1.2, first_place=1.3, mine_hunger=15),
    "underbid-mines": _styled(mine_bid=0.5, first_place=0.5),
    "outbid-concessions": _but(_outbid),
    "strip-and-dump": _but(_strip_and_dump),
    "rush-cards": _leaning(1500, BuyTrain, BuyMachines),
    "stall-end": _leaning(-1000, BuyTrain, BuyMachines),
    "block": _styled(spite=6),
    "refuse-offers": _but(lambda game: Consent(False)),
    "sell-dear": _but(_sell_dear),
    "buy-cheap": _but(_buy_cheap),
    "pay-out-all": _but(lambda game: PayOut("all")),
    "never-grow": _but(lambda game: Pass() if game.check(Grow()) is None else None),
    "always-grow": _but(lambda game: Grow()),
    "pay-half": _but(lambda game: PayOut("half")),
    "never-sell": _leaning(-100_000, SellShares),
    "form-late": _early(_leaning(-100_000, FormMiningCompany), turns=4),
    "found-dear": _but(_found_dear),
    "never-build": _passing(Step.TRACK),
    "no-railway": _passing(Step.CONCESSION_BID),
    "bid-up": _but(_bid_up),
    "choose-first": _styled(first_place=1.3),
    "spend-all": _styled(saving=0),
    "take-over": _but(_take_over),
    "haggle": _but(_haggle),
    "hoard-mhe": _but(_hoard_state_shares),
}
