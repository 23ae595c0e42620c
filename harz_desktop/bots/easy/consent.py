"""Which offers are fair."""

from ...engine import BuyMine, BuyUsed, Consent, FormMiningCompany, Game, Move, Switcher
from ...engine.assets.finances import mine_profit
from ...engine.position import Position
from ...engine.state import MiningCompany
from ..choices import decision_of
from ..schedule import rounds_left, schedule
from ..survey import survey


def answer(game: Game, seed: int) -> Move:
    offer = decision_of(game).proposal
    if isinstance(offer, FormMiningCompany):
        return Consent(joins(game, offer))
    if isinstance(offer, BuyMine):
        return Consent(offer.price >= asking_price(game, offer.mine))
    return Consent(isinstance(offer, BuyUsed) and _sells_piece(game, offer))


def mines_owned(position: Position, seat: int | None) -> int:
    return sum([mine.player == seat for mine in position.state.mines.values()])


def has_a_home(position: Position, number: int) -> bool:
    """Tells whether the mine's owner presides over a company that can ever have room for it."""
    components, owner = position.components, position.state.mines[number].player
    for company in position.state.companies.values():
        if isinstance(company, MiningCompany) and company.president == owner:
            charter = components.mining_companies[company.id]
            fits = components.mines[number].vor_harz or not charter.vor_harz_only
            if fits and len(company.mines) < charter.most_mines:
                return True
    return False


def joins(position: Position, offer: FormMiningCompany) -> bool:
    """Tells whether the second mine's owner agrees: a lone mine joins one that is about as good."""
    mines, cards = position.state.mines, position.components.mines
    own, other = mines[offer.second_mine], mines[offer.own_mine]
    lone = mines_owned(position, own.player) == 1
    worth = [cards[mine.id].face_value + mine.cash for mine in (own, other)]
    return lone and not has_a_home(position, own.id) and worth[1] >= 0.7 * worth[0]


def asking_price(position: Position, number: int) -> int:
    """Returns what the mine is worth to its owner: its face value, treasury and profits to come."""
    mine, face_value = position.state.mines[number], position.components.mines[number].face_value
    profits = [mine_profit(position, mine, ahead.phase) for ahead in schedule(position).rounds[1:]]
    if has_a_home(position, number) and mine.cash + sum(profits[:2]) >= 0 and len(profits) > 3:
        return 2 * face_value + mine.cash + 1
    if mine.cash + sum(profits[:3]) < 0:
        return face_value
    return face_value + mine.cash // 2 + sum([max(0, profit) for profit in profits]) // 2


def _sells_piece(game: Game, offer: BuyUsed) -> bool:
    """Tells whether the price beats both the piece's cost and what it would earn in four rounds."""
    piece, upkeep = offer.piece, game.phase.maintenance(offer.piece)
    proceeds = offer.price - upkeep * offer.seller_pays_maintenance
    earnings = 0.0
    if isinstance(offer.holder, int) and isinstance(piece, Switcher):
        earnings = game.components.mines[offer.holder].switcher_earnings[piece.size]
    elif not isinstance(piece, Switcher):
        network = survey(game, str(offer.holder))
        sizes = [train.size for train in game.railway(offer.holder).trains]
        earnings = network.diesel
        if size := getattr(piece, "size", 0):
            rest = sizes.copy()
            rest.remove(size)
            earnings = network.revenue(sizes) - network.revenue(rest)
    loss = (earnings - upkeep) * min(rounds_left(game) + 1, 4)
    # Money in a treasury counts for nothing in the end.
    of_use = rounds_left(game) >= 3 or loss <= 0
    return of_use and proceeds >= max(
        loss, game.components.economy.price(piece) / (1 + bool(upkeep))
    )
