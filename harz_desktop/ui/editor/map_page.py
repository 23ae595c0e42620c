"""Tiles and markers, which are edited on the game's own board."""

from ...analysis.planning import first_railway
from ...analysis.previews import preview_edit
from ...engine.changes import Change, Edit, MapChange, SetTile
from ...engine.position import Position
from ..board.view import BoardView
from ..hints import Hint
from ..planning.map_tool import MapTool, ModeButtons
from ..session import Session
from ..widgets.fields import company_choice, form_layout
from ..widgets.layouts import column
from .page import EditorPage, edit_hint


class MapPage(EditorPage):
    """The editor's page for tiles and markers, on which each click is an edit of its own."""

    def __init__(self, session: Session, view: BoardView) -> None:
        super().__init__(session)
        self.making = False
        self.tool = MapTool(view, self, self)
        self.modes = ModeButtons(self.tool)
        railways = self.game.components.railways.values()
        self.owner = company_choice(self.tr("Markers of"), railways, first_railway(self.game))
        form = form_layout()
        form.addRow(self.owner.accessibleName(), self.owner)
        self.setLayout(column(self.modes, form, None, spacing=10, margin=8))

    def load(self) -> None:
        self.tool.close()

    def changes(self) -> list[Change]:
        return []

    @property
    def position(self) -> Position:
        return self.game

    @property
    def railway(self) -> str:
        return self.owner.value

    def outcome(self, change: MapChange) -> Position:
        return preview_edit(self.game, Edit((change,))).edited

    def taking_back(self, hex_id: str) -> SetTile:
        return SetTile(hex_id, None)

    def preview_change(self, change: MapChange, advice: str) -> None:
        hint = edit_hint(self.session, Edit((change,)))
        self.show_hint(hint._replace(lines=[*hint.lines, advice]))

    def make(self, change: MapChange) -> None:
        self.making = True
        try:
            self.session.play(Edit((change,)))
        finally:
            self.making = False

    def show_hint(self, hint: Hint | None, *, lasting: bool = False) -> None:
        (self.session.noticed if lasting else self.session.hinted).emit(hint)
