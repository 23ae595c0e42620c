"""Labels and tool tips in which the players' text stays text."""

import re
from html import escape

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ..hints import Hint
from ..theme import LOSS_HTML

USABLE_LINKS = (
    Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
)
_SHORTEST_ELIDED = 24


def set_role(widget: QWidget, value: str | bool, name: str = "role") -> None:
    """Gives a widget one of the looks that the theme's style sheet defines."""
    if (widget.property(name) or "") != (value or ""):
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            if isinstance(widget, QLabel):
                # Only then does it take up the new look's padding.
                QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    if wrap:
        # A long word is cut off, rather than widening its dock.
        widget.setMinimumWidth(_SHORTEST_ELIDED)
    set_role(widget, role)
    return widget


def set_text_or_hide(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setVisible(bool(text))


def hint_label(name: str, margin: int, show_rule: object) -> QLabel:
    """Returns a label for `hint_html`, whose links call the slot or signal `show_rule`."""
    widget = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText, margin=margin)
    set_role(widget, "hints")
    widget.setAccessibleName(name)
    widget.setAlignment(Qt.AlignmentFlag.AlignTop)
    widget.setTextInteractionFlags(USABLE_LINKS)
    widget.linkActivated.connect(show_rule)
    return widget


class Paragraph(QLabel):
    """Wrapped text that takes the width it is given.

    A plain label tries out five shapes to find a width of its own, which slows down a dialog.
    """

    def __init__(self, text: str = "", role: str = "", *, rich: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText if rich else Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(True)
        set_role(self, role)

    def sizeHint(self) -> QSize:
        return QSize(_SHORTEST_ELIDED, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def tool_tip(*lines: str) -> str:
    return "<qt>" + "<br>".join(map(escape, lines)) + "</qt>"


def no_mnemonic(text: str) -> str:
    """Doubles each ampersand, which buttons, menus and tabs would take for a shortcut."""
    return text.replace("&", "&&")


def rule_link(rule: str) -> str:
    """Returns an HTML link to a rule, whose target is the rule's number."""
    text = QCoreApplication.translate("Hint", "Rule {number}").format(number=rule)
    return f'<a href="{escape(rule)}">{escape(text).replace(" ", "&nbsp;")}</a>'


def hint_html(hint: Hint) -> str:
    parts = [f'<b style="{LOSS_HTML}">{escape(text)}</b>' for text in hint.warnings]
    parts += map(escape, hint.lines)
    return " ".join([*parts, rule_link(hint.rule)] if hint.rule else parts)


def elided(metrics: QFontMetrics, text: str, area: QRect) -> str:
    # One pixel more, since the width that a text asks for is rounded.
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 1)


def tip_if_cut(widget: QWidget, text: str, cut: bool) -> None:
    """Offers the whole text as a tool tip while only a part of it shows."""
    if (tip := tool_tip(text) if cut else "") != widget.toolTip():
        widget.setToolTip(tip)


class ElidedLabel(QLabel):
    """One line of plain text that gives way where there is no room, such as a player's name."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        set_role(self, role)
        self.setText(text)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(_SHORTEST_ELIDED, 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = elided(self.fontMetrics(), self.text(), area)
        tip_if_cut(self, self.text(), text != self.text())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


def unbroken(text: str) -> str:
    """Keeps an amount and its unit on one line."""
    return re.sub(r"(?<=\d) (?=M\b)", "\N{NO-BREAK SPACE}", text)


class TwoLineLabel(ElidedLabel):
    """A line of text that takes a second one where it is narrower than `usual_ems`.

    Its height depends on its width alone, so that what lies below it stays put.
    """

    def __init__(self, role: str, usual_ems: int) -> None:
        super().__init__(role=role)
        self._usual_ems = usual_ems

    def sizeHint(self) -> QSize:
        second = self.fontMetrics().lineSpacing() * self._is_narrow()
        return super().sizeHint() + QSize(0, second)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_narrow():
            super().paintEvent(event)
            return
        area, metrics, words = self.contentsRect(), self.fontMetrics(), self.text().split(" ")
        count = len(words)
        while count > 1 and metrics.horizontalAdvance(" ".join(words[:count])) > area.width():
            count -= 1
        lines = [" ".join(part).strip("· ") for part in (words[:count], words[count:]) if part]
        fitted = [elided(metrics, line, area) for line in lines]
        tip_if_cut(self, self.text(), fitted != lines)
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), "\n".join(fitted))

    def _is_narrow(self) -> bool:
        return self.width() < self._usual_ems * self.fontInfo().pixelSize()
