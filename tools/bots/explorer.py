"""The players of training games, who try more than their best moves."""

from random import Random

from harz_desktop.bots import expert
from harz_desktop.bots.chance import dice
from harz_desktop.bots.choices import decision_of
from harz_desktop.bots.expert.network import Network
from harz_desktop.bots.expert.style import BEST, Style
from harz_desktop.engine import (
    BuyDiesel,
    BuyMachines,
    BuySwitcher,
    BuyTrain,
    Game,
    Grow,
    Move,
    Pass,
    PayOut,
    Step,
)
from harz_desktop.engine.state import OperatingRound

from .games import Bot, level
from .styles import drawn, style_of

_PLANNED = (Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT, Step.GROW, Step.CLOSE)
_HARMLESS = (PayOut, Grow, BuyTrain, BuyMachines, BuyDiesel, BuySwitcher)


class Explorer:
    """`expert`, but it keeps to a turn's plan in place of searching again at each step."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self._turn: object = None
        self._rest: list[Move] = []

    def __call__(self, game: Game, seed: int) -> Move:
        now, turn = game.state.round, None
        if isinstance(now, OperatingRound) and game.state.step in _PLANNED:
            turn = game.state.turn, now.number, now.actor, now.declined
        if turn and turn == self._turn:
            if self._rest and game.check(self._rest[0]) is None:
                return self._rest.pop(0)
            if game.check(Pass()) is None:
                return Pass()
        plan = expert.think(game, seed, self.style)[0]
        if turn:
            self._turn, self._rest = turn, list(plan.moves[1:])
        return plan.moves[0]


def _erratic(bot: Bot, often: float) -> Bot:
    """It sometimes pays out, buys or grows at random."""

    def choose(game: Game, seed: int) -> Move:
        rng, decision = dice(game, seed), decision_of(game)
        if decision.step in _PLANNED and rng.random() < often:
            moves = [move for move in decision.choices if isinstance(move, _HARMLESS)]
            return rng.choice([*moves, *[Pass()] * decision.may_pass] or decision.choices)
        return bot(game, seed)

    return choose


def training_seat(network: Network | None, rng: Random) -> tuple[Bot, dict[str, float]]:
    """With the figures of its style. Old levels stay at the table, so that the value knows them."""
    if network is None:
        name = "easy" if rng.random() < 0.8 else "strong"
        return _erratic(level(name), rng.choice([0, 0.1, 0.25])), {}
    if rng.random() < 0.25:
        return _erratic(
            level(rng.choice(["medium", "strong", "strong"])), rng.choice([0, 0.05])
        ), {}
    figures = drawn(rng)
    style = style_of(figures)._replace(learned=network, whim=rng.choice([BEST.whim, 10]))
    return Explorer(style), figures
