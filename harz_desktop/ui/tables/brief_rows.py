"""Events as rows of the table, with the signs of companies and the colours of players."""

from ...engine import Game
from ...wording.briefs import AmountKind, Brief, OperatorSign, Part, PlayerSign
from ...wording.terms import money, operator_name
from ..theme import THEME
from .model import Column, Row
from .signs import TableSign
from .spans import Span, Spans, change, company_chip, mine_chip, player_chip, prose

COLUMNS = Column(align=0, grows=True), Column()
"""An event's row has a column for its words and one for its amount."""
SMALL = Span(small=True)


def brief_row(game: Game, brief: Brief, look: Span = SMALL) -> Row:
    """Returns the row of a brief, whose words have this look. Without an amount they run on."""
    if brief.alarming:
        look = look._replace(ink=THEME.loss, bold=True)
    spans = tuple([span for part in brief.parts for span in part_spans(game, part, look)])
    amount = None if brief.amount is None else _amount(brief)._replace(small=look.small)
    sentence = " ".join(
        [*(_plain_text(game, part) for part in brief.parts), str((amount or SMALL).text)]
    )
    return Row((spans, amount), (sentence.strip(),))


def part_spans(game: Game, part: Part, look: Span = SMALL) -> Spans:
    match part:
        case OperatorSign(int(mine)):
            return (mine_chip(mine)._replace(sign=TableSign.MINE),)
        case OperatorSign(str(company)):
            return (company_chip(game.components.charters[company]),)
        case PlayerSign(seat, 0):
            return (Span(game.names[seat], THEME.player(game, seat), True, look.small),)
        case PlayerSign(seat, amount):
            chip = player_chip(game, seat)
            return (chip._replace(text=f"{chip.text} {amount}"),)
    return prose(str(part), look)


def _amount(brief: Brief) -> Span:
    amount = brief.amount or 0
    match brief.kind:
        case AmountKind.CHANGE:
            return change(amount)
        case AmountKind.RISEN_PRICE:
            return Span(money(amount), THEME.gain, sign=TableSign.UP)
        case AmountKind.FALLEN_PRICE:
            return Span(money(amount), THEME.loss, sign=TableSign.DOWN)
    return Span(money(amount), bold=True)


def _plain_text(game: Game, part: Part) -> str:
    if isinstance(part, OperatorSign):
        return operator_name(part.operator)
    if isinstance(part, PlayerSign):
        return game.names[part.seat] + f" {money(part.amount)}" * bool(part.amount)
    return part
