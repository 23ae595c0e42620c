"""Building turns with known answers, and the plain way to find such an answer."""

import json
import random
from functools import cache
from pathlib import Path

from harz_desktop.analysis.previews import supposing
from harz_desktop.bots import choose
from harz_desktop.engine import Game, HouseRules, Pass, Step, Train
from harz_desktop.records.files import open_game
from tests.support.random_play import random_move
from tests.support.random_rules import random_rules

FOLDER = Path(__file__).parents[1] / "analysis" / "building"
GAMES = sorted(path.stem for path in FOLDER.glob("*.jsonl"))


@cache
def _opened(name):
    return open_game(FOLDER / f"{name}.harz.gz")


def record(name):
    return _opened(name).record


def position(name, before):
    return _opened(name).before(before)


def listed_turns(name):
    """Yields each listed turn of the game with its position."""
    for line in (FOLDER / f"{name}.jsonl").read_text().splitlines():
        turn = json.loads(line)
        yield turn, position(name, turn["before"])


def builds_on(game, start):
    """Whether the game is still at a building step of the turn in which `start` stands."""
    now, then = game.state.round, start.state.round
    same_turn = game.turn == start.turn and getattr(now, "number", None) == then.number
    return game.state.step in (Step.TRACK, Step.STATION) and same_turn and now.actor == then.actor


def every_outcome(game):
    """Yields cost and revenue of each outcome, by playing every legal sequence of moves."""
    railway, seen, open_games = game.decision.operator, set(), [(game, 0)]
    for before, spent in open_games:
        for move in (*before.decision.choices, *[Pass()] * before.decision.may_pass):
            after = before.copy()
            cost = spent + _cost(after.play(move), railway)
            key = frozenset(after.tiles.items()), after.markers, after.state.round
            if key in seen:
                continue
            seen.add(key)
            if builds_on(after, game):
                open_games.append((after, cost))
            elif after.state.step is Step.RUN and after.decision.operator == railway:
                yield cost, after.best_run(railway).revenue
            else:
                yield cost, 0


def _cost(events, railway):
    fields = {"TileLaid": "cost", "MarkerPlaced": "price", "RouteCompleted": "amount"}
    return sum(getattr(e, fields[type(e).__name__]) for e in events if type(e).__name__ in fields)


def unbeaten(outcomes):
    best = []
    for cost, revenue in sorted(outcomes, key=lambda each: (each[0], -each[1])):
        if not best or revenue > best[-1][1]:
            best.append([cost, revenue])
    return best


def random_building_positions(seed):
    """Yields the railways' track and station steps of a game with random house rules.

    `easy` plays it, so that it gets far, but a third of the building is by lot. Each railway is
    shown with random trains and money.
    """
    rng = random.Random(seed)
    game = Game(["Ada", "Ben", "Cleo"], random_rules(rng) if seed % 2 else HouseRules())
    for _ in range(1500):
        if not (decision := game.decision):
            return
        builds = decision.step in (Step.TRACK, Step.STATION)
        if builds and isinstance(decision.operator, str):
            trains = tuple(Train(rng.randint(2, 5)) for _ in range(rng.randint(1, 2)))
            cash = rng.choice([0, 100, 250, 600])
            outfit = {"trains": trains, "diesel": rng.random() < 0.3, "cash": cash}
            equipped = game.at(supposing(game, decision.operator, **outfit).state)
            if equipped.decision.choices:
                yield equipped
        by_lot = builds and rng.random() < 0.3
        game.play(random_move(decision, rng) if by_lot else choose(game, "easy", seed))


def played(game, moves):
    """The game after these moves, which must lead to the end of its building."""
    after = game.copy()
    for move in moves:
        assert builds_on(after, game)
        after.play(move)
    assert not builds_on(after, game)
    return after
