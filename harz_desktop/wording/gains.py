"""What a tile or a marker brings, in few words."""

from collections.abc import Sequence

from ..analysis.concession_hexes import Reward
from ..analysis.gains import Gain
from .names import Names
from .terms import money, operator_name, translate


def mines_text(mines: Sequence[int]) -> str:
    if len(mines) < 2:
        return "".join(map(operator_name, mines))
    return translate("Gains", "Mines {numbers}").format(numbers=", ".join(map(str, mines)))


def tag_texts(gains: Sequence[Gain]) -> tuple[str, str, str]:
    """For one place, the best gain first: the run, the mines and a warning, or nothing."""
    best, mines = gains[0], sorted({mine for gain in gains for mine in gain.mines})
    warning = translate("Gains", "inactive") if best.turns_inactive else ""
    return f"+{best.run}" if best.run > 0 else "", mines_text(mines), warning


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
        hex=Names.hex(reward.hex),
        refund=money(reward.refund),
        railway=reward.railway,
        phase=reward.early_phase,
    )
