"""The set-up, which round follows which, and the end (rules, sections 2 and 12)."""

from msgspec.structs import replace

from ..assets.finances import net_worth
from ..components import Components
from ..equipment import Train
from ..events import GameEnded, PremiumSet, RoundStarted
from ..position import Position
from ..state import (
    ConcessionAuction,
    DutchAuction,
    Ending,
    GameOver,
    Mine,
    OperatingRound,
    Player,
    PremiumAuction,
    Round,
    State,
    StateRailway,
    StockRound,
)
from ..table import Table
from .concession_auction import items_on_offer
from .dutch_auction import open_dutch_auction
from .operating_round import open_operating_round, start_turn


def starting_state(components: Components, player_count: int) -> State:
    charter, economy = components.state_railway, components.economy
    state_railway = StateRailway(
        id=charter.id,
        price=charter.price,
        share_count=charter.shares,
        holdings=(0,) * player_count,
        pool_shares=charter.shares,
        operated=True,  # It always sells like a company that has operated (rule 5.2).
        train=Train(economy.cards[0].size),
    )
    state = State(
        round=PremiumAuction(actor=0),
        players=(Player(economy.starting_cash[player_count]),) * player_count,
        order=tuple(range(player_count)),
        mines={id: Mine(id, connected=card.connected) for id, card in components.mines.items()},
        companies={charter.id: state_railway},
        arrivals=(charter.id,),
        tiles={},
        reserved_tiles={
            hex_id: tile.tile
            for hex_id, (_, tile) in components.concession_on.items()
            if tile.reserved
        },
        refunds={},
        cards_gone=1,
    )
    if economy.opening_premium is None:
        return state
    # Nobody has bid this premium, so nobody has to buy at it.
    auction = open_dutch_auction(Position(components, state))
    return replace(state, round=replace(auction, premium=economy.opening_premium, must_buy=False))


def next_round(table: Table) -> None:
    """Starts the round that follows the present one, or ends the game."""
    ended, first_player = table.state.round, table.state.order[0]
    if isinstance(ended, PremiumAuction):
        _start(table, open_dutch_auction(table))
    elif isinstance(ended, StockRound):
        _start(table, open_operating_round(table, 1, table.phase.operating_rounds))
    elif not isinstance(ended, OperatingRound):  # A Dutch or a concession auction has ended.
        _start(table, StockRound(first_player))
    elif _top_price_reached(table):
        end_game(table, "top_price")
    elif ended.number < ended.count:
        _start(table, open_operating_round(table, ended.number + 1, ended.count))
    elif table.state.turn == table.state.last_turn:
        end_game(table, "last_turn")
    else:
        table.set(turn=table.state.turn + 1)
        items = items_on_offer(table)
        _start(table, ConcessionAuction(first_player, items) if items else StockRound(first_player))


def _top_price_reached(table: Table) -> bool:
    top = table.components.economy.market[-1]
    return any(company.price == top for company in table.state.companies.values())


def _start(table: Table, new_round: Round) -> None:
    table.set(round=new_round)
    table.emit(RoundStarted(table.state.turn, new_round))
    if isinstance(new_round, OperatingRound):
        start_turn(table, new_round.actor)
    elif isinstance(new_round, DutchAuction):
        table.emit(PremiumSet(new_round.premium))


def end_game(table: Table, ending: Ending) -> None:
    table.set(round=GameOver(ending), proposal=None)
    scores = tuple(net_worth(table, seat) for seat in range(len(table.state.players)))
    table.emit(GameEnded(ending, scores))
