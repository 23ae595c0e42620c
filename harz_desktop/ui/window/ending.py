"""Under the final standings: where to go from here."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QPushButton

from ..widgets.layouts import row
from ..widgets.text import set_role, tool_tip


class Ending(QFrame):
    def __init__(self, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        for name, text, tip in (
            ("review", self.tr("Review"), self.tr("See where the game was won and lost")),
            ("save", self.tr("Save"), self.tr("Keep the game in a file")),
            ("rematch", self.tr("Rematch"), self.tr("A new game with the same seats and rules")),
        ):
            button = self.buttons[name] = QPushButton(text)
            button.setToolTip(tool_tip(tip))
            button.clicked.connect(actions[name].trigger)
        layout = row(*self.buttons.values())
        layout.setContentsMargins(8, 0, 8, 8)
        self.setLayout(layout)
        set_role(self, "bar")
