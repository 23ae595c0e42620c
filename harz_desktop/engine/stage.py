"""What every kind of round and every operating step has in common, and their shared checks."""

import reprlib
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import ClassVar, Generic, TypeVar

from msgspec import MsgspecError, msgpack

from .equipment import Diesel, Machine
from .moves import Move, Operator, Scrap
from .position import Position
from .refusals import Reason, Refusal, Refusals, refuse
from .table import Table

_Move = TypeVar("_Move", bound=Move)


class Then(Enum):
    """How play goes on after a move or a pass."""

    STAY = auto()
    NEXT_STEP = auto()
    NEXT_TURN = auto()
    NEXT_ROUND = auto()


class Stage(Generic[_Move]):
    """The rules of one `Step`. Its choices are those of its candidates that pass its check."""

    rule: ClassVar[str]
    moves: ClassVar[tuple[type, ...]] = ()

    def begin(self, table: Table) -> None:
        """What happens by itself as an operating step starts."""

    def candidates(self, position: Position) -> Iterable[_Move]:
        """The moves worth checking. One with a range of prices comes at the lowest."""
        return ()

    def prices(self, position: Position, move: _Move) -> range:
        """The prices that the player may name in this move."""
        return range(0)

    def check(self, position: Position, move: _Move) -> Refusals:
        return iter(())

    def check_pass(self, position: Position) -> Refusals:
        return iter(())

    def choices(self, position: Position) -> Iterator[_Move]:
        for move in self.candidates(position):
            if next(self.check(position, move), None) is None:
                yield move

    def has_choice(self, position: Position) -> bool:
        for move in self.candidates(position):
            if next(self.check(position, move), None) is None:
                return True
        return False

    def counterpart(self, position: Position, move: _Move) -> int | None:
        """The seat of the player whose property the move takes, and who has to agree."""
        return None

    def apply(self, table: Table, move: _Move) -> Then:
        raise NotImplementedError

    def finish(self, table: Table, forced: bool) -> Then:
        """Carry out a pass, or skip the step for want of a choice (`forced`)."""
        return Then.NEXT_STEP


def check_player_cash(position: Position, seat: int, price: int, rule: str) -> Refusals:
    cash = position.state.players[seat].cash
    if cash < price:
        yield refuse(Reason.PLAYER_CASH, rule, player=seat, cash=cash, price=price)


def check_treasury(position: Position, operator: Operator, price: int, rule: str) -> Refusals:
    cash = position.cash(operator)
    if cash < price:
        yield refuse(Reason.TREASURY_CASH, rule, operator=operator, cash=cash, price=price)


def check_president(position: Position, operator: Operator, waivable: bool = False) -> Refusals:
    """Refuses a move of a company in receivership, which only earns (rule 11.2)."""
    if position.controller(operator) is None:
        yield refuse(Reason.IN_RECEIVERSHIP, "11.2", waivable=waivable, company=operator)


_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(Move).decode
_BRIEF = reprlib.Repr()
_BRIEF.maxother = 100


def malformed(move: object, rule: str) -> Refusal | None:
    """The refusal of anything that would not come back from a saved game as it went in.

    Structs take any value, so a caller can build nonsense.
    """
    try:
        if _decode(_encode(move)) == move:
            return None
    except (MsgspecError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    if isinstance(move, Scrap) and isinstance(move.piece, Diesel | Machine):
        return refuse(Reason.CANNOT_SCRAP, "10.3")
    return refuse(Reason.UNKNOWN, rule, name=_BRIEF.repr_instance(move, 0))


def check_bid(position: Position, seat: int, price: int, lowest: int, rule: str) -> Refusals:
    step = position.components.economy.bid_step
    if price < lowest:
        yield refuse(Reason.BID_TOO_LOW, rule, low=lowest)
    if price % step:
        yield refuse(Reason.BID_STEP, rule, amount=step)
    yield from check_player_cash(position, seat, price, rule)
