"""Which step of an operating turn an event belongs to."""

from ...engine import Event, Step, events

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


def of_step(happened: list[Event], step: Step) -> list[Event]:
    return [event for event in happened if step in _STEPS.get(type(event), ())]
