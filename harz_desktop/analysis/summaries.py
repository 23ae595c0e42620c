"""All that there is to say of a company, a mine or a player. Screens and pages show these."""

from typing import NamedTuple

from ..engine.assets.concessions import route_incomplete, smallest_needed_train
from ..engine.assets.finances import (
    Worth,
    equipment_of,
    fixed_earnings,
    maintenance,
    mine_earnings,
    place_of,
    worth,
)
from ..engine.assets.mines import room_left
from ..engine.assets.shares import by_price, is_pending
from ..engine.components import Charter, MineCard
from ..engine.equipment import Piece
from ..engine.game import Game
from ..engine.moves import Operator
from ..engine.position import markers_left
from ..engine.state import Company, Marker, Mine, MiningCompany, Railway, StateRailway
from .accounts import Accounts, run_revenue, sale_proceeds
from .places import operator_hexes, player_hexes
from .solvency import dearer_phase, first_train_shortfall, shortfall


class LaterMaintenance(NamedTuple):
    """What is due each turn in the next phase that changes any maintenance."""

    phase: str
    amount: int


class MineSummary(NamedTuple):
    card: MineCard
    state: Mine
    earnings: int
    maintenance: int
    later: LaterMaintenance | None
    shortfall: int
    """What an independent mine lacks for its next maintenance."""
    to_act: bool


class CompanySummary(NamedTuple):
    charter: Charter
    state: Company
    """Its price, treasury, shares and president."""
    pieces: tuple[Piece, ...]
    """A railway's trains and switchers, or all that is in a mining company's mines."""
    mines: tuple[MineSummary, ...]
    room_for_mines: int | None
    markers: tuple[Marker, ...]
    markers_left: int | None
    route_incomplete: bool
    needs_first_train: bool
    """Its concession is pending, and takes a train to fulfil."""
    accounts: Accounts
    later: LaterMaintenance | None
    shortfall: int
    """What it lacks for its next maintenance."""
    train_shortfall: int
    """What it lacks for the train that its concession demands."""
    to_act: bool
    hexes: tuple[str, ...]

    @property
    def id(self) -> str:
        return self.charter.id

    @property
    def profit_per_share(self) -> float:
        return self.accounts.profit / self.state.share_count


class PlayerSummary(NamedTuple):
    seat: int
    name: str
    order: int
    """The place in the player order, from 1."""
    worth: Worth
    could_raise: int
    """What selling every share that may be sold would bring."""
    companies: tuple[Company, ...]
    """Those that the player holds shares of: the presidencies first, and otherwise by price."""
    mines: tuple[int, ...]
    concessions: tuple[str, ...]
    options: tuple[str, ...]
    to_act: bool
    hexes: tuple[str, ...]

    @property
    def net_worth(self) -> int:
        return sum(self.worth)


def mine_summary(game: Game, number: int) -> MineSummary:
    card, mine = game.components.mines[number], game.state.mines[number]
    independent = mine.player is not None and not game.finished
    return MineSummary(
        card,
        mine,
        mine_earnings(card, mine),
        maintenance(game, number),
        _later_maintenance(game, number),
        shortfall(game, number) if independent else 0,
        _is_to_act(game, number),
    )


def company_summary(game: Game, id: str, revenue: int | None = None) -> CompanySummary:
    """Sums up a company. A railway's best run is searched unless `revenue` is given."""
    company = game.state.companies[id]
    railway = company if isinstance(company, Railway) else None
    if revenue is None:
        revenue = run_revenue(game, id) if railway else 0
    mines = tuple([mine_summary(game, number) for number in game.mines_of(id)])
    mined = sum([mine.earnings for mine in mines])
    pieces = tuple([piece for piece, _ in equipment_of(game, id)])
    return CompanySummary(
        charter=game.components.charters[id],
        state=company,
        pieces=(company.train,) if isinstance(company, StateRailway) else pieces,
        mines=mines,
        room_for_mines=room_left(game, id) if isinstance(company, MiningCompany) else None,
        markers=tuple(game.markers_of(id)) if railway else (),
        markers_left=markers_left(game, id) if railway else None,
        route_incomplete=bool(railway) and route_incomplete(game, id),
        needs_first_train=is_pending(company) and smallest_needed_train(game, id) > 0,
        accounts=Accounts(
            routes=revenue,
            mines=mined,
            other=fixed_earnings(game, id) - mined,
            maintenance=maintenance(game, id),
        ),
        later=_later_maintenance(game, id),
        shortfall=0 if game.finished else shortfall(game, id),
        train_shortfall=first_train_shortfall(game, railway) if railway else 0,
        to_act=_is_to_act(game, id),
        hexes=operator_hexes(game, id),
    )


def summary_of(
    game: Game, operator: Operator, revenue: int | None = None
) -> CompanySummary | MineSummary:
    if isinstance(operator, int):
        return mine_summary(game, operator)
    return company_summary(game, operator, revenue)


def player_summary(game: Game, seat: int) -> PlayerSummary:
    player = game.state.players[seat]
    held = [company for company in by_price(game) if company.holdings[seat]]
    return PlayerSummary(
        seat=seat,
        name=game.names[seat],
        order=game.state.order.index(seat) + 1,
        worth=worth(game, seat),
        could_raise=sale_proceeds(game, seat),
        companies=tuple(sorted(held, key=lambda company: company.president != seat)),
        mines=tuple([mine.id for mine in game.state.mines.values() if mine.player == seat]),
        concessions=player.concessions,
        options=player.options,
        to_act=game.decision is not None and game.decision.player == seat,
        hexes=player_hexes(game, seat),
    )


def _later_maintenance(game: Game, operator: Operator) -> LaterMaintenance | None:
    phase = dearer_phase(game)
    return LaterMaintenance(phase.id, maintenance(game, operator, phase)) if phase else None


def _is_to_act(game: Game, operator: Operator) -> bool:
    return game.decision is not None and game.decision.operator == operator


def ranking(game: Game) -> dict[int, int]:
    """Returns each seat's place from 1, the best first. Equal scores share a place."""
    scores = list(game.scores.values())
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return {seat: place_of(scores[seat], scores) for seat in seats}
