"""Random games reach their end, and nothing appears or vanishes on the way."""

import random
from collections import Counter, deque

import pytest
from msgspec.structs import replace

from harz_desktop.engine import Diesel, IllegalMove, Pass, Step, Switcher, Train, events
from harz_desktop.engine.assets.finances import equipment_of
from harz_desktop.engine.assets.mines import room_left
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.network.upgrades import tiles_left
from harz_desktop.engine.position import markers_left
from harz_desktop.engine.state import MiningCompany, Railway
from harz_desktop.engine.track import Track
from tests.support.random_play import random_game

MOST_MOVES = 5000


def check_shares_and_cash(game):
    state = game.state
    assert sorted(state.arrivals) == sorted(state.companies)
    for company in state.companies.values():
        parts = [*company.holdings, company.treasury_shares, company.pool_shares]
        assert min(parts) >= 0 and sum(parts) == company.share_count
        assert company.cash >= 0
        if isinstance(company, Railway | MiningCompany):
            assert (company.president is None) == company.receivership
        if company.president is not None and not getattr(company, "concession_pending", False):
            assert company.holdings[company.president] == max(company.holdings) > 0
    assert min(each.cash for each in (*state.players, *state.mines.values())) >= 0


def check_mines(game):
    listed = {}
    for name in game.state.companies.keys() & game.components.mining_companies:
        assert room_left(game, name) >= 0
        listed |= dict.fromkeys(game.mines_of(name), name)
    for mine in game.state.mines.values():
        assert mine.company == listed.get(mine.id)
        assert (mine.player is not None) + (mine.company is not None) + mine.closed <= 1


def check_tiles_and_markers(game):
    state = game.state
    assert all((tiles_left(game, design) or 0) >= 0 for design in game.components.tiles.values())
    assert len({(m.stop, m.circle) for m in state.markers}) == len(state.markers)
    assert len({(m.stop.hex, m.railway) for m in state.markers}) == len(state.markers)
    assert all(m.circle < game.track.circles(m.stop) for m in state.markers)
    assert all(markers_left(game, marker.railway) >= 0 for marker in state.markers)
    fresh = Track(game.components, state.tiles)
    assert game.track.faces == fresh.faces
    for stop in (stop for hex_id in fresh.faces for stop in fresh.stops_on(hex_id)):
        assert game.track.links(stop) == fresh.links(stop)


class Ledger:
    """Follows the equipment by the events alone."""

    def __init__(self):
        self.cards, self.diesels, self.pieces = 1, 0, Counter()

    def follow(self, happened):
        for event in happened:
            if isinstance(event, events.EquipmentBought) and event.seller is None:
                self.cards += isinstance(event.piece, Train | Machine)
                self.diesels += isinstance(event.piece, Diesel)
                self.pieces[event.piece] += event.operator != "MHE"
            elif isinstance(event, events.EquipmentScrapped):
                self.pieces[event.piece] -= 1

    def check(self, game):
        assert (game.state.cards_gone, game.state.diesels_gone) == (self.cards, self.diesels)
        railways = game.state.companies.keys() & game.components.railways
        owned = Counter(piece for name in railways for piece, _ in equipment_of(game, name))
        for piece in {*owned, *self.pieces}:
            if not isinstance(piece, Machine | Switcher):
                assert owned[piece] == self.pieces[piece]


def check_choices(game, rng):
    decision = game.decision
    assert decision.choices or decision.may_pass
    assert decision.may_pass == (game.check(Pass()) is None)
    assert decision.player is not None or decision.step is Step.RUN
    for choice in decision.choices:
        assert game.check(choice) is None
        if prices := decision.prices(choice):
            assert choice.price == prices[0]
            assert game.check(replace(choice, price=prices[-1])) is None
            assert game.check(replace(choice, price=prices[-1] + prices.step))
            assert game.check(replace(choice, price=prices[0] - prices.step))
    if decision.choices:
        game.copy().play(rng.choice(decision.choices))


def check_stray_move(game, move):
    before = game.state
    if game.check(move) is None:
        game.copy().play(move)
    else:
        with pytest.raises(IllegalMove):
            game.play(move)
    assert game.state is before


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_random_game(players, seed):
    rng, ledger, recent, board = random.Random(seed), Ledger(), deque(maxlen=60), None
    for count, (game, move) in enumerate(random_game(players, seed)):
        assert count < MOST_MOVES
        check_shares_and_cash(game)
        check_mines(game)
        ledger.check(game)
        if board != (board := (game.state.tiles, game.state.markers)):
            check_tiles_and_markers(game)
        check_choices(game, rng)
        recent.append(move)
        check_stray_move(game, rng.choice(recent))
        ledger.follow(game.copy().play(move))
    assert game.finished and game.decision is None
    assert game.state.round.ending in ("top_price", "last_turn")


def test_a_seed_gives_one_game():
    first, second = ([move for _, move in random_game(3, seed=7)] for _ in range(2))
    assert first == second
