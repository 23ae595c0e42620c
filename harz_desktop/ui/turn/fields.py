"""Fields for a price."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QPushButton, QSpinBox

from ...engine.moves import PricedMove
from ...wording.terms import money
from ..keyboard import move_focus
from ..theme import follow_theme
from ..widgets.layouts import row
from ..widgets.move_button import MoveButton
from ..widgets.text import no_mnemonic, set_role
from .parts import Form, Note
from .situation import Situation, text_lines

_HIGHEST_TYPED = 99_999


class PriceBox(QSpinBox):
    """The arrows stay within the legal prices. Any price can be typed, to learn what is wrong."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.prices = range(0)
        self.setRange(0, _HIGHEST_TYPED)
        self.setSuffix(money(0).removeprefix("0"))
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        follow_theme(self, lambda: self.setMinimumHeight(text_lines(1.6)))

    def stepBy(self, steps: int) -> None:
        if prices := self.prices:
            place = (self.value() - prices.start) // prices.step + steps
            self.setValue(prices[max(0, min(place, len(prices) - 1))])
            self.selectAll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past the field must not change a price."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class PriceForm(Form):
    """A price, the button that offers it, and what that would do."""

    def __init__(
        self,
        situation: Situation,
        move_at: Callable[[int], PricedMove],
        action: str,
        price: int,
        if_it_wins: Callable[[int], str] | None = None,
    ) -> None:
        """`action` is the button's text, with `{price}`; `price` is moved into the legal range."""
        super().__init__()
        self.situation = situation
        self.move_at = move_at
        self._action = action
        self.button = MoveButton(situation.session)
        self._if_it_wins = if_it_wins
        self.price = PriceBox(self.tr("Price"))
        self.note = Note(situation.session)
        self._limits = self.least, self.most = QPushButton(), QPushButton()
        for limit, slot in zip(self._limits, (self._to_lowest, self._to_highest), strict=True):
            set_role(limit, "link")
            limit.clicked.connect(slot)
        entry = row(self.price)
        entry.addWidget(self.button, 1)
        self.add(entry, row(*self._limits, None, spacing=10), self.note)
        prices = situation.prices(move_at(price))
        self.price.setValue(max(prices[0], min(price, prices[-1])) if prices else price)
        self.price.valueChanged.connect(self.refresh)
        self.refresh()

    def begin(self) -> None:
        move_focus(self.price)
        self.price.selectAll()

    def refresh(self) -> None:
        move = self.move_at(self.price.value())
        self.button.setText(no_mnemonic(self._action.format(price=money(move.price))))
        self.situation.offer(self.button, move)
        hint = self.situation.hint(move)
        if self._if_it_wins and not self.button.refusal and len(hint.lines) == 1:
            # A bid that does not end the auction changes nothing yet.
            hint = hint._replace(lines=[self._if_it_wins(move.price)])
        self.note.tell(hint)
        prices = self.price.prices = self.situation.prices(move)
        if prices:
            self.least.setText(self.tr("Least: {price}").format(price=money(prices[0])))
            self.most.setText(self.tr("Most: {price}").format(price=money(prices[-1])))
        for limit in self._limits:
            limit.setVisible(len(prices) > 1)

    def _to_lowest(self) -> None:
        self.price.setValue(self.price.prices[0])
        self.begin()

    def _to_highest(self) -> None:
        self.price.setValue(self.price.prices[-1])
        self.begin()
