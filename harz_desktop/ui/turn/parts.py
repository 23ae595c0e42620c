"""What all dialogs are made of."""

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton, QVBoxLayout, QWidget

from ...engine import Refusal
from ..hints import Hint, refusal_hint
from ..keyboard import move_focus
from ..session import Session
from ..theme import follow_theme
from ..widgets.layouts import Part, column, row
from ..widgets.move_button import MoveButton
from ..widgets.text import ElidedLabel, Paragraph, hint_html, label, set_role, unbroken
from .situation import Situation, text_lines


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


class Card(Stack):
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


def picture(icon: QIcon, lines: float) -> QLabel:
    widget = QLabel()

    def draw() -> None:
        side = text_lines(lines)
        widget.setPixmap(icon.pixmap(QSize(side, side), widget.devicePixelRatioF()))
        widget.setFixedSize(side, side)

    follow_theme(widget, draw)
    return widget


class Dialog(Stack):
    """The part that scrolls. Its `footer` stays in view below it."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(spacing=6, margin=8)
        self.setParent(situation.page)
        self.situation = situation
        self.footer = Stack(margin=8)
        set_role(self.footer, "bar")
        self.default: QPushButton | None = None
        """What Enter presses until the player turns to something else."""
        self.current_card: QWidget | None = None
        """What must be in view."""

    def head(
        self, title: str, facts: str, rule: str, icon: QIcon | None = None, subtitle: str = ""
    ) -> None:
        self._rule = rule
        link = QPushButton(QCoreApplication.translate("Hint", "Rule {number}").format(number=rule))
        set_role(link, "link")
        link.clicked.connect(self._show_rule)
        top = row(picture(icon, 1.75)) if icon else row()
        if subtitle:
            top.addWidget(label(title, "title"))
        top.addWidget(ElidedLabel(subtitle or title, "" if subtitle else "title"), 1)
        top.addWidget(link)
        self.add(top, remark(facts))

    def _show_rule(self) -> None:
        self.situation.session.rule_requested.emit(self._rule)

    def head_for_player(self, *more: str, subtitle: str = "") -> None:
        situation = self.situation
        assert situation.game.decision
        facts = {
            "player": situation.seat,
            "cash": situation.game.state.players[situation.seat].cash,
        }
        text = situation.words.fill(
            QCoreApplication.translate("Dialog", "{player} has {cash}."), facts
        )
        title = situation.words.step(situation.game.state.step)
        self.head(title, " ".join([text, *more]), situation.game.decision.rule, subtitle=subtitle)

    def finish_with(self, button: MoveButton, *, routine: bool = True) -> None:
        """The footer's last line takes a routine pass, and stays empty for anything graver.

        So whoever clicks through several turns hits nothing else there.
        """
        hint = Hint() if button.refusal else self.situation.session.hint(*button.moves)
        if hint.warnings:
            text = QCoreApplication.translate("Dialog", "If you choose “{action}”: {effects}")
            effects = " ".join(hint.warnings)
            self.footer.add(warning(text.format(action=button.text(), effects=effects)))
        self.footer.add(button.mark_destroying(hint.destroys))
        button.harmless = routine and not hint.warnings
        if not button.harmless:
            self.footer.add(gap := QWidget())
            follow_theme(gap, lambda: gap.setFixedHeight(button.sizeHint().height()))
        elif not (button.refusal or self.default):
            self.default = button
