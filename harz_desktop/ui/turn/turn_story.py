"""Which step of an operating turn an event belongs to."""

from collections.abc import Collection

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


def of_steps(happened: list[Event], steps: Collection[Step]) -> list[Event]:
    return [each for each in happened if any(step in steps for step in _STEPS.get(type(each), ()))]
