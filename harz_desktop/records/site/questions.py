"""The steps at which 18xx.games asks, and so records a move or a pass.

It asks more often than we do: also where there turns out to be nothing to choose.
"""

from collections.abc import Callable

from ...engine import flow
from ...engine.assets.bank import piece_and_mines
from ...engine.assets.concessions import route_incomplete, route_seems_complete
from ...engine.assets.finances import equipment_of
from ...engine.assets.mines import check_vor_harz, room_left
from ...engine.equipment import Machine, Switcher, Train
from ...engine.moves import BidConcession, BuyMachines, BuySwitcher, BuyTrain, BuyUsed, Move
from ...engine.position import Position, markers_left
from ...engine.refusals import Reason
from ...engine.rounds.concession_auction import rivals
from ...engine.state import ConcessionAuction, OperatingRound, Step, StockRound
from ...engine.steps import purchases, trades

_UNSEEN_OBSTACLES = (Reason.IN_RECEIVERSHIP, Reason.TREASURY_CASH, Reason.SELLER_CANNOT_PAY)


def fills_empty_mine(position: Position, move: Move) -> bool:
    """Whether a mining company buys a switcher for a mine that has none.

    The site tests before it puts the switcher in, so it sees the mine as it was.
    """
    if not isinstance(move, BuySwitcher | BuyUsed) or move.mine not in position.state.mines:
        return False
    mine = position.state.mines[move.mine]
    return mine.company is not None and mine.switcher is None


def is_unopposed(position: Position, bid: BidConcession) -> bool:
    """Whether this is an opening bid that nobody can beat, which the site does not let win."""
    return not position.round(ConcessionAuction).lot and not rivals(position, bid.price)


def site_asks(position: Position, unseen_switcher: bool = False) -> bool:
    """Tells whether the site waits for a player here, or the game is over.

    `unseen_switcher` is set after a move that `fills_empty_mine`.
    """
    step = position.state.step
    if step is Step.EQUIPMENT:
        return _equipment(position, unseen_switcher)
    return _QUESTIONS.get(step, flow.waits)(position)


def _always(position: Position) -> bool:
    return True


def _presided(position: Position) -> bool:
    return position.controller(position.operator) is not None


def _stock(position: Position) -> bool:
    turn, state = position.round(StockRound), position.state
    cash = state.players[turn.actor].cash
    sees_a_share = not turn.buying and any(
        (company.treasury_shares or company.pool_shares)
        and company.price <= cash
        and (turn.actor, company.id) not in turn.sold
        for company in state.companies.values()
    )
    return sees_a_share or flow.waits(position) or (not turn.buying and _sees_mines(position))


def _sees_mines(position: Position) -> bool:
    """Whether the site offers to form a mining company. It counts companies' mines too."""
    state, components = position.state, position.components
    for charter in components.mining_companies.values():
        if charter.id not in state.companies:
            suitable = [
                mine
                for mine in state.mines.values()
                if not mine.closed and not any(check_vor_harz(position, charter.id, mine.id, "5.7"))
            ]
            if len(suitable) > 1 and any(
                mine.player == state.actor
                and (state.turn > 1 or mine.id == charter.first_turn_mine)
                for mine in suitable
            ):
                return True
    return False


def _track(position: Position) -> bool:
    turn = position.round(OperatingRound)
    if isinstance(turn.actor, int):
        return not position.state.mines[turn.actor].connected
    if turn.tiles_laid and route_incomplete(position, turn.actor):
        return not route_seems_complete(position, turn.actor)
    return _presided(position)


def _station(position: Position) -> bool:
    railway, price = str(position.operator), position.components.economy.inactive_marker_price
    can_pay = position.cash(railway) >= price
    return _presided(position) and can_pay and markers_left(position, railway) > 0


def _switchers(position: Position) -> bool:
    mines = [position.state.mines[mine] for mine in position.mines_of(position.operator)]
    switchers, connected = {mine.switcher for mine in mines}, [mine.connected for mine in mines]
    return len(switchers) > 1 and any(connected) and (None in switchers or not all(connected))


def _buy_mine(position: Position) -> bool:
    return _presided(position) and room_left(position, str(position.operator)) > 0


def _equipment(position: Position, unseen_switcher: bool) -> bool:
    operator = position.operator
    if not _presided(position) or (isinstance(operator, int) and position.state.phase == 0):
        return False
    return (
        _could_scrap(position, unseen_switcher)
        or _could_buy_new(position)
        or (position.cash(operator) > 0 and _could_buy_used(position))
    )


def _could_scrap(position: Position, unseen_switcher: bool) -> bool:
    operator = position.operator
    pieces = [piece for piece, _ in equipment_of(position, operator)]
    switchers = sum([isinstance(piece, Switcher) for piece in pieces])
    charter = position.components.railways.get(str(operator))
    if charter is None:
        return switchers > unseen_switcher
    trains = sum([isinstance(piece, Train) for piece in pieces])
    return switchers > 0 or trains > 1 or (charter.local_train and bool(pieces))


def _could_buy_new(position: Position) -> bool:
    """Whether the site offers a new piece. It takes a card at the lower of its prices."""
    card, economy = position.next_card, position.components.economy
    for move in purchases.candidates(position):
        piece, mines = piece_and_mines(move)
        if isinstance(move, BuyTrain | BuyMachines):
            price = economy.price(Machine(card.size) if card.machine_price else piece)
            if position.cash(position.operator) >= price:
                refusals = purchases.check_may_own(position, piece, mines)
                if next(refusals, None) is None:
                    return True
        elif next(purchases.check(position, move), None) is None:
            return True
    return False


def _could_buy_used(position: Position) -> bool:
    refusals = (
        next(trades.check_trade(position, m), None) for m in trades.trade_candidates(position)
    )
    return any(refusal is None or refusal.reason in _UNSEEN_OBSTACLES for refusal in refusals)


_QUESTIONS: dict[Step, Callable[[Position], bool]] = {
    Step.PREMIUM_BID: _always,
    Step.DUTCH_BUY: _always,
    Step.CONCESSION_BID: _always,
    Step.STOCK: _stock,
    Step.TRACK: _track,
    Step.STATION: _station,
    Step.SWITCHERS: _switchers,
    Step.BUY_MINE: _buy_mine,
}
