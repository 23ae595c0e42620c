"""The fields of an export that matter, and which of its actions stand."""

import re
from bisect import bisect_right
from operator import itemgetter
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..problems import BadRecord, Cause, Problem, bad_record
from ..spelling import Spelling, as_it_is, code, id_of, identifier, text, word

TITLE = "Harzbahn 1873"
SECOND_EDITION = "aag_variant"

_ANY_TITLE = re.compile("(harzbahn|g?1873){1,2}")
"""The site also finds a game by a part of its title."""
_NO_MOVES = ("message", "log", "destination_connection")

# Far more than the board has room for. It keeps the joining of legs quick.
_SHORT = Meta(max_length=200)


class SiteRoute(Struct):
    train: str
    connections: Annotated[list[Annotated[list[str], _SHORT]], _SHORT]
    revenue: int | None = None


class Action(Struct):
    type: str
    id: int = 0
    entity: str | None = None
    entity_type: str = ""
    auto_actions: tuple["Action", ...] = ()
    action_id: int | None = None
    price: int | None = None
    company: int | str | None = None
    corporation: str = ""
    share_price: int | str = ""
    minor: int = 0
    shares: tuple[str, ...] = ()
    hex: str = ""
    tile: str = ""
    rotation: int = 0
    city: str = ""
    slot: int = 0
    slots: list[int] | None = None
    routes: tuple[SiteRoute, ...] = ()
    kind: str = ""
    train: str = ""
    variant: str | None = None
    extra_due: bool | None = None


class SitePlayer(Struct):
    name: str
    id: int | str | None = None


class Settings(Struct):
    optional_rules: list[str] = field(default_factory=list)


class Export(Struct):
    players: list[SitePlayer]
    actions: list[Any]
    """They are read as `Action`s later, so that a bad one can be named."""
    settings: Settings = field(default_factory=Settings)


_SIGNATURE = Spelling({"title": text, "status": word, "actions": as_it_is}, only=True)
_EXPORT = Spelling(
    dict.fromkeys(("players", "id", "settings"), identifier)
    | {"name": text, "optional_rules": word, "actions": as_it_is},
    only=True,
)
_ACTION = Spelling(
    dict.fromkeys(Action.__struct_fields__ + SiteRoute.__struct_fields__, identifier)
    | dict.fromkeys(("type", "entity_type", "kind"), word)
    | {"tile": code, "entity": code},
    only=True,
)


def read_export(data: dict[str, Any]) -> Export:
    signature = _SIGNATURE.tidy(data)
    if not isinstance(title := signature.get("title"), str):
        raise bad_record(Cause.NOT_A_GAME)
    if not _ANY_TITLE.fullmatch(re.sub(r"[\W_]", "", word(title))):
        raise bad_record(Cause.OTHER_GAME, title=title)
    if signature.get("status") == "archived" and not signature.get("actions"):
        raise bad_record(Cause.ARCHIVED)
    return _EXPORT.read(data, Export)


def read_actions(listed: list[Any]) -> tuple[list[Action], Problem | None]:
    """Returns the actions up to the first malformed one, and what is wrong with that."""
    actions: list[Action] = []
    number = 0
    for each in listed:
        try:
            action = _ACTION.read(each, Action)
        except BadRecord as error:
            return actions, replace(error.problem, move=id_of(each) or number + 1)
        number = action.id = action.id or number + 1
        actions.append(action)
    return actions, None


def is_move(action: Action) -> bool:
    """Whether an action is a move, and not chat, a standing order or a mine's connection."""
    return action.type not in _NO_MOVES and not action.type.startswith("program_")


def effective(actions: list[Action]) -> list[Action]:
    """The actions that stand once undo and redo are resolved."""
    standing: list[tuple[int, Action]] = []
    messages: list[tuple[int, Action]] = []
    # Undone actions stay in the list, beyond `count`, until the chance to redo them is gone.
    count = 0
    earlier_counts: list[int] = []
    for place, action in enumerate(actions):
        if action.type == "message":
            messages.append((place, action))
        elif action.type == "undo":
            earlier_counts.append(count)
            if action.action_id is None:
                count = max(0, count - 1)
            else:
                count = bisect_right(standing, action.action_id, hi=count, key=lambda s: s[1].id)
        elif action.type == "redo":
            count = earlier_counts.pop() if earlier_counts else count
        else:
            standing[count:] = [(place, action)]
            count += 1
            earlier_counts.clear()
    return [action for _, action in sorted(standing[:count] + messages, key=itemgetter(0))]
