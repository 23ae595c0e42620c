"""The panels behind tabs. Each is imported when it is first shown, which keeps the start quick."""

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


def lines(session: Session) -> QWidget:
    from ..lines.panel import LinesPanel

    return LinesPanel(session)
