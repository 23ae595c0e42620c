"""The look of the window, and how it changes while the widgets stay.

A widget asks for a look with its `role` property, never with a style sheet of its own.
The button that Enter presses is filled: Qt's default, or a "primary" one where Qt keeps none.

A new theme changes the style sheet and the palette, and repaints all widgets, which look up the
shades of `THEME` as they paint. Whatever a widget keeps of a shade or of the font, such as a
picture or a fixed height, it sets through `follow_theme`.
"""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QEvent, QObject, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLabel

from ..drawing import window_font
from ..drawing.style import blend
from .colours import Theme, ThemeColour

THEME = Theme()
TEXT_PIXELS = 13
MUTED_HTML, LOSS_HTML = "color: palette(placeholder-text)", "color: palette(bright-text)"
"""Styles for the rich text of a label, which follow the theme as its links do."""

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
QLabel[inverted="true"] {{ color: {card}; }}
QLabel[role="hints"] {{ background: {card}; border-top: 1px solid {line}; }}
QLabel[role="warning"] {{ background: {warning_tint}; border-radius: 4px; padding: 4px 6px; }}

QFrame[role="card"], QFrame[role="current"] {{
    background: {card}; border: 1px solid {line}; border-radius: 6px;
}}
QFrame[role="current"] {{ border-color: {accent}; }}
QTableView[role="framed"] {{ border: 1px solid {line}; }}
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
QPushButton[role="trade"] {{ padding: 0 4px; font-size: {small_pixels}px; color: {accent}; }}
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


def follow_theme(owner: QObject, restyle: Callable[[], object]) -> None:
    """Calls `restyle` now, and after each change of colours or text size while `owner` lives."""
    restyle()
    THEME.changed.connect(_Follower(owner, restyle).restyle)


class _Follower(QObject):
    """Ties a function to its owner's life, since Qt disconnects only an object's own methods."""

    def __init__(self, owner: QObject, restyle: Callable[[], object]) -> None:
        super().__init__(owner)
        self._restyle = restyle

    def restyle(self) -> None:
        self._restyle()


def standard_animation(parent: QObject) -> QVariantAnimation:
    """Returns an eased animation from 0 to 1, at the one pace of all that moves in the window."""
    animation = QVariantAnimation(parent, startValue=0.0, endValue=1.0)
    animation.setDuration(450)
    animation.setEasingCurve(QEasingCurve.Type.InOutCubic)
    return animation


def apply_theme(
    app: QApplication, *, dark: bool = False, colour_blind: bool = False, text_percent: int = 100
) -> None:
    """Gives all windows this look, those that are open too."""
    Theme.index = dark + 2 * colour_blind
    scale = text_percent / 100
    if not app.styleSheet():
        app.setStyle("Fusion")
    app.setFont(window_font(round(TEXT_PIXELS * scale)))
    app.setPalette(_palette())
    # Windows hear of both by posted events, which must come before the sheet is applied to them.
    for change in (QEvent.Type.ApplicationFontChange, QEvent.Type.ApplicationPaletteChange):
        app.sendPostedEvents(None, change)
    pixels = {"small_pixels": 11, "title_pixels": 17, "display_pixels": 34}
    sizes = {name: round(size * scale) for name, size in pixels.items()}
    colours = {name: each for name, each in vars(Theme).items() if isinstance(each, ThemeColour)}
    app.setStyleSheet((_SHEET + _DARK_SHEET * dark).format_map(colours | sizes))
    THEME.changed.emit()
    for widget in app.allWidgets():
        if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
            # It looks up the palette's colours only when its text is set.
            html = widget.text()
            widget.clear()
            widget.setText(html)
        widget.updateGeometry()
        widget.update()


def _palette() -> QPalette:
    palette = QPalette(QColor(str(THEME.window)))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.Base, role.Button), THEME.card),
        ((role.Window, role.AlternateBase), THEME.window),
        ((role.WindowText, role.Text, role.ButtonText), THEME.ink),
        ((role.PlaceholderText,), THEME.muted),
        ((role.Highlight, role.Accent), THEME.accent),
        ((role.HighlightedText,), THEME.on_accent),
        ((role.Link,), THEME.link),
        ((role.BrightText,), THEME.loss),
    ):
        for each in roles:
            palette.setColor(each, str(colour))
    faded = QColor(blend(str(THEME.muted), str(THEME.window), 0.3))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
