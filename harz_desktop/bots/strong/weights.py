"""The figures of the valuation that no rule gives. tools/bots/tune.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    rivalry: float = 0.6
    """How much the other players' mean worth counts against one's own."""
    interest: float = 0.1
    """What a player's money earns per operating round while shares are to be had."""
    late_money: float = 1.8
    """What a mark becomes that is in hand for the last stock round but one."""
    thrift: float = 0.6
    """The part of next round's return that a share must offer to be bought now."""
    uptake: float = 0.7
    """The part of a treasury's shares that a stock round sells."""
    building_pace: float = 0.2
    """The part of its prospects that a railway reaches per round."""
    prospects: float = 1.5
    """Prospects open up further prospects."""
    open_country: float = 20
    """The multipliers that any railway can hope to reach, wherever it starts."""
    marker_gain: float = 15
    """What a marker adds per size of the largest train."""
    poor_building: float = 0.4
    """The part of its pace at which a railway builds without money."""
    survey_scale: float = 1.1
    """What the route search finds, as a multiple of the survey."""
    colour_rise: float = 0.08
    """How much a new colour of tiles raises revenue."""
    reach_power: float = 0.7
    """How much a railway with few routes misses of a wider network."""
    early_connecting: float = 0.3
    """The part of the connecting pace before green tiles."""
    expansion: float = 0.1
    """How much a mining company's profit grows per round and empty place for a mine."""
    connecting_pace: float = 0.25
    """The chance per round that railways connect a mine."""
    mine_resale: float = 1.8
    """What an independent mine fetches in the end, as a multiple of its face value."""
    mine_bid: float = 0.5
    """The part of a mine's surplus that is bid for it at the start."""
    concession_bid: float = 0.5
    """The part of a founder's surplus that is bid for the concession."""
    track_foresight: float = 0.7
    """How much a tile's or marker's promise counts beside the run that it gives at once."""


TUNED = Weights(
    rivalry=0.871,
    interest=0.137,
    late_money=1.93,
    thrift=0.965,
    uptake=0.175,
    building_pace=0.55,
    prospects=2.25,
    open_country=30,
    marker_gain=15,
    poor_building=0.735,
    survey_scale=0.994,
    colour_rise=0.0885,
    reach_power=0.633,
    early_connecting=0.133,
    expansion=0.079,
    connecting_pace=0.131,
    mine_resale=1.52,
    mine_bid=0.273,
    concession_bid=0.101,
    track_foresight=0.965,
)
