"""What the tools for track and stations share: a move shown in place, with its effects."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from ...analysis.previews import preview
from ...engine import IllegalMove, LayTile, PlaceMarker
from ..board.step_tool import StepTool
from ..board.view import BoardView
from ..hints import Hint, preview_hint, refusal_hint
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import column
from ..widgets.text import Paragraph
from .gain_finder import GainFinder
from .revenue_change import RevenueChange


class BuildingTool(StepTool):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session, view)
        self._hint = Hint()
        self._advice = ""
        self.previewed = ""
        """The hex on which a move was last shown."""
        self._revenue = RevenueChange(self)
        self._revenue.found.connect(self._tell)
        self.gains = GainFinder(session, self.board, self)
        THEME.changed.connect(self._recolour_tags)

    def controls(self) -> QWidget:
        """A new widget for this step's part of the turn dialog, which then owns it."""
        raise NotImplementedError

    def show_move(self, move: LayTile | PlaceMarker | None, advice: str = "") -> None:
        self._revenue.cancel()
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
        self._hint, self._advice = preview_hint(self.game, self.session.words, result), advice
        if (gain := self.gains.of(move)) and gain.turns_inactive:
            text = self.tr(
                "The best run does not come here, so this marker turns inactive at once."
            )
            self._hint = self._hint._replace(warnings=[*self._hint.warnings, text], rule="8.2")
        self._tell("")
        if isinstance(railway := self.game.operator, str):
            self._revenue.ask(self.game, result.after, railway)

    @property
    def choosing(self) -> bool:
        return self.view.key_cursor.point is not None

    def accept(self) -> bool:
        """Enter chooses what the keys have put their ring on, and does not end the turn."""
        point = self.view.key_cursor.point
        return point is not None and self.input.click(point)

    def close(self) -> None:
        self._revenue.cancel()
        self.gains.close()

    def instructions(self, text: str, places: int) -> QVBoxLayout:
        """With the best few of so many places, unless the player has turned that off."""
        layout = column(Paragraph(text, "muted"))
        if places and self.gains.shown:
            layout.addWidget(best := self.gains.new_list(places))
            best.pointed.connect(self.show_move)
        return layout

    def _recolour_tags(self) -> None:
        if self.gains.gains and self.view.tool is self.input:
            self.gains.show(self.gains.gains)

    def _tell(self, revenue: str) -> None:
        lines = [*self._hint.lines, *filter(None, (revenue, self._advice))]
        self.session.hinted.emit(self._hint._replace(lines=lines))
