"""Works out layouts ahead of need, a hex at a time while the program has nothing else to do."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer

from .content import HexContent
from .layout import layout_of


class IdleLayout(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: dict[tuple[HexContent, int], None] = {}
        self._timer = QTimer(self)
        self._timer.setInterval(2)
        self._timer.timeout.connect(self._work)

    def add(self, contents: Iterable[HexContent], text_size: int) -> None:
        self._waiting |= {(content, text_size): None for content in contents}
        self._timer.start()

    def _work(self) -> None:
        if self._waiting:
            layout_of(*self._waiting.popitem()[0])
        else:
            self._timer.stop()
