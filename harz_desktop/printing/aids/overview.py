"""One page with the phases, the bank's cards, the maintenance and the order of play."""

from PySide6.QtCore import QCoreApplication

from ...engine.components import Colour, Economy
from ...engine.equipment import Diesel, Machine, Piece, Switcher, Train
from ...engine.state import Step
from ...wording.terms import money, piece_name, step_title
from ..captions import GAME, rules_of
from ..flow import NONE, PrintedColumn, PrintedTable, heading, listed
from ..sheet import rules_note
from ..subject import Subject
from ..typeset import Block, gap, paragraph, stack

translate = QCoreApplication.translate

_MOST_HOUSE_RULES = 10


def overview(subject: Subject, size: int, width: float) -> Block:
    economy = subject.components.economy
    tables = _phases(subject), _cards(economy), _maintenance(economy)
    return stack(
        [
            paragraph(f"{GAME} · {rules_of(subject)}", 16, width, bold=True),
            *(block for table in tables if table.rows for block in table.blocks(width)),
            heading(translate("Aids", "Order of play"), width),
            stack((paragraph(line, size, width) for line in _order_of_play(economy)), 3),
            gap(11),
            *rules_note(subject, _MOST_HOUSE_RULES, size, width),
        ]
    )


def railway_steps() -> str:
    steps = Step.TRACK, Step.STATION, Step.RUN, Step.PAYOUT, Step.EQUIPMENT, Step.GROW
    return translate("Aids", "A railway's turn: {steps}").format(steps=_numbered(*steps))


def mining_steps() -> str:
    steps = Step.SWITCHERS, Step.EARN, Step.PAYOUT, Step.BUY_MINE, Step.EQUIPMENT, Step.GROW
    return translate("Aids", "A mining company's turn: {steps}").format(steps=_numbered(*steps))


def _numbered(*steps: Step) -> str:
    return "   ".join(f"{n}.\xa0{step_title(step)}" for n, step in enumerate(steps, start=1))


def _phases(subject: Subject) -> PrintedTable:
    economy, railways = subject.components.economy, subject.components.railways.values()
    colours = {
        Colour.YELLOW: translate("Print", "Yellow"),
        Colour.GREEN: translate("Print", "Green"),
        Colour.BROWN: translate("Print", "Brown"),
        Colour.GREY: translate("Print", "Grey"),
    }
    first_card = translate("Aids", "The first card of size {size}")
    starts = {card.phase: first_card.format(size=card.size) for card in economy.cards}
    starts[economy.phases[0].id] = NONE
    starts[economy.phases[-2].id] = translate("Aids", "The end of the next stock round")
    starts[economy.phases[-1].id] = translate("Aids", "The first diesel")
    columns = [
        PrintedColumn(translate("Aids", "Phase")),
        PrintedColumn(translate("Aids", "Starts with")),
        PrintedColumn(translate("Aids", "Tiles up to")),
        PrintedColumn(translate("Aids", "Operating rounds"), 0.5),
        PrintedColumn(translate("Aids", "Also on sale")),
        PrintedColumn(translate("Aids", "New concessions")),
    ]
    rows = []
    for phase in economy.phases:
        pieces: list[Piece] = [Switcher(phase.switcher)] if phase.switcher else []
        pieces += [Diesel()] * phase.diesels
        rows.append(
            [
                phase.id,
                starts[phase.id],
                colours[phase.colour],
                str(phase.operating_rounds),
                listed(map(piece_name, pieces)),
                listed(railway.id for railway in railways if railway.phase == phase.id),
            ]
        )
    return PrintedTable(translate("Aids", "Phases"), columns, rows)


def _cards(economy: Economy) -> PrintedTable:
    def price(amount: int | None) -> str:
        return money(amount) if amount else NONE

    columns = [
        PrintedColumn(translate("Aids", "Size")),
        PrintedColumn(translate("Aids", "Cards"), 1),
        PrintedColumn(translate("Aids", "As a train"), 1),
        PrintedColumn(translate("Aids", "As a machine"), 1),
        PrintedColumn(translate("Aids", "Switcher"), 1),
    ]
    rows = [
        [
            str(card.size),
            str(card.count or "∞"),
            *map(price, (card.train_price, card.machine_price)),
            price(economy.switcher_prices.get(card.size)),
        ]
        for card in economy.cards
    ]
    diesel = translate("Aids", "Diesel")
    rows.append([diesel, str(economy.diesel_count), price(economy.diesel_price), NONE, NONE])
    return PrintedTable(translate("Aids", "Cards and prices"), columns, rows)


def _maintenance(economy: Economy) -> PrintedTable:
    phase_name = translate("Print", "Phase {phase}")
    columns = [
        PrintedColumn(""),
        *(PrintedColumn(phase_name.format(phase=p.id), 1) for p in economy.phases),
    ]
    rows = []
    for kind in (Train, Machine, Switcher):
        for piece in (kind(card.size) for card in economy.cards):
            if any(costs := [phase.maintenance(piece) for phase in economy.phases]):
                rows.append([piece_name(piece), *(str(cost or NONE) for cost in costs)])
    return PrintedTable(translate("Aids", "Maintenance"), columns, rows)


def _order_of_play(economy: Economy) -> list[str]:
    cash = translate("Aids", "{amount} with {count} players")
    amounts = [cash.format(amount=money(m), count=n) for n, m in economy.starting_cash.items()]
    first = translate(
        "Aids", "Turn 1: premium auction, Dutch auction, stock round, operating round."
    )
    if economy.opening_premium is not None:
        first = translate(
            "Aids",
            "Turn 1: Dutch auction from a premium of {amount}, stock round, operating round.",
        ).format(amount=money(economy.opening_premium))
    later = translate(
        "Aids",
        "Each later turn: concession auction, stock round, operating rounds. Bids go in steps of "
        "{step}, and start at {price} for a concession. After a stock round the player with the "
        "most cash comes first.",
    )
    mine_steps = _numbered(Step.TRACK, Step.EARN, Step.PAYOUT, Step.EQUIPMENT, Step.CLOSE)
    end = translate(
        "Aids",
        "The game ends after the operating round in which a price reaches {price}, or two full "
        "turns after the turn of the first card of size 5. Cash, shares and the face values of "
        "independent mines count.",
    )
    return [
        translate("Aids", "Starting cash: {amounts}.").format(amounts=listed(amounts)),
        first,
        later.format(step=money(economy.bid_step), price=money(economy.concession_price)),
        translate(
            "Aids",
            "In an operating round the independent mines go by number, then the companies by "
            "price, highest first, and last MHE.",
        ),
        translate("Aids", "An independent mine's turn: {steps}").format(steps=mine_steps),
        mining_steps(),
        railway_steps(),
        end.format(price=money(economy.market[-1])),
    ]
