"""Loading and saving house rules as TOML, with what went wrong said to the user."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from ...engine import HouseRules
from ...records import BadRecord, load_house_rules
from ...records.rules_file import save_house_rules
from ...wording.problems import describe_problem
from ..widgets.messages import tell

translate = QCoreApplication.translate


def choose_and_load(parent: QWidget) -> HouseRules | None:
    dialog = _file_dialog(parent, translate("HouseRuleFiles", "Load house rules"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    if path := _chosen(dialog):
        try:
            return load_house_rules(path)
        except BadRecord as error:
            headline = translate("HouseRuleFiles", "{file} cannot be loaded.")
            tell(parent, headline.format(file=path.name), describe_problem(error.problem))
    return None


def choose_and_save(parent: QWidget, rules: HouseRules) -> None:
    dialog = _file_dialog(parent, translate("HouseRuleFiles", "Save house rules"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("toml")
    dialog.selectFile(translate("HouseRuleFiles", "house-rules") + ".toml")
    if path := _chosen(dialog):
        try:
            save_house_rules(rules, path)
        except OSError as error:
            headline = translate("HouseRuleFiles", "{file} cannot be saved.")
            tell(parent, headline.format(file=path.name), error.strerror or str(error))


def _file_dialog(parent: QWidget, title: str) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    rules = translate("HouseRuleFiles", "House rules (*.toml)")
    dialog.setNameFilters([rules, translate("HouseRuleFiles", "All files (*)")])
    return dialog


def _chosen(dialog: QFileDialog) -> Path | None:
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
