"""Whether something is a move at all. Structs take any value, so a caller can build nonsense."""

import reprlib

from msgspec import MsgspecError, msgpack

from .equipment import Diesel, Machine
from .moves import Move, Scrap
from .refusals import Reason, Refusal, refuse

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(Move).decode
_BRIEF = reprlib.Repr()
_BRIEF.maxother = 100


def malformed(move: object, rule: str) -> Refusal | None:
    """The refusal of anything that would not come back from a saved game as it went in."""
    try:
        if _decode(_encode(move)) == move:
            return None
    except (MsgspecError, TypeError, ValueError, OverflowError, RecursionError):
        pass
    if isinstance(move, Scrap) and isinstance(move.piece, Diesel | Machine):
        return refuse(Reason.CANNOT_SCRAP, "10.3")
    return refuse(Reason.UNKNOWN, rule, name=_BRIEF.repr_instance(move, 0))
