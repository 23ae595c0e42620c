"""Buying equipment that pays for itself, and keeping profits to afford it."""

from ...analysis.choices import counterpart
from ...engine import BuyDiesel, BuyTrain, BuyUsed, Game, Move, Pass, PayOut, Scrap, Switcher, Train
from ...engine.assets.finances import equipment_of
from ...engine.assets.shares import FULL_SIZE
from ...engine.position import markers_left
from ...engine.state import OperatingRound
from ..choices import choices, decision_of
from ..schedule import rounds_left, schedule
from ..survey import survey
from ..upgrades import best_machines, best_switcher, train_gain


def wanted_card(game: Game) -> tuple[float, int, Move]:
    """Returns the next card's gain per round, price and purchase, or a pass if it would not pay."""
    operator, card, ahead = game.operator, game.next_card, schedule(game)
    move: Move
    if game.mines_of(operator):
        gain: float
        gain, move = best_machines(game, operator, ahead.next_phase(1))
        price = card.machine_price
    else:
        gain, move = train_gain(game, str(operator), ahead.next_phase()), BuyTrain(card.size)
        price = card.train_price
    if price is None or gain <= 0:
        return 0, 0, Pass()
    # After the last card there is nothing to save for, so only missing money counts.
    stake = max(0, price - game.cash(operator)) if card is ahead.last_card else price
    return (gain, price, move) if gain * ahead.life() > stake else (0, 0, Pass())


def payout(game: Game, seed: int) -> Move:
    company, now = game.state.companies[str(game.operator)], game.round(OperatingRound)
    gain, price, _ = wanted_card(game)
    if not price and not game.mines_of(company.id) and rounds_left(game) >= 3:
        economy = game.components.economy
        price = economy.diesel_price * (_wants_diesel(game) and rounds_left(game) >= 4)
        price += economy.marker_price * (markers_left(game, company.id) > 1)
    missing = price - company.cash
    if missing <= 0:
        return PayOut("all")
    if missing <= now.profit // 2:
        return PayOut("half")
    may_issue = (
        company.share_count < FULL_SIZE and not company.treasury_shares + company.pool_shares
    )
    if may_issue and schedule(game).last_stock_round > 0 and now.number == now.count:
        return PayOut("all")
    rounds_saving = -(-missing // now.profit)
    pays = gain * (schedule(game).life() - rounds_saving + 1) > missing
    return PayOut("nothing" if pays else "all")


def buy(game: Game, seed: int) -> Move:
    operator = game.operator
    if not game.mines_of(operator) and game.railway(operator).concession_pending:
        return _first_train(game)
    _, price, move = wanted_card(game)
    if price and game.check(move) is None:
        return move
    if game.mines_of(operator):
        return _switcher(game, saving=bool(price)) or Pass()
    if _wants_diesel(game) and game.check(BuyDiesel()) is None:
        return BuyDiesel()
    return _scrap(game) or Pass()


def _first_train(game: Game) -> Move:
    """Buys from the bank, or else from the president's other railways, or goes insolvent."""
    if new := choices(game, BuyTrain):
        return new[0]
    used = [move for move in choices(game, BuyUsed) if counterpart(game, move) is None]
    return used[0] if used or not decision_of(game).may_pass else Pass()


def _switcher(game: Game, saving: bool) -> Move | None:
    ahead = schedule(game)
    gain, move = best_switcher(game, game.operator, ahead.next_phase())
    if gain > 0 and game.check(move) is None:
        price = game.components.economy.switcher_prices[move.size]
        spare = not saving and game.next_card is ahead.last_card and rounds_left(game)
        if spare or gain * min(rounds_left(game), 2 if saving else 4) >= price:
            return move
    for scrap in _costly_pieces(game):
        if scrap.mine is not None:
            earnings = game.components.mines[scrap.mine].switcher_earnings[scrap.piece.size]
            if (
                game.phase.maintenance(scrap.piece)
                > earnings * game.state.mines[scrap.mine].connected
            ):
                return scrap
    return None


def _costly_pieces(game: Game) -> list[Scrap]:
    """Returns a legal move to scrap each piece that costs maintenance."""
    costly = [
        Scrap(piece, mine)
        for piece, mine in dict.fromkeys(equipment_of(game, game.operator))
        if isinstance(piece, Train | Switcher) and game.phase.maintenance(piece)
    ]
    return [move for move in costly if game.check(move) is None]


def _wants_diesel(game: Game) -> bool:
    railway = game.railway(game.operator)
    if railway.diesel or not railway.trains or not game.phase.diesels or not rounds_left(game):
        return False
    last_phase = game.components.economy.phases[-1]
    extra = sum([last_phase.maintenance(t) - game.phase.maintenance(t) for t in railway.trains])
    return survey(game, railway.id).diesel + 100 > extra


def _scrap(game: Game) -> Move | None:
    """Returns the move that scraps a piece which costs more than it earns, if there is one."""
    sizes = [train.size for train in game.railway(game.operator).trains]
    for scrap in _costly_pieces(game):
        network, rest = survey(game, str(game.operator)), sizes.copy()
        if isinstance(scrap.piece, Train):
            rest.remove(scrap.piece.size)
        if network.revenue(sizes) - network.revenue(rest) < game.phase.maintenance(scrap.piece):
            return scrap
    return None
