"""The players of training games, who try more than their best moves."""

from harz_desktop.bots import expert
from harz_desktop.bots.chance import dice
from harz_desktop.bots.expert.style import Style
from harz_desktop.engine import Game, Move, Pass, Step
from harz_desktop.engine.state import OperatingRound

_PLANNED = (Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT, Step.GROW, Step.CLOSE)


class Explorer:
    """`expert`, but it keeps to a turn's plan in place of searching again at each step."""

    def __init__(self, style: Style, whim: float) -> None:
        """`whim` is the spread, in marks, of chance that is added to each plan's merit."""
        self.style, self.whim = style, whim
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
        plans = expert.think(game, seed, self.style)
        plan = plans[0]
        if self.whim and len(plans) > 1 and turn:
            rng = dice(game, seed)
            plan = max(plans, key=lambda plan: rng.gauss(plan.merit, self.whim))
        if turn:
            self._turn, self._rest = turn, list(plan.moves[1:])
        return plan.moves[0]
