"""The board, tiles, companies and prices as frozen, typed data."""

from .board import Board, Hex
from .box import Components
from .charters import Charter, ConcessionTile, MineCard, MiningCharter, RailwayCharter
from .economy import Card, Economy, Phase
from .faces import RANK, Colour, Face, Stop, TileDesign, opposite, side_bits

__all__ = [
    "RANK",
    "Board",
    "Card",
    "Charter",
    "Colour",
    "Components",
    "ConcessionTile",
    "Economy",
    "Face",
    "Hex",
    "MineCard",
    "MiningCharter",
    "Phase",
    "RailwayCharter",
    "Stop",
    "TileDesign",
    "opposite",
    "side_bits",
]
