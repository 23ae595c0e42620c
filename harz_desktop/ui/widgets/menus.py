"""Buttons that open a menu."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton

from .text import set_role


def menu_button(text: str, fill: Callable[[QMenu], None]) -> QPushButton:
    """`fill` replaces the entries each time that the menu opens."""
    button = QPushButton(text)
    set_role(button, "small")
    menu = QMenu(button)
    menu.aboutToShow.connect(lambda: fill(menu))
    button.setMenu(menu)
    return button
