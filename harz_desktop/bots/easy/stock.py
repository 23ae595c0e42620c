"""A turn in the stock round: float, form, then buy the share with the best return."""

from ...analysis.choices import counterpart
from ...engine import BuyShare, FormMiningCompany, FoundRailway, Game, Move, Pass, SellShares, Train
from ...engine.assets.finances import fixed_earnings, fixed_profit, maintenance
from ...engine.assets.shares import SHARES_TO_FLOAT, has_fixed_price, price_steps
from ...engine.position import Position
from ...engine.state import Company, MiningCompany, Railway
from ..building import planned_trains
from ..choices import choices, may_propose, seat_of, taste
from ..geography import TILE_EFFORT, effort_to_connect
from ..schedule import rounds_left, schedule
from ..survey import survey
from ..upgrades import best_machines, promise_of, sufficient_prices
from .consent import joins


def turn(game: Game, seed: int) -> Move:
    return _use_rights(game) or _leave_ruin(game) or _form(game) or _invest(game, seed) or Pass()


def means(position: Position, seat: int) -> int:
    """Returns the player's cash, plus the MHE shares that could be sold to float a railway."""
    company = position.state_railway
    return position.state.players[seat].cash + company.holdings[seat] * company.price


def lowest_starting_price(position: Position, railway: str) -> int | None:
    """Returns the lowest starting price that pays for the concession route, a train and track."""
    roomy = sufficient_prices(position, railway, 7 * position.components.economy.marker_price)
    return min(roomy) if roomy else max(sufficient_prices(position, railway), default=None)


def railway_profit(position: Position, name: str) -> float:
    """Estimates what the railway will soon earn, with the trains that it can pay for."""
    network, company = survey(position, name), position.state.companies.get(name)
    if not isinstance(company, Railway):
        trains = [position.next_card.size]
        return network.revenue(trains) + network.prospects.at(trains[0])
    trains = [train.size for train in company.trains]
    if not trains or _capital(company) >= position.next_card.train_price:
        trains = planned_trains(position, name)
    revenue = network.revenue(trains) + network.prospects.at(max(trains)) / 2
    revenue += network.diesel * company.diesel + fixed_earnings(position, name)
    return revenue - sum([position.phase.maintenance(Train(size)) for size in trains])


def _capital(company: Company) -> int:
    return company.cash + company.treasury_shares * company.price


def expected_return(position: Position, company: Company) -> float:
    """Estimates a share's dividend and rise per round, as a part of its price."""
    if isinstance(company, Railway):
        profit = railway_profit(position, company.id)
    else:
        profit = fixed_profit(position, company.id)
        price = position.next_card.machine_price
        if isinstance(company, MiningCompany) and price and _capital(company) >= price:
            profit += best_machines(position, company.id, position.phase)[0]
    fixed = has_fixed_price(position, company)
    steps = 0 if fixed else price_steps(max(0, int(profit)), company.price)
    rise = position.components.economy.stepped(company.price, steps) - company.price
    if isinstance(company, Railway) and not company.trains:
        left = max(1, rounds_left(position))
        return ((profit / company.share_count + rise) * (left - 1) / company.price - 0.07) / left
    return (max(0, profit) / company.share_count + rise) / company.price


def shares_to_float(company: Company) -> int:
    if not isinstance(company, Railway) or company.floated:
        return 0
    return SHARES_TO_FLOAT - company.share_count + company.treasury_shares


def _use_rights(game: Game) -> Move | None:
    """Returns the next move to float the player's railway, or to use a concession or option."""
    seat = seat_of(game)
    player, funds = game.state.players[seat], means(game, seat)
    for company in game.state.companies.values():
        missing = shares_to_float(company)
        if company.president == seat and 0 < missing * company.price <= funds:
            return _afford(game, BuyShare(company.id, "treasury"))
    for name in player.concessions:
        prices = game.components.economy.starting_prices
        price = max([each for each in prices if SHARES_TO_FLOAT * each <= funds], default=0)
        if price >= (lowest_starting_price(game, name) or price + 1):
            return _afford(game, FoundRailway(name, price))
    return _afford(game, BuyShare(player.options[0], "pool")) if player.options else None


def _afford(game: Game, move: BuyShare | FoundRailway) -> Move | None:
    """Returns the move, or first the sale of as many MHE shares as it takes."""
    seat, company = seat_of(game), game.state_railway
    if isinstance(move, FoundRailway):
        cost = SHARES_TO_FLOAT * move.price
    else:
        wanted = game.state.companies[move.company]
        cost = max(1, shares_to_float(wanted)) * wanted.price
    sale = SellShares(company.id, -((game.state.players[seat].cash - cost) // company.price))
    return next((each for each in (sale, move) if game.check(each) is None), None)


def _leave_ruin(game: Game) -> Move | None:
    sales = reversed(choices(game, SellShares))
    return next((sale for sale in sales if _doomed(game, sale.company)), None)


def _doomed(game: Game, name: str) -> bool:
    """Tells whether it is a mining company that can pay for neither its losses nor new machines."""
    company = game.state.companies[name]
    if not isinstance(company, MiningCompany):
        return False
    loss = maintenance(game, name, schedule(game).next_phase()) - fixed_earnings(game, name)
    return _capital(company) < min(2 * loss, game.next_card.machine_price or 0)


def _form(game: Game) -> Move | None:
    """Forms a company from the best two mines that have no track of their own left to lay."""
    seat, mines = seat_of(game), game.state.mines
    moves = [move for move in choices(game, FormMiningCompany) if may_propose(game, move)]
    if not moves:
        return None
    outdated = any(schedule(game).next_phase(1).machine_maintenance.values())
    own = [mine.id for mine in mines.values() if mine.player == seat]
    ready = [n for n in own if outdated or _settled(game, n)]
    companies = game.state.companies.values()
    presided = sum([isinstance(c, MiningCompany) and c.president == seat for c in companies])
    if presided and len(own) < (3 if outdated else 4):
        return None
    moves = [
        move
        for move in moves
        if move.own_mine in ready
        and (
            move.second_mine in ready
            or (
                outdated
                and not presided
                and counterpart(game, move) is not None
                and joins(game, move)
            )
        )
    ]

    def merit(move: FormMiningCompany) -> tuple[bool, int]:
        bonus = game.components.mining_companies[move.company].bonus
        pair = move.own_mine, move.second_mine
        earnings = [promise_of(game, mines[n]) for n in pair]
        return move.second_mine in own, sum(earnings) + 3 * bonus

    return max(moves, key=merit, default=None)


def _settled(game: Game, mine: int) -> bool:
    """Tells whether the mine is done with track: it is connected, or too far off to get there."""
    effort = effort_to_connect(game, mine)
    return not effort or (effort > 3 * TILE_EFFORT and game.state.phase > 0)


def _invest(game: Game, seed: int) -> Move | None:
    seat, returns = seat_of(game), dict[BuyShare, float]()
    for move in choices(game, BuyShare):
        company = game.state.companies[move.company]
        if shares_to_float(company) <= (move.source == "treasury") and not _doomed(
            game, company.id
        ):
            gain = expected_return(game, company) * taste(seed, seat, company.id, 0.1)
            returns[move] = gain * (1.2 if company.president == seat else 1)
    best = max(returns, key=lambda m: (returns[m], m.source == "treasury"), default=None)
    return best if best and returns[best] > 0.02 else None
