"""Makes the moves of computer players and standing orders, one after the other."""

import random
from collections.abc import Callable
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ...bots import choose
from ...bots.orders import Cause, Halt, Order, on_offer
from ...engine import Move, Pass
from ...wording.orders import describe_halt
from .. import settings
from ..crashes import log_fault
from ..runs.receiver import awaits_receiver
from ..session import Session, level_to_act
from .goals import Goal
from .thinker import Thinker

_STAND_IN = "strong"
_HOLD_MILLISECONDS = 100


class Autoplay(QObject):
    """Must be made before the widgets, which ask the session whether it is `hands_off`."""

    changed = Signal()
    """Whether it runs, its goal or its orders."""
    told = Signal(str)
    """Why an order or the computer has stopped; no text once a person has moved."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.orders: list[Order] = []
        self.goal: Goal | None = None
        record = session.record
        # A saved game of computer players alone is opened to be looked at.
        self.paused = bool(record.nodes) and "human" not in record.controllers
        self.seed = random.getrandbits(32)
        self.thinker = Thinker(self)
        self._node = record.current
        self._looking_back = record.can_redo
        self._one_step = False
        self._follows = False
        self._moved_at = monotonic()
        self._move: Move = Pass()
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._play)
        self.thinker.answered.connect(self._wait_and_play)
        self.thinker.failed.connect(self._give_up)
        session.changed.connect(self._follow)
        self._plan()

    @property
    def has_bots(self) -> bool:
        return any(each != "human" for each in self.session.record.controllers)

    @property
    def running(self) -> bool:
        return self.goal is not None or not (self.paused or self._looking_back)

    @property
    def order_on_offer(self) -> Order | None:
        session = self.session
        if session.hands_off or session.editing or level_to_act(session.record):
            return None
        return on_offer(session.game)

    def toggle(self) -> None:
        self.paused = self.running
        self.goal, self._looking_back = None, False
        self.session.refresh()

    def step(self) -> None:
        """One move by the computer, for whoever has to decide. Then it pauses."""
        self.paused, self.goal, self._one_step = True, None, True
        self.session.refresh()

    def play_until(self, goal: Goal) -> None:
        self.goal, self._follows = goal, False
        self.session.refresh()

    def give(self, order: Order) -> None:
        self.orders.append(order)
        self._looking_back, self._follows = False, False
        self.session.refresh()

    def withdraw(self, order: Order) -> None:
        self.orders = [other for other in self.orders if other != order]
        self.session.refresh()

    def shut_down(self) -> None:
        self.session.changed.disconnect(self._follow)
        self._delay.stop()
        self.thinker.shut_down()

    def _follow(self) -> None:
        session = self.session
        moved, self._node = session.record.current != self._node, session.record.current
        jumped = moved and session.just_played is None
        if moved and not session.hands_off:
            self.told.emit("")
        if moved:
            self._moved_at, self._one_step = monotonic(), False
            self._looking_back = jumped and session.record.can_redo
        if self.goal and (jumped or session.game.finished or self.goal.reached(session.game)):
            self.goal = None
            self.paused = self.paused or not (jumped or level_to_act(session.record) is None)
        self._check_orders(jumped)
        self._plan()

    def _check_orders(self, jumped: bool) -> None:
        game, happened, reasons = self.session.game, self.session.just_played or (), []
        for order in list(self.orders):
            if halt := Halt(Cause.WENT_BACK) if jumped else order.halt(game, happened):
                self.orders.remove(order)
                reasons.append(describe_halt(self.session.words, order, halt))
        if reasons:
            self.told.emit(" ".join(reasons))

    def _plan(self) -> None:
        self._delay.stop()
        self.thinker.cancel()
        if task := self._task():
            self.thinker.ask(task)
        self.session.hands_off = task is not None
        self.changed.emit()

    def _task(self) -> Callable[[], Move] | None:
        game, level = self.session.game, level_to_act(self.session.record)
        if game.finished or self.session.editing:
            return None
        if not level and (order := next((o for o in self.orders if o.applies(game)), None)):
            return partial(order.move, game)
        if self.goal or self._one_step or (self.running and (level or self._left_at_receiver())):
            return partial(choose, game, level or _STAND_IN, self.seed)
        return None

    def _left_at_receiver(self) -> bool:
        """The `Receiver` acts only after a move, and the computer players may go on without one."""
        session = self.session
        return self.has_bots and session.just_played is None and awaits_receiver(session.game)

    def _wait_and_play(self, move: Move) -> None:
        """A pass leaves nothing to look at, and a person's own orders need no watching."""
        watched = level_to_act(self.session.record) and not (self.goal or self._one_step)
        pause = settings.BOT_PAUSE.get() / (4 if move == Pass() else 1) if watched else 0
        self._move = move
        self._delay.start(max(0, round(pause - 1000 * (monotonic() - self._moved_at))))

    def _play(self) -> None:
        """Moves made in a person's stead are undone together with the one that set them off."""
        if self.session.reviewing or QApplication.activeModalWidget():
            self._delay.start(_HOLD_MILLISECONDS)
            return
        stands_in = not (level_to_act(self.session.record) or self._one_step)
        follows, self._follows = stands_in and self._follows, self._follows or stands_in
        if not self.session.play(self._move, follows=follows):
            self._give_up(f"A refused move: {self._move}")

    def _give_up(self, fault: str) -> None:
        log_fault(fault)
        self.paused, self.goal, self._one_step, self.orders = True, None, False, []
        self.session.refresh()
        text = self.tr("The computer could not find a move and has paused. You can move for it.")
        self.told.emit(text)
