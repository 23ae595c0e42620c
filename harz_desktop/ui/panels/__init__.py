"""The docks that show the position. Each is made as `Panel(session)` and follows the session."""

from .bank import BankPanel
from .companies import CompaniesPanel
from .log import LogPanel
from .market import MarketPanel
from .players import PlayersPanel

__all__ = ["BankPanel", "CompaniesPanel", "LogPanel", "MarketPanel", "PlayersPanel"]
