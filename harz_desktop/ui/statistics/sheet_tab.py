"""Players against companies."""

from collections.abc import Iterator

from ...engine.assets.finances import equipment_of, maintenance, worth
from ...engine.assets.shares import by_price
from ...engine.state import Company, Railway, StateRailway
from ...wording.tables import Cell
from ...wording.terms import piece_name, round_title
from ..panels.panel import Panel
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column, row
from ..widgets.text import label
from .table import Row, Table


class SheetTab(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = Table(self.tr("Players against companies"))
        self.moment = label(role="heading")
        note = self.tr("Shares are counted, money is in Marks, and a president’s shares are bold.")
        top = row(self.moment, None, self.table.copy_button)
        self.setLayout(column(top, self.table, label(note, "muted", wrap=True), margin=10))

    def refresh(self) -> None:
        game = self.session.game
        self.moment.setText(round_title(game.state.turn, game.state.round))
        head = [
            "",
            *[game.names[seat] for seat in game.state.order],
            self.tr("Treasury"),
            self.tr("Pool"),
            self.tr("Price"),
            self.tr("Cash"),
            self.tr("Maintenance"),
            self.tr("President"),
            self.tr("Owns"),
        ]
        self.table.show_rows(head, [*map(self._company, by_price(game)), *self._players()])

    def _company(self, company: Company) -> Row:
        game = self.session.game
        order, seat = game.state.order, company.president
        nobody = self.tr("receiver") if company.receivership else ""
        if isinstance(company, Railway):
            owns = [piece_name(piece) for piece, _ in equipment_of(game, company.id)]
        elif isinstance(company, StateRailway):
            owns = [piece_name(company.train)]
        else:
            owns = list(map(self.session.words.operator, game.mines_of(company.id)))
        cells = (
            company.id,
            *[company.holdings[each] or "" for each in order],
            company.treasury_shares or "",
            company.pool_shares or "",
            company.price,
            company.cash,
            maintenance(game, company.id) or "",
            nobody if seat is None else game.names[seat],
            ", ".join(owns),
        )
        bold = (0,) if seat is None else (0, 1 + order.index(seat))
        return Row(cells, THEME.company(game.components.charters[company.id]), bold)

    def _players(self) -> Iterator[Row]:
        game = self.session.game
        worths = [worth(game, seat) for seat in game.state.order]
        for title, amounts in (
            (self.tr("Value of shares"), [each.shares for each in worths]),
            (self.tr("Value of mines"), [each.mines for each in worths]),
            (self.tr("Concessions, options"), [each.unused for each in worths]),
            (self.tr("Cash"), [each.cash for each in worths]),
        ):
            yield Row((title, *amounts), ground=THEME.window)
        total: list[Cell] = [self.tr("Net worth"), *[sum(each) for each in worths]]
        yield Row(total, bold=range(len(total)), ground=THEME.accent_tint)
