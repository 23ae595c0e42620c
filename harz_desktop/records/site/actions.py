"""The fields of an export that matter, and which of its actions stand."""

from typing import Any

from msgspec import Struct, field

TITLE = "Harzbahn 1873"
SECOND_EDITION = "aag_variant"


class SiteRoute(Struct):
    train: str
    connections: list[list[str]]
    revenue: int | None = None


class Action(Struct):
    type: str
    id: int = 0
    entity: int | str | None = None
    entity_type: str = ""
    auto_actions: list["Action"] = field(default_factory=list)
    action_id: int | None = None
    price: int | None = None
    company: int | str | None = None
    corporation: str = ""
    share_price: int | str = ""
    minor: int = 0
    shares: list[str] = field(default_factory=list)
    hex: str = ""
    tile: str = ""
    rotation: int = 0
    city: str = ""
    slot: int = 0
    slots: list[int] | None = None
    routes: list[SiteRoute] = field(default_factory=list)
    kind: str = ""
    train: str = ""
    variant: str | None = None
    extra_due: bool | None = None


class SitePlayer(Struct):
    name: str
    id: int | str | None = None


class Settings(Struct):
    optional_rules: list[str] | None = None


class Export(Struct):
    title: str
    players: list[SitePlayer]
    actions: list[Any]
    """Each is read as an `Action` on its own, so that a bad one can be named."""
    settings: Settings | None = None


def is_move(action: Action) -> bool:
    """Chat and standing orders are none, and we connect mines ourselves."""
    kind = action.type
    return kind not in ("message", "destination_connection") and not kind.startswith("program_")


def effective(actions: list[Action]) -> list[Action]:
    """The actions that stand once undo and redo are resolved."""
    standing: list[tuple[int, Action]] = []
    messages: list[tuple[int, Action]] = []
    undone: list[list[tuple[int, Action]]] = []
    for place, action in enumerate(actions):
        if action.type == "message":
            messages.append((place, action))
        elif action.type == "undo":
            kept = max(0, len(standing) - 1)
            if action.action_id is not None:
                kept = len(standing)
                while kept and standing[kept - 1][1].id > action.action_id:
                    kept -= 1
            undone.append(standing[kept:])
            del standing[kept:]
        elif action.type == "redo":
            standing += undone.pop() if undone else []
        else:
            standing.append((place, action))
            undone.clear()
    return [action for _, action in sorted(standing + messages, key=lambda each: each[0])]
