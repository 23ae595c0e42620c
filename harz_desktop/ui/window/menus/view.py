"""The View menu."""

from typing import TypeVar

from PySide6.QtCore import QCoreApplication

from ... import settings
from ...appearance import LANGUAGES, TEXT_PERCENTS
from ...commands import Command, Menu
from ...keyboard import move_focus
from ...settings import Setting
from ..frame import Frame

translate = QCoreApplication.translate
_Value = TypeVar("_Value")


def view_menu(w: Frame) -> Menu:
    def dock(name: str, text: str, key: str) -> Command:
        return Command(
            name + "_dock", text, lambda: w.game_screen.show_dock(name), [key], w.has_game
        )

    def switch(name: str, text: str, setting: Setting[bool]) -> Command:
        def toggle() -> None:
            setting.set(not setting.get())
            if w.has_game():
                w.session.refresh()

        return Command(name, text, toggle, checked=setting.get)

    def keep_board_large() -> None:
        settings.LARGE_BOARD.set(not settings.LARGE_BOARD.get())
        if w.has_game():
            w.game_screen.centre.follow_round()

    entries = [
        Command(
            "zoom_in",
            translate("Menu", "Zoom &In"),
            lambda: w.game_screen.view.zoom_in(),
            ["Ctrl++", "Ctrl+="],
            w.has_game,
            repeats=True,
        ),
        Command(
            "zoom_out",
            translate("Menu", "Zoom &Out"),
            lambda: w.game_screen.view.zoom_out(),
            ["Ctrl+-"],
            w.has_game,
            repeats=True,
        ),
        Command(
            "fit",
            translate("Menu", "&Whole Board"),
            lambda: w.game_screen.view.fit(),
            ["Ctrl+0"],
            w.has_game,
        ),
        Command(
            "swap",
            translate("Menu", "Swap Board and Dialog"),
            lambda: w.game_screen.centre.swap(),
            ["F9"],
            w.has_game,
        ),
        Command(
            "large_board",
            translate("Menu", "&Keep the Board Large"),
            keep_board_large,
            checked=settings.LARGE_BOARD.get,
        ),
        Command(
            "equipment",
            translate("Menu", "Mine E&quipment"),
            lambda: w.game_screen.view.board.toggle_equipment(),
            ["Ctrl+I"],
            w.has_game,
            lambda: w.has_game() and w.game_screen.view.board.equipment_wanted,
        ),
        Command(
            "tile_numbers",
            translate("Menu", "Tile N&umbers"),
            lambda: w.game_screen.view.board.toggle_tile_numbers(),
            [],
            w.has_game,
            lambda: w.has_game() and w.game_screen.view.board.tile_numbers_wanted,
        ),
        None,
        Command(
            "board",
            translate("Menu", "Bo&ard"),
            lambda: move_focus(w.game_screen.view),
            ["Ctrl+B"],
            w.has_game,
        ),
        dock("turn", translate("Menu", "&Turn"), "Ctrl+T"),
        dock("players", translate("Menu", "&Players"), "Ctrl+1"),
        dock("companies", translate("Menu", "&Companies"), "Ctrl+2"),
        dock("market", translate("Menu", "&Market"), "Ctrl+3"),
        dock("bank", translate("Menu", "&Bank"), "Ctrl+4"),
        dock("log", translate("Menu", "&Log"), "Ctrl+5"),
        dock("lines", translate("Menu", "Li&nes"), "Ctrl+6"),
        Command(
            "runs",
            translate("Menu", "Review of &Runs"),
            lambda: w.game_screen.laboratory.review_runs(),
            ["Ctrl+7"],
            w.has_game,
        ),
        None,
        switch("gains", translate("Menu", "Gains of Tiles an&d Markers"), settings.GAINS),
        switch("motion", translate("Menu", "Animate Mo&ves"), settings.MOTION),
        *_appearance(w),
        Command("reset", translate("Menu", "R&eset Layout and Settings"), w.reset_settings),
    ]
    return Menu(translate("Menu", "&View"), entries)


def _appearance(w: Frame) -> list[Command | Menu]:
    def choice(setting: Setting[_Value], value: _Value, text: str) -> Command:
        def choose() -> None:
            setting.set(value)
            w.follow_appearance()

        return Command(
            f"{setting.key}={value}", text, choose, checked=lambda: setting.get() == value
        )

    def toggle_palette() -> None:
        settings.COLOUR_BLIND.set(not settings.COLOUR_BLIND.get())
        w.follow_appearance()

    like_system = translate("Menu", "As the &System")
    languages = [
        choice(settings.LANGUAGE, "system", like_system),
        *(choice(settings.LANGUAGE, name, name) for name in LANGUAGES),
    ]
    palette = translate("Menu", "&Colour-Blind Palette")
    themes = [
        choice(settings.SCHEME, "system", like_system),
        choice(settings.SCHEME, "light", translate("Menu", "&Light")),
        choice(settings.SCHEME, "dark", translate("Menu", "&Dark")),
        None,
        Command("colour_blind", palette, toggle_palette, checked=settings.COLOUR_BLIND.get),
    ]
    sizes = [choice(settings.TEXT_PERCENT, percent, f"{percent} %") for percent in TEXT_PERCENTS]
    return [
        Menu(translate("Menu", "Lan&guage"), languages),
        Menu(translate("Menu", "T&heme"), themes),
        Menu(translate("Menu", "Text &Size"), sizes),
    ]
