"""Events in words: the lines of the log."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import asdict

from ..engine import events as e
from .edits import describe_change
from .moves import describe_move
from .names import Names
from .terms import ending_text, money, round_title, shares, translate


def describe_events(names: Names, events: Iterable[e.Event]) -> Iterator[str]:
    """Yields sentences that can follow each other. Unsold mines share one."""
    for unsold, group in groupby(events, key=is_unsold):
        alike = list(group)
        if unsold and len(alike) > 1:
            mines = ", ".join(str(each.mine) for each in alike if isinstance(each, e.MineClosed))
            yield translate("Event", "Mines {mines} are unsold and close.").format(mines=mines)
        else:
            for event in alike:
                yield describe_event(names, event) + "." * isinstance(event, e.RoundStarted)


def is_unsold(event: e.Event) -> bool:
    return isinstance(event, e.MineClosed) and event.player is None


def describe_event(names: Names, event: e.Event) -> str:
    """Returns an event's line of the log, or an empty text if it needs none."""
    match event:
        case e.RoundStarted():
            return round_title(event.turn, event.round)
        case e.GameEnded():
            return ending_text(event.ending)
        case e.PositionEdited():
            return describe_change(names, event.change, event.implied)
    ready = {}
    match event:
        case e.SharesSold() | e.SharesBought() | e.SharesIssued():
            ready["shares"] = shares(event.count)
        case e.ConsentAsked() | e.ProposalWithdrawn():
            ready["proposal"] = describe_move(names, event.move)
        case e.ProfitPaid():
            ready["receivers"] = ", ".join(
                f"{names.player(seat)} {money(amount)}"
                for seat, amount in enumerate(event.received)
                if amount
            ) or translate("Event", "all to the bank")
    return names.fill(event_sentence(event), asdict(event), **ready)


def event_sentence(event: e.Event) -> str:
    """Returns the sentence with its placeholders, or nothing for an event that has no fixed one."""
    return _auction(event) or _stock(event) or _building(event) or _money(event) or _property(event)


def _auction(event: e.Event) -> str:
    match event:
        case e.Passed(forced=True):
            return translate("Event", "{player} has no choice and passes.")
        case e.Passed():
            return translate("Event", "{player} passes.")
        case e.PlayerOrderSet():
            return translate("Event", "The player order is {order}.")
        case e.PremiumBid():
            return translate("Event", "{player} bids a premium of {price}.")
        case e.PremiumSet():
            return translate("Event", "The premium is now {premium}.")
        case e.ItemBought(item=int()):
            return translate("Event", "{player} buys {item} for {price}.")
        case e.ItemBought():
            return translate("Event", "{player} buys the concession of {item} for {price}.")
        case e.ConcessionBid():
            return translate("Event", "{player} bids {price} for {company}.")
        case e.ConcessionWon(option=True):
            return translate("Event", "{player} wins the option on {company} for {price}.")
        case e.ConcessionWon():
            return translate("Event", "{player} wins the concession of {company} for {price}.")
        case e.ConcessionLapsed(option=True):
            return translate("Event", "{player} loses the unused option on {company}.")
        case e.ConcessionLapsed():
            return translate("Event", "{player} loses the unused concession of {company}.")
    return ""


def _stock(event: e.Event) -> str:
    match event:
        case e.SharesSold():
            return translate("Event", "{player} sells {shares} of {company} for {amount}.")
        case e.SharesBought(source="pool"):
            return translate(
                "Event", "{player} buys {shares} of {company} from the pool for {amount}."
            )
        case e.SharesBought():
            return translate(
                "Event", "{player} buys {shares} of {company} from its treasury for {amount}."
            )
        case e.RailwayFounded():
            return translate("Event", "{player} founds {company} at {price}.")
        case e.RailwayFloated():
            return translate("Event", "{company} floats with {cash}.")
        case e.MiningCompanyFormed():
            return translate("Event", "{player} forms {company} at {price} from {mines}.")
        case e.PresidentChanged():
            return translate("Event", "{player} becomes president of {company}.")
        case e.PriceMoved() if event.price > event.old_price:
            return translate("Event", "{company} rises from {old_price} to {price}.")
        case e.PriceMoved():
            return translate("Event", "{company} falls from {old_price} to {price}.")
        case e.ConsentAsked():
            return translate("Event", "{player} is asked to agree: {proposal}.")
        case e.ConsentAnswered(given=True):
            return translate("Event", "{player} agrees.")
        case e.ConsentAnswered():
            return translate("Event", "{player} declines.")
        case e.CompanyGrew():
            return translate("Event", "{company} grows to {count} shares.")
    return ""


def _building(event: e.Event) -> str:
    match event:
        case e.TileLaid(cost=0):
            return translate("Event", "{operator} lays tile {tile} on {hex}.")
        case e.TileLaid():
            return translate("Event", "{operator} lays tile {tile} on {hex} for {cost}.")
        case e.TileReserved():
            return translate(
                "Event", "A tile {tile} is reserved on {hex} for the route of {company}."
            )
        case e.TerrainRefunded():
            return translate("Event", "The bank refunds {amount} to {player}.")
        case e.ConcessionBroughtForward():
            return translate("Event", "The concession of {company} now comes in phase {phase}.")
        case e.RouteCompleted(amount=0):
            return translate("Event", "The concession route of {company} is complete.")
        case e.RouteCompleted():
            return translate(
                "Event", "{company} pays back {amount} for its finished concession route."
            )
        case e.MineConnected():
            return translate("Event", "{mine} is connected to the state railway.")
        case e.MarkerPlaced(seller=None):
            return translate("Event", "{company} places a marker on {stop} for {price}.")
        case e.MarkerPlaced():
            return translate(
                "Event", "{company} buys the inactive marker of {seller} on {stop} for {price}."
            )
        case e.MarkersTurned(active=True):
            return translate("Event", "{company} turns active on {stops}.")
        case e.MarkersTurned():
            return translate("Event", "{company} turns inactive on {stops}.")
    return ""


def _money(event: e.Event) -> str:
    match event:
        case e.RoutesRun():
            return translate("Event", "{company} runs its routes for {amount}.")
        case e.Earned(maintenance=0):
            return translate("Event", "{operator} earns {amount}.")
        case e.Earned():
            return translate("Event", "{operator} earns {amount}, less {maintenance} maintenance.")
        case e.ProfitPaid(kind="all"):
            return translate("Event", "{operator} pays out all {paid}: {receivers}.")
        case e.ProfitPaid(kind="half"):
            return translate("Event", "{operator} keeps {kept} and pays out half: {receivers}.")
        case e.ProfitPaid():
            return translate("Event", "{operator} keeps all {kept}.")
        case e.LossPaid(shortfall=0):
            return translate("Event", "{operator} pays a loss of {amount}.")
        case e.LossPaid():
            return translate(
                "Event", "{operator} pays {amount} of its loss and is {shortfall} short."
            )
        case e.SaleMaintenancePaid():
            return translate("Event", "{operator} pays {amount} maintenance for the sale.")
        case e.Insolvent():
            return translate("Event", "{company} is insolvent. Its holders lose their shares.")
        case e.SharesIssued():
            return translate("Event", "{company} sells {shares} to the pool for {amount}.")
        case e.BankAid():
            return translate("Event", "The bank gives {amount} to {company}.")
        case e.ReceivershipBegan():
            return translate("Event", "{company} is in receivership.")
    return ""


def _property(event: e.Event) -> str:
    match event:
        case e.PhaseStarted():
            return translate("Event", "Phase {phase} starts.")
        case e.LastTurnFixed():
            return translate("Event", "The game ends with turn {turn} at the latest.")
        case e.SwitchersSwapped():
            return translate("Event", "{company} swaps the switchers of {mines}.")
        case e.MineBought(player=None):
            return translate("Event", "{company} buys {mine} from the bank for {price}.")
        case e.MineBought():
            return translate("Event", "{company} buys {mine} from {player} for {price}.")
        case e.MineClosed(player=None):
            return translate("Event", "{mine} is unsold and closes.")
        case e.MineClosed():
            return translate("Event", "{mine} closes, and {player} gets its {amount}.")
        case e.EquipmentBought():
            return _purchase(event)
        case e.EquipmentScrapped() if event.mine not in (None, event.operator):
            return translate("Event", "{operator} scraps the {piece} of {mine}.")
        case e.EquipmentScrapped():
            return translate("Event", "{operator} scraps a {piece}.")
        case e.MineCutOff():
            return translate("Event", "{mine} is no longer connected.")
        case e.ProposalWithdrawn():
            return translate("Event", "The proposal is withdrawn: {proposal}.")
        case e.ConcessionFulfilled():
            return translate("Event", "The concession of {company} is fulfilled.")
    return ""


def _purchase(event: e.EquipmentBought) -> str:
    names_mines = event.mines not in ((), (event.operator,))
    if event.seller is not None and names_mines:
        return translate("Event", "{operator} buys a {piece} from {seller} for {price}: {mines}.")
    if event.seller is not None:
        return translate("Event", "{operator} buys a {piece} from {seller} for {price}.")
    if names_mines:
        return translate("Event", "{operator} buys a {piece} for {price}: {mines}.")
    if event.price:
        return translate("Event", "{operator} buys a {piece} for {price}.")
    return translate("Event", "{operator} takes a {piece} from the bank.")
