"""The File menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMenu

from ... import settings
from ...commands import Command, Menu
from ...widgets.text import no_mnemonic
from .. import exports
from .. import print_commands as printing
from ..frame import Frame

translate = QCoreApplication.translate


def file_menu(w: Frame) -> Menu:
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
