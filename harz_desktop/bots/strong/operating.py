"""Money, mines and equipment in an operating turn, and answers to offers."""

from collections.abc import Iterator

from msgspec.structs import replace

from ...analysis.choices import counterpart
from ...analysis.previews import after
from ...engine import (
    BuyMachines,
    BuyMine,
    BuySwitcher,
    BuyUsed,
    Consent,
    Game,
    Grow,
    Move,
    Pass,
    Switcher,
)
from ...engine.state import OperatingRound
from .. import easy
from ..choices import choices, decision_of, may_propose, seat_of
from ..easy.consent import asking_price
from ..schedule import schedule
from ..upgrades import best_machines, best_switcher
from .lookahead import Line, ranked, tried
from .valuation import Valuer

_TRADE_MARGIN = 100
"""What a trade must gain at least: two forecasts differ by less for no good reason."""


def by_rule(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    """Where the rule of thumb leaves nothing to weigh."""
    return [Line(easy.choose(game, seed), 0, game)]


switchers = close = by_rule


def payout(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    seat = seat_of(game)
    return ranked(tried(valuer, seat, move, done=True) for move in decision_of(game).choices)


def grow(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    """New shares earn nobody anything, so never before the last round of a set."""
    now = game.round(OperatingRound)
    moves: list[Move] = [Pass(), Grow()] if now.number == now.count else [Pass()]
    return ranked(tried(valuer, seat_of(game), move, done=True) for move in moves)


def buy_mine(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    moves: list[Move] = [Pass()]
    for move in choices(game, BuyMine):
        prices = decision_of(game).prices(move)
        if counterpart(game, move) is None:
            card = game.next_card.machine_price or 0
            spare = game.cash(game.operator) + game.cash(move.mine) - card
            wanted = {prices[0], prices[-1], spare, (prices[0] + prices[-1]) // 2}
        else:
            wanted = {asking_price(game, move.mine)} if may_propose(game, move) else set()
        moves += [BuyMine(move.mine, price) for price in sorted(wanted) if price in prices]
    return ranked(tried(valuer, seat_of(game), move, done=True) for move in moves)


def equipment(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    if isinstance(game.operator, int):
        return by_rule(game, valuer, seed)
    seat = seat_of(game)
    lines = [tried(valuer, seat, Pass(), done=True)] if decision_of(game).may_pass else []
    for move in _equipment_moves(game):
        line = tried(valuer, seat, move, done=True)
        if isinstance(move, BuyUsed):
            line = max(line, tried(valuer, seat, move), key=lambda line: line.merit)
            line = line._replace(merit=line.merit - _TRADE_MARGIN * valuer.money)
        lines.append(line)
    return ranked(lines)


def _equipment_moves(game: Game) -> Iterator[Move]:
    """The best mines for each purchase, and trades only among the president's own companies."""
    decision, operator, phase = decision_of(game), game.operator, schedule(game).next_phase()
    if game.mines_of(operator):
        for gain, best in (
            best_machines(game, operator, phase),
            best_switcher(game, operator, phase),
        ):
            if gain > 0 and game.check(best) is None:
                yield best
    for move in decision.choices:
        if isinstance(move, BuyUsed):
            in_use = move.mine is not None and game.state.mines[move.mine].connected
            useful = in_use or not isinstance(move.piece, Switcher)
            if useful and counterpart(game, move) is None and not move.seller_pays_maintenance:
                prices = decision.prices(move)
                yield from [replace(move, price=p) for p in sorted({prices[0], prices[-1]})]
        elif not isinstance(move, BuyMachines | BuySwitcher):
            yield move


def consent(game: Game, valuer: Valuer, seed: int) -> list[Line]:
    """An offer must pass the rule of thumb and the valuation: either alone can be fooled."""
    seat, offer = seat_of(game), decision_of(game).proposal
    assert offer is not None
    deal = after(game, offer)
    no = Line(Consent(False), valuer.merit(game, seat), game)
    yes = Line(Consent(True), valuer.merit(deal, seat), deal)
    return ranked([no, yes]) if easy.choose(game, seed) == yes.move else [no, yes]
