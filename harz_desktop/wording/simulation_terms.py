"""The names of what a simulation measures, and how its estimates are written."""

from PySide6.QtCore import QCoreApplication

from ..bots.simulation.estimates import Estimate
from ..bots.simulation.measures import MONEY, RATES, Measure, Topic
from .terms import percent, rounded

translate = QCoreApplication.translate


def topic_title(topic: Topic) -> str:
    return {
        Topic.SEAT: translate("Simulation", "Seats"),
        Topic.PLACE: translate("Simulation", "Order"),
        Topic.LEVEL: translate("Simulation", "Levels"),
        Topic.GAME: translate("Simulation", "Game"),
        Topic.MINE: translate("Simulation", "Mines"),
        Topic.CONCESSION: translate("Simulation", "Concessions"),
        Topic.RAILWAY: translate("Simulation", "Railways"),
        Topic.MINING_COMPANY: translate("Simulation", "Mining companies"),
        Topic.SHAREHOLDER: translate("Simulation", "Shareholders"),
        Topic.PHASE: translate("Simulation", "Phases"),
        Topic.HEX: translate("Simulation", "Hexes"),
    }[topic]


def measure_title(measure: Measure) -> str:
    title = {
        Measure.WINS: translate("Simulation", "Games won"),
        Measure.WORTH: translate("Simulation", "Mean final worth"),
        Measure.TURNS: translate("Simulation", "Turns"),
        Measure.OPERATING_ROUNDS: translate("Simulation", "Operating rounds"),
        Measure.MOVES: translate("Simulation", "Moves"),
        Measure.TOP_PRICE_ENDING: translate("Simulation", "Ended by a share price"),
        Measure.LEAD: translate("Simulation", "Winner's lead"),
        Measure.RAILWAYS_FLOATED: translate("Simulation", "Railways floated"),
        Measure.STATE_SHARES_HELD: translate("Simulation", "MHE shares held at the end"),
        Measure.FIRST_PRICE: translate("Simulation", "Price paid"),
        Measure.PROFIT: translate("Simulation", "Profit"),
        Measure.CONNECTED: translate("Simulation", "Connected"),
        Measure.IN_COMPANY: translate("Simulation", "In a company"),
        Measure.CLOSED: translate("Simulation", "Closed"),
        Measure.BUYER_WINS: translate("Simulation", "Buyer won"),
        Measure.FLOATED: translate("Simulation", "Floated"),
        Measure.FORMED: translate("Simulation", "Formed"),
        Measure.SHARE_PRICE: translate("Simulation", "Last price"),
        Measure.DIESEL: translate("Simulation", "Diesel bought"),
        Measure.INSOLVENT: translate("Simulation", "Insolvent"),
        Measure.PRESIDENT_WINS: translate("Simulation", "President won"),
        Measure.PREMIUM: translate("Simulation", "Winning premium"),
        Measure.LEAD_CHANGES: translate("Simulation", "Changes of the lead"),
        Measure.DECIDED: translate("Simulation", "Decided in turn"),
        Measure.SOLD: translate("Simulation", "Sold"),
        Measure.BUYER_LEAD: translate("Simulation", "Buyer's lead"),
        Measure.HOLDER_GAIN: translate("Simulation", "Largest holder's gain"),
        Measure.HOLDER_LEAD: translate("Simulation", "Largest holder's lead"),
        Measure.FIRST_TURN: translate("Simulation", "Begins in turn"),
        Measure.BUILT: translate("Simulation", "Built on"),
        Measure.MARKED: translate("Simulation", "With a station marker"),
        Measure.INCOME: translate("Simulation", "Earned by runs"),
    }[measure]
    return f"{title}, M" if measure in MONEY else title


def estimate_text(estimate: Estimate, measure: Measure, *, change: bool = False) -> str:
    """Returns a text such as "45% (35–55)" or "1234 ±56". A `change` has its sign."""
    value, interval, _ = estimate
    if measure in RATES and interval:
        rate, low, high = (_signed(percent(each), change) for each in (value, *interval))
        return f"{rate}% ({low}, {high})" if change else f"{rate}% ({low}–{high})"
    digits = _digits(measure)
    text = _signed(rounded(value, digits), change)
    return f"{text} ±{rounded(interval[1] - value, digits)}" if interval else text


def figure_text(value: float, measure: Measure, *, signed: bool = False) -> str:
    """Returns the number without a unit. A rate is in percent."""
    number = percent(value) if measure in RATES else rounded(value, _digits(measure))
    return _signed(number, signed)


def _digits(measure: Measure) -> int:
    return 0 if measure in MONEY or measure is Measure.MOVES else 1


def _signed(number: str, signed: bool) -> str:
    is_positive = not number.startswith("−") and float(number) > 0
    return f"+{number}" if signed and is_positive else number
