"""A run on the board."""

from collections.abc import Sequence

from ...analysis.runs.drafting import Draft
from ...drawing import BoardScene
from ...drawing.routes import train_sign
from ...engine.moves import Route
from ...engine.network.railway_map import RailwayMap


def train_signs(railway_map: RailwayMap) -> dict[int | None, str]:
    trains = [*range(len(railway_map.trains)), *[None] * railway_map.diesel]
    return {train: train_sign(railway_map.trains, train) for train in trains}


def show_run(board: BoardScene, draft: Draft, only: Sequence[Route] | None = None) -> None:
    routes = draft.routes if only is None else only
    board.show_routes(routes, draft.view.trains)
    board.show_income(draft.income(routes))
    board.show_turning(draft.turning)
