"""Push buttons, each made in one call."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QPushButton

from .text import set_role, tool_tip


def push_button(
    text: str, on_click: Callable[..., object], role: str = "", tip: str = ""
) -> QPushButton:
    """Returns a button that does not become its dialog's default when it gets the focus."""
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(on_click)
    set_role(button, role)
    if tip:
        button.setToolTip(tool_tip(tip))
    return button


def dialog_buttons(dialog: QDialog, *kinds: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    """Returns the buttons that accept and reject the dialog: OK and Cancel, or those named."""
    buttons = QDialogButtonBox()
    for kind in kinds or (buttons.StandardButton.Ok, buttons.StandardButton.Cancel):
        buttons.addButton(kind)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def menu_button(text: str, fill: Callable[[QMenu], None]) -> QPushButton:
    """Returns a button with a menu, whose entries `fill` replaces each time that it opens."""
    button = QPushButton(text)
    set_role(button, "small")
    menu = QMenu(button)
    menu.aboutToShow.connect(lambda: fill(menu))
    button.setMenu(menu)
    return button
