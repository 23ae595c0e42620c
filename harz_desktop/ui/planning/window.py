"""The planning window: a scratch copy of the board, and the best run on it."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QVBoxLayout, QWidget

from ...analysis.building.effects import Effects
from ...analysis.planning import ScratchMap, best_run_of, operates
from ...analysis.runs.what_if import BeforeAndAfter
from ...drawing import BoardScene
from ...engine import Game
from ...engine.changes import MapChange, SetTile
from ...engine.position import Position
from ...wording.building import turn_numbers
from ...wording.edits import describe_change
from ...wording.terms import money, signed_money
from ..board.details import hex_details
from ..board.view import BoardView
from ..building.plan_preview import plan_hint, show_built
from ..hints import Hint
from ..keyboard import move_focus
from ..runs.run_tool import show_run
from ..runs.searcher import ChangeSearch
from ..runs.sentences import train_signs
from ..session import Session
from ..tables.model import Column, Row
from ..tables.spans import Span, muted
from ..tables.table import FittedTable
from ..theme import THEME, follow_theme
from ..widgets.buttons import push_button
from ..widgets.layouts import column, holding, row, scrolling
from ..widgets.text import hint_html, hint_label, label, set_role, tool_tip
from .map_tool import MapTool, ModeButtons
from .outfit_form import OutfitForm
from .plan_finder import PlanFinder
from .plan_summary import PlanSummary
from .run_comparison import RunComparison
from .stop_picker import StopPicker
from .upgrades import show_upgrades, upgrades_window


class PlanningWindow(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Planning (not the game)"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.session = session
        session.work.plan = self.plan
        self.position: Game = session.game
        """The plan with the railway ready to run, which is what the board shows."""
        self.view = BoardView(BoardScene(session.game.components, THEME.board, self))
        self.view.setAccessibleName(self.tr("Planning board"))
        self.tool = MapTool(self.view, self, self)
        self.view.set_tool(self.tool)
        self.form, self.modes = OutfitForm(session.game), ModeButtons(self.tool)
        self.best_runs = RunComparison()
        self.finder, self.summary = PlanFinder(session), PlanSummary(session)
        self._stop_picker = StopPicker(self.view, self)
        self._pointed: Effects | None = None
        """The listed plan that the board shows in the place of the user's own."""
        self.assumed, self.routes = label(role="muted", wrap=True), FittedTable(None)
        self.hints = hint_label(self.tr("Hints"), 5, session.rule_requested)
        self.undo = push_button(self.tr("&Undo"), self._undo)
        self.clear = push_button(self.tr("&Start again"), self._start_again)
        self._change_search, self._previewed = ChangeSearch(self), Hint()
        self._lay_out()
        self._connect()
        self._show_plan()

    @property
    def plan(self) -> ScratchMap:
        return self.session.work.plan or ScratchMap.of(self.session.game)

    @plan.setter
    def plan(self, plan: ScratchMap) -> None:
        self.session.work.plan = plan

    @property
    def railway(self) -> str:
        return self.form.railway.value

    def outcome(self, change: MapChange) -> Position:
        # What the board only assumes, such as a concession route, has its say too.
        shown = ScratchMap.of(self.position).then(change).position
        self.plan.then(change)
        return shown

    def taking_back(self, hex_id: str) -> SetTile:
        return self.plan.taking_back(hex_id)

    def preview_change(self, change: MapChange, advice: str) -> None:
        self._previewed = Hint([describe_change(self.session.words, change, implied=True), advice])
        self.show_hint(self._previewed)
        after = self.plan.then(change).equipped(self.form.outfit)
        railway = self.railway
        self._change_search.ask(
            BeforeAndAfter(best_run_of(self.position, railway), best_run_of(after, railway))
        )

    def make(self, change: MapChange) -> None:
        self.plan = self.plan.then(change)
        self._show_plan()

    def show_hint(self, hint: Hint | None, *, lasting: bool = False) -> None:
        self._change_search.cancel()
        # The link to a rule must outlast the pointer's way to it.
        if hint or "href" not in self.hints.text():
            self.hints.setText(hint_html(hint or Hint()))

    def reject(self) -> None:
        """Lets Esc end the choice of a stop, and close the window only if no plan would be lost."""
        if self.finder.reach.isChecked():
            self.finder.reach.click()
        elif not self.plan.earlier:
            super().reject()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().reject()

    def _lay_out(self) -> None:
        notice = QFrame()
        set_role(notice, "notice")
        text = self.tr("This is a scratch copy. Nothing that you do here happens in the game.")
        notice.setLayout(row(label(text, "heading", wrap=True), margin=8))
        parts = self.form, self.best_runs, self.assumed, self.modes, row(self.undo, self.clear)
        left = self._side(column(*parts, self.routes, None, spacing=9, margin=8))
        right = self._side(column(self.finder, self.summary, None, spacing=9, margin=8))
        follow_theme(self, self._follow_theme)
        set_role(self.clear, True, "destroys")
        body = row(left, column(self.view, self.hints, spacing=0), right, spacing=0)
        self.setLayout(column(notice, body, spacing=0, grow=body))
        wanted = QSize(108, 56) * self.fontInfo().pixelSize()
        room = self.screen().availableSize()
        self.resize(wanted.boundedTo(QSize(room.width() - 16, round(room.height() * 0.93))))

    def _side(self, layout: QVBoxLayout) -> QScrollArea:
        side = scrolling(content := holding(layout))

        def fit_to_text() -> None:
            em = self.fontInfo().pixelSize()
            side.setFixedWidth(max(22 * em, content.minimumSizeHint().width() + 2 * em))

        follow_theme(side, fit_to_text)
        return side

    def _follow_theme(self) -> None:
        self.hints.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 12)
        self._number_pieces()

    def _connect(self) -> None:
        self.session.changed.connect(self._follow_game)
        self.finished.connect(self._discard_plan)
        self.form.railway.edited.connect(self._leave_it_to_the_railway)
        self.form.edited.connect(self._show_plan)
        self.finder.plans.pointed.connect(self._point_at)
        self.finder.chosen.connect(self._adopt)
        self.finder.budget.edited.connect(self._appraise)
        self.finder.reach.toggled.connect(self._pick_a_stop)
        self._stop_picker.picked.connect(self.finder.find_way)
        self.modes.buttons.idClicked.connect(lambda: self.finder.reach.setChecked(False))
        self.summary.changed.connect(self._number_pieces)
        self.best_runs.planned.changed.connect(self._show_run)
        self._change_search.found.connect(self._add_forecast)
        self.view.right_clicked.connect(self._show_upgrades_at)
        self.view.hovered.connect(self._describe)
        self.undo.setAutoRepeat(True)
        for keys, slot in (
            ("Ctrl+Z", self._undo),
            ("Ctrl+U", self._show_upgrades),
            ("Ctrl++", self.view.zoom_in),
            ("Ctrl+-", self.view.zoom_out),
            ("Ctrl+0", self.view.fit),
            ("Ctrl+B", lambda: move_focus(self.view)),
        ):
            QShortcut(QKeySequence(keys), self, slot)

    def _discard_plan(self) -> None:
        self.session.changed.disconnect(self._follow_game)
        self.session.work.plan = None

    def _follow_game(self) -> None:
        game = self.form.game = self.session.game
        if self.form.phase.value == self.plan.game.state.phase:
            self.form.phase.put(game.state.phase)
        self.plan = self.plan.moved_to(game)
        self._show_plan()

    def _undo(self) -> None:
        self.plan = self.plan.earlier or self.plan
        self._show_plan()

    def _start_again(self) -> None:
        self.plan = ScratchMap.of(self.session.game)
        self._show_plan()

    def _leave_it_to_the_railway(self) -> None:
        if self.plan.mine:
            self.plan = replace(self.plan, mine=None)
            self._appraise()

    def _adopt(self, found: Effects) -> None:
        self.plan, self._pointed = self.plan.replaced_by(found), None
        self._show_plan()

    def _point_at(self, found: Effects | None) -> None:
        self._pointed = found
        self._show_board()
        self.hints.setText(hint_html(plan_hint(self.session.words, found) if found else Hint()))

    def _pick_a_stop(self, picking: bool) -> None:
        self.view.set_tool(self._stop_picker if picking else self.tool)
        self._show_board()
        text = self.tr("Click the stop that {railway} is to reach, or press Esc.")
        self.hints.setText(hint_html(Hint([text.format(railway=self.railway)] * picking)))
        if picking:
            move_focus(self.view)

    def _show_plan(self) -> None:
        game, outfit = self.plan.game, self.form.outfit
        self.hints.clear()
        self.position = self.plan.equipped(outfit)
        # The last run may not fit the new map.
        self.best_runs.planned.draft = None
        self.finder.follow(game, outfit)
        self._appraise()
        self.undo.setEnabled(bool(self.plan.earlier))
        self.clear.setEnabled(bool(self.plan.earlier))
        text = self.tr("{railway} is shown with its homes marked and its concession route built.")
        self.assumed.setText(text.format(railway=self.railway))
        self.assumed.setVisible(self.plan.assumes_more(self.position))
        now = game if operates(game, self.railway) else None
        self._show_board()
        self.best_runs.ask(self.railway, now, ScratchMap.of(game).equipped(outfit), self.position)
        if upgrades := upgrades_window(self):
            upgrades.follow(self.position)

    def _appraise(self) -> None:
        self.summary.appraise(self.plan, self.form.outfit, self.finder.budget.value())

    @property
    def _shows_own_plan(self) -> bool:
        return not (self._pointed or self.finder.reach.isChecked())

    def _show_board(self) -> None:
        game, board = self.plan.game, self.view.board
        self.tool.close()
        board.clear_overlays()
        if self._pointed:
            show_built(board, game, self._pointed)
        elif self._shows_own_plan:
            board.show_position(self.position, game.names)
            board.show_changed(*self.plan.changed_hexes)
            self._show_run()
        else:
            self._stop_picker.show(ScratchMap.of(game).equipped(self.form.outfit))
        self._number_pieces()

    def _number_pieces(self) -> None:
        found = self.summary.found if self._shows_own_plan else self._pointed
        numbers = turn_numbers(found.plan) if found else {}
        self.view.board.show_tags({id: [(text, THEME.board.mark)] for id, text in numbers.items()})

    def _show_run(self) -> None:
        rows = []
        if draft := self.best_runs.planned.draft:
            if self._shows_own_plan:
                show_run(self.view.board, draft)
                self.view.board.show_turning()
            signs, words = train_signs(draft.view), self.session.words
            for route in draft.routes:
                ends = f"{words.hex(route.hexes[0])} – {words.hex(route.hexes[-1])}"
                name = Span(words.route(route.hexes), stretch=1)
                amount = draft.income([route]).total()
                rows.append(Row([muted(signs[route.train]), name, amount], [ends]))
        self.routes.show_rows(rows, [Column(align=0), Column(align=0, grows=True), Column()])
        self.routes.setVisible(bool(rows))

    def _add_forecast(self, change: BeforeAndAfter, before: int, after: int) -> None:
        text = self.tr("The routes would then earn {revenue} ({gain}).")
        line = text.format(revenue=money(after), gain=signed_money(after - before))
        what, advice = self._previewed.lines
        self.hints.setText(hint_html(Hint([what, line, advice])))

    def _show_upgrades_at(self, point: QPointF) -> None:
        if hex_id := self.view.board.hex_at(point):
            show_upgrades(self, self.position, hex_id)

    def _show_upgrades(self) -> None:
        show_upgrades(self, self.position, self.view.hovered_hex)

    def _describe(self, hex_id: str | None) -> None:
        shown = hex_id and not self.tool.picker.fan
        lines = hex_details(self.position, self.session.words, hex_id) if hex_id and shown else []
        self.view.setToolTip(tool_tip(*lines) if lines else "")
