"""Each mine's owner, equipment and treasury."""

from typing import Any, NamedTuple

from PySide6.QtWidgets import QGridLayout

from ...engine.changes import Change, SetMineEquipment, SetMineOwner, SetTreasury
from ...engine.edits.validation import MOST_CASH
from ...engine.state import Mine
from ...wording.terms import operator_name
from ..session import Session
from ..widgets.fields import Choice, Number, money_field
from ..widgets.layouts import column
from ..widgets.text import label, tool_tip
from .page import EditorPage

Owner = int | str | None


class MineFields(NamedTuple):
    owner: Choice[Owner]
    machine: Choice[int]
    switcher: Choice[int | None]
    cash: Number


def _owner(mine: Mine) -> Owner:
    return mine.company or mine.player


def _equipment(mine: Mine) -> tuple[int, int | None]:
    return mine.machine.size, mine.switcher.size if mine.switcher else None


class MinesPage(EditorPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        titles = self.tr("Owner"), self.tr("Machine"), self.tr("Switcher"), self.tr("Treasury")
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(1, 1)
        for place, title in enumerate(titles, 1):
            grid.addWidget(label(title, "muted", wrap=True), 0, place)
        self.mines: dict[int, MineFields] = {}
        for line, card in enumerate(self.game.components.mines.values(), 1):
            names = [f"{operator_name(card.id)}: {title}" for title in titles]
            fields = self.mines[card.id] = MineFields(
                Choice(names[0], 3),
                Choice(names[1], 1),
                Choice(names[2], 1),
                money_field(names[3], MOST_CASH),
            )
            fields.cash.setButtonSymbols(Number.ButtonSymbols.NoButtons)
            grid.addWidget(number := label(str(card.id), "heading"), line, 0)
            number.setToolTip(tool_tip(card.name))
            parts: list[Choice[Any] | Number] = [fields.owner, fields.machine, fields.switcher]
            for place, field in enumerate([*parts, fields.cash], 1):
                grid.addWidget(field, line, place)
                field.edited.connect(self.edited)
        self.setLayout(column(grid, None, margin=6))

    def load(self) -> None:
        state, components = self.game.state, self.game.components
        owners: dict[Owner, str] = {None: self.tr("Bank"), **self.players}  # type: ignore[dict-item]
        owners |= {name: name for name in components.mining_companies if name in state.companies}
        machines = {card.size: str(card.size) for card in components.economy.cards}
        switchers: dict[int | None, str] = {None: "–"}
        switchers |= {size: str(size) for size in components.economy.switcher_prices}
        for number, fields in self.mines.items():
            mine = state.mines[number]
            machine, switcher = _equipment(mine)
            fields.owner.offer(owners, _owner(mine))
            fields.machine.offer(machines, machine)
            fields.switcher.offer(switchers, switcher)
            fields.cash.put(mine.cash)

    def changes(self) -> list[Change]:
        changes: list[Change] = []
        for number, fields in self.mines.items():
            mine, equipment = (
                self.game.state.mines[number],
                (fields.machine.value, fields.switcher.value),
            )
            if fields.owner.value != _owner(mine):
                changes.append(SetMineOwner(number, fields.owner.value))
            if equipment != _equipment(mine):
                changes.append(SetMineEquipment(number, *equipment))
            if fields.cash.value() != mine.cash:
                changes.append(SetTreasury(number, fields.cash.value()))
        return changes
