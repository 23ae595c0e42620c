"""Fields for forms. `edited` is sent when the user changes one, but not when `put` does."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QGridLayout,
    QSpinBox,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from ...engine.components import Charter
from ...wording.terms import money
from .glyphs import company_icon
from .text import label

_ICON_GAP = 6
_Value = TypeVar("_Value")


class Choice(QComboBox, Generic[_Value]):
    """A combo box whose texts stand for values of any type."""

    edited = Signal()

    def __init__(self, name: str, letters: int = 6) -> None:
        """Makes a box that asks for the width of so many letters, however long its texts are."""
        super().__init__()
        self.values: list[_Value] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(24)
        self.currentIndexChanged.connect(self.edited)

    @property
    def value(self) -> _Value:
        return self.values[self.currentIndex()]

    def offer(self, texts: Mapping[_Value, str], value: _Value) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.values = list(texts)
            self.addItems(list(texts.values()))
        self.put(value)

    def put(self, value: _Value) -> None:
        """Selects the value, or the first one if it is not on offer."""
        with QSignalBlocker(self):
            self.setCurrentIndex(self.values.index(value) if value in self.values else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Ends a long text with an ellipsis, where Qt would cut it off in mid-letter."""
        style, look = self.style(), QStyleOptionComboBox()
        self.initStyleOption(look)
        field = style.subControlRect(
            style.ComplexControl.CC_ComboBox, look, style.SubControl.SC_ComboBoxEditField, self
        )
        icon = 0 if look.currentIcon.isNull() else look.iconSize.width() + _ICON_GAP
        look.currentText = self.fontMetrics().elidedText(
            look.currentText, Qt.TextElideMode.ElideRight, field.width() - icon
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(style.ComplexControl.CC_ComboBox, look)
            painter.drawControl(style.ControlElement.CE_ComboBoxLabel, look)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def company_choice(name: str, charters: Iterable[Charter], value: str) -> Choice[str]:
    choice: Choice[str] = Choice(name)
    by_id = {charter.id: charter for charter in charters}
    choice.offer({id: f"{id} · {charter.name}" for id, charter in by_id.items()}, value)
    for place, charter in enumerate(by_id.values()):
        choice.setItemIcon(place, company_icon(charter))
    return choice


class Number(QSpinBox):
    edited = Signal()

    def __init__(self, name: str, most: int, least: int = 0) -> None:
        super().__init__()
        self.setRange(least, most)
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.edited)

    def put(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


def money_field(name: str, most: int) -> Number:
    field = Number(name, most)
    field.setSuffix(money(0).removeprefix("0"))
    field.setSingleStep(10)
    return field


class Counts(QWidget):
    """A row of number fields for how many trains or switchers there are of each size."""

    edited = Signal()
    MOST = 12

    def __init__(self, names: Mapping[int, str]) -> None:
        super().__init__()
        self.fields = {size: Number(name, self.MOST) for size, name in names.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        for place, (size, field) in enumerate(self.fields.items()):
            grid.addWidget(label(names[size], "muted", wrap=True), 0, place)
            grid.addWidget(field, 1, place)
            field.edited.connect(self.edited)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(size for size, field in self.fields.items() for _ in range(field.value()))

    def put(self, sizes: tuple[int, ...]) -> None:
        for size, field in self.fields.items():
            field.setMaximum(max(self.MOST, sizes.count(size)))
            field.put(sizes.count(size))


def form_layout() -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setSpacing(6)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    return form
