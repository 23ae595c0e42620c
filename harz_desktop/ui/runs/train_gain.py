"""What one more train, or the diesel, would bring a railway."""

from ...analysis.runs.what_if import BeforeAndAfter, purchase
from ...engine import Diesel, Game, Train
from ...wording.terms import money, signed_money
from ..session import Session
from ..widgets.text import Paragraph, set_role
from .searcher import ChangeSearch


class TrainGainLabel(Paragraph):
    def __init__(self, session: Session, game: Game, piece: Train | Diesel) -> None:
        """Starts the search. `game` must be at the railway's equipment step."""
        super().__init__(role="muted")
        self.session = session
        self.gain: int | None = None
        """The gain a round after maintenance, or None until it is known."""
        if not session.record.allows_help:
            self.hide()
            return
        self.setText(self.tr("Working out the gain…"))
        search = ChangeSearch(self)
        search.found.connect(self._show)
        search.ask(purchase(game, piece))

    def _show(self, change: BeforeAndAfter, before: int, after: int) -> None:
        self.gain = after - before - change.extra_maintenance
        if change.extra_maintenance:
            text = self.tr("{gain} a round: best run {new} (now {old}), maintenance {extra}.")
        else:
            text = self.tr("{gain} a round: best run {new} (now {old}).")
        extra, gain = signed_money(change.extra_maintenance), signed_money(self.gain)
        self.setText(text.format(gain=gain, new=money(after), old=money(before), extra=extra))
        set_role(self, "gain" if self.gain > 0 else "loss" if self.gain else "muted")
