"""The Computer menu."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu

from ...autoplay.bar import list_goals
from ...commands import Command, Menu
from ...session import Mode, person_to_act
from ..frame import Frame

translate = QCoreApplication.translate


def computer_menu(w: Frame) -> Menu:
    def waiting() -> bool:
        return w.game_goes_on() and w.session.mode is Mode.PLAYING

    def may_run() -> bool:
        return w.game_goes_on() and w.session.mode is not Mode.EDITING

    def may_step() -> bool:
        # A move in a person's stead would be a hint.
        return may_run() and (
            w.session.record.allows_help or person_to_act(w.session.record) is None
        )

    def may_order() -> bool:
        return w.has_game() and w.autoplay.order_on_offer is not None

    def fill_goals(menu: QMenu) -> None:
        if w.has_game():
            list_goals(w.autoplay, menu)
        else:
            menu.clear()

    def simulate() -> None:
        from ...simulation.window import open_simulation

        open_simulation(w)

    hint, order = translate("Menu", "&Hint"), translate("Menu", "Give the Standing &Order")
    run, step = translate("Menu", "&Pause or Go On"), translate("Menu", "Make One &Move")
    entries = [
        Command("hint", hint, lambda: w.game_screen.column.adviser.ask(), ["F4"], waiting),
        Command("order", order, lambda: w.game_screen.column.strip.give_order(), ["F7"], may_order),
        None,
        Command("bots_run", run, lambda: w.autoplay.toggle(), ["F5"], may_run),
        Command("bots_step", step, lambda: w.autoplay.step(), ["F6"], may_step),
        Menu(translate("Menu", "Play O&n"), fill=fill_goals),
        None,
        Command("simulate", translate("Menu", "&Simulate Games…"), simulate),
    ]
    return Menu(translate("Menu", "&Computer"), entries)
