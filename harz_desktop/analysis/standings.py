"""Who is ahead?"""

from ..engine.assets.finances import place_of
from ..engine.game import Game


def ranking(game: Game) -> dict[int, int]:
    """Returns each seat's place from 1, the best first. Equal scores share a place."""
    scores = list(game.scores.values())
    seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return {seat: place_of(scores[seat], scores) for seat in seats}
