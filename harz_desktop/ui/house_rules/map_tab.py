"""The house-rules dialog's page for an own map: the board, and a form for the chosen hex."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from ...engine import HouseRules
from ...engine.components import Colour, Face, Stop, opposite
from ...engine.house_rules.catalogue import FigureKind, catalogue
from ...engine.house_rules.map_keys import LONGEST_NAME
from ...engine.house_rules.overriding import components_for
from ...engine.house_rules.rules import DERENBURG_FIGURE, changes
from ...wording.house_rules import colour_name
from ...wording.terms import operator_name
from ..widgets.buttons import push_button
from ..widgets.fields import Choice, Number
from ..widgets.layouts import column, holding, row, scrolling
from ..widgets.text import Paragraph, label
from .face_form import FaceForm
from .map_view import MapView

_DOT = Face(Colour.WHITE, stops=(Stop(0, (0,)),))


class MapTab(QWidget):
    wanted = Signal(object)
    """Sends the entries of the house rules to set, by key. A value of None removes one."""

    def __init__(self) -> None:
        super().__init__()
        self._rules, self._place = HouseRules(), ""
        self.view, self.title, self.face = MapView(), label("", "heading"), FaceForm()
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.mine: Choice[int] = Choice(self.tr("Mine"))
        titles = {"terrain_cost": self.tr("Terrain cost"), "factory_bonus": self.tr("Factory")}
        titles["revenue"] = self.tr("Value")
        titles |= {
            f"revenue.{colour}": self.tr("Value, {colour}").format(colour=colour_name(colour))
            for colour in list(Colour)[1:]
        }
        self.figures = {
            key: Number(title, FigureKind.HEX_REVENUE.most) for key, title in titles.items()
        }
        self._form = QFormLayout()
        self._form.setVerticalSpacing(3)
        self._form.addRow(self.tr("Name"), self.name)
        self._form.addRow(self.tr("Mine"), self.mine)
        for key, field in self.figures.items():
            self._form.addRow(titles[key], field)
            field.setKeyboardTracking(False)
            field.edited.connect(partial(self._set_figure, key))
        self.add = push_button(self.tr("Add a hex here"), self._add_hex)
        self.remove = push_button(self.tr("Remove"), self._remove_hex)
        self.restore = push_button(self.tr("As printed"), self._restore_hex)
        self._lay_out()
        self.view.chosen.connect(self.choose)
        self.view.mine_dropped.connect(self._move_mine)
        self.name.editingFinished.connect(lambda: self._set(name=self.name.text()))
        self.mine.edited.connect(lambda: self._move_mine(self.mine.value, self._place))
        self.face.face_edited.connect(lambda: self._set(face=self.face.face()))
        self.face.borders_edited.connect(self._set_borders)

    def show_rules(self, rules: HouseRules) -> None:
        """Shows the accepted rules. The face's fields stay, since they may hold half a track."""
        if rules != self._rules or not self.view.centres:
            self._rules = rules
            self.view.show_rules(rules)
        self._show_place()

    def choose(self, place: str) -> None:
        self._place = place
        self.view.select(place)
        self._show_place()
        if hex := components_for(self._rules).hexes.get(place):
            self.face.put(hex.face, hex.borders)

    def _lay_out(self) -> None:
        text = self.tr("Drag a mine to move it. Click a hex or a dotted place to edit it.")
        self._fields = holding(column(self._form, self.face, spacing=10))
        parts = self.title, self._fields, row(self.add, self.remove, self.restore, None)
        side = scrolling(holding(column(Paragraph(text, "muted"), *parts, None, margin=8)))
        side.setFixedWidth(26 * self.fontInfo().pixelSize())
        self.setLayout(row(self.view, side, spacing=0))

    def _show_place(self) -> None:
        components, place = components_for(self._rules), self._place
        hex = components.hexes.get(place)
        figures = catalogue(self._rules.second_edition_map, self._rules.map)
        self.title.setText(place)
        for widget in (self._fields, self.remove):
            widget.setVisible(hex is not None)
        self.add.setVisible(bool(place) and hex is None)
        self.restore.setVisible(bool(self._own_keys()))
        if hex is None:
            return
        self.name.setText(hex.name or "")
        here = components.mine_on.get(place)
        mines = {n: f"{operator_name(n)} · {card.name}" for n, card in components.mines.items()}
        self.mine.offer(mines if here else {0: self.tr("none")} | mines, here.id if here else 0)
        self.mine.setEnabled(here is None and bool(hex.face.stops))
        entries = changes(self._rules) | {DERENBURG_FIGURE: hex.factory}
        for name, field in self.figures.items():
            figure = figures.get(key := f"hex.{place}.{name}")
            self._form.setRowVisible(field, figure is not None)
            field.put(entries.get(key, figure.printed or 0) if figure else 0)

    def _own_keys(self) -> list[str]:
        """Returns the keys of the rules that change the chosen place or put a mine there."""
        entries, prefix = changes(self._rules).items(), f"hex.{self._place}."
        return [key for key, value in entries if key.startswith(prefix) or value == self._place]

    def _set(self, **fields: object) -> None:
        self.wanted.emit({f"hex.{self._place}.{name}": value for name, value in fields.items()})

    def _set_figure(self, name: str) -> None:
        self._set(**{name: self.figures[name].value()})

    def _set_borders(self) -> None:
        """Sets the hex's borders, and the neighbours' entries for the same sides."""
        board, sides = components_for(self._rules).board, self.face.border_sides()
        entries = {f"hex.{self._place}.borders": sides}
        for side, other in enumerate(board.adjacent[self._place]):
            if (theirs := self._rules.map.get(key := f"hex.{other}.borders")) is not None:
                facing = opposite(side)
                entries[key] = [*set(theirs) - {facing}, *[facing] * (side in sides)]
        self.wanted.emit(entries)

    def _move_mine(self, mine: int, hex_id: str) -> None:
        self.wanted.emit({f"mine.{mine}.hex": hex_id})
        self.choose(hex_id)

    def _add_hex(self) -> None:
        was_removed = f"hex.{self._place}.removed" in self._rules.map
        self._set(**{"removed": None} if was_removed else {"face": _DOT})
        self.choose(self._place)

    def _remove_hex(self) -> None:
        entries: dict[str, object] = dict.fromkeys(self._own_keys())
        if self._place in components_for(HouseRules()).hexes:
            entries[f"hex.{self._place}.removed"] = True
        self.wanted.emit(entries)

    def _restore_hex(self) -> None:
        self.wanted.emit(dict.fromkeys(self._own_keys()))
        self.choose(self._place)
