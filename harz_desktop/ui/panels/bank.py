"""The bank: its cards, maintenance by phase, and the supply of tiles."""

from collections.abc import Sequence

from PySide6.QtWidgets import QScrollArea

from ...engine.assets.bank import cards_left, diesels_left
from ...engine.equipment import Machine, Switcher, Train
from ...wording.terms import piece_name
from ..session import Session
from ..tables.model import Column, Row
from ..tables.signs import TableSign
from ..tables.spans import Span, muted
from ..tables.table import FittedTable
from ..theme import THEME
from ..widgets.layouts import column, holding
from ..widgets.text import Paragraph, unbroken
from .panel import Panel
from .tile_supply import TileSupply


class CardsPanel(Panel):
    """Lists the cards that are left, with their prices. `sold_out` adds the sizes that are gone."""

    def __init__(self, session: Session, *, sold_out: bool = False) -> None:
        super().__init__(session)
        self._sold_out = sold_out
        self.table = FittedTable(None)
        self.setLayout(column(self.table, None, spacing=0))
        self.refresh()

    def refresh(self) -> None:
        game, rows = self.session.game, []
        economy = game.components.economy
        for card, left in cards_left(game):
            prices = card.train_price, card.machine_price, economy.switcher_prices.get(card.size)
            name = self.tr("Size {size}").format(size=card.size)
            if left != 0 or self._sold_out:
                rows.append(_offer(name, left, prices, card is game.next_card))
        left, prices = diesels_left(game), (economy.diesel_price, 0, None)
        rows.append(_offer(self.tr("Diesel"), left, prices, game.phase.diesels and left > 0))
        titles = self.tr("Left"), self.tr("Train"), self.tr("Machine"), self.tr("Switcher")
        self.table.show_rows(rows, [Column(self.tr("Cards"), align=0), *titles])


def _offer(name: str, left: int | None, prices: Sequence[int | None], on_sale: bool) -> Row:
    look = Span("", THEME.muted if left == 0 else "", on_sale)
    texts = "∞" if left is None else left, *[price or "–" for price in prices]
    label = look._replace(text=name, sign=TableSign.TO_ACT if on_sale else None)
    cells = label, *[look._replace(text=str(text)) for text in texts]
    return Row(cells, ground=THEME.accent_tint if on_sale else "")


class BankPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards, self.notes = CardsPanel(session, sold_out=True), Paragraph(role="muted")
        self.phases, self.tiles = FittedTable(None), TileSupply(session)
        advice = Paragraph(self.tr("Tiles: drag one onto the board."), "muted")
        parts = self.cards, self.notes, self.phases, advice, self.tiles, None
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setAccessibleName(self.tr("Bank"))
        self.scroller.setWidget(holding(column(*parts, margin=4)))
        self.setLayout(column(self.scroller))

    def refresh(self) -> None:
        game = self.session.game
        economy = game.components.economy
        phase = next((phase.id for phase in economy.phases if phase.diesels), "–")
        text = self.tr("The first card of a size starts that phase. Diesels come in phase {phase}.")
        sentences = [text.format(phase=phase)]
        if size := game.phase.switcher:
            text = self.tr("The switcher on sale is the {piece}.")
            sentences.append(text.format(piece=piece_name(Switcher(size))))
        text = self.tr("A station marker costs {price}, an inactive one {cost}.")
        facts = {"price": economy.marker_price, "cost": economy.inactive_marker_price}
        self.notes.setText(unbroken(" ".join([*sentences, self.session.words.fill(text, facts)])))
        self._show_phases()
        self.tiles.refresh()

    def _show_phases(self) -> None:
        game, columns, rows = self.session.game, [Column(align=0, grows=True)], []
        phases, group = game.components.economy.phases, self.tr("Maintenance by phase")
        for phase in phases:
            fill, present = THEME.tile(phase.colour), phase is game.phase
            chip = Span(
                phase.id, THEME.ink_on(fill), True, True, fill, THEME.ink if present else ""
            )
            ground = THEME.accent_tint if present else ""
            columns.append(Column(chip, align=0.5, group=group, ground=ground))
        sizes = [card.size for card in game.components.economy.cards]
        for piece in [kind(size) for kind in (Train, Machine, Switcher) for size in sizes]:
            if any(costs := [phase.maintenance(piece) for phase in phases]):
                cells = [muted(cost or "–") for cost in costs]
                rows.append(Row([muted(piece_name(piece)), *cells]))
        rounds = [muted(phase.operating_rounds) for phase in phases]
        rows.append(Row([muted(self.tr("Rounds")), *rounds], ruled=True))
        self.phases.show_rows(rows, columns)
