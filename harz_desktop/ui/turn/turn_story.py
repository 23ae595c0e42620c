"""What has happened so far in the present operating turn, step by step."""

from collections.abc import Iterator

from ...engine import Event, Step, events
from ...records import Record
from ...records.node import START

_STEPS: dict[type[Event], tuple[Step, ...]] = {
    events.TileLaid: (Step.TRACK,),
    events.MarkerPlaced: (Step.STATION,),
    events.SwitchersSwapped: (Step.SWITCHERS,),
    events.Earned: (Step.EARN, Step.RUN),
    events.ProfitPaid: (Step.PAYOUT,),
    events.LossPaid: (Step.PAYOUT,),
    events.PriceMoved: (Step.PAYOUT,),
    events.MineBought: (Step.BUY_MINE,),
    events.EquipmentBought: (Step.EQUIPMENT,),
    events.EquipmentScrapped: (Step.EQUIPMENT,),
}


def turn_so_far(record: Record) -> list[Event]:
    return list(_backwards(record))[::-1]


def of_step(happened: list[Event], step: Step) -> list[Event]:
    return [event for event in happened if step in _STEPS.get(type(event), ())]


def _backwards(record: Record) -> Iterator[Event]:
    node, retracted = record.current, 0
    while node != START:
        outcome = record.outcome(node)
        for event in reversed(outcome.events[: len(outcome.events) - retracted]):
            if isinstance(event, events.TurnStarted):
                return
            yield event
        node, retracted = record.nodes[node].parent, outcome.retracted
