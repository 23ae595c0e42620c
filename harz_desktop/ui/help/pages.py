"""The help pages that are plain HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QCoreApplication

from ... import __version__
from ...records.autosave import data_folder
from ..commands import Menu
from ..widgets.keys import held, native

translate = QCoreApplication.translate


def keys_page(menus: Sequence[Menu]) -> str:
    tables = [_table(translate("Help", "On the board"), _board_keys())]
    for menu in menus:
        rows = [
            (", ".join(map(native, command.keys)), command.text.replace("&", "").rstrip("…"))
            for command in menu.commands()
            if command.keys
        ]
        tables += [_table(menu.title.replace("&", ""), rows)] if rows else []
    return "".join(tables)


def about_page() -> str:
    paragraphs = [
        translate(
            "Help",
            "Harzbahn 1873 is a game by Klaus Kiermeier. This program plays it with his rule "
            "changes of 2009/2011, and is unofficial.",
        ),
        translate("Help", "The facts of the board, tiles and companies come from 18xx.games."),
        translate(
            "Help",
            "The program is free software under the MIT licence. It uses Qt and PySide6 under the "
            "LGPL 3, and the font Lato under the SIL Open Font Licence.",
        ),
        translate("Help", "Autosaves, settings and the error log are in {folder}.").format(
            folder=data_folder()
        ),
    ]
    return f"<h2>Harz Desktop {__version__}</h2>" + "".join(
        f"<p>{escape(p)}</p>" for p in paragraphs
    )


def _board_keys() -> list[tuple[str, str]]:
    shift, control = held("Shift"), held("Ctrl")
    return [
        (translate("Help", "Wheel, drag"), translate("Help", "Zoom and pan")),
        (
            translate("Help", "Click, Space"),
            translate("Help", "Choose a lit hex, a tile, a station circle or the end of a route"),
        ),
        (
            translate("Help", "Up, Down"),
            translate("Help", "Go through the hexes, tiles or stops that can be chosen"),
        ),
        (
            translate("Help", "Wheel, right button, R"),
            translate("Help", "Turn the tile; {keys} turns it back").format(keys=native("Shift+R")),
        ),
        (native("Esc"), translate("Help", "Back out of a tile or a route")),
        (
            translate("Help", "Enter"),
            translate("Help", "Press the filled button, or take what is chosen on the board"),
        ),
        (
            translate("Help", "Right button on a hex"),
            translate("Help", "Show the tiles that it may become"),
        ),
        (
            translate("Help", "Drag with the right button, or with {key}").format(key=shift),
            translate("Help", "Draw an arrow, or remove it"),
        ),
        (
            translate("Help", "{key} and click").format(key=shift),
            translate("Help", "Draw a ring, or remove it"),
        ),
        (
            translate("Help", "{key} and click").format(key=control),
            translate("Help", "Write, change or remove a label"),
        ),
        (
            translate("Help", "{key} and drag").format(key=control),
            translate("Help", "Copy, export or print a part of the board"),
        ),
        (native("Tab"), translate("Help", "Go through the buttons; each says what it would do")),
    ]


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = "".join(
        f'<tr><td width="32%"><b>{escape(keys)}</b></td><td>{escape(does)}</td></tr>'
        for keys, does in rows
    )
    return f'<h3>{escape(title)}</h3><table width="100%" cellpadding="2">{cells}</table>'
