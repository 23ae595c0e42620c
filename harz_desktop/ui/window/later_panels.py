"""The panels behind tabs. Each is imported when it is first shown, which keeps the start quick."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ..session import Session


def market(session: Session) -> QWidget:
    from ..panels.market import MarketPanel

    return MarketPanel(session)


def bank(session: Session) -> QWidget:
    from ..panels.bank import BankPanel

    return BankPanel(session)


def log(session: Session) -> QWidget:
    from ..panels.log import LogPanel

    return LogPanel(session)


def lines(session: Session, compare: Callable[[], None]) -> QWidget:
    from ..lines.panel import LinesPanel

    panel = LinesPanel(session)
    panel.comparison_wanted.connect(compare)
    return panel
