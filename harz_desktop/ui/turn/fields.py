"""Fields for a price."""

from collections.abc import Callable

from ...engine.moves import PricedMove
from ...wording.terms import money
from ..keyboard import move_focus
from ..theme import follow_theme
from ..widgets.buttons import push_button
from ..widgets.fields import Number
from ..widgets.layouts import row
from ..widgets.move_button import MoveButton
from ..widgets.text import no_mnemonic
from .parts import Form, Note
from .situation import Situation, text_lines

_HIGHEST_TYPED = 99_999


class PriceBox(Number):
    """Takes any typed price, so that a wrong one is explained. The arrows keep to legal prices."""

    def __init__(self, name: str) -> None:
        super().__init__(name, _HIGHEST_TYPED)
        self.prices = range(0)
        self.setSuffix(money(0).removeprefix("0"))
        follow_theme(self, lambda: self.setMinimumHeight(text_lines(1.6)))

    def stepBy(self, steps: int) -> None:
        if prices := self.prices:
            place = (self.value() - prices.start) // prices.step + steps
            self.setValue(prices[max(0, min(place, len(prices) - 1))])
            self.selectAll()


class PriceForm(Form):
    """Has a price, the button that offers it, and a note on what that would do."""

    def __init__(
        self,
        situation: Situation,
        move_at: Callable[[int], PricedMove],
        action: str,
        price: int,
        if_it_wins: Callable[[int], str] | None = None,
    ) -> None:
        """Opens at `price`, if legal. `action` is the button's text, with `{price}` in it."""
        super().__init__()
        self.situation = situation
        self.move_at = move_at
        self._action = action
        self.button = MoveButton(situation.session)
        self._if_it_wins = if_it_wins
        self.price = PriceBox(self.tr("Price"))
        self.note = Note(situation.session)
        self.least = push_button("", self._to_lowest, "link")
        self.most = push_button("", self._to_highest, "link")
        entry = row(self.price, self.button, grow=self.button)
        self.add(entry, row(self.least, self.most, None, spacing=10), self.note)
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
        self.note.show_hint(hint)
        prices = self.price.prices = self.situation.prices(move)
        if prices:
            self.least.setText(self.tr("Least: {price}").format(price=money(prices[0])))
            self.most.setText(self.tr("Most: {price}").format(price=money(prices[-1])))
        for limit in (self.least, self.most):
            limit.setVisible(len(prices) > 1)

    def _to_lowest(self) -> None:
        self.price.setValue(self.price.prices[0])
        self.begin()

    def _to_highest(self) -> None:
        self.price.setValue(self.price.prices[-1])
        self.begin()
