"""House rules and the figures that they override, in words."""

from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication

from ..engine.components import Colour, Components
from ..engine.house_rules.catalogue import Figure, FigureKind, catalogue
from ..engine.house_rules.map_keys import MapEntry, MapField, map_entry
from ..engine.house_rules.overriding import components_for
from ..engine.house_rules.rules import HouseRules, changes
from .names import Names

translate = QCoreApplication.translate


def house_rule_lines(rules: HouseRules) -> list[str]:
    """A line for each thing that differs from the rules of 2009/2011."""
    figures, components = catalogue(rules.second_edition_map, rules.map), components_for(rules)
    switches, lines = switch_words(), []
    for key, value in changes(rules).items():
        if figure := figures.get(key):
            text = translate("HouseRules", "{figure}: {value} instead of {printed}")
            if _is_of_a_new_piece(figure):
                text = "{figure}: {value}"
            name, printed = figure_name(figure, components), printed_value(figure)
            lines.append(text.format(figure=name, value=value, printed=printed))
        elif entry := map_entry(key):
            # The line of a hex's face has its name too.
            if entry.field is not MapField.HEX_NAME or f"hex.{entry.id}.face" not in rules.map:
                lines.append(_map_line(entry, value, components))
        else:
            lines.append(switches[key].line.format(value=value))
    return lines


def _is_of_a_new_piece(figure: Figure) -> bool:
    """Whether it belongs to a hex or tile that the box lacks, and so replaces nothing."""
    printed, of = components_for(HouseRules()), figure.of
    if "hex" in of:
        return str(of["hex"]) not in printed.hexes
    return "tile" in of and str(of["tile"]) not in printed.tiles


def _map_line(entry: MapEntry, value: Any, components: Components) -> str:
    names, printed = Names((), components), components_for(HouseRules())
    match entry.field:
        case MapField.MINE_HEX:
            text, value = translate("HouseRules", "Mine {id} lies on {value}"), names.hex(value)
        case MapField.HEX_REMOVED:
            text = translate("HouseRules", "{id} is not on the map")
        case MapField.HEX_FACE if entry.id in printed.hexes:
            text = translate("HouseRules", "{hex} has other track or stops")
        case MapField.HEX_FACE:
            text = translate("HouseRules", "{hex} is a new hex")
        case MapField.HEX_NAME if value:
            text = translate("HouseRules", "{id} is named {value}")
        case MapField.HEX_NAME:
            text = translate("HouseRules", "{id} has no name")
        case MapField.HEX_BORDERS:
            text = translate("HouseRules", "{hex} has other impassable borders")
        case MapField.HEX_OPENS:
            text = translate("HouseRules", "{hex} takes tiles from phase {value}")
        case MapField.TILE_FACE if entry.id in printed.tiles:
            text = translate("HouseRules", "Tile {id} has other track or stops")
        case MapField.TILE_FACE:
            text = translate("HouseRules", "{id} is a new tile")
        case MapField.TILE_DOUBLE_LAY if value:
            text = translate("HouseRules", "Tile {id} may be one of two in a turn")
        case MapField.TILE_DOUBLE_LAY:
            text = translate("HouseRules", "Tile {id} is the only tile of its turn")
        case MapField.RAILWAY_HOMES:
            text = translate("HouseRules", "{id} is at home on {value}")
            value = ", ".join(map(names.hex, value))
        case MapField.RAILWAY_ROUTES if value:
            text = translate("HouseRules", "The concession of {id} runs {value}")
            value = ", ".join(map("–".join, value))
        case MapField.RAILWAY_ROUTES:
            text = translate("HouseRules", "{id} has no concession route")
        case MapField.RAILWAY_PHASE:
            text = translate("HouseRules", "The concession of {id} comes in phase {value}")
    return text.format(id=entry.id, hex=names.hex(entry.id), value=value)


def house_rule_summary(rules: HouseRules, most: int | None = None) -> list[str]:
    """Returns at most `most` lines. The second edition's map counts as no house rule."""
    lines = house_rule_lines(rules)[rules.second_edition_map :]
    if most is None or len(lines) <= most:
        return lines
    rest = translate("HouseRules", "and {count} more").format(count=len(lines) - most + 1)
    return [*lines[: most - 1], rest]


def printed_value(figure: Figure) -> str:
    return "∞" if figure.printed is None else str(figure.printed)


def figure_name(figure: Figure, components: Components) -> str:
    of = dict(figure.of)
    if "hex" in of:
        of["hex"] = Names((), components).hex(str(of["hex"]))
    if "mine" in of:
        of["name"] = components.mines[int(of["mine"])].name
    if "colour" in of:
        of["colour"] = colour_name(Colour(str(of["colour"])))
    return _kinds()[figure.kind].format(**of)


def colour_name(colour: Colour) -> str:
    return {
        Colour.WHITE: translate("HouseRules", "white"),
        Colour.YELLOW: translate("HouseRules", "yellow"),
        Colour.GREEN: translate("HouseRules", "green"),
        Colour.BROWN: translate("HouseRules", "brown"),
        Colour.GREY: translate("HouseRules", "grey"),
    }[colour]


class SwitchWords(NamedTuple):
    line: str
    """The switch's line in a list of a game's house rules."""
    prompt: str = ""
    """The label of the field for its number, if it takes one."""


def switch_words() -> dict[str, SwitchWords]:
    return {
        "second_edition_map": SwitchWords(translate("HouseRules", "The All-Aboard Games map")),
        "quedlinburg_second_circle": SwitchWords(
            translate("HouseRules", "A second circle in Quedlinburg")
        ),
        "derenburg_bonus": SwitchWords(
            translate("HouseRules", "Derenburg's factory is worth +{value}"),
            translate("HouseRules", "Derenburg's factory has a bonus of"),
        ),
        "opening_premium": SwitchWords(
            translate("HouseRules", "No premium auction: the premium opens at {value} M"),
            translate("HouseRules", "No premium auction, seat order kept; opening premium"),
        ),
        "reactivate_markers": SwitchWords(
            translate("HouseRules", "Inactive markers turn active at the start of the station step")
        ),
        "mhe_fixed_price": SwitchWords(
            translate("HouseRules", "MHE's price is fixed at {value} M"),
            translate("HouseRules", "MHE's price is fixed at"),
        ),
        "one_village_per_hex": SwitchWords(
            translate("HouseRules", "Two villages of a hex are blocked only together")
        ),
    }


def _kinds() -> dict[FigureKind, str]:
    return {
        FigureKind.STARTING_CASH: translate("Figure", "Starting cash with {players} players"),
        FigureKind.CONCESSION_PRICE: translate("Figure", "Price of a concession"),
        FigureKind.BID_STEP: translate("Figure", "Step of bids and of the premium"),
        FigureKind.MARKER_PRICE: translate("Figure", "Price of placing a station marker"),
        FigureKind.INACTIVE_MARKER_PRICE: translate(
            "Figure", "Price of an inactive station marker"
        ),
        FigureKind.FOREIGN_STOP_REVENUE: translate(
            "Figure", "Revenue of a stop without own marker"
        ),
        FigureKind.STARTING_PRICE: translate("Figure", "Railways' starting price no. {number}"),
        FigureKind.MARKET_SPACE: translate("Figure", "Market, share price on space {number}"),
        FigureKind.OPERATING_ROUNDS: translate("Figure", "Operating rounds in phase {phase}"),
        FigureKind.CARD_COUNT: translate("Figure", "Train and machine cards of size {size}, count"),
        FigureKind.TRAIN_PRICE: translate("Figure", "{size}-train, price"),
        FigureKind.MACHINE_PRICE: translate("Figure", "{size}-machine, price"),
        FigureKind.SWITCHER_PRICE: translate("Figure", "{size}-switcher, price"),
        FigureKind.TRAIN_MAINTENANCE: translate(
            "Figure", "{size}-train, maintenance in phase {phase}"
        ),
        FigureKind.MACHINE_MAINTENANCE: translate(
            "Figure", "{size}-machine, maintenance in phase {phase}"
        ),
        FigureKind.SWITCHER_MAINTENANCE: translate(
            "Figure", "{size}-switcher, maintenance in phase {phase}"
        ),
        FigureKind.DIESEL_PRICE: translate("Figure", "Diesel, price"),
        FigureKind.DIESEL_COUNT: translate("Figure", "Diesels, count"),
        FigureKind.DIESEL_REVENUE: translate("Figure", "Diesel, revenue per hex"),
        FigureKind.MHE_PRICE: translate("Figure", "MHE, starting price"),
        FigureKind.MHE_REVENUE: translate("Figure", "MHE, revenue per size of its train"),
        FigureKind.MARKERS: translate("Figure", "{company}, station markers with {shares} shares"),
        FigureKind.ROOM: translate("Figure", "{company}, room for mines with {shares} shares"),
        FigureKind.COMPANY_BONUS: translate("Figure", "{company}, bonus on its earnings"),
        FigureKind.FACE_VALUE: translate("Figure", "Mine {mine} {name}, face value"),
        FigureKind.MULTIPLIER: translate("Figure", "Mine {mine} {name}, multiplier for trains"),
        FigureKind.MACHINE_REVENUE: translate(
            "Figure", "Mine {mine} {name}, with a {size}-machine"
        ),
        FigureKind.SWITCHER_REVENUE: translate(
            "Figure", "Mine {mine} {name}, with a {size}-switcher"
        ),
        FigureKind.TERRAIN_COST: translate("Figure", "{hex}, terrain cost"),
        FigureKind.FACTORY_BONUS: translate("Figure", "{hex}, factory bonus"),
        FigureKind.HEX_REVENUE: translate("Figure", "{hex}, revenue"),
        FigureKind.COLOUR_REVENUE: translate("Figure", "{hex}, revenue in {colour} phases"),
        FigureKind.TILE_COUNT: translate("Figure", "Tile {tile}, count"),
        FigureKind.TILE_REVENUE: translate("Figure", "Tile {tile}, revenue"),
    }
