"""The Help menu."""

from PySide6.QtCore import QCoreApplication

from ...commands import Command, Menu
from ..frame import Frame

translate = QCoreApplication.translate


def help_menu(w: Frame) -> Menu:
    entries = [
        Command("rule", translate("Menu", "&Rule for This Decision"), w.show_rule, ["F1"]),
        Command(
            "rules", translate("Menu", "&Search the Rules"), lambda: w.help.search(), ["Ctrl+F"]
        ),
        Command("legend", translate("Menu", "&Legend"), lambda: w.help.show_legend(), ["F2"]),
        Command("keys", translate("Menu", "&Keys and Mouse"), lambda: w.help.show_keys(), ["F3"]),
        None,
        Command("guide", translate("Menu", "&Guided First Turn"), w.files.start_guided),
        Command("lessons", translate("Menu", "Less&ons…"), w.files.choose_lesson),
        Command("example", translate("Menu", "&Example Game"), w.files.open_example),
        None,
        Command("about", translate("Menu", "&About Harz Desktop"), lambda: w.help.show_about()),
    ]
    return Menu(translate("Menu", "&Help"), entries)
