"""All that can be edited about a company as one form, and the changes that an altered one means."""

from typing import NamedTuple

from .. import changes as c
from ..assets.shares import SHARES_TO_FLOAT
from ..position import Position
from ..state import Railway, StateRailway
from .validation import share_counts


class CompanySheet(NamedTuple):
    exists: bool
    price: int
    cash: int
    share_count: int
    holdings: tuple[int, ...]
    treasury_shares: int = 0
    president: int | None = None
    """The president's seat, or None to let the rules decide."""
    operated: bool = False
    trains: tuple[int, ...] = ()
    diesel: bool = False
    switchers: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()

    @property
    def pool_shares(self) -> int:
        return self.share_count - sum(self.holdings) - self.treasury_shares


def sheet_of(position: Position, name: str) -> CompanySheet:
    """Returns the company's sheet, filled in as if the first player had started it if none has."""
    company, state = position.state.companies.get(name), position.state
    if company is None:
        count, price = (
            share_counts(position, name)[0],
            position.components.economy.starting_prices[0],
        )
        railway = name in position.components.railways
        held = SHARES_TO_FLOAT if railway else count
        holdings = tuple(held * (seat == state.order[0]) for seat in range(len(state.players)))
        return CompanySheet(False, price, count * price * railway, count, holdings)
    sheet = CompanySheet(
        True,
        company.price,
        company.cash,
        company.share_count,
        company.holdings,
        company.treasury_shares,
        operated=company.operated,
        mines=tuple(sorted(position.mines_of(name))),
    )
    if isinstance(company, Railway):
        trains = tuple(sorted(train.size for train in company.trains))
        switchers = tuple(sorted(switcher.size for switcher in company.switchers))
        return sheet._replace(trains=trains, diesel=company.diesel, switchers=switchers)
    return (
        sheet._replace(trains=(company.train.size,)) if isinstance(company, StateRailway) else sheet
    )


def changes_to(position: Position, name: str, new: CompanySheet) -> list[c.Change]:
    old = sheet_of(position, name)
    if not new.exists:
        return [c.RemoveCompany(name)] if old.exists else []

    def differ(*fields: str) -> bool:
        return any(getattr(old, field) != getattr(new, field) for field in fields)

    changes: list[c.Change] = []
    if not old.exists:
        changes.append(c.StartCompany(name, new.price))
    elif differ("price"):
        changes.append(c.SetPrice(name, new.price))
    if differ("exists", "share_count", "holdings", "treasury_shares", "president"):
        shares = new.holdings, new.treasury_shares, new.pool_shares
        changes.append(c.SetShares(name, *shares, new.president))
    changes += [c.SetMineOwner(mine, None) for mine in old.mines if mine not in new.mines]
    changes += [c.SetMineOwner(mine, name) for mine in new.mines if mine not in old.mines]
    if differ("cash") or (new.cash and not old.exists):
        # The amount comes after all that adds to it, and otherwise before the railway floats.
        grows = old.exists or new.treasury_shares or new.mines
        changes.insert(len(changes) if grows else 1, c.SetTreasury(name, new.cash))
    if differ("trains", "diesel", "switchers"):
        changes.append(c.SetTrains(name, new.trains, new.diesel, new.switchers))
    if differ("operated"):
        changes.append(c.SetOperated(name, new.operated))
    return changes


def changes_to_all(position: Position, sheets: dict[str, CompanySheet]) -> list[c.Change]:
    """Returns the changes for several sheets. A mine that moves keeps its equipment."""
    kept = [mine for sheet in sheets.values() if sheet.exists for mine in sheet.mines]
    needless = [c.SetMineOwner(mine, None) for mine in kept]
    changes = [each for name, sheet in sheets.items() for each in changes_to(position, name, sheet)]
    changes.sort(key=lambda change: isinstance(change, c.RemoveCompany))
    return [change for change in changes if change not in needless]
