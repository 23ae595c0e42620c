"""A company's charter and a mine's card, drawn from their summaries wherever they appear."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication

from ...analysis.summaries import (
    CompanySummary,
    LaterMaintenance,
    MineSummary,
    summary_of,
)
from ...drawing.vignettes import Vignette
from ...engine import Game
from ...engine.equipment import Diesel, Piece
from ...engine.moves import Operator
from ...engine.state import Railway, StateRailway
from ...wording import summaries as wording
from ...wording.terms import money, piece_name, shares
from ..session import Session
from ..theme import THEME
from . import spans
from .model import Row
from .signs import TableSign
from .spans import GAP, NEW_LINE, Span, Spans, alarm, mine_chip, muted, player_chip, tag
from .table import FittedTable

translate = QCoreApplication.translate


class CharterView(FittedTable):
    """Shows a company's charter or a mine's card. A click on a mine shows what it could earn."""

    def __init__(self, session: Session, game: Game, operator: Operator) -> None:
        super().__init__(session)
        self._session = session
        self._opened: object = None
        self.clicked.connect(lambda index: self._open(self.rows[index.row()].key))
        self.show_operator(game, operator)

    def show_operator(self, game: Game, operator: Operator) -> None:
        self._shown, session = (game, operator), self._session
        rows = charter_rows(session, game, summary_of(game, operator)._replace(to_act=False))
        self.show_rows(with_earnings(game, rows, self._opened))

    def _open(self, key: object) -> None:
        self._opened = None if key == self._opened else key
        self.show_operator(*self._shown)


def charter_rows(session: Session, game: Game, company: CompanySummary | MineSummary) -> list[Row]:
    """Returns the rows of a charter, for a table that shows several."""
    if isinstance(company, MineSummary):
        return _mine_card(session, game, company)
    state, colour, news = company.state, THEME.company(company.charter), session.news
    ink = THEME.ink_on(colour)
    title = (
        Span(company.id, ink, True, sign=TableSign.TO_ACT if company.to_act else None),
        Span(company.charter.name, ink, small=True, stretch=1),
    )
    price = spans.price_span(state, news)._replace(text=money(state.price), ink=ink)
    holders = [muted(shares(state.share_count))]
    for seat in sorted(game.state.order, key=lambda seat: seat != state.president):
        if count := state.holdings[seat]:
            chip = player_chip(game, seat)
            chip = chip._replace(text=f"{chip.text} ×{count}")
            holders.append(spans.holding_span(chip, state, seat, news))
    for text, count in (
        (translate("Charter", "pool {count}"), state.pool_shares),
        (translate("Charter", "treasury {count}"), state.treasury_shares),
    ):
        holders += [tag(text.format(count=count))] * bool(count)
    top = (*_cash(game, state.president, state.cash), NEW_LINE, *holders)
    if isinstance(state, StateRailway):
        top = tuple(holders)
    sentences = wording.company_sentences(session.words, company)
    ground = THEME.accent_tint if company.to_act else ""
    row = Row(
        (), sentences, ground, colour, current=company.to_act, hexes=company.hexes, key=company.id
    )
    mines = [_mine_row(session, mine) for mine in company.mines]
    return [
        row._replace(cells=(title, price), ground=colour, ruled=True),
        row._replace(cells=(top,)),
        *[each._replace(ground=ground, stripe=colour) for each in mines],
        row._replace(cells=(tuple(_works(company)),)),
    ]


def _mine_card(session: Session, game: Game, mine: MineSummary) -> list[Row]:
    row = _mine_row(session, mine)._replace(current=mine.to_act)
    if mine.state.player is None:
        return [row]
    row = row._replace(ground=THEME.accent_tint if mine.to_act else "")
    lines = [*_cash(game, mine.state.player, mine.state.cash), NEW_LINE]
    if mine.maintenance:
        text = translate("Charter", "maintenance {amount}").format(amount=money(mine.maintenance))
        lines.append(Span(text, THEME.loss, small=True))
    lines += _later(mine.later, mine.maintenance)
    if mine.shortfall:
        text = translate("Charter", "would close: {amount} short")
        lines.append(alarm(text.format(amount=money(mine.shortfall))))
    return [row._replace(ruled=True), row._replace(cells=(tuple(lines),))]


def _mine_row(session: Session, mine: MineSummary) -> Row:
    """Returns one line with the mine's name, its equipment and what it earns."""
    card, state = mine.card, mine.state
    line = (
        *[Span(ink=THEME.accent, sign=TableSign.TO_ACT)] * mine.to_act,
        mine_chip(card.id, closed=state.closed),
        Span(card.name, bold=state.player is not None, small=bool(state.company), stretch=1),
        *[piece_tag(piece) for piece in (state.machine, state.switcher) if piece],
    )
    sign, ink = (
        (TableSign.CONNECTED, THEME.gain)
        if state.connected
        else (TableSign.UNCONNECTED, THEME.muted)
    )
    earns = Span("" if state.closed else money(mine.earnings), ink, small=True, sign=sign)
    sentences = wording.mine_sentences(session.words, mine)
    return Row((line, earns), sentences, hexes=(card.hex,), key=card.id)


def piece_tag(piece: Piece, *, named: bool = False) -> Span:
    """Returns a chip with the piece's drawing, and with its size or else its whole name."""
    sign = TableSign[Vignette.of(piece).name]
    if isinstance(piece, Diesel):
        return tag(translate("Charter", "Diesel"), sign)
    return tag(piece_name(piece) if named else piece.size, sign)


def with_earnings(game: Game, rows: Sequence[Row], key: object) -> list[Row]:
    """Returns the rows, and under those of this mine what it earns with each piece."""
    places = [place + 1 for place, row in enumerate(rows) if row.key == key]
    if not (isinstance(key, int) and places):
        return list(rows)
    table = rows[places[-1] - 1]._replace(cells=(earnings_lines(game, [key]),), ruled=False)
    return [*rows[: places[-1]], table, *rows[places[-1] :]]


def earnings_lines(game: Game, mines: Sequence[int]) -> Spans:
    """Returns what these mines earn with each machine and switcher. Their own pieces are chips."""
    first, figure = game.components.mines[mines[0]], muted("")._replace(stretch=1, align=0.5)
    sizes = [*first.machine_earnings, *first.switcher_earnings]
    machines, switchers = len(first.machine_earnings), len(first.switcher_earnings)
    lines = [
        GAP,
        figure._replace(text=translate("Charter", "Machine"), stretch=machines),
        figure._replace(text=translate("Charter", "Switcher adds"), stretch=switchers),
        NEW_LINE,
        GAP,
        *[figure._replace(text=size, bold=True) for size in sizes],
    ]
    for number in mines:
        card, mine = game.components.mines[number], game.state.mines[number]
        owned = figure._replace(ink="", outline=THEME.muted)
        if mine.connected:
            owned = figure._replace(ink=THEME.on_accent, fill=THEME.accent)
        lines += NEW_LINE, mine_chip(number)._replace(stretch=1)
        for earnings, piece in (
            (card.machine_earnings, mine.machine),
            (card.switcher_earnings, mine.switcher),
        ):
            for size, amount in earnings.items():
                look = owned if piece and piece.size == size else figure
                lines.append(look._replace(text=amount))
    return tuple(lines)


def _cash(game: Game, seat: int | None, cash: int) -> Spans:
    """Returns the line with who runs it and its treasury."""
    runner: Spans = (muted(translate("Charter", "receiver")), GAP)
    if seat is not None:
        runner = player_chip(game, seat), Span(game.names[seat], stretch=1)
    return *runner, muted(translate("Charter", "Treasury")), Span(money(cash), bold=True)


def _works(company: CompanySummary) -> Iterator[Span]:
    """Yields its trains and markers, the sum of its profit, and its troubles, line by line."""
    if not company.mines:
        yield from (piece_tag(piece, named=True) for piece in company.pieces)
    if isinstance(company.state, Railway):
        if not (company.state.trains or company.state.diesel):
            yield muted(translate("Charter", "no train"))
        text = translate("Charter", "markers left: {count}").format(count=company.markers_left)
        yield from (GAP, muted(text)._replace(sign=TableSign.MARKER))
    yield NEW_LINE
    if terms := wording.profit_terms(company):
        profit = company.accounts.profit
        yield from (*map(muted, terms), GAP, Span(money(profit), spans.ink_for(profit), True))
    yield NEW_LINE
    yield from _later(company.later, company.accounts.maintenance)
    if company.room_for_mines:
        text = translate("Charter", "room for mines: {count}")
        yield tag(text.format(count=company.room_for_mines), TableSign.MINE)
    yield from map(alarm, wording.troubles(company))
    for text in wording.still_to_do(company):
        yield Span(text, small=True, fill=THEME.warning_tint)


def _later(later: LaterMaintenance | None, now: int) -> list[Span]:
    if not later or later.amount == now:
        return []
    text = translate("Charter", "maintenance in phase {phase}: {amount}")
    return [muted(text.format(phase=later.phase, amount=money(later.amount)))]
