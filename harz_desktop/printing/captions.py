"""The lines that say which position a page shows."""

from PySide6.QtCore import QCoreApplication

from ..engine.game import Game
from ..engine.state import GameOver
from ..wording.terms import ending_text, round_title
from ..wording.words import Words
from .subject import Subject

GAME = "Harzbahn 1873"
_LONGEST_PLAYERS = 60


def title_of(subject: Subject) -> str:
    """Without a title of its own a game goes by its players, if their names fit in a line."""
    players = ", ".join(subject.names)
    title = subject.title or (players if len(players) <= _LONGEST_PLAYERS else "")
    return f"{GAME} · {title}" if title else GAME


def phase_of(game: Game) -> str:
    return QCoreApplication.translate("Print", "Phase {phase}").format(phase=game.phase.id)


def moment_of(subject: Subject) -> str:
    if not (game := subject.game):
        return QCoreApplication.translate("Print", "The empty board")
    return f"{round_title(game.state.turn, game.state.round)} · {phase_of(game)}"


def actor_of(subject: Subject) -> str:
    """Who must do what, or why nobody must."""
    if not (game := subject.game):
        return ""
    if decision := game.decision:
        return Words(subject.names).decision(decision)
    return ending_text(game.round(GameOver).ending)
