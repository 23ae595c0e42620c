"""Every command of the window. The menus, the shortcuts and their help page come from here."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu

from .. import settings
from ..appearance import LANGUAGES, TEXT_PERCENTS
from ..autoplay.bar import list_goals
from ..commands import Command, Menu
from ..lines import stepping
from ..session import Mode, Session
from ..settings import Setting
from ..widgets.text import no_mnemonic
from . import exports
from . import game_commands as game
from . import print_commands as printing
from .frame import Frame
from .laboratory import Laboratory

translate = QCoreApplication.translate
_Value = TypeVar("_Value")


def command_table(window: Frame) -> list[Menu]:
    return [
        _file(window),
        _game(window),
        _go(window),
        _computer(window),
        _laboratory(window),
        _view(window),
        _help(window),
    ]


def _file(w: Frame) -> Menu:
    files, is_open = w.files, w.has_game
    entries = [
        Command("new", translate("Menu", "&New Game…"), w.new_game, ["Ctrl+N"]),
        Command("open", translate("Menu", "&Open…"), files.choose_and_open, ["Ctrl+O"]),
        Menu(translate("Menu", "Open &Recent"), fill=partial(_list_recent, w)),
        Command("paste", translate("Menu", "Open from C&lipboard"), files.paste, ["Ctrl+V"]),
        None,
        Command("save", translate("Menu", "&Save"), files.save, ["Ctrl+S"], is_open),
        Command(
            "save_as", translate("Menu", "Save &As…"), files.save_as, ["Ctrl+Shift+S"], is_open
        ),
        None,
        Menu(translate("Menu", "&Export"), _exports(w)),
        Command("print", translate("Menu", "&Print…"), partial(printing.print_game, w), ["Ctrl+P"]),
        Command(
            "copy_board",
            translate("Menu", "Copy &Board as Image"),
            partial(printing.copy_board, w),
            ["Ctrl+Shift+C"],
        ),
        None,
        Command("close", translate("Menu", "&Close Game"), files.close, ["Ctrl+W"], is_open),
        Command("quit", translate("Menu", "&Quit"), w.close, ["Ctrl+Q"]),
    ]
    return Menu(translate("Menu", "&File"), entries)


def _exports(w: Frame) -> list[Command | None]:
    def of_game(name: str, text: str, run: Callable[[Frame], None]) -> Command:
        return Command(name, text, partial(run, w), enabled=w.has_game)

    return [
        of_game("site", translate("Menu", "&Game for 18xx.games…"), exports.export_for_site),
        of_game("txt", translate("Menu", "Log as &Text…"), exports.export_log_as_text),
        of_game("csv", translate("Menu", "Log as &CSV…"), exports.export_log_as_csv),
        None,
        Command("pdf", translate("Menu", "&PDF…"), partial(printing.export, w, ".pdf"), ["Ctrl+E"]),
        Command("svg", translate("Menu", "&SVG…"), partial(printing.export, w, ".svg")),
        Command("png", translate("Menu", "P&NG…"), partial(printing.export, w, ".png")),
    ]


def _list_recent(window: Frame, menu: QMenu) -> None:
    menu.clear()
    for path in settings.recent_files():
        menu.addAction(no_mnemonic(str(path))).triggered.connect(
            lambda _=False, path=path: window.files.open(path)
        )
    if menu.isEmpty():
        menu.addAction(translate("Menu", "No files yet")).setEnabled(False)


def _game(w: Frame) -> Menu:
    def can_undo() -> bool:
        return w.has_game() and w.session.can_undo

    def can_redo() -> bool:
        return w.has_game() and w.session.record.can_redo

    entries = [
        Command("undo", translate("Menu", "&Undo"), lambda: w.session.undo(), ["Ctrl+Z"], can_undo),
        Command(
            "redo",
            translate("Menu", "&Redo"),
            lambda: w.session.redo(),
            ["Ctrl+Y", "Ctrl+Shift+Z"],
            can_redo,
        ),
        None,
        Command(
            "auto_consent",
            translate("Menu", "Give &Consent Automatically"),
            partial(game.toggle_auto_consent, w),
            checked=settings.AUTO_CONSENT.get,
        ),
        Command(
            "players", translate("Menu", "&Players…"), partial(game.edit_players, w), (), w.has_game
        ),
        Command(
            "house_rules",
            translate("Menu", "&House Rules"),
            lambda: w.game_screen.laboratory.show_house_rules(),
            enabled=w.has_game,
        ),
        Command(
            "end",
            translate("Menu", "&End the Game Now…"),
            partial(game.end_early, w),
            (),
            w.game_goes_on,
        ),
    ]
    return Menu(translate("Menu", "&Game"), entries)


def _go(w: Frame) -> Menu:
    def go(name: str, text: str, run: Callable[[Session], None], *keys: str) -> Command:
        def jump() -> None:
            # Otherwise a price field would take the focus, and the arrow keys with it.
            if w.game_screen.turn.isAncestorOf(w.focusWidget() or w):
                w.game_screen.view.setFocus()
            run(w.session)

        return Command(name, text, jump, keys, w.has_game)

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


def _computer(w: Frame) -> Menu:
    def waiting() -> bool:
        return w.game_goes_on() and w.session.mode is Mode.PLAYING

    def may_run() -> bool:
        return w.game_goes_on() and w.session.mode is not Mode.EDITING

    def may_order() -> bool:
        return w.has_game() and w.autoplay.order_on_offer is not None

    def fill_goals(menu: QMenu) -> None:
        if w.has_game():
            list_goals(w.autoplay, menu)
        else:
            menu.clear()

    def simulate() -> None:
        from ..simulation.window import open_simulation

        open_simulation(w)

    hint, order = translate("Menu", "&Hint"), translate("Menu", "Give the Standing &Order")
    run, step = translate("Menu", "&Pause or Go On"), translate("Menu", "Make One &Move")
    entries = [
        Command("hint", hint, lambda: w.game_screen.column.adviser.ask(), ["F4"], waiting),
        Command("order", order, lambda: w.game_screen.column.strip.give_order(), ["F7"], may_order),
        None,
        Command("bots_run", run, lambda: w.autoplay.toggle(), ["F5"], may_run),
        Command("bots_step", step, lambda: w.autoplay.step(), ["F6"], may_run),
        Menu(translate("Menu", "Play O&n"), fill=fill_goals),
        None,
        Command("simulate", translate("Menu", "&Simulate Games…"), simulate),
    ]
    return Menu(translate("Menu", "&Computer"), entries)


def _laboratory(w: Frame) -> Menu:
    def tool(name: str, text: str, run: Callable[[Laboratory], None], key: str) -> Command:
        return Command(name, text, lambda: run(w.game_screen.laboratory), [key], w.has_game)

    entries = [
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


def _view(w: Frame) -> Menu:
    def dock(name: str, text: str, key: str) -> Command:
        return Command(
            name + "_dock", text, lambda: w.game_screen.show_dock(name), [key], w.has_game
        )

    entries = [
        Command(
            "zoom_in",
            translate("Menu", "Zoom &In"),
            lambda: w.game_screen.view.zoom_in(),
            ["Ctrl++", "Ctrl+="],
            w.has_game,
        ),
        Command(
            "zoom_out",
            translate("Menu", "Zoom &Out"),
            lambda: w.game_screen.view.zoom_out(),
            ["Ctrl+-"],
            w.has_game,
        ),
        Command(
            "fit",
            translate("Menu", "&Whole Board"),
            lambda: w.game_screen.view.fit(),
            ["Ctrl+0"],
            w.has_game,
        ),
        None,
        Command(
            "board",
            translate("Menu", "Bo&ard"),
            lambda: w.game_screen.view.setFocus(),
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
        dock("review", translate("Menu", "Review of &Runs"), "Ctrl+7"),
        None,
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


def _help(w: Frame) -> Menu:
    entries = [
        Command("rule", translate("Menu", "&Rule for This Decision"), w.show_rule, ["F1"]),
        Command(
            "rules", translate("Menu", "&Search the Rules"), lambda: w.help.search(), ["Ctrl+F"]
        ),
        Command("legend", translate("Menu", "&Legend"), lambda: w.help.show_legend(), ["F2"]),
        Command("keys", translate("Menu", "&Keys and Mouse"), lambda: w.help.show_keys(), ["F3"]),
        None,
        Command("guide", translate("Menu", "&Guided First Turn"), w.files.start_guided),
        Command("example", translate("Menu", "&Example Game"), w.files.open_example),
        None,
        Command("about", translate("Menu", "&About Harz Desktop"), lambda: w.help.show_about()),
    ]
    return Menu(translate("Menu", "&Help"), entries)
