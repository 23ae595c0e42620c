"""The controls for the options of a printout."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from ...analysis.board_part import BoardPart
from ...printing.options import COPIES, DPI, HEX_MILLIMETRES, PAPERS, PrintOptions, PrintoutKind
from ...printing.subject import Subject
from ..widgets.fields import Choice
from ..widgets.text import label
from .subject_form import SubjectForm

translate = QCoreApplication.translate


_KIT = PrintoutKind.POSTER, PrintoutKind.TILES, PrintoutKind.AIDS


def _descriptions() -> dict[tuple[PrintoutKind, ...], tuple[str, str]]:
    """Returns the dialog's list of printouts: each one's kinds of pages, name and description."""
    return {
        (PrintoutKind.BOARD,): (
            translate("Printout", "Board"),
            translate("Printout", "The position on one page, with a legend."),
        ),
        (PrintoutKind.REPORT,): (
            translate("Printout", "Report"),
            translate("Printout", "All that is needed to set the game up on a table."),
        ),
        (PrintoutKind.POSTER,): (
            translate("Printout", "Poster"),
            translate("Printout", "The board at true size, on sheets to glue together."),
        ),
        (PrintoutKind.TILES,): (
            translate("Printout", "Tiles and markers"),
            translate("Printout", "The whole set at true size, ready to cut."),
        ),
        (PrintoutKind.AIDS,): (
            translate("Printout", "Playing aids"),
            translate("Printout", "The market, the cards, the charters and a page of tables."),
        ),
        _KIT: (
            translate("Printout", "All for the table"),
            translate("Printout", "The poster, tiles that fit on it, and the playing aids."),
        ),
        (PrintoutKind.ALBUM,): (
            translate("Printout", "Album"),
            translate("Printout", "The board at the end of each turn, with what changed."),
        ),
        (PrintoutKind.REVIEW,): (
            translate("Printout", "Review"),
            translate("Printout", "The chances to win, and the turning points with their boards."),
        ),
    }


class OptionsForm(QWidget):
    """Shows only the options that matter to the chosen kind of pages."""

    changed = Signal()

    def __init__(
        self, subject: Subject, options: PrintOptions, suffix: str, in_view: BoardPart | None
    ) -> None:
        super().__init__()
        self._trim = suffix in (".png", ".svg")
        self.shown = SubjectForm(subject, options.routes, in_view)
        offered = {
            kinds: name
            for kinds, (name, _) in _descriptions().items()
            if subject.game or not kinds[0].needs_game
            if (PrintoutKind.REVIEW in kinds) == bool(subject.review)
        }
        self.kind: Choice[tuple[PrintoutKind, ...]] = Choice(self.tr("Pages"))
        self.kind.offer(offered, options.kinds)
        self.tile_numbers = QCheckBox(self.tr("Tile numbers and rotations"))
        self.tile_numbers.setChecked(options.tile_numbers)
        self.paper: Choice[tuple[float, float]] = Choice(self.tr("Paper"))
        self.paper.offer({size: name.capitalize() for name, size in PAPERS.items()}, options.paper)
        self.save_ink = QCheckBox(self.tr("Save ink (black and white)"))
        self.save_ink.setChecked(options.save_ink)
        self.hex_size = QDoubleSpinBox(decimals=1, suffix=" mm")
        self.hex_size.setRange(*HEX_MILLIMETRES)
        self.hex_size.setValue(options.hex_millimetres)
        self.copies, self.dpi = QSpinBox(), QSpinBox(suffix=" dpi", singleStep=50)
        self.copies.setRange(*COPIES)
        self.copies.setValue(options.copies)
        self.dpi.setRange(*DPI)
        self.dpi.setValue(options.dpi)
        self._about = label(role="muted", wrap=True)
        self._lay_out()
        self._form.setRowVisible(self.dpi, suffix == ".png")
        for box in (self.kind, self.paper):
            box.currentIndexChanged.connect(self._change)
        for switch in (self.save_ink, self.tile_numbers):
            switch.toggled.connect(self._change)
        self.shown.changed.connect(self._change)
        for number in (self.hex_size, self.copies, self.dpi):
            number.setKeyboardTracking(False)
            number.valueChanged.connect(self._change)
        self._change()

    @property
    def subject(self) -> Subject:
        return self.shown.subject(self._kind)

    @property
    def fault(self) -> str:
        return self.shown.fault(self._kind)

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(
            self.kind.value,
            self.paper.value,
            self.save_ink.isChecked(),
            self.shown.with_run,
            self.hex_size.value(),
            self.copies.value(),
            self.dpi.value(),
            self._trim,
            self.tile_numbers.isChecked(),
        )

    @property
    def _kind(self) -> PrintoutKind:
        """Returns the first kind of pages chosen, which decides what can be shown on them."""
        return self.kind.value[0]

    def _lay_out(self) -> None:
        form = self._form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        least, most = DPI
        resolution = self.tr("Resolution ({least} to {most})").format(least=least, most=most)
        for name, field in (
            (self.tr("Pages"), self.kind),
            ("", self._about),
            *((name, field) for name, field, _ in self.shown.rows(self._kind)),
            ("", self.tile_numbers),
            (self.tr("Paper"), self.paper),
            ("", self.save_ink),
            (self.tr("Hexes, across the flats"), self.hex_size),
            (self.tr("Copies of each unlimited tile"), self.copies),
            (resolution, self.dpi),
        ):
            if name:
                field.setAccessibleName(name)
                form.addRow(name, field)
            else:
                form.addRow(field)

    def _change(self) -> None:
        self._about.setText(_descriptions()[self.kind.value][1])
        shows_tiles = (
            self._kind in (PrintoutKind.BOARD, PrintoutKind.POSTER, PrintoutKind.ALBUM)
            and self.subject.game
        )
        for field, matters in (
            *((field, matters) for _, field, matters in self.shown.rows(self._kind)),
            (self.hex_size, self._kind in (PrintoutKind.POSTER, PrintoutKind.TILES)),
            (self.copies, PrintoutKind.TILES in self.kind.value),
            (self.tile_numbers, bool(shows_tiles)),
        ):
            self._form.setRowVisible(field, matters)
        self.changed.emit()
