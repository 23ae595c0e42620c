"""The routes of a run, train by train."""

from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ...analysis.runs.drafting import Draft
from ...engine.moves import Route
from ..keyboard import offer_focus
from ..widgets.layouts import column
from .editor import RunEditor
from .overlay import train_signs
from .route_rows import RouteRow, TrainRow
from .row_parts import Glyph, PointedRow

_BUTTONS_AFTER_MILLISECONDS = 120


class RouteList(QWidget):
    pointed = Signal(object)
    """The routes of the row under the pointer, or None."""

    def __init__(self, editor: RunEditor, tab_after: QWidget) -> None:
        super().__init__()
        self.editor, self._tab_after = editor, tab_after
        self.rows: list[RouteRow] = []
        self._lines: list[PointedRow] = []
        self._draft: Draft | None = None
        self._layout = column(spacing=0)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        draft = self.editor.draft
        if draft == self._draft:
            return
        self._draft, old, focus = draft, self._lines, self._focus()
        known, rivals = {(each.route, each.glyphs): each for each in self.rows}, draft.rivals
        self.rows, self._lines = [], []
        for train, sign in train_signs(draft.view).items():
            keys = [(each, self._glyphs(each, each in rivals)) for each in draft.routes_of(train)]
            rows = [known.get(key) or RouteRow(self, self.editor, *key) for key in keys]
            self.rows += rows
            self._lines += [TrainRow(self, draft, train, sign), *rows]
        # Or each row that is shown would lay out the whole dialog anew.
        shown = self.isVisible()
        self._layout.setEnabled(False)
        for line in self._lines:
            if line in old:
                self._layout.removeWidget(line)
            else:
                line.pointed.connect(self.pointed)
            self._layout.addWidget(line)
        for each in self.rows:
            each.refresh()
        for line in self._lines if shown else ():
            line.show()
        self._layout.setEnabled(True)
        self._layout.invalidate()
        if shown:
            self._chain_buttons()
        else:
            # Fifty buttons take long to make, and somebody who steps through a game needs none.
            QTimer.singleShot(_BUTTONS_AFTER_MILLISECONDS, self, self._chain_buttons)
        if focus and self.rows:
            place, hexes, glyph = focus
            near = self.rows[min(place, len(self.rows) - 1)]
            same = (each for each in self.rows if each.route.hexes == hexes)
            buttons = (near if near.route.hexes == hexes else next(same, near)).buttons
            offer_focus(buttons.get(glyph, buttons["pin"]))
        for line in set(old) - set(self._lines):
            line.blockSignals(True)
            line.hide()
            line.deleteLater()

    def _chain_buttons(self) -> None:
        buttons = [button for each in self.rows for button in each.buttons.values()]
        for first, second in pairwise([self._tab_after, *buttons]):
            self.setTabOrder(first, second)

    def _glyphs(self, route: Route, has_rival: bool) -> tuple[Glyph, ...]:
        if self.editor.for_receiver:
            return ()
        glyphs: list[Glyph] = ["first"] if has_rival else []
        if route.train is not None and len(self.editor.railway_map.trains) > 1:
            glyphs.append("swap")
        return (*glyphs, "pin", "remove")

    def _focus(self) -> tuple[int, tuple[str, ...], Glyph] | None:
        for place, each in enumerate(self.rows):
            if glyph := each.focused:
                return place, each.route.hexes, glyph
        return None
