"""The run step on the board."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent

from ...analysis.runs.drafting import RunDraft
from ...analysis.runs.sketching import Place, RouteSketch
from ...drawing import BoardScene
from ...engine.moves import Route
from ...engine.state import StopId
from ..board.step_tool import StepTool
from ..board.view import BoardView, in_reading_order
from ..hints import Hint
from ..session import Session
from .editor import RunEditor
from .sentences import instruction, no_route_hint, way_hint


class RunTool(StepTool):
    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session, view)
        self.editor = RunEditor(session, self)
        self.for_diesel = not self.editor.railway_map.trains
        self.sketch: RouteSketch | None = None
        """The route being drawn."""
        self._blank: RouteSketch | None = None
        self._pointed: Place | None = None
        self._drawn: tuple[RunDraft, Sequence[Route] | None] | None = None
        self._draft = self.editor.draft
        self._closed = False
        self.editor.changed.connect(self._follow_draft)
        self.editor.editing.connect(self._end_notice)
        self._draw(self._draft)

    @property
    def choosing(self) -> bool:
        return self.sketch is not None

    def accept(self) -> bool:
        if self.sketch and self.sketch.way:
            self.take_way()
        elif self.sketch:
            text = self.tr("Finish the route that you have begun, or press Esc to drop it.")
            self.session.noticed.emit(Hint([text]))
        else:
            self.editor.run()
        return True

    def close(self) -> None:
        self._closed = True
        self.editor.blockSignals(True)
        self.editor.stop()

    def hover(self, point: QPointF | None) -> None:
        place = None if point is None else self._place_at(point)
        if place != self._pointed:
            self._pointed = place
            if self.sketch:
                self._show_sketch()

    def click(self, point: QPointF) -> bool:
        place, sketch = self._place_at(point), self.sketch
        if place is None:
            return False
        if self.editor.for_receiver:
            text = self.tr("A railway in receivership makes the best run there is.")
            self.session.noticed.emit(Hint(warnings=[text], rule="8.6"))
        elif sketch and sketch.way and place in sketch.ends:
            self.take_way()
        elif sketch and place in (*sketch.ends, *sketch.between):
            self.drop_sketch()
        elif not sketch and not isinstance(place, StopId):
            return False
        elif named := (sketch or self._blank_sketch()).naming(place):
            self._set_sketch(named)
        else:
            hint = no_route_hint(self.session.words, sketch or self._blank_sketch(), place)
            self.session.noticed.emit(hint)
        return True

    def click_again(self, point: QPointF) -> None:
        """Takes the second click too, so that a double click on a route's last stop finishes it."""
        if self.sketch:
            self.click(point)

    def right_click(self, point: QPointF) -> bool:
        """Drops the route being drawn, or else removes the only route on the hex."""
        if self.sketch:
            self.drop_sketch()
            return True
        draft, hex_id = self.editor.draft, self.board.hex_at(point)
        routes = [route for route in draft.routes if hex_id in route.hexes]
        if not routes or self.editor.for_receiver:
            return False
        routes = [each for each in routes if (each.train is None) == self.for_diesel] or routes
        if len(routes) == 1:
            self.editor.edit(draft.without(routes[0]))
        else:
            text = self.tr(
                "Several routes meet here. Remove one where it runs alone, or by its row."
            )
            self.session.noticed.emit(Hint([text]))
        return True

    def wheel(self, point: QPointF, notches: int) -> bool:
        if not (self.sketch and self.sketch.way):
            return False
        self.turn_way(-notches)
        return True

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.sketch:
            self.drop_sketch()
        elif event.key() == Qt.Key.Key_R and self.sketch and self.sketch.way:
            self.turn_way(1)
        else:
            return event.key() == Qt.Key.Key_Backspace and self.editor.take_back()
        return True

    def targets(self) -> list[QPointF]:
        if self.editor.for_receiver:
            return []
        sketch = self.sketch or self._blank_sketch()
        points = [self.point_of(place) for place in {*sketch.open_places, *sketch.ends}]
        return in_reading_order(points)

    def point_of(self, place: Place) -> QPointF:
        if isinstance(place, StopId):
            return self.board.stop_centre(place)
        return self.board.hex_centre(place)

    def draw_for_diesel(self, diesel: bool) -> None:
        self.for_diesel = diesel
        self.drop_sketch()

    def turn_way(self, steps: int) -> None:
        if self.sketch:
            self._pointed = None
            self._set_sketch(self.sketch.turned(steps))

    def take_way(self) -> None:
        if not (self.sketch and (way := self.sketch.way)):
            return
        draft = self.editor.draft
        self.sketch = None
        self.editor.edit(draft.adding(way.hexes, self.for_diesel))
        self.drop_sketch()
        if draft.has(way.hexes, self.for_diesel):
            text = self.tr("The run has the route {route} already.")
            self.session.noticed.emit(
                Hint([text.format(route=self.session.words.route(way.hexes))])
            )
        elif dropped := list(filter(draft.gives_way, draft.in_the_way(way.hexes, self.for_diesel))):
            text = self.tr("The new route replaces {routes}. Backspace takes that back.")
            names = ", ".join(self.session.words.route(route.hexes) for route in dropped)
            self.session.noticed.emit(Hint([text.format(routes=names)]))

    def drop_sketch(self) -> None:
        self._set_sketch(None)

    def single_out(self, routes: Sequence[Route] | None) -> None:
        """Shows only these routes of the run, or all again."""
        if not self.sketch:
            self._draw(self.editor.draft, routes)

    def _place_at(self, point: QPointF) -> Place | None:
        """Returns the nearest stop on the hex under the point, or the hex if it has no stop."""
        if (hex_id := self.board.hex_at(point)) is None:
            return None
        stops = self.game.track.stops_on(hex_id)
        if not stops:
            return hex_id
        return min(stops, key=lambda stop: (self.point_of(stop) - point).manhattanLength())

    def _blank_sketch(self) -> RouteSketch:
        blank, draft = self._blank, self.editor.draft
        if blank is None or blank.diesel != self.for_diesel or blank.draft is not draft:
            blank = self._blank = RouteSketch.blank(draft, self.for_diesel)
        return blank

    def _end_notice(self) -> None:
        self.session.noticed.emit(Hint())

    def _follow_draft(self) -> None:
        if self.editor.draft is not self._draft:
            self._draft = self.editor.draft
            if self.sketch:
                self.drop_sketch()
            self._draw(self._draft)

    def _set_sketch(self, sketch: RouteSketch | None) -> None:
        if sketch and self.editor.provisional:
            # Or the search would pull the run from under the player's hand.
            self.editor.edit(self.editor.draft)
        self.sketch = sketch
        self._end_notice()
        if sketch and sketch.settled:
            self.take_way()
            return
        places = sketch.open_places if sketch else ()
        self.board.show_stops(place for place in places if isinstance(place, StopId))
        self._show_sketch()
        self.view.choosing_changed.emit()

    def _show_sketch(self) -> None:
        sketch, draft = self.sketch, self.editor.draft
        named = [*sketch.ends, *sketch.between] if sketch else []
        self.board.show_selected(*[each if isinstance(each, str) else each.hex for each in named])
        if sketch and self._pointed and self._pointed not in named:
            sketch = sketch.naming(self._pointed) or sketch
        if sketch and (way := sketch.way):
            after = draft.adding(way.hexes, self.for_diesel)
            self._draw(after, after.in_the_way(way.hexes, self.for_diesel))
            hint = way_hint(self.session.words, draft, after, way.hexes)
            if self.sketch and self.sketch.way:
                hint = hint._replace(lines=[*hint.lines, instruction(self.sketch)])
            self.session.hinted.emit(hint)
        else:
            self._draw(draft)
            self.session.hinted.emit(Hint([instruction(sketch)]) if sketch else None)

    def _draw(self, draft: RunDraft, only: Sequence[Route] | None = None) -> None:
        # A row may lose the pointer after the board has passed to another tool.
        if not self._closed and self._drawn != (draft, only):
            self._drawn = draft, only
            show_run(self.board, draft, only)


def show_run(board: BoardScene, draft: RunDraft, only: Sequence[Route] | None = None) -> None:
    routes = draft.routes if only is None else only
    board.show_routes(routes, draft.view.trains)
    board.show_income(draft.income(routes))
    board.show_turning(draft.turning)
