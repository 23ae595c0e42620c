"""Who owns what: the tables of players, shares, companies, mines and markers."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication

from ...analysis.standings import ranking
from ...engine.assets.concessions import route_incomplete
from ...engine.assets.finances import equipment_of, maintenance, net_worth
from ...engine.assets.markers import markers_left
from ...engine.assets.shares import by_price
from ...engine.game import Game
from ...engine.state import Company, Mine, Railway, StateRailway
from ...wording.terms import money, operator_name, piece_name
from ...wording.words import Words
from ..flow import NONE, Column, Table, listed

translate = QCoreApplication.translate


def players(game: Game, words: Words) -> Table:
    columns = [
        Column(translate("Print", "Rank")),
        Column(translate("Print", "Player")),
        Column(translate("Print", "Order"), 0.5),
        Column(translate("Print", "Cash"), 1),
        Column(translate("Print", "Net worth"), 1),
        Column(translate("Print", "Mines")),
        Column(translate("Print", "Concessions")),
        Column(translate("Print", "Options")),
    ]
    rows = [
        [
            str(place),
            words.player(seat),
            str(game.state.order.index(seat) + 1),
            money(game.state.players[seat].cash),
            money(net_worth(game, seat)),
            listed(mine.id for mine in game.state.mines.values() if mine.player == seat),
            listed(game.state.players[seat].concessions),
            listed(game.state.players[seat].options),
        ]
        for seat, place in ranking(game).items()
    ]
    return Table(translate("Print", "Players"), columns, rows)


def shares(game: Game, words: Words) -> Table:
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
    columns = [Column(translate("Print", "Holder")), *(Column(c.id, 0.5) for c in ranked)]
    note = translate("Print", "A star marks the president.")
    return Table(translate("Print", "Shares"), columns, rows, note)


def companies(game: Game, words: Words) -> Table:
    columns = [
        Column(translate("Print", "Company")),
        Column(translate("Print", "President")),
        Column(translate("Print", "Price"), 1),
        Column(translate("Print", "Cash"), 1),
        Column(translate("Print", "Maintenance"), 1),
        Column(translate("Print", "Equipment or mines")),
        Column(translate("Print", "Notes")),
    ]
    rows = [
        [
            company.id,
            NONE if company.president is None else words.player(company.president),
            money(company.price),
            NONE if isinstance(company, StateRailway) else money(company.cash),
            money(maintenance(game, company.id)),
            listed(_property(game, company)),
            listed(_notes(game, company)),
        ]
        for company in by_price(game)
    ]
    return Table(translate("Print", "Companies"), columns, rows)


def _property(game: Game, company: Company) -> list[str]:
    if isinstance(company, StateRailway):
        return [piece_name(company.train)]
    if isinstance(company, Railway):
        return [piece_name(piece) for piece, _ in equipment_of(game, company.id)]
    return [operator_name(mine) for mine in game.mines_of(company.id)]


def _notes(game: Game, company: Company) -> Iterator[str]:
    if company.receivership:
        yield translate("Print", "in receivership")
    if isinstance(company, Railway):
        if not company.floated:
            yield translate("Print", "not floated")
        if company.concession_pending:
            yield translate("Print", "concession pending")
        if route_incomplete(game, company.id):
            yield translate("Print", "route incomplete")
    if not company.operated:
        yield translate("Print", "has not operated")


def mines(game: Game, words: Words) -> Table:
    def owner(mine: Mine) -> str:
        if mine.closed:
            return translate("Print", "closed")
        if mine.player is not None:
            return words.player(mine.player)
        return mine.company or translate("Print", "unsold")

    columns = [
        Column(translate("Print", "Mine")),
        Column(translate("Print", "Name")),
        Column(translate("Print", "Hex")),
        Column(translate("Print", "Owner")),
        Column(translate("Print", "Cash"), 1),
        Column(translate("Print", "Machine"), 0.5),
        Column(translate("Print", "Switcher"), 0.5),
        Column(translate("Print", "Connected"), 0.5),
        Column(translate("Print", "Multiplier"), 1),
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
    return Table(translate("Print", "Mines"), columns, rows)


def markers(game: Game, words: Words) -> Table:
    def places(railway: str, active: bool) -> str:
        own = game.markers_of(railway)
        return listed(words.hex(marker.stop.hex) for marker in own if marker.active == active)

    columns = [
        Column(translate("Print", "Railway")),
        Column(translate("Print", "Active")),
        Column(translate("Print", "Inactive")),
        Column(translate("Print", "Left"), 1),
    ]
    rows = [
        [id, places(id, True), places(id, False), str(markers_left(game, id))]
        for id in game.components.railways
        if id in game.state.companies
    ]
    return Table(translate("Print", "Station markers"), columns, rows)
