"""The house rules of the open game: a badge above the board, and the list that it opens."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QPushButton, QWidget

from ...engine import HouseRules
from ...wording.house_rules import house_rule_lines, house_rule_summary
from ..widgets.buttons import dialog_buttons, push_button
from ..widgets.layouts import column, row
from ..widgets.text import label, set_role, tool_tip
from ..widgets.windows import resize_in_ems
from . import files

_LINES_IN_TIP = 12


class HouseRulesViewer(QDialog):
    def __init__(self, rules: HouseRules, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("House rules"))
        lines = house_rule_lines(rules)
        headline = self.tr("This game follows the rules of 2009/2011, with no house rule.")
        if lines:
            headline = self.tr("This game differs from the rules of 2009/2011:")
        self.lines = QPlainTextEdit("\n".join(f"•  {line}" for line in lines), readOnly=True)
        self.lines.setAccessibleName(self.tr("House rules"))
        self.lines.setTabChangesFocus(True)
        self.save = push_button(
            self.tr("Save for another game…"), lambda: files.choose_and_save(self, rules)
        )
        close = dialog_buttons(self, QDialogButtonBox.StandardButton.Close)
        note = self.tr("House rules are chosen for a new game. They outrank the text of the rules.")
        texts = label(headline, "heading", wrap=True), self.lines, label(note, "muted", wrap=True)
        self.setLayout(column(*texts, row(self.save, None, close), spacing=10, margin=14))
        self.lines.setVisible(bool(lines))
        self.save.setVisible(bool(lines))
        resize_in_ems(self, 38, 22 if lines else 9)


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
