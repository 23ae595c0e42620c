"""The Go menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication

from ...commands import Command, Menu
from ...keyboard import move_focus
from ...lines import stepping
from ...session import Session
from ..frame import Frame

translate = QCoreApplication.translate


def go_menu(w: Frame) -> Menu:
    def go(name: str, text: str, run: Callable[[Session], None], *keys: str) -> Command:
        def jump() -> None:
            # Otherwise a price field would take the focus, and the arrow keys with it.
            if w.game_screen.turn.isAncestorOf(w.focusWidget() or w):
                move_focus(w.game_screen.view)
            run(w.session)

        return Command(name, text, jump, keys, w.has_game, repeats=True)

    entries = [
        go(
            "back",
            translate("Menu", "One Move &Back"),
            partial(stepping.step, by=-1),
            "Left",
            "Alt+Left",
        ),
        go(
            "forward",
            translate("Menu", "One Move &Forward"),
            partial(stepping.step, by=1),
            "Right",
            "Alt+Right",
        ),
        go(
            "previous_round",
            translate("Menu", "&Previous Round"),
            stepping.previous_round,
            "Ctrl+Left",
        ),
        go("next_round", translate("Menu", "&Next Round"), stepping.next_round, "Ctrl+Right"),
        go("first", translate("Menu", "&Start of the Game"), stepping.to_start, "Ctrl+Home"),
        go("last", translate("Menu", "&End of the Line"), stepping.to_end, "Ctrl+End"),
    ]
    return Menu(translate("Menu", "G&o"), entries)
