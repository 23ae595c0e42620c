"""Makes the moves of computer players, standing orders and receivers, one after the other."""

import random
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ...analysis.runs.what_if import run_now
from ...bots import choose, orders
from ...bots.orders import Halt, HaltCause
from ...engine import Move, Pass
from ...records.seats import STAND_IN, StandingOrder
from ...wording.orders import describe_halt
from .. import settings
from ..crashes import log_fault
from ..runs.search_worker import Answer
from ..runs.searcher import searcher
from ..session import Mode, Session, awaits_receiver, level_to_act
from ..workers import LatestJob
from .asking_price import AskingPrice
from .goals import Goal

_HOLD_MILLISECONDS = 100


class Autoplay(QObject):
    stopped = Signal(str)
    """Sends why an order or the computer has stopped, and "" once a person has moved."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.goal: Goal | None = None
        record = session.record
        # A saved game of computer players alone is opened to be looked at.
        self.paused = bool(record.nodes) and "human" not in record.controllers_here
        self.seed = random.getrandbits(32)
        self.job = LatestJob(self)
        self.asking_price = AskingPrice(session, self.seed, self)
        self._node = record.current
        self._looking_back = record.can_redo
        self._left_to_receiver = not record.can_redo
        """A receiver runs even in a pause, but not where the user has jumped to its turn."""
        self._one_step = False
        self._has_move = False
        self._has_stood_in = False
        self._moved_at = monotonic()
        self._move: Move = Pass()
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._play)
        self.job.answered.connect(self._wait_and_play)
        self.job.failed.connect(self._give_up)
        session.seat_computer(self._react_to_change)

    @property
    def has_bots(self) -> bool:
        return any(each != "human" for each in self.session.record.controllers_here)

    @property
    def running(self) -> bool:
        return self.goal is not None or not (self.paused or self._looking_back)

    @property
    def order_on_offer(self) -> StandingOrder | None:
        session = self.session
        if session.mode is not Mode.PLAYING or level_to_act(session.record):
            return None
        return orders.on_offer(session.game)

    def toggle(self) -> None:
        self.paused = self.running
        self.goal, self._looking_back = None, False
        self.session.refresh()

    def go_on(self) -> None:
        """Ends a pause. While the player looks back, nothing happens before their next move."""
        self.paused = False
        self.session.refresh()

    def step(self) -> None:
        """Has the computer make one move for whoever has to decide, and then pauses."""
        self.paused, self.goal, self._one_step = True, None, True
        self.session.refresh()

    def play_until(self, goal: Goal) -> None:
        self.goal, self.paused, self._has_stood_in = goal, False, False
        self.session.refresh()

    def give(self, order: StandingOrder) -> None:
        self.session.record.orders += (order,)
        self._looking_back, self._has_stood_in = False, False
        self.session.refresh()

    def withdraw(self, order: StandingOrder) -> None:
        self._drop(order)
        self.session.refresh()

    def shut_down(self) -> None:
        self.session.seat_computer(lambda: False)
        self._stop()

    def _react_to_change(self) -> bool:
        """Updates the goal and the orders, and begins the next move if it is the computer's."""
        session = self.session
        moved, self._node = session.record.current != self._node, session.record.current
        jumped = moved and session.just_played is None
        if moved and not (jumped or self._has_move):
            self.stopped.emit("")
        if moved:
            self._moved_at, self._one_step, self._left_to_receiver = monotonic(), False, not jumped
            self._looking_back = jumped and session.record.can_redo
        if self.goal and (jumped or session.game.finished or self.goal.reached(session.game)):
            self.goal = None
            self.paused = self.paused or not (jumped or level_to_act(session.record) is None)
        self._check_orders(jumped)
        self._stop()
        self._has_move = session.mode is Mode.PLAYING and self._begin_move()
        return self._has_move

    def _check_orders(self, jumped: bool) -> None:
        session, reasons = self.session, []
        for order in session.record.orders:
            if jumped:
                halt: Halt | None = Halt(HaltCause.WENT_BACK)
            elif session.record.controllers_here[order.seat] != "human":
                halt = Halt(HaltCause.SEAT_HANDED_OVER)
            else:
                halt = orders.halt(order, session.game, session.just_played or ())
            if halt:
                self._drop(order)
                reasons.append(describe_halt(session.words, order, halt))
        if reasons:
            self.stopped.emit(" ".join(reasons))

    def _drop(self, order: StandingOrder) -> None:
        record = self.session.record
        record.orders = tuple(other for other in record.orders if other != order)

    def _stop(self) -> None:
        self._delay.stop()
        self.job.cancel()
        searcher().cancel(self._run_for_receiver)

    def _begin_move(self) -> bool:
        """Starts working out the next move, or returns False if a person has to make it."""
        game, record = self.session.game, self.session.record
        level, asked = level_to_act(record), self.goal or self._one_step
        if awaits_receiver(game) and (asked or self.running or self._left_to_receiver):
            searcher().search(run_now(game), self._run_for_receiver)
        elif order := next((each for each in record.orders if orders.applies(each, game)), None):
            self.job.ask(partial(orders.move, order, game))
        elif not game.finished and (asked or (self.running and level)):
            self.job.ask(partial(choose, game, level or STAND_IN, self.seed))
        else:
            return False
        return True

    def _run_for_receiver(self, answer: Answer) -> None:
        if answer.proven and answer.run:
            self._wait_and_play(answer.run)
        elif answer.final:
            self._give_up()

    def _wait_and_play(self, move: Move) -> None:
        """Plays the move after the chosen pause, of which a pass gets less and an order none."""
        watched = level_to_act(self.session.record) and not (self.goal or self._one_step)
        pause = settings.BOT_PAUSE.get() / (4 if move == Pass() else 1) if watched else 0
        self._move = move
        self._delay.start(max(0, round(pause - 1000 * (monotonic() - self._moved_at))))

    def _play(self) -> None:
        """Plays the move. Those made for a person are undone with the move that set them off."""
        if QApplication.activeModalWidget():
            self._delay.start(_HOLD_MILLISECONDS)
            return
        if not (follows := awaits_receiver(self.session.game)):
            stands_in = not (level_to_act(self.session.record) or self._one_step)
            follows = stands_in and self._has_stood_in
            self._has_stood_in |= stands_in
        if not self.session.play(self._move, follows=follows):
            log_fault(f"A refused move: {self._move}")
            self._give_up()

    def _give_up(self) -> None:
        self.paused, self.goal, self.session.record.orders = True, None, ()
        self._one_step = self._left_to_receiver = False
        self.session.refresh()
        text = self.tr("The computer could not find a move and has paused. You can move for it.")
        self.stopped.emit(text)
