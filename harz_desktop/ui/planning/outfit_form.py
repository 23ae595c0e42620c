"""The form for the railway, the trains and the phase by which a plan is judged."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ...analysis.planning import Outfit, first_outfit, first_railway
from ...engine import Game, Train
from ...wording.terms import piece_name
from ..widgets.fields import Choice, Counts, company_choice, form_layout


class OutfitForm(QWidget):
    edited = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        economy, charters = game.components.economy, game.components.railways.values()
        self.railway = company_choice(self.tr("Railway"), charters, first_railway(game))
        self.trains = Counts({card.size: piece_name(Train(card.size)) for card in economy.cards})
        self.diesel = QCheckBox(self.tr("Diesel"))
        self.phase: Choice[int] = Choice(self.tr("Phase for values and maintenance"))
        self.phase.setToolTip(self.phase.accessibleName())
        self.phase.offer({n: phase.id for n, phase in enumerate(economy.phases)}, game.state.phase)
        form = form_layout()
        form.addRow(self.tr("Railway"), self.railway)
        form.addRow(self.trains)
        form.addRow(self.diesel)
        form.addRow(self.tr("Phase"), self.phase)
        self.setLayout(form)
        self._take_its_trains()
        self.railway.edited.connect(self._take_its_trains)
        for signal in (self.trains.edited, self.diesel.clicked, self.phase.edited):
            signal.connect(self.edited)

    @property
    def outfit(self) -> Outfit:
        diesel = self.diesel.isChecked()
        return Outfit(self.railway.value, self.trains.sizes, diesel, self.phase.value)

    def _take_its_trains(self) -> None:
        outfit = first_outfit(self.game, self.railway.value)
        self.trains.put(outfit.trains)
        self.diesel.setChecked(outfit.diesel)
        self.edited.emit()
