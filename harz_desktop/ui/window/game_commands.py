"""The commands of the Game menu that take more than one call."""

from PySide6.QtCore import QCoreApplication

from ...engine import EndGame
from .. import settings
from ..start.seats import PlayersDialog
from ..widgets.messages import ask
from .frame import Frame

translate = QCoreApplication.translate


def toggle_auto_consent(window: Frame) -> None:
    settings.AUTO_CONSENT.set(not settings.AUTO_CONSENT.get())
    if window.has_game():
        window.session.auto_consent = settings.AUTO_CONSENT.get()


def edit_players(window: Frame) -> None:
    record = window.session.record
    dialog = PlayersDialog(record.names, record.controllers, window)
    if dialog.exec():
        record.controllers = dialog.seats.controllers()
        window.session.rename(dialog.seats.names())


def end_early(window: Frame) -> None:
    headline = translate("Game", "End the game now?")
    detail = translate("Game", "It is scored as it stands. You can undo this.")
    if ask(window, headline, detail, [translate("Game", "End the game")]) is not None:
        window.session.play(EndGame())
