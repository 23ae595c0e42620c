"""The routes of a run, train by train."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from ...drawing import Style
from ...engine.moves import Route
from ...engine.network.drafting import Draft
from ..widgets.layouts import column
from .editor import RunEditor
from .overlay import train_signs
from .route_rows import RouteRow, TrainRow
from .row_parts import Glyph, PointedRow


class RouteList(QWidget):
    pointed = Signal(object)
    """The routes of the row under the pointer, or None."""

    def __init__(self, editor: RunEditor, style: Style) -> None:
        super().__init__()
        self.editor, self._style = editor, style
        self.rows: list[RouteRow] = []
        self._lines: list[PointedRow] = []
        self._draft: Draft | None = None
        self._layout = column(spacing=0)
        self.setLayout(self._layout)

    def refresh(self, tab_after: QWidget) -> None:
        draft = self.editor.draft
        if draft == self._draft:
            return
        self._draft, old, focus = draft, self._lines, self._focus()
        known, rivals = (
            {(each.route, tuple(each.buttons)): each for each in self.rows},
            draft.rivals,
        )
        self.rows, self._lines = [], []
        for train, sign in train_signs(draft.view).items():
            keys = [(each, self._glyphs(each, each in rivals)) for each in draft.routes_of(train)]
            rows = [known.get(key) or RouteRow(self, self.editor, *key) for key in keys]
            self.rows += rows
            self._lines += [TrainRow(self, self._style, draft, train, sign), *rows]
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
        for button in (button for each in self.rows for button in each.buttons.values()):
            self.setTabOrder(tab_after, button)
            tab_after = button
        if focus and self.rows:
            place, hexes, glyph = focus
            near = self.rows[min(place, len(self.rows) - 1)]
            same = (each for each in self.rows if each.route.hexes == hexes)
            buttons = (near if near.route.hexes == hexes else next(same, near)).buttons
            buttons.get(glyph, buttons["pin"]).setFocus()
        for line in set(old) - set(self._lines):
            line.blockSignals(True)
            line.hide()
            line.deleteLater()

    def _glyphs(self, route: Route, has_rival: bool) -> tuple[Glyph, ...]:
        if self.editor.for_receiver:
            return ()
        glyphs: list[Glyph] = ["first"] if has_rival else []
        if route.train is not None and len(self.editor.railway_map.trains) > 1:
            glyphs.append("swap")
        return (*glyphs, "pin", "remove")

    def _focus(self) -> tuple[int, tuple[str, ...], Glyph] | None:
        for place, each in enumerate(self.rows):
            for glyph, button in each.buttons.items():
                if button is QApplication.focusWidget():
                    return place, each.route.hexes, glyph
        return None
