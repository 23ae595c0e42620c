"""The names of what a simulation measures, and how its estimates are written."""

from PySide6.QtCore import QCoreApplication

from ..bots.simulation.estimates import Estimate
from ..bots.simulation.measures import MONEY, RATES, Measure, Topic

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


def estimate_text(estimate: Estimate | None, measure: Measure, *, change: bool = False) -> str:
    """Such as "45% (35–55)" or "1234 ±56". A change that chance hardly explains gets a star."""
    if estimate is None:
        return "–"
    value, interval, _ = estimate
    if measure in RATES and interval:
        rate, low, high = (_number(100 * each, 0, change) for each in (value, *interval))
        text = f"{rate}% ({low}, {high})" if change else f"{rate}% ({low}–{high})"
    else:
        digits = 0 if measure in MONEY or measure is Measure.MOVES else 1
        text = _number(value, digits, change)
        if interval:
            text += f" ±{interval[1] - value:.{digits}f}"
    return f"{text} *" if change and estimate.excludes_zero else text


def _number(value: float, digits: int, signed: bool) -> str:
    sign = "+" if signed and round(value, digits) else ""
    return f"{value:{sign}z.{digits}f}".replace("-", "−")
