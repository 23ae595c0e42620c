"""The names of the computer players' levels."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def level_name(level: str) -> str:
    return {
        "random": translate("Levels", "random"),
        "easy": translate("Levels", "easy"),
        "medium": translate("Levels", "medium"),
        "strong": translate("Levels", "strong"),
        "veteran": translate("Levels", "veteran"),
        "expert": translate("Levels", "expert"),
    }[level]
