"""A run on the board."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.runs.drafting import Draft
from ...drawing import BoardScene
from ...engine.moves import Route
from ...engine.network.railway_map import RailwayMap


def train_signs(railway_map: RailwayMap) -> dict[int | None, str]:
    """Short names such as "3", with letters where two trains are alike."""
    signs: dict[int | None, str] = {}
    sizes = railway_map.trains
    for place, size in enumerate(sizes):
        letter = chr(ord("a") + sizes[:place].count(size)) if sizes.count(size) > 1 else ""
        signs[place] = QCoreApplication.translate("Runs", "{size}T").format(size=size) + letter
    if railway_map.diesel:
        signs[None] = QCoreApplication.translate("Board", "D")
    return signs


def show_run(board: BoardScene, draft: Draft, only: Sequence[Route] | None = None) -> None:
    routes = draft.routes if only is None else only
    board.show_routes(routes, train_signs(draft.view))
    board.show_income(draft.income(routes))
    board.show_turning(draft.turning)
