"""The lines that say which position a page shows."""

import json
from zlib import crc32

from PySide6.QtCore import QCoreApplication

from ..engine.game import Game
from ..engine.house_rules.rules import HouseRules, changes
from ..engine.state import GameOver
from ..wording.terms import ending_text, round_title
from ..wording.words import Words
from .subject import Subject, printable

GAME = "Harzbahn 1873"
_LONGEST_PLAYERS = 60
_LONGEST_RULES_NAME = 24


def title_of(subject: Subject) -> str:
    """Returns a page's title. A game without one is named after its players, if they fit."""
    players = ", ".join(subject.names)
    title = subject.title or (players if len(players) <= _LONGEST_PLAYERS else "")
    return f"{GAME} · {title}" if title else GAME


def rules_of(subject: Subject) -> str:
    """Names the rules. House rules get a code, by which the sheets of two variants differ."""
    differences = changes(subject.rules)
    if not differences:
        return QCoreApplication.translate("Print", "Rules of 2009/2011")
    if subject.rules == HouseRules(second_edition_map=True):
        return QCoreApplication.translate("Print", "Rules of 2009/2011, All-Aboard map")
    code = f"{crc32(json.dumps(differences, sort_keys=True).encode()):08X}"[:4]
    name = f"{printable(subject.rules_name, _LONGEST_RULES_NAME)} #{code}".strip()
    return QCoreApplication.translate("Print", "House rules {name}").format(name=name)


def phase_of(game: Game) -> str:
    return QCoreApplication.translate("Print", "Phase {phase}").format(phase=game.phase.id)


def moment_of(subject: Subject) -> str:
    if not (game := subject.game):
        return QCoreApplication.translate("Print", "The empty board")
    return f"{round_title(game.state.turn, game.state.round)} · {phase_of(game)}"


def actor_of(subject: Subject) -> str:
    """Says who must do what, or why the game is over."""
    if not (game := subject.game):
        return ""
    if decision := game.decision:
        return Words(subject.names, subject.components).decision(decision)
    return ending_text(game.round(GameOver).ending)
