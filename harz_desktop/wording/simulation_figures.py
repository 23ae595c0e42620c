"""A batch's figures and players as phrases, which stand as the subject of a sentence."""

from PySide6.QtCore import QCoreApplication

from ..bots.simulation.measures import Key, Measure, Topic
from ..bots.simulation.plan import BatchPlan
from .simulation import player_name, subject_title

translate = QCoreApplication.translate

_WORDED_LIKE = {
    Measure.BUYER_WINS: Measure.WINS,
    Measure.PRESIDENT_WINS: Measure.WINS,
    Measure.HOLDER_LEAD: Measure.BUYER_LEAD,
}


def player_phrase(plan: BatchPlan, key: Key) -> str:
    """Returns whom a figure is about, such as "the buyer of mine 12 Blankenburg"."""
    name = subject_title(plan, key.topic, key.subject)
    match key.topic, key.subject:
        case Topic.SEAT, _:
            return name
        case Topic.LEVEL, str(level):
            text, name = translate("Findings", "the level {name}"), player_name(level)
        case Topic.PLACE, 0 if not plan.deal:
            text = translate("Findings", "the winner of the premium auction")
        case Topic.PLACE, int(place):
            text = translate("Findings", "the player in place {name} of the order")
            name = str(place + 1)
        case Topic.MINE, _:
            text = translate("Findings", "the first owner of mine {name}")
        case Topic.CONCESSION, _:
            text = translate("Findings", "the first owner of the {name} concession")
        case Topic.SHAREHOLDER, _:
            text = translate("Findings", "{name}'s largest shareholder")
        case Topic.GAME, _:
            text = translate("Findings", "the average player")
        case _:
            text = translate("Findings", "{name}'s last president")
    return text.format(name=name)


def figure_phrase(plan: BatchPlan, key: Key) -> str:
    """Returns what a figure is, such as "the last share price of MHE"."""
    thing = {
        Topic.MINE: translate("Findings", "mine {name}"),
        Topic.CONCESSION: translate("Findings", "the {name} concession"),
        Topic.GAME: translate("Findings", "a railway"),
    }.get(key.topic, "{name}").format(name=subject_title(plan, key.topic, key.subject))
    text = {
        Measure.WINS: translate("Findings", "the share of games that {player} won"),
        Measure.WORTH: translate("Findings", "the final worth that {player} reached"),
        Measure.BUYER_LEAD: translate("Findings", "the lead with which {player} ended"),
        Measure.HOLDER_GAIN: translate("Findings", "what {player} gained from its shares"),
        Measure.TURNS: translate("Findings", "the number of turns"),
        Measure.OPERATING_ROUNDS: translate("Findings", "the number of operating rounds"),
        Measure.MOVES: translate("Findings", "the number of moves"),
        Measure.TOP_PRICE_ENDING: translate(
            "Findings", "the share of games that a share price ended"
        ),
        Measure.LEAD: translate("Findings", "the winner's lead"),
        Measure.RAILWAYS_FLOATED: translate("Findings", "the number of railways that floated"),
        Measure.STATE_SHARES_HELD: translate(
            "Findings", "the number of MHE's shares held at the end"
        ),
        Measure.PREMIUM: translate("Findings", "the winning premium"),
        Measure.LEAD_CHANGES: translate("Findings", "the number of changes of the lead"),
        Measure.DECIDED: translate("Findings", "the turn in which the game was decided"),
        Measure.SOLD: translate("Findings", "the share of games in which {thing} sold"),
        Measure.FIRST_PRICE: translate("Findings", "the price that {thing} fetched"),
        Measure.PROFIT: translate("Findings", "the profit that {thing} brought"),
        Measure.CONNECTED: translate(
            "Findings", "the share of games in which {thing} was connected"
        ),
        Measure.IN_COMPANY: translate(
            "Findings", "the share of games in which {thing} ended in a company"
        ),
        Measure.CLOSED: translate("Findings", "the share of games in which {thing} ended closed"),
        Measure.FLOATED: translate("Findings", "the share of games in which {thing} floated"),
        Measure.FORMED: translate("Findings", "the share of games in which {thing} was formed"),
        Measure.SHARE_PRICE: translate("Findings", "the last share price of {thing}"),
        Measure.DIESEL: translate(
            "Findings", "the share of games in which {thing} bought a diesel"
        ),
        Measure.INSOLVENT: translate(
            "Findings", "the share of games in which {thing} was insolvent"
        ),
        Measure.FIRST_TURN: translate("Findings", "the turn in which phase {thing} began"),
        Measure.BUILT: translate("Findings", "the share of games with a tile on {thing}"),
        Measure.MARKED: translate(
            "Findings", "the share of games with a station marker on {thing}"
        ),
        Measure.INCOME: translate("Findings", "what runs earned on {thing}"),
    }[_WORDED_LIKE.get(key.measure, key.measure)]
    return text.format(thing=thing, player=player_phrase(plan, key))


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]
