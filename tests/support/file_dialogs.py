"""Answers the dialogs that ask for a file."""

from PySide6.QtWidgets import QLineEdit

from tests.support.window_driver import on_next_dialog


def choose_file(path):
    """Types this name into the next dialog, and agrees to replace a file of that very name."""

    def choose(dialog):
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    on_next_dialog(choose)
