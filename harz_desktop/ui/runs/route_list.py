"""The routes of a run, train by train."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from ...drawing import Style
from ...engine import Diesel, Train
from ...engine.moves import Route
from ...engine.network.drafting import Draft
from ...wording.terms import money, piece_name
from ..widgets.layouts import column, row
from ..widgets.text import ElidedLabel, label
from .editor import RunEditor
from .overlay import train_signs
from .row_parts import Glyph, GlyphButton, LineSample, PointedRow
from .sentences import route_name


class RouteRow(PointedRow):
    def __init__(self, editor: RunEditor, route: Route, glyphs: tuple[Glyph, ...]) -> None:
        super().__init__([route])
        self.editor, self.route = editor, route
        texts: dict[Glyph, str] = {
            "first": self.tr("Let {route} count first on a hex with two stops"),
            "swap": self.tr("Pin {route} to the next train"),
            "pin": self.tr("Pin {route} with its train"),
            "remove": self.tr("Remove {route}"),
        }
        name = route_name(route.hexes)
        self.buttons = {
            glyph: GlyphButton(glyph, texts[glyph].format(route=name)) for glyph in glyphs
        }
        for glyph, button in self.buttons.items():
            button.setCheckable(glyph == "pin")
            button.clicked.connect(self._edit)
        self._amount = label()
        self._amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._amount.setMinimumWidth(self.fontMetrics().horizontalAdvance("0000"))
        layout = row(ElidedLabel(name), None, *self.buttons.values(), self._amount, spacing=1)
        layout.setContentsMargins(self.fontMetrics().height() // 2, 0, 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        draft = self.editor.draft
        self._amount.setText(str(draft.income([self.route]).total()))
        if pin := self.buttons.get("pin"):
            pin.setChecked(self.route in draft.pinned)

    def _edit(self) -> None:
        draft, route = self.editor.draft, self.route
        glyph = next(glyph for glyph, button in self.buttons.items() if button is self.sender())
        if glyph == "pin":
            self.editor.edit(draft.pinning(route, route not in draft.pinned))
        else:
            edit = {"first": draft.listing_first, "swap": draft.with_next_train}
            self.editor.edit(edit.get(glyph, draft.without)(route))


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
            rows = [known.get(key) or RouteRow(self.editor, *key) for key in keys]
            self.rows += rows
            self._lines += [self._heading(train, sign), *rows]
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

    def _heading(self, train: int | None, sign: str) -> PointedRow:
        draft = self.editor.draft
        routes = draft.routes_of(train)
        if train is None:
            text = piece_name(Diesel())
        else:
            size = draft.view.trains[train]
            text = self.tr("routes: {count} of {size}").format(count=len(routes), size=size)
        heading = PointedRow(routes)
        piece = Diesel() if train is None else Train(draft.view.trains[train])
        heading.setAccessibleName(piece_name(piece))
        amount = label(money(draft.income(routes).total()), "heading")
        sample, title = LineSample(self._style, train), label(sign, "heading")
        layout = row(sample, title, ElidedLabel(text, "muted"), None, amount, spacing=5)
        layout.setContentsMargins(0, 3, 0, 0)
        heading.setLayout(layout)
        return heading
