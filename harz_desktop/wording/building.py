"""Building in words: what a plan consists of, and what it or a single tile brings."""

from collections.abc import Sequence

from ..analysis.building.effects import Effects
from ..analysis.building.plans import BuildingPlan, Piece
from ..analysis.concession_hexes import Reward
from ..engine import LayTile
from ..engine.moves import Operator
from ..records.marks import LONGEST_LABEL, Label, Marks, Ring
from .names import hex_label
from .terms import money, operator_name, signed_money, translate
from .words import Words


def piece_text(piece: Piece) -> str:
    if isinstance(piece, LayTile):
        return translate("Building", "tile {tile} on {hex}").format(tile=piece.tile, hex=piece.hex)
    if piece.seller:
        text = translate("Building", "a marker on {hex}, bought from {seller}")
        return text.format(hex=piece.hex, seller=piece.seller)
    return translate("Building", "a marker on {hex}").format(hex=piece.hex)


def pieces_text(pieces: Sequence[Piece]) -> str:
    return ", ".join(map(piece_text, pieces)) or translate("Building", "nothing")


def turns_text(count: int) -> str:
    if count == 1:
        return translate("Building", "1 turn")
    return translate("Building", "{count} turns").format(count=count)


def payback_text(rounds: int | None) -> str:
    """Returns, for a column, how soon the gain has covered the cost."""
    if not rounds:
        return "–" if rounds is None else translate("Building", "at once")
    if rounds == 1:
        return translate("Building", "1 round")
    return translate("Building", "{count} rounds").format(count=rounds)


def steps_of(plan: BuildingPlan) -> list[str]:
    """Returns a sentence for each turn of the plan."""
    if len(plan.turns) == 1:
        return [translate("Building", "Builds {pieces}.").format(pieces=pieces_text(plan.pieces))]
    text = translate("Building", "Turn {number}: {pieces}.")
    turns = enumerate(plan.pieces_by_turn, 1)
    return [text.format(number=number, pieces=pieces_text(pieces)) for number, pieces in turns]


def worth_of(found: Effects) -> str:
    """Returns the plan's cost, gain and payback as sentences."""
    if found.gain:
        text = translate("Building", "Costs {cost}, and revenue goes from {old} to {new} ({gain}).")
    else:
        text = translate("Building", "Costs {cost}, and revenue stays at {old}.")
    text = text.format(
        cost=money(found.plan.cost),
        old=money(found.revenue_before),
        new=money(found.plan.revenue),
        gain=signed_money(found.gain),
    )
    if not found.payback:
        return text
    payback = translate("Building", "Once built, it pays for itself in {rounds}.")
    return f"{text} {payback.format(rounds=payback_text(found.payback))}"


def side_effects(words: Words, found: Effects) -> list[str]:
    """Returns sentences on the mines, the other railways and the concessions that it touches."""
    connects = translate("Building", "Connects {mines}.").format(mines=mines_text(found.mines))
    helps = translate("Building", "Helps {railway}, whose best run gains {amount}.")
    blocks = translate("Building", "Blocks {railway}, whose best run loses {amount}.")
    rivals = [
        (helps if change > 0 else blocks).format(railway=railway, amount=money(abs(change)))
        for railway, change in found.rivals.items()
    ]
    return [*[connects] * bool(found.mines), *rivals, *words.events(found.concession_events)]


def inactive_warnings(found: Effects) -> list[str]:
    text = translate("Building", "The best run leaves out the marker on {hex}: it turns inactive.")
    return [text.format(hex=stop.hex) for stop in found.turning_inactive]


def mines_text(mines: Sequence[int]) -> str:
    if len(mines) < 2:
        return "".join(map(operator_name, mines))
    return translate("Building", "Mines {numbers}").format(numbers=", ".join(map(str, mines)))


def caption_of(found: Effects) -> str:
    text = translate("Building", "Plan for {builder}: {cost} in {turns}, {gain} a round")
    return text.format(
        builder=operator_name(found.builder),
        cost=money(found.plan.cost),
        turns=turns_text(len(found.plan.turns)),
        gain=signed_money(found.gain),
    )


def turn_numbers(plan: BuildingPlan) -> dict[str, str]:
    """Returns, for each hex of the plan, the turns in which it is built on: "1" or "1, 3"."""
    return {hex_id: ", ".join(map(str, turns)) for hex_id, turns in plan.turns_by_hex.items()}


def marks_of(plan: BuildingPlan, builder: Operator) -> Marks:
    """Returns a ring for each hex of the plan, and a label that says what goes there and when."""
    labels = []
    for hex_id, turns in plan.turns_by_hex.items():
        parts = [
            f"{turn}: {' + '.join(_short_name(piece, builder) for piece in pieces)}"
            for turn, pieces in turns.items()
        ]
        text = ", ".join(parts)
        labels.append(
            Label(hex_id, text if len(text) <= LONGEST_LABEL else turn_numbers(plan)[hex_id])
        )
    return *map(Ring, plan.turns_by_hex), *labels


def _short_name(piece: Piece, builder: Operator) -> str:
    if isinstance(piece, LayTile):
        return translate("Building", "tile {tile}").format(tile=piece.tile)
    return operator_name(builder)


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
