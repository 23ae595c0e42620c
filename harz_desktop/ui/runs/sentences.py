"""What the run editor says about routes and runs."""

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from ...analysis.runs.drafting import RunDraft
from ...analysis.runs.sketching import Place, RouteSketch
from ...drawing.routes import train_sign
from ...engine import Refusal
from ...engine.network.railway_map import RailwayMap
from ...wording.terms import money, signed_money
from ...wording.words import Words
from ..hints import Hint, refusal_hint
from .editor import RunEditor

translate = QCoreApplication.translate


def train_signs(railway_map: RailwayMap) -> dict[int | None, str]:
    """Returns a short name such as "5Ta" for each train by its index, and the diesel's for None."""
    trains = [*range(len(railway_map.trains)), *[None] * railway_map.diesel]
    return {train: train_sign(railway_map.trains, train) for train in trains}


def fault_hint(words: Words, fault: Refusal) -> Hint:
    """Returns the hint for a fault, with the route named as in its row and not by its ids."""
    if isinstance(ends := fault.facts.get("route"), str):
        fault = replace(fault, facts={**fault.facts, "route": words.route(ends.split("–"))})
    return refusal_hint(words, fault)


def signed_fault_hint(words: Words, draft: RunDraft, fault: Refusal) -> Hint:
    """Returns the hint for a fault, led by its train's sign, since two trains may be alike."""
    hint = fault_hint(words, fault)
    if isinstance(train := fault.facts.get("train"), int):
        return hint._replace(warnings=[f"{train_signs(draft.view)[train]}: {hint.warnings[0]}"])
    return hint


def way_hint(words: Words, before: RunDraft, after: RunDraft, hexes: tuple[str, ...]) -> Hint:
    text = translate("Runs", "With {route} the run earns {amount} ({gain}).").format(
        route=words.route(hexes),
        amount=money(after.revenue),
        gain=signed_money(after.revenue - before.revenue),
    )
    hint = signed_fault_hint(words, after, after.faults[0]) if after.faults else Hint()
    return hint._replace(lines=[text])


def no_route_hint(words: Words, sketch: RouteSketch, place: Place) -> Hint:
    if refusal := sketch.obstacle(place):
        return fault_hint(words, refusal)
    if sketch.begun:
        text = translate("Runs", "No legal route joins {hex} to the places that you have clicked.")
    elif sketch.diesel:
        text = translate("Runs", "No legal route of the diesel visits this stop on {hex}.")
    else:
        text = translate("Runs", "No legal route of a train visits this stop on {hex}.")
    facts = {"hex": place if isinstance(place, str) else place.hex}
    return Hint(warnings=[words.fill(text, facts)], rule="8.5" if sketch.diesel else "8.4")


def instruction(sketch: RouteSketch | None) -> str:
    if sketch is None:
        return translate("Runs", "To add a route, click its two ends on the board.")
    if sketch.way:
        return translate(
            "Runs",
            "There are {count} ways. Click a place between, or an end again for the way shown.",
        ).format(count=len(sketch.ways))
    if sketch.ends:
        text = translate("Runs", "From {place}: click the other end, at a ringed stop.")
        return text.format(
            place=Words((), sketch.draft.view.position.components).place(sketch.ends[0].hex)
        )
    return translate("Runs", "A route can only pass here. Click its ends, at ringed stops.")


def verdict(editor: RunEditor) -> tuple[str, str]:
    """Returns a sentence on how the run compares with the best, and the role for its label."""
    best, draft = editor.best, editor.draft
    if editor.runs_when_found:
        return translate("Runs", "The run is made as soon as the search ends…"), "muted"
    if editor.provisional:
        return translate("Runs", "Still searching. This is the best so far…"), "muted"
    if best.run is None:
        return translate("Runs", "The best run is not known."), "muted"
    most = best.run.revenue or 0
    facts = {"best": money(most), "gap": money(most - draft.revenue)}
    if not best.proven:
        text = translate("Runs", "The search found {best} so far. A better run may exist.")
        return text.format_map(facts), "muted"
    if draft.faults:
        return translate("Runs", "The best run earns {best}.").format_map(facts), "muted"
    if draft.revenue < most:
        return translate("Runs", "{gap} below the best run of {best}.").format_map(facts), "loss"
    return translate("Runs", "No run earns more."), "gain"


def accounts(draft: RunDraft) -> str:
    parts = []
    if draft.local_train:
        text = translate("Runs", "Local train {amount}")
        parts.append(text.format(amount=signed_money(draft.local_train)))
    parts.append(translate("Runs", "Maintenance {amount}").format(amount=money(-draft.maintenance)))
    if draft.profit < 0:
        parts.append(translate("Runs", "Loss {amount}").format(amount=money(-draft.profit)))
    else:
        parts.append(translate("Runs", "Profit {amount}").format(amount=money(draft.profit)))
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
