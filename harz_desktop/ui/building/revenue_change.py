"""How a tile or a marker would change a railway's best run."""

from PySide6.QtCore import QObject, Signal

from ...analysis.runs.what_if import Change, building
from ...engine import Game
from ...engine.position import Position
from ...wording.terms import money, piece_name, signed_money
from ..runs.change_search import ChangeSearch


class RevenueChange(QObject):
    found = Signal(str)
    """A sentence for the latest question. Most are sent before `ask` returns."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._change_search = ChangeSearch(self)
        self._change_search.found.connect(self._tell)

    def ask(self, before: Game, after: Position, railway: str) -> None:
        self._change_search.ask(building(before, after, railway))

    def cancel(self) -> None:
        self._change_search.cancel()

    def _tell(self, change: Change, before: int, after: int) -> None:
        facts = {"old": money(before), "new": money(after), "gain": signed_money(after - before)}
        if change.assumed_train:
            facts["train"] = piece_name(change.assumed_train)
            same = self.tr("With the bank's next {train}, the best run stays at {old}.")
            other = self.tr(
                "With the bank's next {train}, the best run goes from {old} to {new} ({gain})."
            )
        else:
            same = self.tr("The best run stays at {old}.")
            other = self.tr("The best run goes from {old} to {new} ({gain}).")
        self.found.emit((same if before == after else other).format_map(facts))
