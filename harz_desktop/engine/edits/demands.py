"""Refusing a change that cannot even be written down in a state."""

from collections.abc import Container
from typing import NoReturn

from ..position import Position
from ..refusals import Fact, IllegalMove, Reason, refuse
from ..state import Company


def reject(reason: Reason, rule: str, **facts: Fact) -> NoReturn:
    raise IllegalMove(refuse(reason, rule, waivable=False, **facts))


def known(name: int | str, among: Container[object], rule: str = "1") -> None:
    if name not in among:
        reject(Reason.UNKNOWN, rule, name=name)


def seated(position: Position, seat: int) -> None:
    known(seat, range(len(position.state.players)))


def founded(position: Position, company: str) -> Company:
    known(company, position.components.charters)
    if company not in position.state.companies:
        reject(Reason.NOT_FOUNDED, "1", company=company)
    return position.state.companies[company]
