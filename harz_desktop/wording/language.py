"""The language in which everything is worded: English, or a translation of it."""

from pathlib import Path
from typing import Literal, get_args

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..system.data_files import RESOURCES

Language = Literal["en", "de"]
TRANSLATIONS = RESOURCES / "translations"

_installed: list[QTranslator] = []


def system_language() -> Language:
    """Returns the first of the user's languages that the program speaks, or English."""
    wanted = (name.replace("_", "-").split("-")[0] for name in QLocale.system().uiLanguages())
    return next((ours for name in wanted for ours in get_args(Language) if ours == name), "en")


def use_language(language: Language) -> None:
    """Switches all later texts to this language. Needs a `QCoreApplication`."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(language) else QLocale(language))
    if language == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("harz", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def rules_path() -> Path:
    """Returns the rule book's file in the language in use."""
    return RESOURCES / QCoreApplication.translate("Language", "rules.md", "file under resources/")
