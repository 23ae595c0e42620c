"""Keeps the board in step with the session, and hands it to the tool for the present step."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QToolTip, QWidget

from ...analysis.places import changed_hexes
from ...analysis.recent import last_run
from ...drawing.items import Layer
from ...engine import Event, Game, Step, events
from ...records.lines import line_ids
from ..board.details import hex_details
from ..board.motion import BoardMotion
from ..board.view import BoardView
from ..building.building_tool import BuildingTool
from ..building.station_tool import StationTool
from ..building.track_tool import TrackTool
from ..following.moments import MomentCards
from ..lessons.attempt import Attempt
from ..runs.run_controls import RunControls
from ..runs.run_tool import RunTool
from ..session import Mode, Session
from ..widgets.text import tool_tip

_TOOLS: dict[Step, Callable[[Session, BoardView], BuildingTool | RunTool]] = {
    Step.TRACK: TrackTool,
    Step.STATION: StationTool,
    Step.RUN: RunTool,
}


class BoardDirector(QObject):
    """Shows each position and makes its tool. Make it before the turn panel, which uses that."""

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(view)
        self.session = session
        self.view = view
        self.tool: BuildingTool | RunTool | None = None
        self.motion = BoardMotion(view)
        self.moments = MomentCards(session, view)
        session.changed.connect(self.show_game)
        session.played.connect(self._show_what_happened)
        session.hexes_pointed.connect(self._mark)
        session.run_pointed.connect(view.board.show_past_run)
        view.hovered.connect(self._describe)
        self.show_game()
        if isinstance(session.record, Attempt):
            view.home = session.record.lesson.hexes
            view.show_home()
        view.zoom_changed.connect(self._prepare)
        self._prepare()

    def controls(self) -> QWidget | None:
        if isinstance(self.tool, RunTool):
            return RunControls(self.tool)
        return self.tool.controls() if self.tool else None

    def show_game(self) -> None:
        game, news = self.session.game, self.session.news
        seen = self.tool.previewed if isinstance(self.tool, BuildingTool) else ""
        self.release()
        self.motion.show_position(game, self.session.just_played or (), seen)
        if news and self.session.mode is Mode.PLAYING:
            # Above the veil over the hexes that a tool leaves unlit.
            self.view.board.show_changed(*changed_hexes(game, news.events), layer=Layer.OUTLINES)
        if self.session.mode is Mode.PLAYING and (make_tool := _TOOLS.get(game.state.step)):
            self.tool = make_tool(self.session, self.view)
            self.view.set_tool(self.tool.input)

    def release(self) -> None:
        tool, self.tool = self.tool, None
        self.view.set_tool(None)
        if tool:
            tool.close()
            tool.deleteLater()
        self.view.board.clear_overlays()
        self.view.setToolTip("")

    def _prepare(self) -> None:
        self.view.board.prepare(self._line() if self.view.fitted else ())

    def _line(self) -> Iterator[Game]:
        """Yields the positions of the present line, the nearest first."""
        record = self.session.record
        ids = line_ids(record, record.line_end)
        for node_id in sorted(ids, key=lambda each: abs(each - record.current)):
            # The line may have been deleted in the meantime.
            if node_id in record.children:
                yield record.game_at(node_id)

    def _show_what_happened(self, happened: Sequence[Event]) -> None:
        runs = [event for event in happened if isinstance(event, events.RoutesRun)]
        if runs and self.session.game.state.step is not Step.RUN:
            record = self.session.record
            self.view.board.show_routes(*last_run(record, runs[-1].company, record.current))

    def _mark(self, hexes: Sequence[str]) -> None:
        self.view.board.show_selected(*hexes)
        self.view.board.show_past_run()

    def _describe(self, hex_id: str | None) -> None:
        QToolTip.hideText()
        picking = isinstance(self.tool, TrackTool) and self.tool.picker.fan
        lines = hex_details(self.session.game, self.session.words, hex_id) if hex_id else []
        self.view.setToolTip(tool_tip(*lines) if lines and not picking else "")
