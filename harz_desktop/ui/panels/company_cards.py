"""The cards of companies."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from ...analysis.accounts import Accounts
from ...analysis.places import operator_hexes
from ...analysis.solvency import first_train_shortfall
from ...engine import Game
from ...engine.assets.concessions import concession_phase
from ...engine.assets.finances import equipment_of
from ...engine.assets.markers import markers_left
from ...engine.assets.mines import room_left
from ...engine.components import RailwayCharter
from ...engine.state import Company, MiningCompany, Railway, StateRailway
from ...wording.terms import money, piece_name, shares
from ..theme import THEME
from .card import GAP, Card, Line, Span, company_chip, muted, tag, warning
from .mine_cards import as_sentences, figure, income, to_act_sign

translate = QCoreApplication.translate


def company_card(game: Game, company: Company, to_act: bool, figures: Accounts, short: int) -> Card:
    charter = game.components.charters[company.id]
    president = None if company.president is None else game.names[company.president]
    top = (
        *to_act_sign(to_act),
        company_chip(charter),
        Span(president or charter.name, "" if president else THEME.muted, True, elastic=True),
        figure(company.price)._replace(price_of=company.id),
        figure(company.cash, bold=True),
    )
    works = *_works(game, company), *_troubles(game, company, short)
    profit = _profit(company, figures)
    lines = _shares(game, company), *([works, profit] if len(profit) > 1 else [works + profit])
    sentence = translate("CompaniesPanel", "{company}, {name}: share price {price}, cash {cash}.")
    price, cash = money(company.price), money(company.cash)
    sentences = [sentence.format(company=charter.id, name=charter.name, price=price, cash=cash)]
    if president:
        sentence = translate("CompaniesPanel", "President: {player}.")
        sentences.append(sentence.format(player=president))
    if to_act:
        sentences.append(translate("CompaniesPanel", "To act."))
    return Card(
        (top, *lines),
        (*sentences, *as_sentences(*lines)),
        THEME.accent_tint if to_act else "",
        THEME.company(charter),
        ruled=True,
        current=to_act,
        hexes=operator_hexes(game, company.id),
        company=company.id,
    )


def unfounded_railway(game: Game, charter: RailwayCharter) -> Card:
    holders = [
        name
        for name, player in zip(game.names, game.state.players, strict=True)
        if charter.id in player.concessions
    ]
    phase = game.components.economy.phases[concession_phase(game, charter.id)].id
    if holders:
        status = translate("CompaniesPanel", "concession: {player}").format(player=holders[0])
    else:
        status = translate("CompaniesPanel", "from phase {phase}").format(phase=phase)
    homes = " – ".join(game.components.hexes[home].name or home for home in charter.homes)
    line = (
        company_chip(charter)._replace(share=0.14),
        Span(homes, small=True, elastic=True),
        muted(status)._replace(share=0.36 if holders else 0, align=1),
    )
    hexes = dict.fromkeys([*charter.homes, *(hex for route in charter.routes for hex in route)])
    sentences = (f"{charter.id}, {charter.name}:", f"{homes}, {status}.")
    return Card((line,), sentences, hexes=tuple(hexes))


def _shares(game: Game, company: Company) -> Line:
    treasury = translate("CompaniesPanel", "treasury {count}").format(count=company.treasury_shares)
    pool = translate("CompaniesPanel", "pool {count}").format(count=company.pool_shares)
    line = (muted(f"{shares(company.share_count)} · {treasury} · {pool}"), GAP)
    if isinstance(company, Railway):
        text = translate("CompaniesPanel", "markers left: {count}")
        return (*line, muted(text.format(count=markers_left(game, company.id))))
    if isinstance(company, MiningCompany):
        text = translate("CompaniesPanel", "room for mines: {count}")
        return (*line, muted(text.format(count=room_left(game, company.id))))
    return line


def _works(game: Game, company: Company) -> Line:
    spans = []
    if isinstance(company, Railway):
        spans = [tag(piece_name(piece)) for piece, _ in equipment_of(game, company.id)]
        if not company.trains and not company.diesel:
            spans.insert(0, muted(translate("CompaniesPanel", "no train")))
    elif isinstance(company, StateRailway):
        spans = [tag(piece_name(company.train))]
    return tuple(spans)


def _profit(company: Company, figures: Accounts) -> Line:
    """As a sum, so that it adds up in sight."""
    if isinstance(company, StateRailway):
        return (income(figures.profit),)
    other = translate("CompaniesPanel", "bonus {amount}")
    if isinstance(company, Railway):
        other = translate("CompaniesPanel", "local train {amount}")
    terms = (
        ("+", translate("CompaniesPanel", "best run {amount}"), figures.routes),
        ("+", translate("CompaniesPanel", "mines {amount}"), figures.mines),
        ("+", other, figures.other),
        ("−", translate("CompaniesPanel", "maintenance {amount}"), figures.maintenance),
    )
    terms_due = [term for term in terms if term[2]]
    if len(terms_due) == 1 and figures.profit > 0:
        return (Span(terms_due[0][1].format(amount=money(figures.profit)), THEME.gain, small=True),)
    texts = [f"{sign} {text.format(amount=amount)}" for sign, text, amount in terms_due]
    if not texts:
        return ()
    ink = THEME.loss if figures.profit < 0 else THEME.gain
    total = Span(f"= {money(figures.profit)}", ink, bold=True, small=True)
    return (muted(texts[0].removeprefix("+ ")), *map(muted, texts[1:]), total)


def _troubles(game: Game, company: Company, short: int) -> Iterator[Span]:
    if company.receivership:
        yield warning(translate("CompaniesPanel", "in receivership"))
    if short:
        text = translate("CompaniesPanel", "insolvency risk: {amount} short")
        yield warning(text.format(amount=money(short)))
    if isinstance(company, Railway):
        if missing := first_train_shortfall(game, company):
            text = translate("CompaniesPanel", "{amount} short of a new train")
            yield warning(text.format(amount=money(missing)))
        pending = Span(small=True, fill=THEME.warning_tint)
        if not company.floated:
            yield pending._replace(text=translate("CompaniesPanel", "not floated"))
        if company.concession_pending:
            yield pending._replace(text=translate("CompaniesPanel", "concession pending"))
