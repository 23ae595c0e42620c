"""One company: whether it exists, its price, shares, treasury, and its mines or trains."""

from PySide6.QtWidgets import QCheckBox, QGridLayout

from ...engine import Switcher, Train
from ...engine.changes import Change
from ...engine.edits.company_sheet import CompanySheet, changes_to_all, sheet_of
from ...engine.edits.validation import MOST_CASH, share_counts
from ...wording.terms import money, operator_name, piece_name
from ..session import Session
from ..theme import follow_theme
from ..widgets.fields import Choice, Counts, Number, company_choice, form_layout, money_field
from ..widgets.layouts import column, holding
from ..widgets.text import ElidedLabel, label, set_role
from .page import EditorPage

_MINES_IN_A_ROW = 5


class CompanyPage(EditorPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        components, economy = self.game.components, self.game.components.economy
        first = str(self.game.state.round.actor)
        self.company = company_choice(self.tr("Company"), components.charters.values(), first)
        self.exists = QCheckBox(self.tr("Is on the market"))
        self.price: Choice[int] = Choice(self.tr("Price"))
        self.cash = money_field(self.tr("Treasury"), MOST_CASH)
        self.share_count: Choice[int] = Choice(self.tr("Shares in all"))
        most = components.state_railway.shares
        self.holdings = [Number("", most) for _ in self.players]
        self.treasury_shares = Number(self.tr("In the treasury"), most)
        self.president: Choice[int | None] = Choice(self.tr("President"))
        self.operated = QCheckBox(self.tr("Has had its first turn"))
        self.trains = Counts({card.size: piece_name(Train(card.size)) for card in economy.cards})
        self.diesel = QCheckBox(self.tr("Diesel"))
        self.switchers = Counts({n: piece_name(Switcher(n)) for n in economy.switcher_prices})
        self.mines = {number: QCheckBox(str(number)) for number in components.mines}
        self._names, self._pool = [ElidedLabel() for _ in self.players], label()
        self.altered = session.work.edited_companies
        self._lay_out()
        follow_theme(self, self._fit_names)
        self.company.edited.connect(self._show_company)
        for choice in (self.price, self.share_count, self.president):
            choice.edited.connect(self._note_edit)
        for number in (self.cash, *self.holdings, self.treasury_shares):
            number.edited.connect(self._note_edit)
        for counts in (self.trains, self.switchers):
            counts.edited.connect(self._note_edit)
        for box in (self.exists, self.operated, self.diesel, *self.mines.values()):
            box.clicked.connect(self._note_edit)

    def load(self) -> None:
        self._show_company()

    def changes(self) -> list[Change]:
        return changes_to_all(self.game, self.altered)

    def _show_company(self) -> None:
        name, components = self.company.value, self.game.components
        sheet = self.altered.get(name) or sheet_of(self.game, name)
        self.exists.setChecked(sheet.exists)
        self.price.offer({price: money(price) for price in components.economy.market}, sheet.price)
        self.cash.put(sheet.cash)
        self.share_count.offer(
            {n: str(n) for n in share_counts(self.game, name)}, sheet.share_count
        )
        for seat, player in self.players.items():
            self._names[seat].setText(player)
            self.holdings[seat].put(sheet.holdings[seat])
            self.holdings[seat].setAccessibleName(
                self.tr("Shares of {player}").format(player=player)
            )
        self.treasury_shares.put(sheet.treasury_shares)
        self.president.offer({None: self.tr("By the rules")} | self.players, sheet.president)
        self.operated.setChecked(sheet.operated)
        self.trains.put(sheet.trains)
        self.diesel.setChecked(sheet.diesel)
        self.switchers.put(sheet.switchers)
        for number, box in self.mines.items():
            box.setChecked(number in sheet.mines)
        railway, mining = name in components.railways, name in components.mining_companies
        for field in (self.cash, self.treasury_shares, self.president, self.operated):
            self._form.setRowVisible(field, railway or mining)
        self._form.setRowVisible(self.trains, not mining)
        self._form.setRowVisible(self.diesel, railway)
        self._form.setRowVisible(self.switchers, railway)
        self._form.setRowVisible(self._mine_boxes, mining)
        self._show_derived()

    def _sheet(self) -> CompanySheet:
        return CompanySheet(
            exists=self.exists.isChecked(),
            price=self.price.value,
            cash=self.cash.value(),
            share_count=self.share_count.value,
            holdings=tuple(field.value() for field in self.holdings),
            treasury_shares=self.treasury_shares.value(),
            president=self.president.value,
            operated=self.operated.isChecked(),
            trains=self.trains.sizes,
            diesel=self.diesel.isChecked(),
            switchers=self.switchers.sizes,
            mines=tuple(number for number, box in self.mines.items() if box.isChecked()),
        )

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(label(self.tr("Mines"), "heading"), 0, 0, 1, _MINES_IN_A_ROW)
        for place, (number, box) in enumerate(self.mines.items(), _MINES_IN_A_ROW):
            box.setAccessibleName(operator_name(number))
            grid.addWidget(box, *divmod(place, _MINES_IN_A_ROW))
        self._mine_boxes = holding(grid)
        form = self._form = form_layout()
        form.setVerticalSpacing(3)
        for field in (self.price, self.cash, self.share_count):
            form.addRow(field.accessibleName(), field)
        for name, holding_field in zip(self._names, self.holdings, strict=True):
            form.addRow(name, holding_field)
        form.addRow(self.treasury_shares.accessibleName(), self.treasury_shares)
        form.addRow(self.tr("In the pool"), self._pool)
        form.addRow(self.president.accessibleName(), self.president)
        for wide in (self.operated, self.trains, self.diesel, self.switchers, self._mine_boxes):
            form.addRow(wide)
        self._details = holding(form)
        self.setLayout(column(self.company, self.exists, self._details, None, margin=8))

    def _fit_names(self) -> None:
        for name, field in zip(self._names, self.holdings, strict=True):
            name.setMaximumWidth(9 * self.fontInfo().pixelSize())
            name.setMinimumHeight(field.sizeHint().height())

    def _note_edit(self) -> None:
        self.altered[self.company.value] = self._sheet()
        self._show_derived()
        self.edited.emit()

    def _show_derived(self) -> None:
        pool = self._sheet().pool_shares
        self._pool.setText(str(pool))
        set_role(self._pool, "loss" if pool < 0 else "")
        self._details.setEnabled(self.exists.isChecked())
