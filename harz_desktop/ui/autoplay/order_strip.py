"""Under the turn dialog: the standing order that suits the decision, a new start, and the hint."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QMenu, QSpinBox

from ...records.seats import Operate, WaitForPremium
from ...wording.orders import describe_order
from ..session import Mode
from ..widgets.buttons import menu_button, push_button
from ..widgets.keys import is_enter
from ..widgets.layouts import column, row
from ..widgets.text import no_mnemonic, set_role, tool_tip
from .driver import Autoplay


class OrderStrip(QFrame):
    """Keeps one height, so that no other button moves under a resting pointer."""

    def __init__(self, autoplay: Autoplay, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.autoplay = autoplay
        self.order = push_button("", self.give_order, "link")
        tip = self.tr("What the expert computer player would do, and why")
        self.hint = push_button(self.tr("Hint"), actions["hint"].trigger, "link", tip)
        tip = self.tr("Take back this turn, or else the last one")
        self.again = push_button(self.tr("Start again"), actions["turn_again"].trigger, "link", tip)
        self.premium = QSpinBox(suffix=" M")
        self.premium.setAccessibleName(self.tr("The premium to wait for"))
        policy = self.premium.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.premium.setSizePolicy(policy)
        self.in_force = menu_button("", self._list_orders)
        self.in_force.setStyleSheet("QPushButton { padding-right: 10px }")  # For its arrow.
        set_role(self.in_force, "link")
        set_role(self, "bar")
        rows = row(self.order, self.premium, None), row(self.in_force, None, self.again, self.hint)
        layout = column(*rows, spacing=0)
        layout.setContentsMargins(8, 0, 8, 3)
        self.setLayout(layout)
        autoplay.session.changed.connect(self.refresh)

    def give_order(self) -> None:
        order = self.autoplay.order_on_offer
        if isinstance(order, WaitForPremium):
            order = replace(order, premium=self.premium.value())
        if order:
            self.autoplay.give(order)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.focusWidget() is self.premium:
            self.give_order()
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        session = self.autoplay.session
        order = self.autoplay.order_on_offer
        self.hint.setEnabled(session.mode is Mode.PLAYING and not session.game.finished)
        self.hint.setVisible(session.record.allows_help)
        self.again.setEnabled(session.record.can_undo)
        count = len(session.record.orders)
        self.in_force.setText(self.tr("Standing orders: {count}").format(count=count))
        self.in_force.setEnabled(bool(count))
        self.order.setVisible(order is not None)
        self.premium.setVisible(isinstance(order, WaitForPremium))
        if isinstance(order, Operate):
            text = self.tr("Just run and pay out from now on")
            tip = self.tr("Builds and buys nothing. Stops at a new phase or when money runs short.")
        elif isinstance(order, WaitForPremium):
            self.premium.setRange(0, order.premium)
            self.premium.setSingleStep(session.game.components.economy.bid_step)
            self.premium.setValue(order.premium)
            text = self.tr("Pass until the premium is")
            tip = self.tr("Stops earlier if somebody buys.")
        else:
            text = self.tr("Pass for the rest of this round")
            tip = self.tr("Stops if shares are sold, a company starts or a presidency is at stake.")
        self.order.setText(text)
        self.order.setToolTip(tool_tip(tip))

    def _list_orders(self, menu: QMenu) -> None:
        menu.clear()
        for order in self.autoplay.session.record.orders:
            described = describe_order(self.autoplay.session.words, order)
            action = menu.addAction(no_mnemonic(self.tr("Stop: {order}").format(order=described)))
            action.triggered.connect(lambda _=False, order=order: self.autoplay.withdraw(order))
