"""Message boxes in which file names and players' names stay text."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def tell(parent: QWidget, headline: str, detail: str) -> None:
    _box(parent, QMessageBox.Icon.Warning, headline, detail).exec()


def ask(parent: QWidget, headline: str, detail: str, answers: Sequence[str]) -> int | None:
    """The place of the chosen answer, of which the first is the default; None for Cancel."""
    box = _box(parent, QMessageBox.Icon.Question, headline, detail)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0])
    box.exec()
    return next((n for n, button in enumerate(buttons) if button is box.clickedButton()), None)


def _box(parent: QWidget, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, QCoreApplication.applicationName(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    return box
