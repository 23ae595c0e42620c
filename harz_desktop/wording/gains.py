"""What a tile or a marker brings, in a word or two."""

from collections.abc import Sequence

from ..analysis.gains import Gain
from .terms import operator_name, translate


def mines_text(mines: Sequence[int]) -> str:
    if len(mines) < 2:
        return "".join(map(operator_name, mines))
    return translate("Gains", "Mines {numbers}").format(numbers=", ".join(map(str, mines)))


def tag_texts(gains: Sequence[Gain]) -> tuple[str, str, str]:
    """For one place, the best gain first: the run, the mines and a warning, or nothing."""
    best, mines = gains[0], sorted({mine for gain in gains for mine in gain.mines})
    warning = translate("Gains", "inactive") if best.turns_inactive else ""
    return f"+{best.run}" if best.run > 0 else "", mines_text(mines), warning
