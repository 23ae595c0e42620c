"""What all dialogs are made of."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from ...engine import Refusal
from ..hints import Hint, refusal_hint
from ..keyboard import move_focus
from ..session import Session
from ..theme import follow_theme
from ..widgets.layouts import Part, column, row
from ..widgets.move_button import MoveButton
from ..widgets.text import Paragraph, hint_html, set_role, unbroken
from .situation import Situation, text_lines

FOOT_LINES = 19.5
"""The width of Pass and the standing orders under a dialog that has the centre."""


class Stack(QFrame):
    """Stacks its parts from top to bottom."""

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
        """Skips Qt's search for a good width, since the dialog takes the width that it is given."""
        return self.box.sizeHint()


class TitledBox(Stack):
    def __init__(self, title: str, *parts: QWidget | QLayout, current: bool = False) -> None:
        super().__init__(margin=7)
        set_role(self, "current" if current else "card")
        self.setAccessibleName(title)
        self.top = row(heading := Paragraph(title, "heading"), grow=heading)
        self.add(self.top, *parts)


class Form(Stack):
    """Holds fields and the button that submits them, which Enter presses while they are in use."""

    button: MoveButton

    def begin(self) -> None:
        """Takes the focus, since the player has turned to this form."""
        move_focus(self.button)


def form_of(widget: QWidget | None) -> Form | None:
    if widget is None or isinstance(widget, Form):
        return widget
    return form_of(widget.parentWidget())


class Note(Paragraph):
    """Says what a move would do, or why it cannot be made, with a link to the rule."""

    def __init__(self, session: Session, hint: Hint | None = None) -> None:
        super().__init__(role="muted", rich=True)
        self.linkActivated.connect(session.rule_requested)
        if hint:
            self.show_hint(hint)

    def show_hint(self, hint: Hint) -> None:
        self.setText(unbroken(hint_html(hint)))


def reason(situation: Situation, refusal: Refusal) -> Note:
    """Returns a quiet note on why a choice is not open, with a link to the rule."""
    hint = refusal_hint(situation.words, refusal)
    return Note(situation.session, Hint(hint.warnings, rule=hint.rule))


def remark(text: str) -> QLabel:
    return Paragraph(unbroken(text), "muted")


def warning(*sentences: str) -> QLabel:
    return Paragraph(unbroken(" ".join(sentences)), "warning")


class Dialog(Stack):
    """Offers the moves of one decision. It scrolls, and its `footer` stays in view below it."""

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
        """Adds Pass or End turn to the footer.

        Only a routine pass lies at the lower left. For a graver one that place stays empty, so that
        whoever clicks through several turns does not hit it.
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
