"""Message boxes in which file names and players' names stay text."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from .text import set_role


def tell(parent: QWidget, headline: str, detail: str) -> None:
    _box(parent, QMessageBox.Icon.Warning, headline, detail).exec()


def ask(
    parent: QWidget, headline: str, detail: str, answers: Sequence[str], last_destroys: bool = False
) -> int | None:
    """Asks, and returns the index of the chosen answer, or None for Cancel.

    Enter takes the first answer, or Cancel if the only answer destroys something.
    """
    box = _box(parent, QMessageBox.Icon.Question, headline, detail)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    set_role(buttons[-1], last_destroys, "destroys")
    box.setDefaultButton(cancel if last_destroys and len(buttons) == 1 else buttons[0])
    box.exec()
    return next((n for n, button in enumerate(buttons) if button is box.clickedButton()), None)


def _box(parent: QWidget, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, QCoreApplication.applicationName(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}")
    return box
