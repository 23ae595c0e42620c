"""The cards of a game's moments: a title, and rows that say what changes for whom."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..analysis.moments import Moment, PhaseChange, phase_change, price_at_insolvency
from ..analysis.outlook import after_stock_round
from ..analysis.solvency import first_train_shortfall
from ..analysis.summaries import ranking
from ..engine import Game
from ..engine import events as e
from ..engine.equipment import Switcher
from .briefs import AmountKind, Brief, OperatorSign, Part, PlayerSign, briefs, parts_of
from .terms import shares, translate
from .words import Words


class MomentText(NamedTuple):
    title: str
    rows: list[Brief]


def describe_moment(words: Words, moment: Moment) -> MomentText:
    event, game = moment.event, moment.after
    match event:
        case e.PhaseStarted():
            title = translate("Moment", "Phase {phase} begins").format(phase=event.phase)
            rows = _phase(words, game, phase_change(moment, event.phase))
        case e.RailwayFloated():
            title = translate("Moment", "{company} floats").format(company=event.company)
            rows = _float(words, game, event)
        case e.PresidentChanged():
            title = translate("Moment", "{player} takes over {company}")
            title = words.fill(title, {"player": event.player, "company": event.company})
            rows = _takeover(words, moment, event)
        case e.Insolvent():
            title = translate("Moment", "{company} is insolvent").format(company=event.company)
            rows = _insolvency(words, moment, event.company)
        case e.LastTurnFixed():
            title, rows = translate("Moment", "The end is in sight"), _standings(game)
            return MomentText(title, [*briefs(words, [event]), *rows])
        case _:
            title, rows = translate("Moment", "The last turn"), _last_turn(words, game)
    return MomentText(title, list(rows))


def _row(words: Words, text: str, figure: int | None = None, **facts: Any) -> Brief:
    return Brief(parts_of(words, text, facts), figure)


def _phase(words: Words, game: Game, change: PhaseChange) -> Iterator[Brief]:
    old, new, economy = change.old, change.new, game.components.economy
    if new.colour != old.colour:
        tiles = {
            "yellow": translate("Moment", "Yellow tiles"),
            "green": translate("Moment", "Green tiles can be laid"),
            "brown": translate("Moment", "Brown tiles can be laid"),
            "grey": translate("Moment", "Grey tiles can be laid"),
        }
        yield _row(words, tiles[new.colour])
    if new.operating_rounds != old.operating_rounds:
        text = translate("Moment", "Operating rounds after each stock round: {count}")
        yield _row(words, text, count=new.operating_rounds)
    if new.switcher and new.switcher != old.switcher:
        piece, text = Switcher(new.switcher), translate("Moment", "On sale: {piece}")
        yield _row(words, text, economy.price(piece), piece=piece)
    if new.diesels and not old.diesels:
        yield _row(words, translate("Moment", "On sale: diesels"), economy.diesel_price)
    if change.concessions:
        text = translate("Moment", "New concessions: {companies}")
        yield _row(words, text, companies=change.concessions)
    if change.maintenance:
        yield _row(words, translate("Moment", "Maintenance changes each turn's profit:"))
    for seat in (*game.state.order, None):
        if own := [each for each in change.maintenance if game.controller(each) == seat]:
            owner: list[Part] = [] if seat is None else [PlayerSign(seat)]
            total = sum(change.maintenance[each] for each in own)
            yield Brief((*owner, *map(OperatorSign, own)), -total, AmountKind.CHANGE)
    if change.at_risk:
        text = translate("Moment", "Cannot pay as things stand: {companies}")
        yield _row(words, text, companies=change.at_risk)._replace(alarming=True)


def _float(words: Words, game: Game, event: e.RailwayFloated) -> Iterator[Brief]:
    railway = game.railway(event.company)
    text = translate("Moment", "{company} has in its treasury")
    yield _row(words, text, event.cash, company=railway.id)
    yield from _holders(game, railway.id)
    homes = ", ".join(map(words.hex, game.components.railways[railway.id].homes))
    yield _row(words, translate("Moment", "Operates from {homes}"), homes=homes)
    if lacking := first_train_shortfall(game, railway):
        text = translate("Moment", "Lacks for the bank's next train")
        yield _row(words, text, lacking)._replace(alarming=True)


def _holders(game: Game, company_id: str) -> Iterator[Brief]:
    """Yields a row for each holder, with what their shares are worth."""
    company = game.state.companies[company_id]
    for seat in sorted(game.state.order, key=lambda seat: seat != company.president):
        if count := company.holdings[seat]:
            text = translate("Moment", "holds {shares}")
            if seat == company.president:
                text = translate("Moment", "presides with {shares}")
            yield Brief(
                (PlayerSign(seat), text.format(shares=shares(count))), count * company.price
            )


def _takeover(words: Words, moment: Moment, event: e.PresidentChanged) -> Iterator[Brief]:
    company = moment.after.state.companies[event.company]
    old = moment.before.state.companies.get(company.id)
    if old and old.president not in (None, event.player):
        text = translate("Moment", "{player} no longer runs {company}")
        yield _row(words, text, player=old.president, company=company.id)
    elif old and old.receivership:
        yield _row(words, translate("Moment", "{company} leaves receivership"), company=company.id)
    yield from _holders(moment.after, company.id)
    text = translate("Moment", "{company} has in its treasury")
    yield _row(words, text, company.cash, company=company.id)


def _insolvency(words: Words, moment: Moment, company: str) -> Iterator[Brief]:
    price = price_at_insolvency(moment, company)
    for seat, count in enumerate(moment.before.state.companies[company].holdings):
        if count:
            text = translate("Moment", "loses {shares}").format(shares=shares(count))
            yield Brief((PlayerSign(seat), text), -count * price, AmountKind.CHANGE)
    start = moment.events.index(moment.event)
    steps = moment.events[start : moment.events.index(e.ReceivershipBegan(company), start)]
    grown = [each for each in steps if isinstance(each, e.CompanyGrew)]
    bought = [each for each in steps if isinstance(each, e.BankAid | e.EquipmentBought)]
    yield from briefs(words, [*grown[-1:], *bought])
    text = translate("Moment", "A receiver runs {company} until somebody wins and uses its option")
    yield _row(words, text, company=company)


def _last_turn(words: Words, game: Game) -> Iterator[Brief]:
    text = translate("Moment", "Operating rounds left: {count}. Treasuries will not count.")
    yield Brief((text.format(count=after_stock_round(game).phase.operating_rounds),))
    yield from _standings(game)


def _standings(game: Game) -> Iterator[Brief]:
    for seat, place in ranking(game).items():
        yield Brief((f"{place}.", PlayerSign(seat)), game.scores[game.names[seat]])
