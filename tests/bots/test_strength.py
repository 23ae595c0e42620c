"""One seeded game per claim. tools/bots/measure.py measures them over many."""

from statistics import fmean

import pytest

from harz_desktop.bots import choose
from harz_desktop.engine import BuySwitcher, PayOut, Run, Scrap, Step, Train
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.events import MineConnected, MiningCompanyFormed, RailwayFloated
from tests.bots.playing import easy_game, edited, under, veteran_game, whole_game


@pytest.mark.parametrize("played", [easy_game, veteran_game])
def test_four_bots_develop_the_harz(played):
    game, history = played()
    kinds = [type(event) for _, _, events in history for event in events]
    routes = [route for _, move, _ in history if isinstance(move, Run) for route in move.routes]
    assert kinds.count(RailwayFloated) >= 5
    assert kinds.count(MiningCompanyFormed) >= 3
    assert kinds.count(MineConnected) >= 10
    assert any(route.train is None for route in routes)
    assert fmean(game.scores.values()) > 12_000


@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("medium", "easy"), ("strong", "easy")]
)
def test_each_level_beats_the_one_below(better, worse):
    first = whole_game(better, worse, worse, seed=1)[0].scores
    last = whole_game(worse, worse, better, seed=2)[0].scores
    assert first["Ada"] + last["Cleo"] > first["Ben"] + last["Ben"]
    assert first["Ada"] + last["Cleo"] > first["Cleo"] + last["Ada"]


@pytest.mark.parametrize("played", [easy_game, veteran_game])
def test_nothing_is_kept_in_the_last_round(played):
    payouts = [
        move
        for before, move, _ in played()[1]
        if before.decision.step is Step.PAYOUT
        and before.state.turn == before.state.last_turn
        and before.state.round.number == before.state.round.count
    ]
    assert set(payouts) == {PayOut("all")}


def late_equipment_step(railway):
    """In the last turn but one, with diesels about."""
    return next(
        before
        for before, _, _ in easy_game()[1]
        if before.decision.step is Step.EQUIPMENT
        and before.phase.id == "D"
        and isinstance(before.operator, str)
        and (before.operator in before.components.railways) == railway
    )


@pytest.mark.parametrize("level", ["easy", "veteran", "expert"])
def test_a_train_that_only_costs_maintenance_is_scrapped(level):
    fleet = {"trains": (Train(2), *[Train(5)] * 3), "cash": 0, "concession_pending": False}
    game = edited(late_equipment_step(True), lambda t: t.set_company(t.operator, **fleet))
    assert choose(game, level) == Scrap(Train(2))


@pytest.mark.parametrize("level", ["easy", "veteran", "expert"])
def test_spare_money_buys_a_switcher_at_once_unless_a_house_rule_makes_it_too_dear(level):
    def modern_but_for_switchers(table):
        table.set_company(table.operator, cash=200)
        for mine in table.mines_of(table.operator):
            table.set_mine(mine, machine=Machine(5), switcher=None, connected=True)

    game = edited(late_equipment_step(False), modern_but_for_switchers)
    assert isinstance(choose(game, level), BuySwitcher)
    dear = under(game, figures={"switcher.5.price": 5000})
    assert not isinstance(choose(dear, level), BuySwitcher)


def test_even_medium_makes_the_best_run():
    runs = [before for before, _, _ in veteran_game()[1] if before.decision.step is Step.RUN]
    for game in runs[-12:]:
        assert choose(game, "medium").revenue == game.best_run(game.operator).revenue
