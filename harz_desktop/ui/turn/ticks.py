"""Choosing a number of mines by their rows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from ..tables.spans import Span
from .rows import ButtonRows, Tick


class Ticks(QObject):
    """Keeps up to `count` mines ticked. One more unticks the earliest that lets the rest `fit`."""

    changed = Signal()

    def __init__(
        self,
        parent: QObject,
        ticked: Sequence[int],
        count: int,
        fit: Callable[[list[int]], object] = bool,
    ) -> None:
        super().__init__(parent)
        self.ticked = list(ticked)
        """The ticked mines, in the order in which they were ticked."""
        self.boxes: dict[int, Tick] = {}
        self._count, self._fit = count, fit

    def add(self, rows: ButtonRows, mine: int, *cells: str | Span) -> Tick:
        box = rows.append(Tick(rows, (rows.situation.mine_name(mine), *cells))).about(mine)
        self.boxes[mine] = box
        box.setCheckable(True)
        box.setChecked(mine in self.ticked)
        box.clicked.connect(self._toggle)
        return box

    def choose(self, mines: Sequence[int]) -> None:
        self.ticked = list(mines)
        for mine, box in self.boxes.items():
            box.setChecked(mine in mines)
        self.changed.emit()

    def _toggle(self) -> None:
        mine = next(mine for mine, box in self.boxes.items() if box is self.sender())
        others = [each for each in self.ticked if each != mine]
        if mine in self.ticked:
            self.choose(others if self._count > 1 else [mine])
        elif len(others) < self._count:
            self.choose([*others, mine])
        else:
            ways = [[*(each for each in others if each != out), mine] for out in others]
            self.choose(next((way for way in ways if self._fit(way)), ways[0]))
