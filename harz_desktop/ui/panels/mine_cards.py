"""The cards of mines, and what they share with those of companies."""

from PySide6.QtCore import QCoreApplication

from ...engine import Game
from ...engine.assets.finances import maintenance, mine_earnings
from ...engine.state import Mine
from ...wording.terms import money, operator_name
from ..theme import THEME
from .card import Card, Line, Sign, Span, mine_chip, muted, tag, warning
from .mine_table import table_sentence

translate = QCoreApplication.translate

MONEY_COLUMN = 0.2
"""The share of the width that a column of money takes."""


def to_act_sign(to_act: bool) -> Line:
    return (Span(ink=THEME.accent, sign=Sign.TO_ACT),) if to_act else ()


def figure(amount: int, *, bold: bool = False) -> Span:
    return Span(money(amount), bold=bold, share=MONEY_COLUMN, align=1)


def upkeep(amount: int) -> Line:
    text = translate("CompaniesPanel", "maintenance {amount}").format(amount=money(amount))
    return (Span(text, THEME.loss, small=True),) if amount else ()


def income(amount: int) -> Span:
    text = translate("CompaniesPanel", "earns {amount}").format(amount=money(amount))
    return Span(text, THEME.gain, small=True)


def as_sentences(*lines: Line) -> list[str]:
    """For spans that are whole words already."""
    texts = ([span.text for span in line if span.text] for line in lines)
    return [", ".join(line) + "." for line in texts if line]


def independent_mine(game: Game, mine: Mine, to_act: bool, short: int) -> Card:
    card = game.components.mines[mine.id]
    owner = game.names[mine.player or 0]
    top = (
        *to_act_sign(to_act),
        mine_chip(mine.id),
        Span(f"{card.name} · {owner}", bold=True, elastic=True),
        figure(mine.cash, bold=True),
    )
    works = (*_equipment(mine), _connection(mine), income(mine_earnings(card, mine)))
    risk = translate("CompaniesPanel", "would close: {amount} short")
    costs = upkeep(maintenance(game, mine.id))
    costs += (warning(risk.format(amount=money(short))),) if short else ()
    sentence = translate("CompaniesPanel", "Owned by {player}, with {cash} in its treasury.")
    sentences = [_title(game, mine), sentence.format(player=owner, cash=money(mine.cash))]
    sentences += [*as_sentences(works, costs), table_sentence(card)]
    if to_act:
        sentences.append(translate("CompaniesPanel", "To act."))
    ground = THEME.accent_tint if to_act else ""
    return Card(
        (top, works + costs),
        tuple(sentences),
        ground,
        ruled=True,
        current=to_act,
        hexes=(card.hex,),
        mine=mine.id,
    )


def company_mine(game: Game, mine: Mine, to_act: bool) -> Card:
    """One line under its company's card."""
    card, cost = game.components.mines[mine.id], maintenance(game, mine.id)
    earns = mine_earnings(card, mine)
    due = Span(f"−{cost}" if cost else "", THEME.loss, small=True, share=0.1, align=1)
    line = (
        mine_chip(mine.id),
        Span(card.name, small=True, elastic=True),
        *_equipment(mine),
        _connection(mine)._replace(text=""),
        *([due] if maintenance(game, mine.company or "") else []),
        Span(money(earns), THEME.gain, small=True, share=0.14, align=1),
    )
    facts = (*_equipment(mine), _connection(mine), income(earns), *upkeep(cost))
    return Card(
        (line,),
        (_title(game, mine), *as_sentences(facts), table_sentence(card)),
        THEME.accent_tint if to_act else "",
        THEME.company(game.components.charters[mine.company or ""]),
        current=to_act,
        hexes=(card.hex,),
        mine=mine.id,
    )


def unowned_mine(game: Game, mine: Mine) -> Card:
    card = game.components.mines[mine.id]
    earns = income(mine_earnings(card, mine))
    if mine.closed:
        earns = muted("")
    line = (
        mine_chip(mine.id, closed=mine.closed),
        Span(card.name, elastic=True),
        _connection(mine)._replace(text=""),
        earns,
        figure(card.face_value),
    )
    sentences = (_title(game, mine), *as_sentences((_connection(mine), earns)))
    return Card((line,), (*sentences, table_sentence(card)), hexes=(card.hex,), mine=mine.id)


def _title(game: Game, mine: Mine) -> str:
    card = game.components.mines[mine.id]
    sentence = (
        translate("CompaniesPanel", "{mine}, {name} ({hex}, Vor-Harz), face value {value}.")
        if card.vor_harz
        else translate("CompaniesPanel", "{mine}, {name} ({hex}), face value {value}.")
    )
    value = money(card.face_value)
    return sentence.format(mine=operator_name(mine.id), name=card.name, hex=card.hex, value=value)


def _equipment(mine: Mine) -> Line:
    """In words of its own, which a translation can keep short: they share a line with the name."""
    names = [translate("CompaniesPanel", "{size}-machine").format(size=mine.machine.size)]
    if mine.switcher:
        names.append(translate("CompaniesPanel", "{size}-switcher").format(size=mine.switcher.size))
    return tuple(map(tag, names))


def _connection(mine: Mine) -> Span:
    if mine.connected:
        text = translate("CompaniesPanel", "connected")
        return Span(text, THEME.gain, small=True, sign=Sign.CONNECTED)
    return muted(translate("CompaniesPanel", "unconnected"))._replace(sign=Sign.UNCONNECTED)
