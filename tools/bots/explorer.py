"""The players of training games, who try more than their best moves."""

from random import Random

from harz_desktop.bots import expert
from harz_desktop.bots.chance import dice
from harz_desktop.bots.choices import decision_of, seat_of
from harz_desktop.bots.expert.network import Network
from harz_desktop.bots.expert.style import BEST, Style
from harz_desktop.engine import (
    BidConcession,
    BuyDiesel,
    BuyMachines,
    BuyMine,
    BuySwitcher,
    BuyTrain,
    FormMiningCompany,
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
_FADS = (
    (FormMiningCompany, -1, 0.5),
    (BuyMine, -1, 0.2),
    (BuyMachines, -1, 0.1),
    (BuySwitcher, -1, 0.15),
    (BuyTrain, -1, 0.05),
    (BidConcession, -1, 0.15),
    (Grow, 1, 0.3),
    (BuyMine, 1, 0.1),
)
"""Kinds of move that a fitful seat shuns or craves for a turn, and how often."""
_CRAVING = 5000


class Explorer:
    """`expert`, but it keeps to a turn's plan in place of searching again at each step."""

    def __init__(self, style: Style, fitful: bool) -> None:
        """Without fads, the value would know people's positions only from the weak levels."""
        self.style, self.fitful = style, fitful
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
        plan = expert.think(game, seed, self._style_now(game, seed))[0]
        if turn:
            self._turn, self._rest = turn, list(plan.moves[1:])
        return plan.moves[0]

    def _style_now(self, game: Game, seed: int) -> Style:
        if not self.fitful:
            return self.style
        rng = Random(f"{seed} {seat_of(game)} {game.state.turn}")
        fads = [(kind, sign * _CRAVING) for kind, sign, often in _FADS if rng.random() < often]
        return self.style._replace(leanings=(*self.style.leanings, *fads))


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
    if rng.random() < 0.15:
        return _erratic(
            level(rng.choice(["medium", "strong", "strong"])), rng.choice([0, 0.05])
        ), {}
    figures = drawn(rng)
    style = style_of(figures)._replace(learned=network, whim=rng.choice([BEST.whim, 10]))
    return Explorer(style, fitful=rng.random() < 0.3), figures


def any_level(network: Network | None, rng: Random) -> tuple[Bot, dict[str, float]]:
    """As at a table of people, where whoever has done well so far is likely the better player."""
    name = rng.choice(["expert", "expert", "strong", "strong", "medium", "easy"])
    return Explorer(BEST._replace(learned=network), False) if name == "expert" else level(name), {}
