"""Who owns what: the tables of players, shares, companies, mines and markers."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication

from ...analysis.summaries import CompanySummary, company_summary, player_summary, ranking
from ...engine.assets.shares import by_price
from ...engine.game import Game
from ...engine.state import Mine, StateRailway
from ...wording.summaries import still_to_do, troubles
from ...wording.terms import money, operator_name, piece_name
from ...wording.words import Words
from ..flow import NONE, PrintedColumn, PrintedTable, listed

translate = QCoreApplication.translate


def players(game: Game, words: Words) -> PrintedTable:
    places = ranking(game)
    columns = [
        PrintedColumn(translate("Print", "Rank")),
        PrintedColumn(translate("Print", "Player")),
        PrintedColumn(translate("Print", "Order"), 0.5),
        PrintedColumn(translate("Players", "Cash"), 1),
        PrintedColumn(translate("Print", "Net worth"), 1),
        PrintedColumn(translate("Print", "Mines")),
        PrintedColumn(translate("Print", "Concessions")),
        PrintedColumn(translate("Print", "Options")),
    ]
    rows = [
        [
            str(places[player.seat]),
            words.player(player.seat),
            str(player.order),
            money(player.worth.cash),
            money(player.net_worth),
            *map(listed, (player.mines, player.concessions, player.options)),
        ]
        for player in [player_summary(game, seat) for seat in places]
    ]
    return PrintedTable(translate("Print", "Players"), columns, rows)


def shares(game: Game, words: Words) -> PrintedTable:
    ranked = by_price(game)

    def row(title: str, counts: Iterable[int], seat: int = -1) -> list[str]:
        cells = [
            f"{count}*" if company.president == seat else str(count or NONE)
            for company, count in zip(ranked, counts, strict=True)
        ]
        return [title, *cells]

    rows = [
        *(
            row(words.player(seat), (company.holdings[seat] for company in ranked), seat)
            for seat in game.state.order
        ),
        row(translate("Print", "Treasury"), (company.treasury_shares for company in ranked)),
        row(translate("Print", "Pool"), (company.pool_shares for company in ranked)),
        row(translate("Print", "All shares"), (company.share_count for company in ranked)),
    ]
    columns = [
        PrintedColumn(translate("Print", "Holder")),
        *(PrintedColumn(c.id, 0.5) for c in ranked),
    ]
    note = translate("Print", "A star marks the president.")
    return PrintedTable(translate("Print", "Shares"), columns, rows, note)


def companies(game: Game, words: Words) -> PrintedTable:
    columns = [
        PrintedColumn(translate("Print", "Company")),
        PrintedColumn(translate("Print", "President")),
        PrintedColumn(translate("Print", "Price"), 1),
        PrintedColumn(translate("Print", "Cash"), 1),
        PrintedColumn(translate("Print", "Maintenance"), 1),
        PrintedColumn(translate("Print", "Equipment or mines")),
        PrintedColumn(translate("Print", "Notes")),
    ]
    rows = [
        [
            company.id,
            NONE if company.state.president is None else words.player(company.state.president),
            money(company.state.price),
            NONE if isinstance(company.state, StateRailway) else money(company.state.cash),
            money(company.accounts.maintenance),
            listed(
                [operator_name(m.card.id) for m in company.mines] or map(piece_name, company.pieces)
            ),
            listed(_notes(company)),
        ]
        for company in _summaries(game, [each.id for each in by_price(game)])
    ]
    return PrintedTable(translate("Print", "Companies"), columns, rows)


def _summaries(game: Game, ids: Iterable[str]) -> list[CompanySummary]:
    """Returns the summaries of the companies that exist, without seeking their best runs."""
    return [company_summary(game, id, revenue=0) for id in ids if id in game.state.companies]


def _notes(company: CompanySummary) -> Iterator[str]:
    yield from troubles(company)
    yield from still_to_do(company)
    if not company.state.operated:
        yield translate("Print", "has not operated")


def mines(game: Game, words: Words) -> PrintedTable:
    def owner(mine: Mine) -> str:
        if mine.closed:
            return translate("Print", "closed")
        if mine.player is not None:
            return words.player(mine.player)
        return mine.company or translate("Print", "unsold")

    columns = [
        PrintedColumn(translate("Print", "Mine")),
        PrintedColumn(translate("Print", "Name")),
        PrintedColumn(translate("Print", "Hex")),
        PrintedColumn(translate("Print", "Owner")),
        PrintedColumn(translate("Print", "Cash"), 1),
        PrintedColumn(translate("Print", "Machine"), 0.5),
        PrintedColumn(translate("Print", "Switcher"), 0.5),
        PrintedColumn(translate("Print", "Connected"), 0.5),
        PrintedColumn(translate("Print", "Multiplier"), 1),
    ]
    rows = [
        [
            str(mine.id),
            game.components.mines[mine.id].name,
            game.components.mines[mine.id].hex,
            owner(mine),
            NONE if mine.player is None else money(mine.cash),
            str(mine.machine.size),
            str(mine.switcher.size) if mine.switcher else NONE,
            translate("Print", "yes") if mine.connected else translate("Print", "no"),
            f"×{game.components.mines[mine.id].multiplier}",
        ]
        for mine in game.state.mines.values()
    ]
    return PrintedTable(translate("Print", "Mines"), columns, rows)


def markers(game: Game, words: Words) -> PrintedTable:
    def places(railway: CompanySummary, active: bool) -> str:
        return listed(words.hex(each.stop.hex) for each in railway.markers if each.active == active)

    columns = [
        PrintedColumn(translate("Print", "Railway")),
        PrintedColumn(translate("Print", "Active")),
        PrintedColumn(translate("Print", "Inactive")),
        PrintedColumn(translate("Print", "Left"), 1),
    ]
    rows = [
        [railway.id, places(railway, True), places(railway, False), str(railway.markers_left)]
        for railway in _summaries(game, game.components.railways)
    ]
    return PrintedTable(translate("Print", "Station markers"), columns, rows)
