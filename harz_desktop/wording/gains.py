"""What a tile on another railway's concession hex brings."""

from ..analysis.concession_hexes import Reward
from .names import hex_label
from .terms import money, translate


def reward_text(reward: Reward) -> str:
    """Returns a sentence on what a tile on another railway's concession hex brings."""
    if not reward.early_phase:
        text = translate("Gains", "For a tile on {hex}, the bank refunds {refund} to you.")
    elif reward.refund:
        text = translate(
            "Gains",
            "For a tile on {hex}, the bank refunds {refund} to you, and the concession of "
            "{railway} comes early, in phase {phase}.",
        )
    else:
        text = translate(
            "Gains",
            "With a tile on {hex}, the concession of {railway} comes early, in phase {phase}.",
        )
    return text.format(
        hex=hex_label(reward.hex, reward.hex_name),
        refund=money(reward.refund),
        railway=reward.railway,
        phase=reward.early_phase,
    )
