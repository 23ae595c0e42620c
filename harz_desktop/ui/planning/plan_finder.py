"""The buttons that search for building plans, and the list of what they find."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ...analysis.building.effects import Effects
from ...analysis.plan_appraisal import planning_start
from ...analysis.planning import Outfit, differing_hexes, first_budget
from ...engine import Game
from ...engine.state import StopId
from ...system.background import Priority
from ...system.worker import Task
from ...wording.terms import operator_name
from ..building.plan_list import PlanList
from ..session import Session
from ..widgets.buttons import menu_button, push_button
from ..widgets.fields import money_field
from ..widgets.layouts import column, row
from ..widgets.text import Paragraph, label, no_mnemonic, set_role
from ..workers import Job, LatestJob
from . import searches

_ROWS = 4
_MOST_BUDGET = 9990


class PlanFinder(QWidget):
    """Repeats its last search when the map, the railway, its trains or the budget change."""

    chosen = Signal(object)
    """A plan that is to replace the one on the board."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._game = session.game
        self._outfit = Outfit("", (), False, 0)
        self.job = LatestJob(self, Priority.SOON)
        self.job.failed.connect(self._give_up)
        self._ask_again: Callable[[], None] = lambda: None
        self.budget = money_field(self.tr("Budget"), _MOST_BUDGET)
        self.budget.setSingleStep(50)
        self.budget.setKeyboardTracking(False)
        self.find_button = push_button(self.tr("&Find plans"), self.find_plans, "primary")
        self.reach = QPushButton(self.tr("&Reach this stop"), autoDefault=False)
        self.reach.setCheckable(True)
        self.mines = menu_button(self.tr("Connect a &mine"), self._offer_mines)
        self.mines.setAutoDefault(False)
        self.plans, self.note = PlanList(session, _ROWS), Paragraph(role="muted")
        set_role(self.mines, "")
        set_role(self.plans, "card")
        first = row(label(self.tr("Budget")), self.budget, self.find_button)
        self.setLayout(column(first, row(self.reach, self.mines), self.plans, self.note))
        self.plans.hide()
        self.note.setText(self.tr("Finds the best plans over up to three turns."))
        self.budget.edited.connect(lambda: self._ask_again())
        self.plans.chosen.connect(self.chosen)

    def follow(self, game: Game, outfit: Outfit) -> None:
        """Takes a new position. The budget follows the treasury until the user sets another."""
        old_game, old_outfit, old_budget = self._game, self._outfit, self.budget.value()
        self._game, self._outfit = game, outfit
        railway = outfit.railway
        if railway != old_outfit.railway or old_budget == first_budget(old_game, railway):
            self.budget.put(first_budget(game, railway))
        self.mines.setEnabled(bool(self._unconnected_mines()))
        if (outfit, self.budget.value()) != (old_outfit, old_budget) or differing_hexes(
            old_game, game
        ):
            self._ask_again()

    def find_plans(self) -> None:
        def show(plans: list[Effects]) -> None:
            self.plans.show_plans(plans, self.tr("Best plans"), self.tr("No gain was found."))
            self.note.setText(self.tr("Not proven. They suppose that nobody else builds."))

        def show_so_far(plans: list[Effects]) -> None:
            self.plans.show_plans(plans, self.tr("One turn"), self.tr("Searching…"))
            self.note.setText(self.tr("Searching for plans over several turns…"))

        self._ask_again = self.find_plans
        start = planning_start(self._game, self._outfit, self.budget.value())
        self._search(partial(searches.best_plans, start), show).reported.connect(show_so_far)

    def find_way(self, stop: StopId, *, adopt: bool = True) -> None:
        def show(plans: list[Effects]) -> None:
            to_build = [each for each in plans if each.plan.pieces]
            remark = self.tr("Its track leads there.") if plans else self.tr("No way was found.")
            self.plans.show_plans(to_build, self.tr("To {hex}").format(hex=stop.hex), remark)
            self.note.setText(self.tr("The cheapest way found, at any budget. Not proven."))
            if adopt and to_build:
                self.chosen.emit(to_build[0])

        start = planning_start(self._game, self._outfit)
        # A new tile may have made one stop of two.
        stop = min(stop, start.track.stops_on(stop.hex)[-1])
        self._ask_again = partial(self.find_way, stop, adopt=False)
        self._search(partial(searches.cheapest_way, start, stop), show)

    def find_connections(self, mine: int) -> None:
        def show(plans: list[Effects]) -> None:
            to_build = [each for each in plans if each.plan.pieces]
            remark = self.tr("It is connected.") if plans else self.tr("No way was found.")
            names = self.tr("Quickest"), self.tr("Cheapest")
            self.plans.show_plans(to_build, operator_name(mine), remark, names)
            notes = [self.tr("Not proven.")]
            if len(to_build) == 1:
                notes.insert(0, self.tr("The quickest way is also the cheapest."))
            if self._game.controller(mine) is None:
                notes.append(self.tr("The turns are those that an independent mine would take."))
            self.note.setText(" ".join(notes))

        self._ask_again = partial(self.find_connections, mine)
        start = planning_start(self._game, self._outfit, mine=mine)
        self._search(partial(searches.connections, start), show)

    def _search(self, task: Task, show: Callable[[list[Effects]], None]) -> Job:
        self.reach.setChecked(False)
        self.plans.show_plans((), "", self.tr("Searching…"))
        self.plans.show()
        self.note.clear()
        (job := self.job.ask(task)).answered.connect(show)
        return job

    def _give_up(self) -> None:
        self.plans.show_plans((), "", self.tr("The search has failed."))

    def _unconnected_mines(self) -> list[int]:
        mines = self._game.state.mines.values()
        return [mine.id for mine in mines if not (mine.connected or mine.closed)]

    def _offer_mines(self, menu: QMenu) -> None:
        menu.clear()
        for mine in self._unconnected_mines():
            text = f"{operator_name(mine)} · {self._game.components.mines[mine].name}"
            menu.addAction(no_mnemonic(text), partial(self.find_connections, mine))
