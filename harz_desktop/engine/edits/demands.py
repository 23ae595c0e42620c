"""Refusing a change that cannot even be written down in a state."""

from collections.abc import Container
from typing import NoReturn

from ..position import Position
from ..refusals import Fact, IllegalMove, Reason, refuse
from ..state import Company


def reject(reason: Reason, rule: str, **facts: Fact) -> NoReturn:
    raise IllegalMove(refuse(reason, rule, waivable=False, **facts))


def require_known(name: int | str, among: Container[object], rule: str = "1") -> None:
    if name not in among:
        reject(Reason.UNKNOWN, rule, name=name)


def require_seat(position: Position, seat: int) -> None:
    require_known(seat, range(len(position.state.players)))


def founded_company(position: Position, company: str) -> Company:
    require_known(company, position.components.charters)
    if company not in position.state.companies:
        reject(Reason.NOT_FOUNDED, "1", company=company)
    return position.state.companies[company]
