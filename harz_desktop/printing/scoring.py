"""How the figures on the board add up to a run's revenue (rules 8.4 and 8.5), in words."""

from PySide6.QtCore import QCoreApplication

from ..engine.components import Components, RailwayCharter
from .typeset import Block, paragraph, stack

translate = QCoreApplication.translate


def scoring_lines(components: Components) -> list[str]:
    """Returns a heading and the sentences below it, with the game's own figures."""
    economy = components.economy
    trains = translate(
        "Scoring",
        "Trains: the stop's value if it has the railway's marker, otherwise {amount} if it has a "
        "circle; plus a factory's bonus; plus an open mine's multiplier times the size of the "
        "largest train that stops there.",
    )
    diesel = translate(
        "Scoring",
        "Diesel, on top of that: {amount} for each hex where it visits a stop with a circle.",
    )
    return [
        translate(
            "Scoring", "A run earns once per hex, and nothing at a stop that other railways fill"
        ),
        trains.format(amount=economy.foreign_stop_value),
        diesel.format(amount=economy.diesel_hex_value),
        *(
            local_train_line(components, railway)
            for railway in components.railways.values()
            if railway.local_train
        ),
    ]


def local_train_line(components: Components, railway: RailwayCharter) -> str:
    text = translate("Scoring", "{railway} also earns the value of {town} for its local train.")
    home = components.hexes[railway.homes[0]]
    return text.format(railway=railway.id, town=home.name or home.id)


def scoring_note(components: Components, size: int, width: float) -> Block:
    title, *lines = scoring_lines(components)
    return stack(
        [paragraph(title, size, width, bold=True), paragraph("\n".join(lines), size, width)]
    )


def covered_figures_note(components: Components, size: int, width: float) -> Block:
    """Lists what the board shows and a tile laid on it hides, though it still counts for a run."""
    mine = translate("Scoring", "{number} on {hex} ×{multiplier}")
    lists = {
        translate("Scoring", "Mines and their multipliers"): [
            mine.format(number=card.id, hex=card.hex, multiplier=card.multiplier)
            for card in components.mines.values()
        ],
        translate("Scoring", "Factories and their bonuses"): [
            f"{hex.id} +{hex.factory}" for hex in components.board.hexes if hex.factory
        ],
        translate("Scoring", "Concession routes, which their railway must run"): [
            " ".join([railway.id, "–".join(route)])
            for railway in components.railways.values()
            for route in railway.routes
        ],
    }
    blocks = []
    for title, items in lists.items():
        if not items:
            continue
        unbroken = ",  ".join(item.replace(" ", "\N{NO-BREAK SPACE}") for item in items)
        blocks += [paragraph(title, size, width, bold=True), paragraph(unbroken, size, width)]
    return stack(blocks)
