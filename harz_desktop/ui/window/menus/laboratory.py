"""The Laboratory menu."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from ...commands import Command, Menu
from ...review import NEXT_MISTAKE_KEY, PREVIOUS_MISTAKE_KEY
from ...review.tutor import TUTOR
from ..frame import Frame
from ..laboratory import Laboratory

translate = QCoreApplication.translate


def laboratory_menu(w: Frame) -> Menu:
    def tool(name: str, text: str, run: Callable[[Laboratory], None], key: str) -> Command:
        return Command(name, text, lambda: run(w.game_screen.laboratory), [key], w.has_game)

    def toggle_tutor() -> None:
        TUTOR.set(not TUTOR.get())

    entries = [
        tool("review", translate("Menu", "&Review the Game"), Laboratory.review_game, "Ctrl+R"),
        tool(
            "next_mistake",
            translate("Menu", "&Next Mistake"),
            Laboratory.next_mistake,
            NEXT_MISTAKE_KEY,
        ),
        tool(
            "previous_mistake",
            translate("Menu", "Previous &Mistake"),
            Laboratory.previous_mistake,
            PREVIOUS_MISTAKE_KEY,
        ),
        Command("tutor", translate("Menu", "T&utor"), toggle_tutor, checked=TUTOR.get),
        None,
        tool("planning", translate("Menu", "&Planning"), Laboratory.plan, "Ctrl+L"),
        tool(
            "upgrades",
            translate("Menu", "Later &Tiles of a Hex"),
            Laboratory.show_upgrades,
            "Ctrl+U",
        ),
        tool("editor", translate("Menu", "&Edit Position"), Laboratory.edit, "Ctrl+Shift+E"),
        tool("statistics", translate("Menu", "&Statistics"), Laboratory.show_statistics, "Ctrl+G"),
    ]
    return Menu(translate("Menu", "&Laboratory"), entries)
