"""The sign above the board that the game has house rules."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from ...engine import HouseRules
from ...wording.house_rules import house_rule_summary
from ..widgets.text import set_role, tool_tip

_LINES_IN_TIP = 12


class HouseRulesBadge(QPushButton):
    def __init__(self, rules: HouseRules, show: QAction) -> None:
        super().__init__()
        lines = house_rule_summary(rules, _LINES_IN_TIP)
        self.setText(self.tr("House rules"))
        self.setToolTip(tool_tip(*lines))
        self.setAccessibleDescription(". ".join(lines))
        set_role(self, "badge")
        self.clicked.connect(show.trigger)
        if not lines:
            self.hide()
