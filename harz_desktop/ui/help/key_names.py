"""Keys as this system and language write them: Ctrl+Z, Strg+Z or ⌘Z."""

from PySide6.QtGui import QKeySequence


def native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
