"""The names of what a simulation measures, and how its estimates are written."""

from PySide6.QtCore import QCoreApplication

from ..bots.simulation.estimates import Estimate
from ..bots.simulation.measures import MONEY, RATES, Measure, Topic
from .terms import percent, rounded

translate = QCoreApplication.translate


def topic_title(topic: Topic) -> str:
    return {
        Topic.SEAT: translate("Simulation", "Seats"),
        Topic.LEVEL: translate("Simulation", "Levels"),
        Topic.GAME: translate("Simulation", "The game"),
        Topic.MINE: translate("Simulation", "Mines"),
        Topic.RAILWAY: translate("Simulation", "Railways"),
        Topic.MINING_COMPANY: translate("Simulation", "Mining companies"),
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
        Measure.FIRST_PRICE: translate("Simulation", "Price"),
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
    }[measure]
    return f"{title}, M" if measure in MONEY else title


def estimate_text(estimate: Estimate, measure: Measure, *, change: bool = False) -> str:
    """Returns a text such as "45% (35–55)" or "1234 ±56". A `change` has its sign."""
    value, interval, _ = estimate
    if measure in RATES and interval:
        rate, low, high = (_signed(percent(each), change) for each in (value, *interval))
        return f"{rate}% ({low}, {high})" if change else f"{rate}% ({low}–{high})"
    digits = 0 if measure in MONEY or measure is Measure.MOVES else 1
    text = _signed(rounded(value, digits), change)
    return f"{text} ±{rounded(interval[1] - value, digits)}" if interval else text


def _signed(number: str, signed: bool) -> str:
    is_positive = not number.startswith("−") and float(number) > 0
    return f"+{number}" if signed and is_positive else number
