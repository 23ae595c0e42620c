"""The bank: its cards, maintenance by phase, and the supply of tiles."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication

from ...engine.assets.bank import cards_left, diesels_left
from ...engine.equipment import Machine, Switcher, Train
from ...wording.terms import money, piece_name
from ..session import Session
from ..theme import THEME
from .card import Card, Line, Sign, Span, heading, muted, prose, table_row
from .panel import CardPanel
from .tile_supply import TileSupplyList, tile_cards

_NOTHING = "–"
_CARD_LABEL, _PHASE_LABEL = 0.22, 0.27


class BankPanel(CardPanel):
    list: TileSupplyList

    def __init__(self, session: Session) -> None:
        super().__init__(session, QCoreApplication.translate("BankPanel", "Bank"), TileSupplyList)

    def cards(self) -> Sequence[Card]:
        self.list.designs = self.session.game.components.tiles
        return [
            *self._for_sale(),
            *self._phases(),
            heading(self.tr("Tiles"), muted(self.tr("drag one onto the board"))),
            *tile_cards(self.session.game),
        ]

    def _for_sale(self) -> Iterator[Card]:
        game = self.session.game
        economy = game.components.economy
        titles = self.tr("Left"), self.tr("Train"), self.tr("Machine"), self.tr("Switcher")
        header = _figures(_title(self.tr("Cards")), list(map(muted, titles)))
        yield Card((header,), (self.tr("Cards"),), THEME.window)
        for card, left in cards_left(game):
            prices = card.machine_price, economy.switcher_prices.get(card.size)
            cells = (
                "∞" if left is None else str(left),
                money(card.train_price),
                *[money(price) if price else _NOTHING for price in prices],
            )
            name = self.tr("Size {size}").format(size=card.size)
            yield self._offer(name, titles, cells, card is game.next_card, left == 0)
        cells = (str(left := diesels_left(game)), money(economy.diesel_price), _NOTHING, _NOTHING)
        yield self._offer(
            self.tr("Diesel"), titles, cells, game.phase.diesels and left > 0, not left
        )
        phase = next((phase.id for phase in economy.phases if phase.diesels), _NOTHING)
        text = self.tr("The first card of a size starts that phase. Diesels come in phase {phase}.")
        sentences = [text.format(phase=phase)]
        if size := game.phase.switcher:
            text = self.tr("The switcher on sale is the {piece}.")
            sentences.append(text.format(piece=piece_name(Switcher(size))))
        text = self.tr("A station marker costs {price}, an inactive one {cost}.")
        facts = {"price": economy.marker_price, "cost": economy.inactive_marker_price}
        sentences.append(self.session.words.fill(text, facts))
        yield prose(" ".join(sentences))

    def _offer(
        self, name: str, titles: Sequence[str], cells: Sequence[str], on_sale: bool, gone: bool
    ) -> Card:
        ink = THEME.muted if gone else ""
        label = Span(name, ink, on_sale, sign=Sign.TO_ACT if on_sale else None)
        line = _figures(label, [Span(text, ink, on_sale) for text in cells])
        sentences = _spoken(name, titles, cells) + ((self.tr("On sale."),) if on_sale else ())
        return Card((line,), sentences, THEME.accent_tint if on_sale else "")

    def _phases(self) -> Iterator[Card]:
        game = self.session.game
        phases = game.components.economy.phases
        now = self.tr("It is phase {phase}.").format(phase=game.phase.id)
        yield heading(self.tr("Maintenance by phase"), muted(now))
        chips = []
        for phase in phases:
            fill, present = THEME.tile(phase.colour), phase is game.phase
            sign, outline = (Sign.TO_ACT, THEME.ink) if present else (None, "")
            chips.append(Span(phase.id, THEME.ink_on(fill), True, True, fill, outline, sign))
        yield Card((table_row([muted(self.tr("Phase")), *chips], _PHASE_LABEL),), (now,))
        sizes = [card.size for card in game.components.economy.cards]
        for piece in [kind(size) for kind in (Train, Machine, Switcher) for size in sizes]:
            costs = [phase.maintenance(piece) for phase in phases]
            if any(costs):
                yield self._by_phase(piece_name(piece), costs)
        rounds = self._by_phase(
            self.tr("Operating rounds"), [phase.operating_rounds for phase in phases]
        )
        yield rounds._replace(ruled=True)

    def _by_phase(self, name: str, figures: Sequence[int]) -> Card:
        game = self.session.game
        cells = [str(figure or _NOTHING) for figure in figures]
        spans = [Span(text, THEME.muted, small=True, align=0.5) for text in cells]
        spans[game.state.phase] = Span(cells[game.state.phase], "", True, True, THEME.accent_tint)
        title = self.tr("Phase {phase}")
        titles = [title.format(phase=phase.id) for phase in game.components.economy.phases]
        line = table_row([Span(name, small=True), *spans], _PHASE_LABEL)
        return Card((line,), _spoken(name, titles, cells))


def _title(text: str) -> Span:
    return Span(text, THEME.muted, bold=True, small=True)


def _figures(label: Span, cells: Sequence[Span]) -> Line:
    return table_row([label, *[cell._replace(align=1) for cell in cells]], _CARD_LABEL)


def _spoken(name: str, titles: Sequence[str], cells: Sequence[str]) -> tuple[str, ...]:
    pairs = zip(titles, cells, strict=True)
    return (f"{name}.", *[f"{title}: {cell}." for title, cell in pairs if cell != _NOTHING])
