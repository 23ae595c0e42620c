"""The Snapshot menu."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from ....records.marks import Arrow, Label, Mark, Ring
from ...commands import Command, Menu
from ..frame import Frame

translate = QCoreApplication.translate


def snapshot_menu(w: Frame) -> Menu:
    def command(name: str, text: str, run: Callable[[], None], letter: str) -> Command:
        return Command(name, text, run, [f"Ctrl+Shift+{letter}"], w.has_game)

    def typing(kind: type[Mark]) -> Callable[[], None]:
        return lambda: w.game_screen.marking.type_mark(kind)

    entries = [
        command("arrow", translate("Menu", "&Arrow…"), typing(Arrow), "A"),
        command("ring", translate("Menu", "&Ring…"), typing(Ring), "O"),
        command("label", translate("Menu", "&Label…"), typing(Label), "L"),
        command(
            "clear_marks",
            translate("Menu", "&Clear or Restore Marks"),
            lambda: w.game_screen.marking.clear(),
            "X",
        ),
        command(
            "next_marks",
            translate("Menu", "&Next Marked Move"),
            lambda: w.game_screen.marking.go_to_next(),
            "N",
        ),
        None,
        command(
            "snapshot",
            translate("Menu", "&Part in View…"),
            lambda: w.game_screen.framing.offer_view(),
            "P",
        ),
    ]
    return Menu(translate("Menu", "&Snapshot"), entries)
