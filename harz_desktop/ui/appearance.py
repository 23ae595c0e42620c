"""The language, theme and text size that the user has chosen, or else the system's."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from ..wording.language import Language, system_language, use_language
from . import settings
from .theme import apply_theme

LANGUAGES: dict[str, Language] = {"English": "en", "Deutsch": "de"}
TEXT_PERCENTS = (90, 100, 115, 130, 150)


class Appearance(NamedTuple):
    language: Language
    dark: bool
    colour_blind: bool
    text_percent: int

    @classmethod
    def chosen(cls) -> "Appearance":
        language, scheme = settings.LANGUAGE.get(), settings.SCHEME.get()
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        percent = settings.TEXT_PERCENT.get()
        return cls(
            LANGUAGES.get(language) or system_language(),
            scheme == "dark" or (scheme != "light" and system_is_dark),
            settings.COLOUR_BLIND.get(),
            percent if percent in TEXT_PERCENTS else 100,
        )

    def apply(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        use_language(self.language)
        apply_theme(
            app, dark=self.dark, colour_blind=self.colour_blind, text_percent=self.text_percent
        )
