"""Asks where a file is to be written. No file is replaced that the user was not asked about."""

import re
from collections.abc import Sequence
from os.path import lexists
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from .widgets.messages import ask

translate = QCoreApplication.translate


def choose_target(parent: QWidget, title: str, kind: str, suggestion: Path) -> Path | None:
    """Asks for a file to write, and returns None if the user cancels.

    `kind` is a filter such as "Text (*.txt)". A name without one of its endings gets the first. The
    system's dialog has not seen that longer name, so it is asked here whether to replace it.
    """
    typed, _ = QFileDialog.getSaveFileName(parent, title, str(suggestion), kind)
    if not typed:
        return None
    endings = re.findall(r"\*(\.\w+)", kind)
    if Path(typed).suffix.lower() in endings:
        return Path(typed)
    path = Path(typed + endings[0])
    return path if not lexists(path) or may_replace(parent, [path]) else None


def may_replace(parent: QWidget, old: Sequence[Path]) -> bool:
    headline, names = translate("SaveDialog", "This file exists already:"), old[0].name
    if len(old) > 1:
        headline = translate("SaveDialog", "These files exist already:")
        names += f" … {old[-1].name}"
    answers, last_destroys = [translate("SaveDialog", "Replace")], True
    return ask(parent, headline, names, answers, last_destroys) is not None
