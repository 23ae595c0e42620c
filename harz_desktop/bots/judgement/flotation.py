"""Who gets the shares of a new railway in turn 1, when all want them and nobody may sell."""

from collections.abc import Sequence

from ...engine.assets.shares import SHARES_TO_FLOAT
from .descriptions import FOUNDERS_SHARES


def shares_taken(cash: Sequence[int], price: int, share_count: int) -> list[int]:
    """Returns each seat's shares, or none at all if the railway would not float.

    The seats are in player order, from the founder on.
    """
    if cash[0] < FOUNDERS_SHARES * price:
        return [0] * len(cash)
    shares, unsold = [FOUNDERS_SHARES] + [0] * (len(cash) - 1), share_count - FOUNDERS_SHARES
    buyers = [*range(1, len(cash)), 0]
    while buyers := [seat for seat in buyers if cash[seat] >= (shares[seat] + 1) * price][:unsold]:
        for seat in buyers:
            shares[seat] += 1
        unsold -= len(buyers)
    return shares if share_count - unsold >= SHARES_TO_FLOAT else [0] * len(cash)


def founders_lead(shares: Sequence[int]) -> float:
    """Returns the founder's shares less the mean of the others'. A high price can shut them out."""
    return shares[0] - sum(shares[1:]) / (len(shares) - 1)
