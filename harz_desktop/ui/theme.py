"""The style sheet of the window.

A widget asks for a look with its `role` property, never with a style sheet of its own.
The button that Enter presses is filled: Qt's default, or a "primary" one where Qt keeps none.
"""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from ..drawing import window_font
from ..drawing.style import blend
from .colours import Colours, colours

THEME = Colours()
"""The colours in use. `apply_theme` changes them in place, so read them when you paint."""
TEXT_PIXELS = 13

_SHEET = """
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QToolTip {{ background: {card}; color: {ink}; border: 1px solid {line}; padding: 4px; }}
QMainWindow::separator {{ background: {line}; width: 1px; height: 1px; }}
QDockWidget {{ font-weight: bold; color: {muted}; }}
QDockWidget::title {{ background: {window}; padding: 4px 8px; }}
QScrollArea {{ border: none; background: transparent; }}
QListWidget[role="roomy"] {{ border: 1px solid {line}; border-radius: 5px; outline: none; }}
QListWidget[role="roomy"]::item {{ padding: 6px; }}
QListWidget[role="roomy"]::item:selected {{ background: {accent_tint}; color: {ink}; }}
QMainWindow > QTabBar {{ qproperty-elideMode: ElideNone; qproperty-usesScrollButtons: false; }}
QTabBar::tab {{ padding: 5px 7px; border: none; color: {muted}; }}
QTabBar::tab:selected {{ color: {accent}; border-bottom: 2px solid {accent}; }}
QTabBar::tab:hover {{ color: {ink}; }}

QLabel[role="title"] {{ font-size: {title_pixels}px; font-weight: bold; }}
QLabel[role="display"] {{ font-size: {display_pixels}px; font-weight: bold; color: {accent}; }}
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
QFrame[role="ruled"] {{ background: {window}; border: none; border-top: 1px solid {line}; }}
QFrame[role="notice"] {{ background: {warning_tint}; border: none; }}

QPushButton {{
    background: {card}; border: 1px solid {line}; border-radius: 5px; padding: 4px 9px;
}}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; background: {accent_tint}; }}
QPushButton:checked {{ border-color: {accent}; background: {accent_tint}; color: {accent}; }}
QPushButton[role="badge"] {{ background: {warning_tint}; padding: 2px 9px; margin: 0 4px; }}
QPushButton[role="small"] {{ padding: 2px 9px; }}
QPushButton[role="trade"] {{ padding: 0; font-size: {small_pixels}px; color: {accent}; }}
QPushButton[role="link"]:focus {{ text-decoration: underline; }}
QPushButton[role="link"] {{ border: none; background: transparent; color: {link}; padding: 2px; }}
QPushButton[role="primary"][autoDefault="false"], QPushButton:default {{
    background: {accent}; border-color: {accent}; color: {on_accent}; font-weight: bold;
}}
QPushButton[role="primary"][autoDefault="false"]:hover, QPushButton:default:hover {{
    background: {accent_hover};
}}
QPushButton[role="link"]:default, QPushButton[role="trade"]:default {{ font-weight: normal; }}
QPushButton[destroys="true"] {{
    color: {loss}; border-color: {loss}; border-left-width: 5px; border-radius: 0;
}}
QPushButton[destroys="true"]:hover {{ background: {loss_tint}; }}
QPushButton[destroys="true"]:default {{ background: {loss}; color: {on_accent}; }}
QPushButton[refused="true"]:focus,
QPushButton:disabled, QPushButton[refused="true"], QPushButton[refused="true"]:hover {{
    background: {window}; border: 1px dashed {line}; color: {muted}; font-weight: normal;
}}
QPushButton[refused="true"]:focus {{ border-color: {accent}; }}
/* A button keeps the size that it had while disabled, so the padding makes up for the bar. */
QPushButton[destroys="true"]:disabled {{ padding-left: 13px; }}
QPushButton[role="link"]:disabled {{ border: none; background: transparent; }}
"""

# Fusion's outlines are darker than the window, and so lost on a dark one.
_DARK_SHEET = """
QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {{
    width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 2px; background: {card};
}}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
QRadioButton::indicator:checked {{
    width: 6px; height: 6px; border: 4px solid {accent}; border-radius: 7px; background: {card};
}}
QRadioButton::indicator:checked:disabled {{ border-color: {muted}; }}
"""


def apply_theme(
    app: QApplication, *, dark: bool = False, colour_blind: bool = False, text_percent: int = 100
) -> None:
    """For the widgets that are made from now on."""
    vars(THEME).update(vars(colours(dark, colour_blind)))
    scale = text_percent / 100
    app.setStyle("Fusion")
    app.setFont(window_font(round(TEXT_PIXELS * scale)))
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
    faded = QColor(blend(THEME.muted, THEME.window, 0.3))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    app.setPalette(palette)
    pixels = {"small_pixels": 11, "title_pixels": 17, "display_pixels": 34}
    sizes = {name: round(size * scale) for name, size in pixels.items()}
    app.setStyleSheet((_SHEET + _DARK_SHEET * dark).format_map(vars(THEME) | sizes))
