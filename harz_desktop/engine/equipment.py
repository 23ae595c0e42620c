"""Trains, diesels, machines and switchers. Pieces of one kind and size are all alike."""

from msgspec import Struct


class _Piece(
    Struct, frozen=True, gc=False, tag_field="kind", tag=str.lower, forbid_unknown_fields=True
):
    pass


class Train(_Piece, frozen=True):
    size: int


class Diesel(_Piece, frozen=True):
    pass


class Machine(_Piece, frozen=True):
    size: int


class Switcher(_Piece, frozen=True):
    size: int


Piece = Train | Diesel | Machine | Switcher

BASIC_MACHINE = Machine(1)
"""What a mine has until it buys a machine."""
