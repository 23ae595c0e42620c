"""The fields for what is printed on a hex: its colour, its stops, and each side's track."""

from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from ...engine.components import Colour, Face, Stop
from ...wording.house_rules import colour_name
from ..widgets.fields import Choice, Number
from ..widgets.layouts import row

_NEW_STOP_VALUE = 30


class Stops(Enum):
    NONE = auto()
    DOT = auto()
    VILLAGE = auto()
    TWO_VILLAGES = auto()
    TOWN = auto()


class Exit(Enum):
    """Where the track on one side of the hex leads."""

    NONE = auto()
    STOP = auto()
    SECOND_STOP = auto()
    TRACK = auto()
    SECOND_TRACK = auto()
    STATE_RAILWAY = auto()


class FaceForm(QWidget):
    face_edited = Signal()
    borders_edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._old = Face(Colour.WHITE)
        self.colour: Choice[Colour] = Choice(self.tr("Colour"))
        self.colour.offer({colour: colour_name(colour) for colour in Colour}, Colour.WHITE)
        self.stops: Choice[Stops] = Choice(self.tr("Stops"))
        self.circles = Number(self.tr("Circles"), most=3, least=1)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(3)
        form.addRow(self.tr("Colour"), self.colour)
        form.addRow(self.tr("Stops"), self.stops)
        form.addRow(self.tr("Circles"), self.circles)
        sides = self.tr("South-west"), self.tr("West"), self.tr("North-west")
        self.exits: list[Choice[Exit]] = []
        self.borders: list[QCheckBox] = []
        for side in (*sides, self.tr("North-east"), self.tr("East"), self.tr("South-east")):
            exit: Choice[Exit] = Choice(side, letters=12)
            exit.edited.connect(self._follow_edit)
            self.exits.append(exit)
            self.borders.append(border := QCheckBox(self.tr("Border")))
            border.setAccessibleName(f"{side}: {border.text()}")
            border.clicked.connect(self.borders_edited)
            form.addRow(side, row(exit, border))
        for edited in (self.colour.edited, self.stops.edited, self.circles.edited):
            edited.connect(self._follow_edit)

    def put(self, face: Face, borders: tuple[int, ...]) -> None:
        self._old = face
        self.colour.put(face.colour)
        self.circles.put(face.stops[0].circles if face.stops else 1)
        self._offer(_stops_of(face), [_exit_of(face, side) for side in range(6)])
        for side, border in enumerate(self.borders):
            border.setChecked(side in borders)

    def border_sides(self) -> list[int]:
        return [side for side, border in enumerate(self.borders) if border.isChecked()]

    def face(self) -> Face:
        """Returns the face that the fields describe. A track counts once it has both its ends."""
        sides = {each: self._sides(each) for each in Exit}
        kind, state = self.stops.value, sides[Exit.STATE_RAILWAY]
        old = [stop.values for stop in self._old.stops if stop.circles]
        values, exits = old[0] if old else (_NEW_STOP_VALUE,), sides[Exit.STOP]
        stops = {
            Stops.DOT: [Stop(0, (0,), exits)],
            Stops.VILLAGE: [Stop(self.circles.value(), values, exits)],
            Stops.TOWN: [Stop(self.circles.value(), values, exits, state)],
            Stops.TWO_VILLAGES: [
                Stop(1, values, each, toward=each[0] if each else toward)
                for each, toward in ((exits, 1), (sides[Exit.SECOND_STOP], 4))
            ],
        }.get(kind, [])
        ends = sides[Exit.TRACK], sides[Exit.SECOND_TRACK], () if kind is Stops.TOWN else state
        first, second, on_state = [((each[0], each[1]),) if each[1:] else () for each in ends]
        colour, label = self.colour.value, self._old.label
        return Face(colour, label, kind is Stops.TOWN, tuple(stops), first + second, on_state)

    def _sides(self, leading: Exit) -> tuple[int, ...]:
        return tuple([side for side, exit in enumerate(self.exits) if exit.value is leading])

    def _follow_edit(self) -> None:
        self._offer(self.stops.value, [exit.value for exit in self.exits])
        self.face_edited.emit()

    def _offer(self, stops: Stops, exits: list[Exit]) -> None:
        """Fills the lists with what suits the colour and the stops, and selects these values.

        Stops that do not suit become a dot, and track that does not suit is taken away.
        """
        colour = self.colour.value
        kinds = {Stops.NONE: self.tr("none"), Stops.DOT: self.tr("a dot")}
        if colour is not Colour.WHITE:
            kinds[Stops.VILLAGE] = self.tr("a village")
            kinds[Stops.TWO_VILLAGES] = self.tr("two villages")
            kinds[Stops.TOWN] = self.tr("a town")
        self.stops.offer(kinds, stops if stops in kinds else Stops.DOT)
        stops, ways = self.stops.value, {Exit.NONE: self.tr("no track")}
        self.circles.setEnabled(stops in (Stops.VILLAGE, Stops.TOWN))
        if colour is not Colour.WHITE:
            if stops is not Stops.NONE:
                ways[Exit.STOP] = self.tr("to the stop")
            if stops is Stops.TWO_VILLAGES:
                ways[Exit.SECOND_STOP] = self.tr("to stop 2")
            ways[Exit.TRACK] = self.tr("end of track A")
            ways[Exit.SECOND_TRACK] = self.tr("end of track B")
            if stops is Stops.TOWN or colour is Colour.GREY:
                ways[Exit.STATE_RAILWAY] = self.tr("state railway")
        for field, exit in zip(self.exits, exits, strict=True):
            field.offer(ways, exit)
            field.setEnabled(len(ways) > 1)


def _stops_of(face: Face) -> Stops:
    if len(face.stops) != 1:
        return Stops.TWO_VILLAGES if face.stops else Stops.NONE
    return Stops.TOWN if face.framed else Stops.VILLAGE if face.stops[0].circles else Stops.DOT


def _exit_of(face: Face, side: int) -> Exit:
    if side in face.stop_at:
        return Exit.SECOND_STOP if face.stop_at[side] else Exit.STOP
    if side in face.through:
        return Exit.TRACK if side in face.tracks[0] else Exit.SECOND_TRACK
    return Exit.STATE_RAILWAY if side in face.exits else Exit.NONE
