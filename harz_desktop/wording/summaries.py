"""The summaries of companies, mines and players in words, for screens and pages alike."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from ..analysis.summaries import CompanySummary, MineSummary, PlayerSummary
from ..engine.components import MineCard
from ..engine.state import Company, MiningCompany, Railway
from .terms import money, operator_name, piece_name, shares
from .words import Words

translate = QCoreApplication.translate


def troubles(company: CompanySummary) -> Iterator[str]:
    """Yields what threatens the company, each in a few words."""
    if company.state.receivership:
        yield translate("Summary", "in receivership")
    if company.shortfall:
        text = translate("Summary", "insolvency risk: {amount} short")
        yield text.format(amount=money(company.shortfall))
    if company.train_shortfall:
        text = translate("Summary", "{amount} short of a new train")
        yield text.format(amount=money(company.train_shortfall))


def still_to_do(company: CompanySummary) -> Iterator[str]:
    """Yields what a young railway has yet to achieve, each in a few words."""
    if isinstance(company.state, Railway):
        if not company.state.floated:
            yield translate("Summary", "not floated")
        if company.needs_first_train and company.route_incomplete:
            yield translate("Summary", "concession needs route and train")
        elif company.needs_first_train:
            yield translate("Summary", "concession needs a train")
        elif company.state.concession_pending:
            yield translate("Summary", "concession needs its first turn")
        elif company.route_incomplete:
            yield translate("Summary", "route incomplete")


def profit_terms(company: CompanySummary) -> list[str]:
    """Returns the terms that add up to its profit, such as "mines 200" and "+ bonus 50"."""
    other = translate("Summary", "earns {amount}")
    if isinstance(company.state, Railway):
        other = translate("Summary", "local train {amount}")
    elif isinstance(company.state, MiningCompany):
        other = translate("Summary", "bonus {amount}")
    texts = (
        translate("Summary", "best run {amount}"),
        translate("Summary", "mines {amount}"),
        other,
        translate("Summary", "maintenance {amount}"),
    )
    terms = zip("+++−", texts, company.accounts, strict=True)
    told = [f"{sign} {text.format(amount=amount)}" for sign, text, amount in terms if amount]
    return [term.removeprefix("+ ") for term in told[:1]] + told[1:]


def holders_text(words: Words, company: Company) -> str:
    holders = [(words.player(seat), count) for seat, count in enumerate(company.holdings)]
    holders.sort(key=lambda holder: -holder[1])
    holders.append((translate("Summary", "pool"), company.pool_shares))
    holders.append((translate("Summary", "treasury"), company.treasury_shares))
    listed = ", ".join(f"{name}\xa0({count})" for name, count in holders if count)
    text = translate("Summary", "Holders of its {count} shares: {holders}.")
    return text.format(count=company.share_count, holders=listed)


def company_sentences(words: Words, company: CompanySummary) -> list[str]:
    state = company.state
    text = translate("Summary", "{company}, {name}: share price {price}, cash {cash}.")
    facts = {"company": company.id, "price": state.price, "cash": state.cash}
    sentences = [words.fill(text, facts, name=company.charter.name), holders_text(words, state)]
    if state.president is not None:
        text = translate("Summary", "President: {player}.")
        sentences.append(text.format(player=words.player(state.president)))
    if company.pieces:
        text = translate("Summary", "Equipment: {equipment}.")
        sentences.append(text.format(equipment=", ".join(map(piece_name, company.pieces))))
    if terms := profit_terms(company):
        text = translate("Summary", "Profit per round: {sum} = {profit}.")
        sentences.append(text.format(sum=" ".join(terms), profit=money(company.accounts.profit)))
    if company.later and company.later.amount != company.accounts.maintenance:
        text = translate("Summary", "Its maintenance in phase {phase} is {amount}.")
        sentences.append(text.format(phase=company.later.phase, amount=money(company.later.amount)))
    if notes := [*troubles(company), *still_to_do(company)]:
        sentences.append(", ".join(notes) + ".")
    return sentences + _to_act(company.to_act)


def earnings_sentence(card: MineCard) -> str:
    text = translate("Summary", "Machines earn {machines}; switchers add {switchers}.")
    return text.format(
        machines="/".join(map(str, card.machine_earnings.values())),
        switchers="/".join(map(str, card.switcher_earnings.values())),
    )


def mine_sentences(words: Words, mine: MineSummary) -> list[str]:
    card, state = mine.card, mine.state
    text = translate("Summary", "{mine}, {name} ({hex}), face value {value}.")
    if card.vor_harz:
        text = translate("Summary", "{mine}, {name} ({hex}, Vor-Harz), face value {value}.")
    name, value = operator_name(card.id), money(card.face_value)
    sentences = [text.format(mine=name, name=card.name, hex=card.hex, value=value)]
    if state.player is not None:
        text = translate("Summary", "Owned by {player}, with {cash} in its treasury.")
        sentences.append(text.format(player=words.player(state.player), cash=money(state.cash)))
    pieces = ", ".join(piece_name(piece) for piece in (state.machine, state.switcher) if piece)
    sentences.append(translate("Summary", "Equipment: {equipment}.").format(equipment=pieces))
    text = translate("Summary", "{mine} is not connected, and so earns only {amount}.")
    if state.connected:
        text = translate("Summary", "{mine} is connected and earns {amount}.")
    if not state.closed:
        sentences.append(text.format(mine=card.name, amount=money(mine.earnings)))
    return [*sentences, earnings_sentence(card), *_to_act(mine.to_act)]


def player_sentences(player: PlayerSummary) -> list[str]:
    text = translate("Summary", "{place}. {player}: cash {cash}, net worth {worth}.")
    cash, worth = money(player.worth.cash), money(player.net_worth)
    sentences = [text.format(place=player.order, player=player.name, cash=cash, worth=worth)]
    if cash != worth:
        text = translate(
            "Summary", "Of that, shares {shares}, mines {mines}, concessions {unused}."
        )
        parts = {part: money(amount) for part, amount in player.worth._asdict().items()}
        sentences.append(text.format_map(parts))
    for company in player.companies:
        text = translate("Summary", "{shares} of {company}.")
        if company.president == player.seat:
            text = translate("Summary", "President of {company} with {shares}.")
        count = shares(company.holdings[player.seat])
        sentences.append(text.format(company=company.id, shares=count))
    owned = [*map(operator_name, player.mines), *rights(player).values()]
    return sentences + [f"{each}." for each in owned] + _to_act(player.to_act)


def rights(player: PlayerSummary) -> dict[str, str]:
    """Returns the name of each concession and option that the player holds, by its company."""
    concession = translate("Summary", "{company} concession")
    texts = dict.fromkeys(player.concessions, concession)
    texts |= dict.fromkeys(player.options, translate("Summary", "{company} option"))
    return {company: text.format(company=company) for company, text in texts.items()}


def _to_act(acts: bool) -> list[str]:
    return [translate("Summary", "To act.")] * acts
