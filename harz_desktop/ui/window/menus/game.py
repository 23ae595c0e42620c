"""The Game menu."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from ....engine import EndGame
from ... import settings
from ...commands import Command, Menu
from ...session import Mode
from ...start.seats import PlayersDialog
from ...widgets.messages import ask
from ..frame import Frame

translate = QCoreApplication.translate


def game_menu(w: Frame) -> Menu:
    def can_undo() -> bool:
        return w.has_game() and w.session.can_undo

    def can_redo() -> bool:
        return w.has_game() and w.session.record.can_redo

    def may_replay() -> bool:
        return w.game_goes_on() and w.session.mode is Mode.PLAYING

    entries = [
        Command(
            "undo",
            translate("Menu", "&Undo"),
            lambda: w.session.undo(),
            ["Ctrl+Z"],
            can_undo,
            repeats=True,
        ),
        Command(
            "redo",
            translate("Menu", "&Redo"),
            lambda: w.session.redo(),
            ["Ctrl+Y", "Ctrl+Shift+Z"],
            can_redo,
            repeats=True,
        ),
        Command(
            "turn_again",
            translate("Menu", "Start This &Turn Again"),
            lambda: w.session.start_turn_again(),
            ["Ctrl+Backspace"],
            lambda: w.has_game() and w.session.record.can_undo,
        ),
        Command(
            "replay",
            translate("Menu", "Replay &Since Your Last Turn"),
            lambda: w.game_screen.replay.start(),
            ["F8"],
            may_replay,
        ),
        None,
        Command(
            "auto_consent",
            translate("Menu", "Give &Consent Automatically"),
            partial(_toggle_auto_consent, w),
            checked=settings.AUTO_CONSENT.get,
        ),
        Command(
            "players", translate("Menu", "&Players…"), partial(_edit_players, w), (), w.has_game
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
            partial(_end_early, w),
            (),
            w.game_goes_on,
        ),
        Command("rematch", translate("Menu", "Re&match"), partial(_rematch, w), (), w.has_game),
    ]
    return Menu(translate("Menu", "&Game"), entries)


def _toggle_auto_consent(window: Frame) -> None:
    settings.AUTO_CONSENT.set(not settings.AUTO_CONSENT.get())
    if window.has_game():
        window.session.auto_consent = settings.AUTO_CONSENT.get()


def _edit_players(window: Frame) -> None:
    record = window.session.record
    dialog = PlayersDialog(record, window)
    if dialog.exec():
        dialog.seats.apply_to(record, range(len(record.names)))
        window.session.rename(dialog.seats.names())


def _rematch(window: Frame) -> None:
    window.files.start(window.session.record.rematch())


def _end_early(window: Frame) -> None:
    headline = translate("Game", "End the game now?")
    detail = translate("Game", "It is scored as it stands. You can undo this.")
    if ask(window, headline, detail, [translate("Game", "End the game")]) is not None:
        window.session.play(EndGame())
