"""What a widget paints, what of it is clipped, and what a screen reader could not name."""

import re
from html import unescape
from itertools import combinations

from PySide6.QtCore import QBuffer, QModelIndex, QPoint, Qt
from PySide6.QtGui import QAccessible, QPainter, QRegion, QTextDocumentFragment
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QGraphicsView,
    QGridLayout,
    QHeaderView,
    QLabel,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionButton,
    QTabBar,
    QTextEdit,
    QWidget,
)

from harz_desktop.ui.tables.table import TableView
from harz_desktop.ui.widgets.fields import Choice
from harz_desktop.ui.widgets.layouts import laid_out
from harz_desktop.ui.widgets.text import ElidedLabel

SMALL_SCREEN = 1366, 730
"""What a screen of 1366 x 768 leaves below a title bar."""
_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


def shown(root):
    """Not those in other windows, nor docks behind a tab, which Qt moves out of sight."""
    return [
        widget
        for widget in (root, *root.findChildren(QWidget))
        if widget.isVisible()
        and widget.window() is root.window()
        and widget.mapTo(root.window(), widget.rect().topRight()).x() >= 0
    ]


def plain(text):
    is_html = re.search(r"</|<br|&\w+;", text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_html else text


def painted_texts(root):
    """As painted, so elided where they are. Not the board, cached pictures or long documents."""
    buffer = QBuffer()
    picture = QSvgGenerator()
    picture.setOutputDevice(buffer)
    with QPainter(picture) as painter:
        for widget in shown(root):
            if not isinstance(widget.parent(), QGraphicsView | QTextEdit):
                QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag(0))
    svg = bytes(buffer.data().data()).decode()
    return {unescape(text) for text in re.findall(r"<text[^>]*>([^<]+)</text>", svg)}


def clipped(root):
    window = root.window()
    least = window.minimumSizeHint() if window.parent() else window.size()
    if least.width() > SMALL_SCREEN[0] or least.height() > SMALL_SCREEN[1]:
        yield f"the window needs {least.width()} x {least.height()}"
    for widget in shown(root):
        if (lack := _lack(widget)) > 1:
            yield f"{describe(widget)} lacks {lack} px"
        for first, second in _overlaps(widget):
            yield f"{describe(first)} overlaps {describe(second)}"


def _overlaps(parent):
    """A layout that is short of room pushes its widgets into each other."""
    if isinstance(parent.layout(), QBoxLayout | QGridLayout | QFormLayout):
        widgets = [widget for widget in laid_out(parent) if widget.isVisible()]
        widgets = [widget for widget in widgets if not widget.size().isEmpty()]
        for first, second in combinations(widgets, 2):
            if first.geometry().adjusted(1, 1, -1, -1).intersects(second.geometry()):
                yield first, second


def _lack(widget):
    metrics = widget.fontMetrics()
    match widget:
        case ElidedLabel():
            return 0
        case QLabel() if widget.wordWrap():
            words = re.findall(r"[^ \n/-]+", plain(widget.text()))
            longest = max(map(metrics.horizontalAdvance, words), default=0)
            lower = widget.heightForWidth(widget.width()) - widget.height()
            return max(longest - widget.contentsRect().width(), lower)
        case QPushButton() if widget.text():
            return max(widget.sizeHint().width() - widget.width(), _lack_for_text(widget))
        case QLabel() | QAbstractButton() if widget.text() and not _is_icon(widget):
            return widget.sizeHint().width() - widget.width()
        case QComboBox() if not isinstance(widget, Choice):
            return metrics.horizontalAdvance(widget.currentText()) + 24 - widget.width()
        case QAbstractSpinBox():
            return metrics.horizontalAdvance(widget.text()) - widget.lineEdit().width()
        case QTextEdit():
            return widget.horizontalScrollBar().maximum()
        case QTabBar():
            return widget.sizeHint().width() - widget.width()
        case QScrollArea() if widget.widget():
            return widget.widget().width() - widget.viewport().width()
        case QHeaderView() if isinstance(widget.parent(), TableView):
            return 0  # Its titles wrap, and what is cut short shows in the painted texts.
        case QHeaderView() if widget.orientation() is Qt.Orientation.Horizontal:
            sections = (n for n in range(widget.count()) if not widget.isSectionHidden(n))
            lacks = (widget.sectionSizeHint(n) - widget.sectionSize(n) for n in sections)
            return max(lacks, default=0)
    return 0


def _lack_for_text(button):
    """A button's size hint is cached, and may be that of a look which it no longer has."""
    option = QStyleOptionButton()
    button.initStyleOption(option)
    room = button.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, button)
    text = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text())
    return text.width() - room.width()


def _is_icon(widget):
    return widget.inherits("QToolButton") and not widget.icon().isNull()


def nameless(root):
    for widget in shown(root):
        is_control = widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(
            widget, QAbstractButton
        )
        is_part = isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QTabBar)
        is_part |= isinstance(widget.parent(), QAbstractScrollArea)
        if is_control and not is_part and not _name(widget):
            yield f"{describe(widget)} has no accessible name"


def _name(widget):
    """Qt gives a combo box's value for its name, which says nothing of what is chosen."""
    if isinstance(widget, QComboBox):
        labels = widget.window().findChildren(QLabel)
        return widget.accessibleName() or any(label.buddy() is widget for label in labels)
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip()


def describe(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    owner = widget.parent()
    while owner and type(owner).__module__.startswith("PySide6") and owner.parent():
        owner = owner.parent()
    name = plain(text)[:50] or widget.accessibleName()
    return f"{type(widget).__name__} “{name}” in {type(owner).__name__}"


def unpainted_texts(root):
    """Titles, tool tips, the choices of a list, and all that a screen reader would say."""
    texts = set()
    for widget in shown(root):
        texts |= {widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()}
        texts.add(widget.windowTitle() if widget.isWindow() else "")
        if isinstance(widget, QAbstractItemView | QComboBox) and (model := widget.model()):
            for row in range(model.rowCount(QModelIndex())):
                cell = model.index(row, 0)
                texts |= {text for role in _ROLES if isinstance(text := cell.data(role), str)}
    return set(map(plain, texts))
