"""What all dialogs are made of."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from ...engine import Refusal
from ..hints import Hint, refusal_hint
from ..keyboard import move_focus
from ..session import Session
from ..theme import follow_theme
from ..widgets.layouts import Part, column, row
from ..widgets.move_button import MoveButton
from ..widgets.text import Paragraph, hint_html, label, set_role, unbroken
from .situation import Situation, text_lines

FOOT_LINES = 19.5
"""The width of Pass and the standing orders under a dialog that has the centre."""


class Stack(QFrame):
    """Parts from top to bottom."""

    def __init__(self, *parts: Part, spacing: int = 5, margin: int = 0) -> None:
        super().__init__()
        self.box: QVBoxLayout = column(*parts, spacing=spacing, margin=margin)
        self.setLayout(self.box)

    def add(self, *parts: QWidget | QLayout) -> None:
        for part in parts:
            if isinstance(part, QWidget):
                self.box.addWidget(part)
            else:
                self.box.addLayout(part)

    def sizeHint(self) -> QSize:
        """Its height follows from the width it gets, so no text is wrapped for another."""
        return self.box.sizeHint()


class TitledBox(Stack):
    def __init__(self, title: str, *parts: QWidget | QLayout, current: bool = False) -> None:
        super().__init__(margin=7)
        set_role(self, "current" if current else "card")
        self.setAccessibleName(title)
        self.top = row()
        self.top.addWidget(Paragraph(title, "heading"), 1)
        self.add(self.top, *parts)


class Form(Stack):
    """Fields with the button that sends them off, which is the default while they are in use."""

    button: MoveButton

    def begin(self) -> None:
        """Takes the focus, since the player has turned to this form."""
        move_focus(self.button)


def form_of(widget: QWidget | None) -> Form | None:
    if widget is None or isinstance(widget, Form):
        return widget
    return form_of(widget.parentWidget())


class Note(Paragraph):
    """What a move would do, or why it cannot be made, with a link to the rule."""

    def __init__(self, session: Session, hint: Hint | None = None) -> None:
        super().__init__(role="muted", rich=True)
        self.linkActivated.connect(session.rule_requested)
        if hint:
            self.tell(hint)

    def tell(self, hint: Hint) -> None:
        self.setText(unbroken(hint_html(hint)))


def reason(situation: Situation, refusal: Refusal) -> Note:
    """Why a choice is not open. It is no mistake of the player's, so it does not shout."""
    hint = refusal_hint(situation.words, refusal)
    return Note(situation.session, Hint(hint.warnings, rule=hint.rule))


def remark(text: str) -> QLabel:
    return Paragraph(unbroken(text), "muted")


def figure(text: str, role: str = "") -> QLabel:
    widget = label(text, role)
    widget.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return widget


def warning(*sentences: str) -> QLabel:
    return Paragraph(unbroken(" ".join(sentences)), "warning")


class Dialog(Stack):
    """The part that scrolls. Its `footer` stays in view below it."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(spacing=6, margin=8)
        self.setParent(situation.page)
        self.situation = situation
        self.footer = Stack(spacing=6, margin=8)
        set_role(self.footer, "bar")
        if situation.wide:
            self.footer.box.setDirection(QVBoxLayout.Direction.RightToLeft)
            self.footer.box.addStretch()
        self.default: QPushButton | None = None
        """What Enter presses until the player turns to something else."""

    def finish_with(self, button: MoveButton, *, routine: bool = True) -> None:
        """The footer's lower left takes a routine pass, and stays empty for anything graver.

        So whoever clicks through several turns hits nothing else there.
        """
        hint = Hint() if button.refusal else self.situation.session.hint(*button.moves)
        if hint.warnings:
            text = QCoreApplication.translate("Dialog", "If you choose “{action}”: {effects}")
            effects = " ".join(hint.warnings)
            self.footer.add(warning(text.format(action=button.text(), effects=effects)))
        button.mark_destroying(hint.destroys).harmless = routine and not hint.warnings
        if button.harmless and not (button.refusal or self.default):
            self.default = button
        for place in range(self.footer.box.count()):
            self.footer.box.setStretch(place, bool(place and self.situation.wide))
        for part in (button,) if button.harmless else (button, QWidget()):
            self.footer.add(part)
            follow_theme(part, partial(self._size_like, part, button))

    def _size_like(self, part: QWidget, button: MoveButton) -> None:
        if self.situation.wide:
            part.setFixedWidth(text_lines(FOOT_LINES) - 16)
        elif part is not button:
            part.setFixedHeight(button.sizeHint().height())
