"""What lies on the table in an auction: cards for what is sold, and the players' places."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent

from ...analysis.accounts import incomes
from ...analysis.equipment import earnings_range
from ...analysis.summaries import player_summary
from ...drawing.style import pen
from ...drawing.vignettes import Vignette, paint_vignette
from ...wording.terms import money
from ..colours import Ink
from ..tables.painter import CLEAR, span_painter
from ..tables.sheet import take_height_from_width
from ..tables.signs import TableSign
from ..tables.spans import GAP, NEW_LINE, Span, Spans, muted, player_chip, prose
from ..theme import THEME
from ..widgets.layouts import Beside
from ..widgets.move_button import MoveButton
from .facts import company_facts, mine_facts, mine_rights
from .situation import Situation

translate = QCoreApplication.translate
_PADDING = 2
_FOOT_LINES = 2
"""The room that a deck leaves below itself, for the heading of the summary."""


class CardFace(NamedTuple):
    """A card has a coloured band, and a body with a drawing in its spare room."""

    band: Spans
    colour: Ink
    body: Spans
    drawing: Vignette | None = None
    sentences: Sequence[str] = ()
    hexes: Sequence[str] = ()
    lit: bool = False
    brief: Spans = ()
    """What stands in for the body on a card that is too low for it."""


class TableCard(MoveButton):
    """Paints a card's face. Once it has been given a move, it is a button that makes it."""

    def __init__(
        self, situation: Situation, face: CardFace, body_lines: Callable[[int], int]
    ) -> None:
        super().__init__(situation.session)
        self.face, self._body_lines = face, body_lines
        self.notes, self.hexes = face.sentences, face.hexes
        spans = *face.band, *face.body
        self.setAccessibleName(" ".join(" ".join(str(span.text) for span in spans).split()))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        take_height_from_width(self)

    def heightForWidth(self, width: int) -> int:
        return (1 + self._body_lines(width)) * span_painter().line_height + 5 * _PADDING

    def sizeHint(self) -> QSize:
        return QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, spans = self.face, span_painter()
        chosen = self.isDefault() or (bool(self.moves) and self.underMouse() and not self.refusal)
        ground = THEME.accent_tint if face.lit or chosen else THEME.card
        band = QRect(0, 0, self.width(), spans.line_height + 2 * _PADDING)
        body = QRect(0, band.height() + _PADDING, self.width(), 0)
        if len(spans.lines(face.body, self.width())) > self._body_lines(self.width()):
            face = face._replace(body=face.brief)
        body.setHeight(len(spans.lines(face.body, self.width())) * spans.line_height)
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.55 if self.refusal else 1)
            painter.fillPath(outline, QColor(str(ground)))
            painter.setClipRect(band)
            painter.fillPath(outline, QColor(str(face.colour)))
            painter.setClipping(False)
            for cell, area in ((face.band, band), (face.body, body)):
                spans.draw_cell(painter, cell, area, CLEAR)
            spare = QRectF(body.bottomLeft(), self.rect().bottomRight()).adjusted(8, 3, -8, -4)
            if face.drawing and spare.height() > spans.line_height:
                paint_vignette(painter, face.drawing, spare, str(THEME.muted), setting=True)
            framed = face.lit or chosen or self.hasFocus()
            painter.strokePath(outline, pen(str(THEME.accent if framed else THEME.line), 1))


class Deck(Beside):
    """Lays out cards of one size, in as many rows as it takes."""

    def __init__(
        self, situation: Situation, faces: Sequence[CardFace], spare_lines: int = 0
    ) -> None:
        @cache
        def longest(width: int, brief: bool, _em: int) -> int:
            bodies = [(brief and face.brief) or face.body for face in faces]
            return max(len(span_painter().lines(body, width)) for body in bodies)

        def body_lines(width: int) -> int:
            wanted = longest(width, False, span_painter().em) + spare_lines
            if self._lines_in_sight is None or wanted <= self._lines_in_sight:
                return wanted
            return max(self._lines_in_sight, longest(width, True, span_painter().em))

        self._lines_in_sight: int | None = None
        self._page, self._view = situation.page, situation.page.parentWidget() or situation.page
        self.cards = [TableCard(situation, face, body_lines) for face in faces]
        super().__init__(*self.cards, least_ems=13 if situation.wide else 11)
        self.fit(self.width())

    def fit(self, width: int) -> None:
        """Deals as many cards to a row with a scroll bar as without, or the bar would flicker."""
        super().fit((self._view.parentWidget() or self._view).width() - 16)

    def keep_in_sight(self) -> None:
        """Makes the cards lower whenever the last row would leave the view."""
        self._view.installEventFilter(self)
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and self.parentWidget():
            line, top = span_painter().line_height, self.mapTo(self._page, QPoint()).y()
            row = (self._view.height() - top - _FOOT_LINES * line) // self.row_count
            lines = (row - self._grid.verticalSpacing() - 5 * _PADDING) // line - 1
            if lines != self._lines_in_sight:
                self._lines_in_sight = lines
                for card in self.cards:
                    card.updateGeometry()
        return False


def mine_face(situation: Situation, number: int) -> CardFace:
    card, rights = situation.game.components.mines[number], mine_rights(situation.game, number)
    low, high = earnings_range(situation.game, number)
    figure = Span(small=True, stretch=1, align=1)
    body = [Span(f"{low}–{money(high)}", bold=True), GAP]
    body += [muted(translate("Cards", "Vor-Harz"))] * card.vor_harz
    brief = body.copy()
    if situation.wide:
        body += NEW_LINE, Span(ink=THEME.muted, sign=TableSign.MACHINE)
        body += [figure._replace(text=amount) for amount in card.machine_earnings.values()]
        body += NEW_LINE, Span(ink=THEME.muted, sign=TableSign.SWITCHER), GAP
        body += [figure._replace(text=f"+{amount}") for amount in card.switcher_earnings.values()]
    green = Span(ink=THEME.gain, small=True)
    told = [span for right in rights for span in (NEW_LINE, *prose(right.brief, green))]
    band = Span(number, THEME.card, True), Span(card.name, THEME.card, True, stretch=1)
    sentences = *mine_facts(situation, number), *(right.sentence for right in rights)
    face = CardFace(band, THEME.ink, (*body, *told), Vignette.MINE, sentences, [card.hex])
    return face._replace(brief=(*brief, *told))


def key_face() -> CardFace:
    """Returns the card that explains the figures of the mines' cards."""
    body = (
        muted(translate("Cards", "machines, by size"))._replace(sign=TableSign.MACHINE),
        NEW_LINE,
        muted(translate("Cards", "what switchers add"))._replace(sign=TableSign.SWITCHER),
        NEW_LINE,
        *prose(translate("Cards", "The higher earnings need a connection.")),
    )
    band = (Span(translate("Cards", "Earnings a round"), THEME.muted),)
    return CardFace(band, THEME.window, body, brief=body[:3])


def sold_face(situation: Situation, item: int | str) -> CardFace:
    """Returns the empty place of a card that has been bought, so that the others stay put."""
    game = situation.game
    name = situation.mine_name(item) if isinstance(item, int) else item
    body: Spans = ()
    for seat, player in enumerate(game.state.players):
        if item in (*player.concessions, *player_summary(game, seat).mines):
            body = player_chip(game, seat), Span(game.names[seat], THEME.muted, stretch=1)
    band = (Span(name, THEME.muted, stretch=1),)
    return CardFace(band, THEME.window, body, hexes=situation.hexes(item))


def company_face(situation: Situation, company: str, title: str, *lines: str) -> CardFace:
    """Returns the card of a railway's concession, or of the option on a company."""
    charter = situation.game.components.charters[company]
    colour = THEME.company(charter)
    body = [span for line in lines for span in (NEW_LINE, *prose(line))]
    drawing = Vignette.TRAIN if company in situation.game.components.railways else Vignette.MINE
    band = (Span(title, THEME.ink_on(colour), True, stretch=1),)
    sentences, hexes = company_facts(situation, company), situation.hexes(company)
    return CardFace(band, colour, tuple(body), drawing, sentences, hexes, brief=prose(lines[0]))


def places(situation: Situation, status: Mapping[int, Span]) -> Deck:
    """Returns the players in their order, each with their means and how they stand."""
    game, faces = situation.game, []
    earned = incomes(game)
    for seat in game.state.order:
        player, acts = player_summary(game, seat), seat == situation.seat
        name = Span(
            player.name, THEME.card, True, sign=TableSign.TO_ACT if acts else None, stretch=1
        )
        band = name, Span(money(player.worth.cash), THEME.card, True)
        body = [status.get(seat, GAP), NEW_LINE]
        for text, amount in (
            (translate("Cards", "{amount} a round"), earned[seat]),
            (translate("Cards", "{amount} by selling"), player.could_raise),
        ):
            body += [muted(text.format(amount=money(amount))), GAP] * bool(amount)
        colour = THEME.player(game, seat)
        faces.append(CardFace(band, colour, tuple(body), hexes=player.hexes, lit=acts))
    return Deck(situation, faces)
