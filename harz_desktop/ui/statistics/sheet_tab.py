"""The stock round's table at any time, with each company's profit round by round."""

from ...wording.terms import round_title
from ..panels.panel import Panel
from ..panels.share_table import ShareTable
from ..session import Session
from ..tables.table import TableView
from ..widgets.layouts import column, row
from ..widgets.text import label


class SheetTab(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = TableView(self.tr("Players against companies"), session)
        self.moment = label(role="heading")
        note = self.tr(
            "Money is in Marks, and a crown marks the president. A round’s profit is grey unless "
            "all of it was paid out."
        )
        top = row(self.moment, None, self.table.copy_button())
        self.setLayout(column(top, self.table, label(note, "muted", wrap=True), margin=10))

    def refresh(self) -> None:
        state, shares = self.session.game.state, ShareTable(self.session)
        self.moment.setText(round_title(state.turn, state.round))
        # It scrolls sideways, and so leaves nothing out.
        columns = [
            each._replace(optional=0)
            for each in (*shares.facts(), *shares.holders(), *shares.profits())
            if each.title
        ]
        rows = [shares.company_row(columns, company) for company in shares.companies]
        self.table.show_rows([*rows, *shares.player_rows(columns, whole=True)], columns)
