"""A game in the words of the traces that come with the recorded games."""

from harz_desktop.engine.assets.shares import by_price
from harz_desktop.engine.position import markers_left
from harz_desktop.engine.state import (
    ConcessionAuction,
    DutchAuction,
    MiningCompany,
    OperatingRound,
    PremiumAuction,
    Railway,
    StockRound,
)

ROUNDS = {
    PremiumAuction: "premium_auction",
    DutchAuction: "dutch_auction",
    ConcessionAuction: "concession_auction",
    StockRound: "stock",
    OperatingRound: "operating",
}
STEPS = {
    "stock": "sell_and_buy",
    "switchers": "move_switchers",
    "run": "run_routes",
    "payout": "pay_out",
    "equipment": "buy_equipment",
}


def trace_view(game):
    state, names, economy = game.state, game.names, game.components.economy
    card, cards_left = economy.card(state.cards_gone)
    market = {}
    for company in by_price(game):
        market.setdefault(str(company.price), []).append(company.id)
    view = {
        "phase": game.phase.id,
        "player_order": [names[seat] for seat in state.order],
        "players": {name: _player(state, seat) for seat, name in enumerate(names)},
        "mines": {str(mine.id): _mine(names, mine) for mine in state.mines.values()},
        "companies": {company.id: _company(game, company) for company in state.companies.values()},
        "market": market,
        "tiles": {hex: list(laid) for hex, laid in state.tiles.items()},
        "reserved_tiles": state.reserved_tiles,
        "bank": _present(
            next_card=card.size,
            cards_left=cards_left,
            diesels_left=economy.diesel_count - state.diesels_gone,
        ),
    }
    if game.finished:
        return view | {"scores": game.scores}
    operating = isinstance(state.round, OperatingRound)
    return view | _present(
        round={
            "turn": state.turn,
            "kind": ROUNDS[type(state.round)],
            "number": state.round.number if operating else 1,
        },
        next={
            "actor": str(state.actor) if operating else names[state.actor],
            "step": STEPS.get(state.step, str(state.step)),
        },
        premium=getattr(state.round, "premium", None),
    )


def _present(**fields):
    return {key: value for key, value in fields.items() if value is not None}


def _player(state, seat):
    player = state.players[seat]
    return {
        "cash": player.cash,
        "shares": {c.id: c.holdings[seat] for c in state.companies.values() if c.holdings[seat]},
        "mines": [mine.id for mine in state.mines.values() if mine.player == seat],
        "concessions": sorted(player.concessions),
        "options": sorted(player.options),
    }


def _mine(names, mine):
    return _present(
        owner=mine.company if mine.player is None else names[mine.player],
        cash=mine.cash,
        machine=mine.machine.size,
        switcher=mine.switcher and mine.switcher.size,
        connected=mine.connected,
        closed=mine.closed,
    )


def _company(game, company):
    view = {
        "price": company.price,
        "share_count": company.share_count,
        "pool_shares": company.pool_shares,
    }
    if not isinstance(company, Railway | MiningCompany):
        return view | {"trains": [f"{company.train.size}T"]}
    view |= _present(
        president=None if company.president is None else game.names[company.president],
        cash=company.cash,
        treasury_shares=company.treasury_shares,
        receivership=company.receivership,
    )
    if isinstance(company, MiningCompany):
        return view | {"mines": list(company.mines)}
    markers = [
        {"hex": m.stop.hex, "stop": f"s{m.stop.number}", "circle": m.circle, "active": m.active}
        for m in game.markers_of(company.id)
    ]
    return view | {
        "floated": company.floated,
        "concession_pending": company.concession_pending,
        "route_complete": company.route_complete,
        "trains": sorted([f"{train.size}T" for train in company.trains] + ["D"] * company.diesel),
        "switchers": sorted(f"{switcher.size}S" for switcher in company.switchers),
        "markers": sorted(markers, key=lambda marker: marker["hex"]),
        "markers_left": markers_left(game, company.id),
    }
