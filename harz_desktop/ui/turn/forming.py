"""Forming a mining company from two mines."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QPushButton

from ...analysis.previews import outcome
from ...engine import FormMiningCompany
from ..hints import Hint
from ..lessons.attempt import Attempt
from ..tables.charter import CharterView
from ..tables.table import FittedTable
from ..widgets.layouts import Beside, row
from ..widgets.move_button import MoveButton
from ..widgets.text import set_role, tool_tip
from .facts import mine_facts, mine_figures, mine_table
from .parts import Form, Note, Stack
from .rows import ButtonRows
from .sheets import effects
from .situation import Situation
from .ticks import Ticks


class FormingForm(Form):
    def __init__(self, situation: Situation, formings: list[FormMiningCompany]) -> None:
        """Offers these legal moves. It never ticks a rival's mine on its own."""
        super().__init__()
        self.situation, self._formings = situation, formings
        game = situation.game
        mines = sorted({mine for move in formings for mine in _pair(move)})
        own = [mine for mine in mines if game.controller(mine) == situation.seat]
        first = next((move for move in formings if move.second_mine in own), formings[0])
        self._suggests = not isinstance(situation.session.record, Attempt)
        """False in a lesson, which leaves the company and its mines to the learner."""
        self.company = (first if self._suggests else formings[-1]).company
        ticked = [mine for mine in _pair(first) if mine in own and self._suggests]
        self.ticks = Ticks(self, ticked, 2, self._move)
        self.button, self.note = MoveButton(situation.session), Note(situation.session)
        self.charter = CharterView(situation.session, game, first.own_mine)
        self.effects = FittedTable(situation.session)
        self.companies = self._companies()
        choices = Stack(row(*self.companies.buttons(), spacing=3), self._mines(own))
        if others := [mine for mine in mines if mine not in own]:
            rows, title = ButtonRows(situation), self.tr("With another player's mine")
            rows.fold("partners", partial(self._mines, others), title, opened=len(own) == 1)
            choices.add(rows)
        choices.add(self.button, self.note)
        self._result = Stack(self.charter, self.effects)
        self.add(Beside(choices, self._result, least_ems=24))
        self.ticks.changed.connect(self._refresh)
        self._refresh()

    def _companies(self) -> QButtonGroup:
        group = QButtonGroup(self)
        for company in dict.fromkeys(move.company for move in self._formings):
            name = self.situation.game.components.charters[company].name
            button = QPushButton(company)
            button.setCheckable(True)
            button.setChecked(company == self.company)
            set_role(button, "small")
            button.setObjectName(company)
            button.setToolTip(tool_tip(name))
            group.addButton(button)
        group.buttonToggled.connect(self._choose_company)
        return group

    def _choose_company(self, button: QPushButton, chosen: bool) -> None:
        if not chosen:
            return
        self.company = button.objectName()
        for mine, box in self.ticks.boxes.items():
            box.setVisible(self._takes(mine))
        kept = list(filter(self._takes, self.ticks.ticked))
        game, seat = self.situation.game, self.situation.seat
        own = [m for m in self.ticks.boxes if self._takes(m) and game.controller(m) == seat]
        self.ticks.choose(list(dict.fromkeys(kept + own * self._suggests))[:2])

    def _mines(self, mines: list[int]) -> ButtonRows:
        situation, game = self.situation, self.situation.game
        rows = mine_table(situation)
        for number in mines:
            mine, box = (
                game.state.mines[number],
                self.ticks.add(rows, number, *mine_figures(game, number)),
            )
            box.notes = mine_facts(situation, number)
            if mine.player is not None and mine.player != situation.seat:
                box.detail(situation.words.player(mine.player))
            if not self._takes(number):
                box.hide()
        return rows

    def _takes(self, mine: int) -> bool:
        return any(move.company == self.company and mine in _pair(move) for move in self._formings)

    def _move(self, mines: Sequence[int]) -> FormMiningCompany | None:
        ways = [FormMiningCompany(self.company, a, b) for a in mines for b in mines]
        return next((move for move in ways if move in self._formings), None)

    def _refresh(self) -> None:
        situation, move = self.situation, self._move(self.ticks.ticked)
        self.button.setText(self.tr("Form {company}").format(company=self.company))
        self.button.hexes = situation.hexes(*self.ticks.ticked)
        self._result.setHidden(move is None)
        if move is None:
            self.button.moves = ()
            set_role(self.button, True, "refused")
            self.note.show_hint(Hint([self.tr("Tick two mines, at least one of them your own.")]))
            return
        situation.offer(self.button, move)
        self.note.show_hint(situation.hint(move))
        after = outcome(situation.game, move)
        assert after
        self.charter.show_operator(after, move.company)
        self.effects.show_rows(effects(situation.game, after))


def _pair(move: FormMiningCompany) -> tuple[int, int]:
    return move.own_mine, move.second_mine
