"""The phase, the bank's cards and the last turn, which go together (rules 10.1 and 12)."""

from collections import Counter

from ..assets.bank import TURNS_AFTER_FIRST_LARGEST_CARD
from ..changes import SetLastTurn, SetPhase
from ..components import Card, Economy
from ..events import LastTurnFixed, PositionEdited
from ..position import Position
from ..refusals import Reason
from ..state import Railway
from ..table import Table
from .demands import reject, require_known


def latest_card(economy: Economy, phase: int) -> Card:
    """The largest card that is in play in this phase."""
    return [card for card in economy.cards if economy.phase_index[card.phase] <= phase][-1]


def cards_left_in_phase(position: Position) -> int | None:
    """What `SetPhase.cards_left` would be for this position."""
    economy = position.components.economy
    card = latest_card(economy, position.state.phase)
    if card is economy.cards[-1]:
        return None
    return _smaller_cards(economy, card) + (card.count or 0) - position.state.cards_gone


def last_turns(position: Position) -> range:
    """The turns that could be the last; none before the largest card has come."""
    economy, turn = position.components.economy, position.state.turn
    fixed = latest_card(economy, position.state.phase) is economy.cards[-1]
    return range(turn, turn + TURNS_AFTER_FIRST_LARGEST_CARD + 1) if fixed else range(0)


def cards_in_use(position: Position) -> Counter[int]:
    """Counts, by size, the fewest cards that would account for all trains and machines."""
    state = position.state
    used = Counter([position.state_railway.train.size])
    for company in state.companies.values():
        if isinstance(company, Railway):
            used.update(train.size for train in company.trains)
    machines = Counter(
        (mine.company or mine.id, mine.machine.size) for mine in state.mines.values()
    )
    for (_, size), count in machines.items():
        if size > 1:
            used[size] += -(-count // size)
    return used


def set_phase(table: Table, change: SetPhase) -> None:
    economy = table.components.economy
    require_known(change.phase, economy.phase_index, "10.1")
    phase = economy.phase_index[change.phase]
    card, gone = latest_card(economy, phase), 1
    if change.cards_left is not None:
        count = card.count or 0
        if change.cards_left not in range(count):
            reject(Reason.CARDS_LEFT, "10.1", phase=change.phase, size=card.size)
        gone = count - change.cards_left
    table.set(phase=phase, cards_gone=_smaller_cards(economy, card) + gone)


def set_last_turn(table: Table, change: SetLastTurn) -> None:
    table.set(last_turn=change.turn)


def restore_bank(table: Table) -> None:
    """Takes the equipment that an edit has handed out from the bank's supply."""
    economy, state = table.components.economy, table.state
    card = latest_card(economy, state.phase)
    gone = _smaller_cards(economy, card) + cards_in_use(table)[card.size]
    diesels = sum(isinstance(each, Railway) and each.diesel for each in state.companies.values())
    table.set(cards_gone=max(state.cards_gone, gone), diesels_gone=diesels)
    if gone > state.cards_gone and (left := cards_left_in_phase(table)) is not None:
        table.emit(PositionEdited(SetPhase(table.phase.id, left), implied=True))


def restore_last_turn(table: Table) -> None:
    if not (possible := last_turns(table)):
        table.set(last_turn=None)
    elif table.state.last_turn not in possible:
        table.set(last_turn=possible[-1])
        table.emit(LastTurnFixed(possible[-1]))


def _smaller_cards(economy: Economy, card: Card) -> int:
    return sum(each.count or 0 for each in economy.cards if each.size < card.size)
