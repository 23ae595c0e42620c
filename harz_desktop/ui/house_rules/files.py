"""Loads and saves house rules as TOML, and tells the user what went wrong."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from ...engine import HouseRules
from ...records import BadRecord, load_house_rules
from ...records.rules_file import save_house_rules
from ...wording.problems import describe_problem
from ..save_dialog import choose_target
from ..widgets.messages import tell

translate = QCoreApplication.translate


def choose_and_load(parent: QWidget) -> HouseRules | None:
    title = translate("HouseRuleFiles", "Load house rules")
    kinds = f"{_kind()};;" + translate("HouseRuleFiles", "All files (*)")
    name, _ = QFileDialog.getOpenFileName(parent, title, "", kinds)
    if name:
        path = Path(name)
        try:
            return load_house_rules(path)
        except BadRecord as error:
            headline = translate("HouseRuleFiles", "{file} cannot be loaded.")
            tell(parent, headline.format(file=path.name), describe_problem(error.problem))
    return None


def choose_and_save(parent: QWidget, rules: HouseRules) -> None:
    title = translate("HouseRuleFiles", "Save house rules")
    suggestion = Path(translate("HouseRuleFiles", "house-rules") + ".toml")
    if path := choose_target(parent, title, _kind(), suggestion):
        try:
            save_house_rules(rules, path)
        except OSError as error:
            headline = translate("HouseRuleFiles", "{file} cannot be saved.")
            tell(parent, headline.format(file=path.name), error.strerror or str(error))


def _kind() -> str:
    return translate("HouseRuleFiles", "House rules (*.toml)")
