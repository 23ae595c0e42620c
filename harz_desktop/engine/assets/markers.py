"""A railway's station markers (rules 6.6 and 8.1)."""

from ..position import Position


def markers_left(position: Position, railway: str) -> int:
    owned = position.components.railways[railway].markers[position.railway(railway).share_count]
    return owned - len(position.markers_of(railway))
