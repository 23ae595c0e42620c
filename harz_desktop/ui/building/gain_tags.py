"""Tags on the lit hexes and stops that say what building there brings at best."""

from collections.abc import Sequence

from ...analysis.gains import Gain, place_of
from ...drawing import BoardScene
from ...engine.state import StopId
from ...wording.gains import tag_texts


def tag_gains(board: BoardScene, best: Sequence[Gain]) -> None:
    by_place: dict[str | StopId, list[Gain]] = {}
    for gain in best:
        if gain.pays or gain.turns_inactive:
            by_place.setdefault(place_of(gain.move), []).append(gain)
    colours = board.board_style.gain, board.board_style.lit, board.board_style.loss
    board.show_tags(
        {
            place: [line for line in zip(tag_texts(gains), colours, strict=True) if line[0]]
            for place, gains in by_place.items()
        }
    )
