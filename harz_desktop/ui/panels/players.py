"""The players in their order, with all that they own."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QResizeEvent

from ...analysis.accounts import incomes, sale_proceeds
from ...analysis.places import player_hexes
from ...engine.assets.finances import worth
from ...engine.assets.shares import by_price
from ...wording.levels import level_name
from ...wording.terms import money, shares
from ..session import Session
from ..theme import THEME
from ..widgets.layouts import is_tall
from .card import Card, Line, Sign, Span, company_chip, heading, mine_chip, muted, tag
from .mine_cards import as_sentences
from .panel import AssessingPanel

_FIGURE = 0.22
"""The share of the width that a column of money takes."""
_PLACE = 0.055
_FEWEST_COLUMNS = 10


class PlayersPanel(AssessingPanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session, QCoreApplication.translate("PlayersPanel", "Players"))
        self._means = [(0, 0)] * len(session.game.names)
        """Each seat's income, and what it could raise."""

    def assess(self) -> None:
        game = self.session.game
        self._means = [(each, sale_proceeds(game, seat)) for seat, each in enumerate(incomes(game))]

    def sizeHint(self) -> QSize:
        em, window = self.list.card_painter.em, self.window()
        wanted = (4 + len(self.session.game.names) * (5.5 if is_tall(window) else 4.2)) * em
        return QSize(23 * em, round(max(18 * em, min(wanted, 0.48 * window.height()))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self.refresh()

    def cards(self) -> list[Card]:
        """Rather than scroll, the shares become a table, and then the line of income goes."""
        columns = (self.tr("Cash"), self.tr("Net worth"))
        titles = [muted(text)._replace(share=_FIGURE, align=1) for text in columns]
        head, order = heading(self.tr("Player order"), *titles), self.session.game.state.order
        players = [self._player(seat) for seat in order]
        if self._height([head, *players]) <= self.height():
            return [head, *players]
        companies = self._held_companies()
        share = 1 / max(len(companies), _FEWEST_COLUMNS)
        charters = self.session.game.components.charters
        chips = tuple([company_chip(charters[id])._replace(share=share) for id in companies])
        head = head._replace(lines=(*head.lines, chips), tight=True)
        rows = [
            card._replace(
                lines=(card.lines[0], self._row(seat, companies, share), card.lines[2]), tight=True
            )
            for seat, card in zip(order, players, strict=True)
        ]
        if self._height([head, *rows]) > self.height():
            rows = [card._replace(lines=card.lines[:2]) for card in rows]
        return [head, *rows]

    def _height(self, cards: list[Card]) -> int:
        return sum([self.list.card_painter.layout(card, self.width()).height for card in cards])

    def _held_companies(self) -> list[str]:
        return [id for id, each in self.session.game.state.companies.items() if any(each.holdings)]

    def _row(self, seat: int, companies: list[str], share: float) -> Line:
        game = self.session.game
        cells = []
        for company in map(game.state.companies.__getitem__, companies):
            cell = muted("·")._replace(align=0.5)
            if count := company.holdings[seat]:
                sign = Sign.PRESIDENT if company.president == seat else None
                cell = company_chip(game.components.charters[company.id], str(count), sign)
            cells.append(cell._replace(share=share, holding=(company.id, seat)))
        mines = [mine.id for mine in game.state.mines.values() if mine.player == seat]
        cells += [tag(str(mine))._replace(sign=Sign.MINE) for mine in mines]
        return (*cells, *self._rights(seat))

    def _player(self, seat: int) -> Card:
        game = self.session.game
        name, place = game.names[seat], game.state.order.index(seat) + 1
        parts = worth(game, seat)
        cash, total = money(parts.cash), money(sum(parts))
        to_act = game.decision is not None and game.decision.player == seat
        controller = self.session.record.controllers_here[seat]
        level = "" if controller == "human" else level_name(controller)
        first = Span(ink=THEME.accent, sign=Sign.TO_ACT) if to_act else muted(f"{place}.")
        top = (
            first._replace(share=_PLACE),
            Span(name, bold=True, elastic=True),
            *([tag(level)] if level else []),
            Span(cash, bold=True, share=_FIGURE, align=1),
            Span(total, share=_FIGURE, align=1),
        )
        sentence = self.tr("{place}. {player}: cash {cash}, net worth {worth}.")
        sentences = [sentence.format(place=place, player=name, cash=cash, worth=total)]
        if to_act:
            sentences.append(self.tr("To act."))
        if level:
            sentences.append(self.tr("Played by the computer: {level}.").format(level=level))
        names = self.tr("income {amount} a round"), self.tr("could raise {amount}")
        means = zip(names, self._means[seat], strict=True)
        texts = [text.format(amount=money(amount)) for text, amount in means if amount]
        line = (muted(" · ".join(texts))._replace(elastic=True),) if texts else ()
        sentences += as_sentences(line)
        if parts.cash != sum(parts):
            text = self.tr("Of that, shares {shares}, mines {mines}, concessions {unused}.")
            sentences.insert(1, text.format_map({k: money(v) for k, v in parts._asdict().items()}))
        owned = list(self._property(seat))
        return Card(
            (top, tuple([chip for chip, _ in owned]), line),
            (*sentences, *[sentence for _, sentence in owned]),
            THEME.accent_tint if to_act else "",
            THEME.seats[seat],
            ruled=True,
            current=to_act,
            hexes=player_hexes(game, seat),
        )

    def _property(self, seat: int) -> Iterator[tuple[Span, str]]:
        game = self.session.game
        charters = game.components.charters
        for company in sorted(by_price(game), key=lambda company: company.president != seat):
            count, presides = company.holdings[seat], company.president == seat
            if count or presides:
                sign = Sign.PRESIDENT if presides else None
                sentence = (
                    self.tr("President of {company} with {shares}.")
                    if presides
                    else self.tr("{shares} of {company}.")
                )
                chip = company_chip(charters[company.id], f"{company.id} {count}", sign)
                yield (
                    chip._replace(holding=(company.id, seat)),
                    sentence.format(company=company.id, shares=shares(count)),
                )
        for mine in game.state.mines.values():
            if mine.player == seat:
                name = self.session.words.operator(mine.id)
                sentence = f"{name}, {game.components.mines[mine.id].name}."
                yield mine_chip(mine.id)._replace(text=name), sentence
        for chip in self._rights(seat):
            yield chip, f"{chip.text}."

    def _rights(self, seat: int) -> Iterator[Span]:
        game = self.session.game
        player = game.state.players[seat]
        for held in (*player.concessions, *player.options):
            is_option = held in player.options
            text = self.tr("{company} option") if is_option else self.tr("{company} concession")
            colour = THEME.company(game.components.charters[held])
            yield Span(text.format(company=held), small=True, outline=colour)
