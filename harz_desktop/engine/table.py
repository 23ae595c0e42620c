"""The position while a move is carried out."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from .events import Event
from .moves import Operator
from .position import Position


class Table(Position):
    """A position that a move can change. Each change replaces `state`, so copies are safe."""

    __slots__ = ("events",)

    def __init__(self, position: Position) -> None:
        self.components = position.components
        self.state = position.state
        self._track = position._track
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def set_round(self, **changes: Any) -> None:
        self.state = replace(self.state, round=replace(self.state.round, **changes))

    def set_player(self, seat: int, **changes: Any) -> None:
        players = list(self.state.players)
        players[seat] = replace(players[seat], **changes)
        self.state = replace(self.state, players=tuple(players))

    def set_mine(self, mine: int, **changes: Any) -> None:
        mines = self.state.mines.copy()
        mines[mine] = replace(mines[mine], **changes)
        self.state = replace(self.state, mines=mines)

    def set_company(self, company: str, **changes: Any) -> None:
        companies = self.state.companies.copy()
        companies[company] = replace(companies[company], **changes)
        self.state = replace(self.state, companies=companies)

    def pay_player(self, seat: int, amount: int) -> None:
        """The bank pays the player, or takes from them if the amount is negative."""
        self.set_player(seat, cash=self.state.players[seat].cash + amount)

    def pay_players(self, amounts: Sequence[int]) -> None:
        """The bank pays each seat its amount."""
        players = list(self.state.players)
        for seat, amount in enumerate(amounts):
            if amount:
                players[seat] = replace(players[seat], cash=players[seat].cash + amount)
        self.state = replace(self.state, players=tuple(players))

    def pay_treasury(self, operator: Operator, amount: int) -> None:
        """The bank pays the mine or company, or takes from it if the amount is negative."""
        if isinstance(operator, int):
            self.set_mine(operator, cash=self.state.mines[operator].cash + amount)
        else:
            self.set_company(operator, cash=self.state.companies[operator].cash + amount)
