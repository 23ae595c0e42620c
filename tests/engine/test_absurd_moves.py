"""Whatever a program hands in is refused with `IllegalMove`, in play and in replay."""

from contextlib import suppress
from functools import cache

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from harz_desktop.engine import (
    BidPremium,
    BuyMachines,
    BuyUsed,
    Consent,
    Diesel,
    Game,
    IllegalMove,
    Pass,
    Route,
    Run,
    Scrap,
    Step,
    Switcher,
    Train,
)
from harz_desktop.engine.changes import Edit, SetCash
from harz_desktop.engine.equipment import Machine
from harz_desktop.engine.flow import STAGES
from harz_desktop.engine.refusals import Reason
from harz_desktop.engine.replay import cue_of, opening, replay
from harz_desktop.engine.table import Table
from tests.engine.setups import NAMES, Setup, concession, refusal, route
from tests.support.games import OWN_PATHS, opened

NEVER_RIGHT = [
    *(-1, -(10**18), 10**18, 10**5000, 1.0, float("nan"), "", "nowhere", "\ud800", b"HBE"),
    *([], [1], {}, {1}, (None,), ((),), (1, 1), object(), Train(0), Train([]), Switcher(99)),
]
MAYBE_RIGHT = [None, True, 0, 1, 15, "MHE", "HW", "HBE", "B19", (), Diesel(), Machine(1), Train(2)]


@cache
def first_of_each_kind():
    """For each type of move, one that a recorded game made, and the game just before."""
    found = {Edit: (Game(NAMES[:2]), Edit((SetCash(0, 500),)))}
    for name in OWN_PATHS:
        record = opened(name).record
        for node in record.nodes.values():
            if type(node.move) not in found:
                found[type(node.move)] = record.game_before(node.id), node.move
    return found


def replayed(game, move):
    return replay(Table(game), opening(game), cue_of(game), move)


def assert_refused(game, move):
    refusal(game, move)
    with pytest.raises(IllegalMove) as error:
        replayed(game, move)
    assert "rule" in str(error.value)


@pytest.mark.parametrize(
    "kind", [kind for stage in STAGES.values() for kind in stage.moves if kind.__struct_fields__]
)
def test_nonsense_in_any_field(kind):
    game, move = first_of_each_kind()[kind]
    for field in kind.__struct_fields__:
        for value in NEVER_RIGHT:
            assert_refused(game, replace(move, **{field: value}))
        for value in MAYBE_RIGHT:
            changed = replace(move, **{field: value})
            game.decision.prices(changed)
            with suppress(IllegalMove):
                replayed(game, changed)
            if game.check(changed) is None:
                game.copy().play(changed)


@pytest.mark.parametrize("thing", [None, "pass", 3, BidPremium, Train(2), {"type": "pass"}, [[]]])
def test_what_is_no_move(thing):
    assert_refused(Game(NAMES[:2]), thing)


def test_numpy_values_count_as_pythons_own():
    for game, move in first_of_each_kind().values():
        fields = asdict(move).items()
        simple = {name: np.array(v)[()] for name, v in fields if type(v) in (int, bool, str)}
        with_numpy, plain = game.copy(), game.copy()
        assert game.check(replace(move, **simple)) is None
        assert repr(with_numpy.play(replace(move, **simple))) == repr(plain.play(move))
        assert repr(with_numpy.state) == repr(plain.state)
    assert_refused(Game(NAMES[:2]), BidPremium(np.float64(20.5)))


def test_a_refusal_shows_the_malformed_move():
    assert Game(NAMES[:2]).check(BidPremium("20")).facts == {"name": "BidPremium(price='20')"}


def test_every_move_at_every_step():
    examples = first_of_each_kind().values()
    refused = 0
    for game, _ in examples:
        assert not game.decision.prices(Pass())
        for _, move in examples:
            if game.check(move) is None:
                game.copy().play(move)
            else:
                refused += refusal(game, move) is Reason.NOT_NOW
    assert refused > len(examples) ** 2 / 2


@pytest.mark.parametrize(
    "routes",
    [
        (route(0, ""),),
        (route(0, "B19"),),
        (route(0, "B19 B19"),),
        (route(0, "B19 B17"),),
        (route(0, "B19 B17 B19"),),
        (route(0, "B19 Z9"),),
        (route(-1, "C16 D15"),),
        (route(1, "C16 D15"),),
        (route(None, "C16 D15"),),
        (route(False, "C16 D15"),),
        (Route(0, ["C16", "D15"]),),
        concession("HBE") * 5000,
    ],
    ids=lambda routes: str(routes[0]),
)
def test_routes_that_cannot_be_run(routes):
    assert_refused(Setup("3").railway("HBE", 2).turn_of("HBE", Step.RUN), Run(routes, 100))


def test_a_route_twice_is_refused():
    game = Setup("3").railway("HBE", 2).turn_of("HBE", Step.RUN)
    assert refusal(game, Run(concession("HBE") * 2)) is Reason.SHARED_TRACK


def test_equipment_that_cannot_be_had():
    game = Setup("3").mining("U", [1, 2], cash=900).turn_of("U", Step.EQUIPMENT)
    assert refusal(game, BuyMachines(3, (1, 1))) is Reason.MACHINE_COUNT
    assert refusal(game, Scrap(Machine(1), 1)) is Reason.CANNOT_SCRAP
    assert refusal(game, BuyUsed(Train(1), "MHE", 100)) is Reason.DOES_NOT_HAVE
    assert refusal(game, Consent(True)) is Reason.NOT_NOW


@pytest.mark.parametrize("names", [[], ["Ada"], [*NAMES, "Finn"], "Ada", ["Ada", "Ada"], [1, 2]])
def test_players_that_make_no_game(names):
    with pytest.raises(ValueError, match="player"):
        Game(names)
