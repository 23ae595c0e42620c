"""Keeps what is entered in a form outside its widgets, in terms that no language changes."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, SignalInstance
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QStackedWidget,
    QTabWidget,
    QWidget,
)

Entry = bool | int | str
Entries = dict[str, list[Entry]]
"""The values of each form's fields, by the name of the form."""

_Button = QCheckBox | QPushButton | QRadioButton
_Field = _Button | QComboBox | QLineEdit | QSpinBox | QTabWidget


class EntryKeeper(QObject):
    """Fills a form with the entries kept under its name, and writes each later change there.

    Make it last, when the form reacts to its own fields: it fills them in as the user would.
    """

    def __init__(self, form: QWidget, entries: Entries, name: str) -> None:
        super().__init__(form)
        self._form, self._entries, self._name = form, entries, name
        self._watched: set[_Field] = set()
        if kept := entries.get(name):
            # Twice, since a tick may take away one that came before it.
            self._fill_in(kept)
            self._fill_in(kept)
        self._watch(list(_fields(form)))

    def save(self) -> None:
        """Writes down all fields. Call it after changing some whose signals are blocked."""
        fields = list(_fields(self._form))
        self._entries[self._name] = list(map(_entry_of, fields))
        self._watch(fields)

    def _watch(self, fields: list[_Field]) -> None:
        for field in fields:
            if field not in self._watched:
                self._watched.add(field)
                _change_of(field).connect(self.save)

    def _fill_in(self, kept: list[Entry]) -> None:
        fields = list(_fields(self._form))
        for place, entry in enumerate(kept):
            if place < len(fields) and _entry_of(fields[place]) != entry:
                _enter(fields[place], entry)
                # That may have opened a part with more fields.
                fields = list(_fields(self._form))


def _fields(widget: QWidget) -> Iterator[_Field]:
    """Yields the fields in an order that does not depend on when each part was opened."""
    if isinstance(widget, QComboBox | QLineEdit | QSpinBox):
        yield widget
    elif isinstance(widget, _Button):
        if widget.isCheckable():
            yield widget
    else:
        if isinstance(widget, QTabWidget):
            yield widget
        parts = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        if layout := widget.layout():
            parts = sorted(parts, key=layout.indexOf)
        for part in parts:
            # A part that was opened and closed again does not exist in a new form.
            is_closed = part.isHidden() and not isinstance(part, _Field)
            if isinstance(widget, QStackedWidget) or not (is_closed or part.isWindow()):
                yield from _fields(part)


def _entry_of(field: _Field) -> Entry:
    if isinstance(field, _Button):
        return field.isChecked()
    if isinstance(field, QLineEdit):
        return field.text()
    return field.value() if isinstance(field, QSpinBox) else field.currentIndex()


def _enter(field: _Field, entry: Entry) -> None:
    match field, entry:
        case (QCheckBox() | QPushButton() | QRadioButton()) as button, bool():
            button.click()
        case QLineEdit() as line, str(text):
            line.setText(text)
        case QSpinBox() as number, int(value):
            number.setValue(value)
        case (QComboBox() | QTabWidget()) as choice, int(place) if place < choice.count():
            choice.setCurrentIndex(place)


def _change_of(field: _Field) -> SignalInstance:
    if isinstance(field, _Button):
        return field.clicked
    if isinstance(field, QLineEdit):
        return field.textChanged
    if isinstance(field, QSpinBox):
        return field.valueChanged
    return field.currentChanged if isinstance(field, QTabWidget) else field.currentIndexChanged
