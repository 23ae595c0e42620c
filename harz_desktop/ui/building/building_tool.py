"""What the tools for track and stations share: a move shown in place, with its effects."""

from collections.abc import Collection

from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...analysis.building.effects import Effects
from ...analysis.previews import preview
from ...analysis.runs import what_if
from ...engine import IllegalMove, LayTile, PlaceMarker
from ...wording import building
from ...wording.terms import money, piece_name, signed_money
from ..board.step_tool import StepTool
from ..board.view import BoardView
from ..hints import Hint, preview_hint, refusal_hint
from ..runs.searcher import ChangeSearch
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column
from ..widgets.text import Paragraph
from .best_turns import BestTurnSearch
from .plan_preview import plan_hint, show_built, survey_tags


class BuildingTool(StepTool):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session, view)
        self._hint = Hint()
        self._advice = "", ""
        self.previewed = ""
        """The hex on which a move was last shown."""
        self._revenue = ChangeSearch(self)
        self._revenue.found.connect(self._add_revenue)
        self._lit: Collection[str] = ()
        self._pointed_turn: Effects | None = None
        self.best_turns = BestTurnSearch(session, self)
        self.best_turns.found.connect(self._show_tags)
        THEME.changed.connect(self._show_tags)

    def light(self, hexes: Collection[str]) -> None:
        self._lit = hexes
        self.board.show_lit(hexes)

    def controls(self) -> QWidget:
        """Returns a new widget for this step's part of the turn dialog, which then owns it."""
        raise NotImplementedError

    def show_move(self, move: LayTile | PlaceMarker | None, advice: str = "") -> None:
        self._revenue.cancel()
        self._end_turn_preview()
        if move is None:
            self.board.show_ghost()
            self.session.hinted.emit(None)
            return
        try:
            result = preview(self.game, move)
        except IllegalMove as error:
            self.board.show_ghost()
            self.session.hinted.emit(refusal_hint(self.session.words, error.refusal))
            return
        self.board.show_ghost(move.hex, result.after)
        self.previewed = move.hex
        self._hint = preview_hint(self.game, self.session.words, result)
        self._advice = self._rest_of_turn(move), advice
        if move in self.best_turns.survey.idle_markers:
            text = self.tr(
                "The best run does not come here, so this marker turns inactive at once."
            )
            self._hint = self._hint._replace(warnings=[*self._hint.warnings, text], rule="8.2")
        self._show_hint("")
        if isinstance(railway := self.game.operator, str) and self.session.record.allows_help:
            self._revenue.ask(what_if.building(self.game, result.after, railway))

    def show_turn(self, turn: Effects | None) -> None:
        """Shows all pieces of a turn in place, with its run, or the board as it is."""
        self.show_move(None)
        if turn:
            self._pointed_turn = turn
            self.board.show_lit()
            self.board.show_tags()
            show_built(self.board, self.game, turn)
            advice = self.tr("Click to build this and end the building for this turn.")
            hint = plan_hint(self.session.words, turn)
            self.session.hinted.emit(hint._replace(lines=[*hint.lines, advice]))

    @property
    def choosing(self) -> bool:
        return self.view.key_cursor.point is not None

    def accept(self) -> bool:
        """Clicks where the keyboard's ring is, so that Enter there does not end the turn."""
        point = self.view.key_cursor.point
        return point is not None and self.input.click(point)

    def close(self) -> None:
        self._revenue.cancel()
        self.best_turns.cancel()
        # Or the list, as it goes, would bring this position back onto the board.
        self._pointed_turn = None
        THEME.changed.disconnect(self._show_tags)

    def instructions(self, text: str, rows: int) -> QVBoxLayout:
        """Returns the text above room for so many of the best turns, unless gains are hidden."""
        layout = column(Paragraph(text, "muted"))
        if rows and self.best_turns.shown:
            layout.addWidget(best := self.best_turns.new_list(rows))
            best.pointed.connect(self.show_turn)
            best.chosen.connect(self._build)
        return layout

    def _build(self, turn: Effects) -> None:
        self.session.play(*turn.plan.moves)

    def _end_turn_preview(self) -> None:
        if self._pointed_turn:
            self._pointed_turn = None
            self.board.show_position(self.game, self.game.names)
            self.board.show_selected()
            self.board.show_routes()
            self.board.show_lit(self._lit)
            self._show_tags()

    def _show_tags(self) -> None:
        if self.best_turns.shown and not self._pointed_turn:
            self.board.show_tags(survey_tags(self.game, self.best_turns.survey))

    def _rest_of_turn(self, move: LayTile | PlaceMarker) -> str:
        """Returns a sentence on the best turn that begins with the move, if more follows."""
        best = self.best_turns.survey.openings.get(move)
        if not (best and self.best_turns.shown and best.plan.pieces[1:]):
            return ""
        return self.tr("Followed by {pieces}, the turn brings {gain} for {cost}.").format(
            pieces=building.pieces_text(best.plan.pieces[1:]),
            gain=signed_money(best.gain),
            cost=money(best.plan.cost),
        )

    def _add_revenue(self, change: what_if.BeforeAndAfter, before: int, after: int) -> None:
        facts = {"old": money(before), "new": money(after), "gain": signed_money(after - before)}
        if change.assumed_train:
            facts["train"] = piece_name(change.assumed_train)
            same = self.tr("With the bank's next {train}, the best run stays at {old}.")
            other = self.tr(
                "With the bank's next {train}, the best run goes from {old} to {new} ({gain})."
            )
        else:
            same = self.tr("The best run stays at {old}.")
            other = self.tr("The best run goes from {old} to {new} ({gain}).")
        self._show_hint((same if before == after else other).format_map(facts))

    def _show_hint(self, revenue: str) -> None:
        lines = [*self._hint.lines, *filter(None, (revenue, *self._advice))]
        self.session.hinted.emit(self._hint._replace(lines=lines))
