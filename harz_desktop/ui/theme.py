"""The colours and the style sheet of the window.

A widget asks for a look with its `role` property, never with a style sheet of its own.
"""

from dataclasses import asdict, dataclass

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ..drawing import load_fonts


@dataclass(frozen=True)
class Theme:
    window: str = "#f3f1ea"
    card: str = "#ffffff"
    line: str = "#d6d1c2"
    ink: str = "#22262b"
    muted: str = "#6b685e"
    accent: str = "#1d5c4d"
    accent_hover: str = "#27735f"
    accent_tint: str = "#e2efe9"
    on_accent: str = "#ffffff"
    gain: str = "#12713a"
    loss: str = "#b3261e"
    warning_tint: str = "#fdf0d5"
    link: str = "#1560bd"
    seats: tuple[str, ...] = ("#1f6fb2", "#c2571a", "#6f4aa8", "#2b8547", "#b03570")


THEME = Theme()
TEXT_PIXELS = 13

_SHEET = """
QToolTip {{ background: {card}; color: {ink}; border: 1px solid {line}; padding: 4px; }}
QMainWindow::separator {{ background: {line}; width: 1px; height: 1px; }}
QDockWidget {{ font-weight: bold; color: {muted}; }}
QDockWidget::title {{ background: {window}; padding: 4px 8px; }}
QScrollArea {{ border: none; background: transparent; }}
QTabBar::tab {{ padding: 5px 7px; border: none; color: {muted}; }}
QTabBar::tab:selected {{ color: {accent}; border-bottom: 2px solid {accent}; }}
QTabBar::tab:hover {{ color: {ink}; }}

QLabel[role="title"] {{ font-size: 17px; font-weight: bold; }}
QLabel[role="display"] {{ font-size: 34px; font-weight: bold; color: {accent}; }}
QLabel[role="heading"] {{ font-weight: bold; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="gain"] {{ color: {gain}; }}
QLabel[role="loss"] {{ color: {loss}; }}
QLabel[role="hints"] {{ background: {card}; border-top: 1px solid {line}; }}
QLabel[role="warning"] {{ background: {warning_tint}; border-radius: 4px; padding: 4px 6px; }}

QFrame[role="card"], QFrame[role="current"] {{
    background: {card}; border: 1px solid {line}; border-radius: 6px;
}}
QFrame[role="current"] {{ border-color: {accent}; }}
QFrame[role="bar"] {{ background: {card}; border: none; }}
QFrame[role="notice"] {{ background: {warning_tint}; border: none; }}

QPushButton {{
    background: {card}; border: 1px solid {line}; border-radius: 5px; padding: 4px 9px;
}}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; background: {accent_tint}; }}
QPushButton:checked {{ border-color: {accent}; background: {accent_tint}; color: {accent}; }}
QPushButton[role="primary"] {{
    background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: bold;
}}
QPushButton[role="primary"]:hover, QPushButton[role="primary"]:focus {{
    background: {accent_hover};
}}
QPushButton[role="danger"] {{ color: {loss}; }}
QPushButton[role="link"] {{ border: none; background: transparent; color: {link}; padding: 2px; }}
QPushButton:disabled, QPushButton[refused="true"], QPushButton[refused="true"]:hover {{
    background: {window}; border: 1px dashed {line}; color: {muted}; font-weight: normal;
}}
"""


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    font = QFont(load_fonts())
    font.setPixelSize(TEXT_PIXELS)
    app.setFont(font)
    palette = QPalette(QColor(THEME.window))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.Base, role.Button), THEME.card),
        ((role.Window, role.AlternateBase), THEME.window),
        ((role.WindowText, role.Text, role.ButtonText), THEME.ink),
        ((role.PlaceholderText,), THEME.muted),
        ((role.Highlight, role.Accent), THEME.accent),
        ((role.HighlightedText,), THEME.on_accent),
        ((role.Link,), THEME.link),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(THEME.muted).lighter(140))
    app.setPalette(palette)
    app.setStyleSheet(_SHEET.format_map(asdict(THEME)))
